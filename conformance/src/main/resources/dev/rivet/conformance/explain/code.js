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
  const codeNodes = new Map();
  const view = html("div", { class: "split" });

  function choose(row, reveal) {
    const key = lineKey(row);
    const code = (byLine.get(key) ?? [row]).map((other) => codeNodes.get(other));
    const source = sourceNodes.has(key) ? [sourceNodes.get(key)] : [];
    select(view, [...source, ...code]);
    if (reveal !== "code") bringIntoView(source[0]);
    if (reveal !== "source") bringIntoView(codeNodes.get(row));
  }

  const hottestLine = largest([...byLine.values()], cyclesOf);
  function sourceRow(source, line) {
    const rows = byLine.get(lineKey({ source, line }));
    const node = html(
      "div",
      rows ? { class: "row linked", onclick: () => choose(rows[0], "code") } : { class: "row faint" },
      span("number short", String(line)),
      heat(rows ? cyclesOf(rows) : 0, hottestLine),
      linesOf(data.sources[source])[line - 1],
    );
    sourceNodes.set(lineKey({ source, line }), node);
    return node;
  }

  const hottest = largest(shown.rows, (row) => row.cycles);
  function instruction(row) {
    const [, start, destination, address] = row.text.match(DESTINATION) ?? [];
    const callee = data.functionsByAddress.get(address);
    if (row.target < 0 && !callee) return row.text;
    const onclick = (event) => {
      event.stopPropagation();
      if (row.target < 0) go("Code", 0, callee, shown.rows.indexOf(row));
      else choose(shown.rows[row.target], "both");
    };
    return destination ? [start, html("a", { onclick }, destination)] : row.text;
  }

  function codeRow(row) {
    const node = html(
      "div",
      { class: "row linked", onclick: () => choose(row, "source") },
      span("number", row.address),
      span("number", row.count ? brief(row.count) : ""),
      heat(row.cycles, hottest),
      span("instruction", instruction(row)),
      row.relaxation.map(relaxationTag),
    );
    codeNodes.set(row, node);
    return node;
  }

  const sourceRows = [];
  for (const [source, rows] of Map.groupBy(shown.rows.filter(hasLine), (row) => row.source)) {
    sourceRows.push(html("div", { class: "row heading" }, span("number short", "line"), span("number", "cycles"), data.sources[source].name));
    const lines = linesAround(rows.map((row) => row.line), linesOf(data.sources[source]).length);
    sourceRows.push(...chunked(lines.map((line) => (line ? sourceRow(source, line) : html("div", { class: "row faint" }, "⋯")))));
  }
  view.append(
    html("div", { class: "pane", id: "source" }, sourceRows.length ? sourceRows : notice("This function's source is not among the inputs.")),
    html("div", { class: "pane", id: "code" }, tableHeading(["address", "runs", "cycles"]), chunked(shown.rows.map(codeRow))),
  );
  const first = shown.rows[focus] ?? shown.rows.find((row) => row.cycles === hottest);
  queueMicrotask(() => choose(first, "both"));
  return view;
}

// Scrolls a row to the middle of its pane, unless it can be seen already.
function bringIntoView(node) {
  const pane = node?.closest(".pane");
  if (!pane) return;
  const top = node.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (top < ROW_HEIGHT || top > pane.clientHeight - ROW_HEIGHT) pane.scrollTop += top - pane.clientHeight / 2;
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
