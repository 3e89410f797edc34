// The source beside the machine code. A click on either side selects the line on both.

const CONTEXT_LINES = 4;
const LONGEST_GAP = 30;

// As in "j 0x1120", "jal 0x1120 <main>" or "jalr 8(ra) # 1120 <main>".
const DESTINATION = /^(.*? )((?:0x|# )([0-9a-f]+)(?: <.*>)?)$/;

const lineKey = (row) => `${row.source}:${row.line}`;
const hasLine = (row) => row.source >= 0 && row.line > 0;

// `focus` is the index of an instruction to select at once; by default the costliest.
function codeView(data, shown, focus, go) {
  const byLine = Map.groupBy(shown.rows.filter(hasLine), lineKey);
  const sourceNodes = new Map();
  const view = html("div", { class: "split" });

  function choose(row, reveal) {
    const key = lineKey(row);
    const source = sourceNodes.has(key) ? [sourceNodes.get(key)()] : [];
    select(view, [...source, ...(byLine.get(key) ?? [row]).map((other) => code.nodeAt(other.index))]);
    if (reveal !== "code") bringIntoView(source[0]);
    if (reveal !== "source") bringIntoView(code.nodeAt(row.index));
  }

  const hottestLine = largest([...byLine.values()], cyclesOf);
  function sourceRow(source, line) {
    if (!line) return html("div", { class: "row faint" }, "⋯");
    const rows = byLine.get(lineKey({ source, line }));
    return html(
      "div",
      rows ? { class: "row linked", onclick: () => choose(rows[0], "code") } : { class: "row faint" },
      span("number short", String(line)),
      heat(rows ? cyclesOf(rows) : 0, hottestLine),
      linesOf(data.sources[source])[line - 1],
    );
  }

  const hottest = largest(shown.rows, (row) => row.cycles);
  function instruction(row) {
    const [, start, destination, address] = row.text.match(DESTINATION) ?? [];
    const callee = data.functionsByAddress.get(address);
    if (row.target < 0 && !callee) return row.text;
    const onclick = (event) => {
      event.stopPropagation();
      if (row.target < 0) go("Code", 0, callee, row.index);
      else choose(shown.rows[row.target], "both");
    };
    return destination ? [start, html("a", { onclick }, destination)] : row.text;
  }

  function codeRow(row) {
    return html(
      "div",
      { class: "row linked", onclick: () => choose(row, "source") },
      span("number", row.address),
      span("number", row.count ? brief(row.count) : ""),
      heat(row.cycles, hottest),
      span("instruction", instruction(row)),
      row.relaxation.map(relaxationTag),
    );
  }

  const code = longList(shown.rows, codeRow);
  const sourceRows = [];
  for (const [source, rows] of Map.groupBy(shown.rows.filter(hasLine), (row) => row.source)) {
    sourceRows.push(html("div", { class: "row heading" }, span("number short", "line"), span("number", "cycles"), data.sources[source].name));
    const lines = linesAround(rows.map((row) => row.line), linesOf(data.sources[source]).length);
    const list = longList(lines, (line) => sourceRow(source, line));
    lines.forEach((line, index) => line && sourceNodes.set(lineKey({ source, line }), () => list.nodeAt(index)));
    sourceRows.push(...list.chunks);
  }
  view.append(
    html("div", { class: "pane", id: "source" }, sourceRows.length ? sourceRows : notice("This function's source is not among the inputs.")),
    html("div", { class: "pane", id: "code" }, tableHeading(["address", "runs", "cycles"]), code.chunks),
  );
  const first = shown.rows[focus] ?? shown.rows.find((row) => row.cycles === hottest);
  view.whenShown = () => choose(first, "both");
  return view;
}

const linesOf = (source) => (source.lines ??= source.text.split(/\r?\n/));

// The used lines with their surroundings, in order; 0 stands for a long gap.
function linesAround(used, total) {
  const lines = [];
  for (const line of [...new Set(used)].sort((a, b) => a - b)) {
    const last = lines.at(-1) ?? -Infinity;
    const apart = line - last > LONGEST_GAP;
    if (apart && lines.length) lines.push(0);
    const from = apart ? Math.max(1, line - CONTEXT_LINES) : last + 1;
    for (let next = from; next <= Math.min(total, line + CONTEXT_LINES); next++) lines.push(next);
  }
  return lines;
}
