// The source beside the machine code. A click on either side selects the line on both.

const CONTEXT_LINES = 4;
const LONGEST_GAP = 30;

const lineKey = (row) => `${row.source}:${row.line}`;
const hasLine = (row) => row.source >= 0 && row.line > 0;

// `focus` is the index of an instruction to select at once.
function codeView(data, shown, focus) {
  const byLine = Map.groupBy(shown.rows.filter(hasLine), lineKey);
  const sourceNodes = new Map();
  const codeNodes = new Map();
  const view = html("div", { class: "split" });

  function choose(row, reveal) {
    const key = lineKey(row);
    const code = (byLine.get(key) ?? [row]).map((other) => codeNodes.get(other));
    const source = sourceNodes.has(key) ? [sourceNodes.get(key)] : [];
    select(view, [...source, ...code]);
    if (reveal !== "code") source[0]?.scrollIntoView({ block: "nearest" });
    if (reveal !== "source") codeNodes.get(row).scrollIntoView({ block: reveal === "both" ? "center" : "nearest" });
  }

  const lineCycles = (rows) => rows.reduce((sum, row) => sum + row.cycles, 0);
  const hottestLine = largest([...byLine.values()], lineCycles);
  function sourceRow(source, line) {
    const rows = byLine.get(lineKey({ source, line }));
    const node = html(
      "div",
      rows ? { class: "row linked", onclick: () => choose(rows[0], "code") } : { class: "row faint" },
      span("number short", String(line)),
      heat(rows ? lineCycles(rows) : 0, hottestLine),
      linesOf(data.sources[source])[line - 1],
    );
    sourceNodes.set(lineKey({ source, line }), node);
    return node;
  }

  const hottest = largest(shown.rows, (row) => row.cycles);
  function codeRow(row) {
    const node = html(
      "div",
      { class: "row linked", onclick: () => choose(row, "source") },
      span("number", row.address),
      span("number", row.count ? brief(row.count) : ""),
      heat(row.cycles, hottest),
      span("instruction", row.text),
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
  const heading = html("div", { class: "row heading" }, ["address", "runs", "cycles"].map((name) => span("number", name)));
  view.append(
    html("div", { class: "pane", id: "source" }, sourceRows.length ? sourceRows : notice("This function's source is not among the inputs.")),
    html("div", { class: "pane", id: "code" }, heading, chunked(shown.rows.map(codeRow))),
  );
  if (focus !== undefined) queueMicrotask(() => choose(shown.rows[focus], "both"));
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

const relaxationTag = (note) =>
  html("span", { class: note.saved ? "tag added" : "tag removed", title: note.text }, note.saved ? `−${note.saved} bytes` : "long");

// Each place that the linker could relax, with what it did there or why it could not.
function relaxationView(data, shown, focus, go) {
  const rows = shown.rows.flatMap((row, index) =>
    row.relaxation.map((note) =>
      html("div", { class: "row linked", onclick: () => go("Code", index) },
        span("number", row.address), span("", row.text.padEnd(44)), relaxationTag(note), note.text),
    ),
  );
  return rows.length ? html("div", {}, chunked(rows)) : notice("The linker had nothing to relax in this function.");
}
