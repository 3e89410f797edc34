// The whole run: where instructions and cycles went, vector work by VLEN, and the output.

const ROWS_IN_SUMMARY = 12;
const PLOT = { width: 620, height: 260, left: 50, top: 30, bottom: 45 };

function runView(data, shown, focus, go) {
  const { run } = data;
  const ran = data.functions.filter((each) => each.instructions).slice(0, ROWS_IN_SUMMARY);
  const outside = run.cycles - cyclesOf(data.functions);
  const row = (each) =>
    html("div", { class: "row linked", onclick: () => go("Code", undefined, each) },
      heat(each.cycles, ran[0].cycles),
      span("number", percent(each.cycles, run.cycles)),
      span("number", brief(each.instructions)),
      span("number", (each.instructions / (each.cycles || 1)).toFixed(2)),
      each.name);
  return html("div", { class: "prose" },
    html("h3", {}, `Cycles, as estimated for ${run.model}`),
    tableHeading(["cycles", "share", "retired", "IPC"], "function"),
    ran.map(row),
    outside ? html("p", { class: "faint" }, `${percent(outside, run.cycles)} went to code outside the executable, such as shared libraries.`) : [],
    costliestLines(data, go),
    data.vectorWork.length ? [html("h3", {}, "Instructions retired, by VLEN"), vectorPlot(data.vectorWork, run.status)] : [],
    html("h3", {}, "Output"),
    run.output ? html("pre", {}, run.output) : html("p", { class: "faint" }, "The program printed nothing."),
  );
}

function costliestLines(data, go) {
  const lines = data.functions
    .flatMap((owner) =>
      [...Map.groupBy(owner.rows.filter((row) => row.cycles && hasLine(row)), lineKey).values()]
        .map((rows) => ({ owner, first: rows[0], cycles: cyclesOf(rows) })))
    .sort((a, b) => b.cycles - a.cycles)
    .slice(0, ROWS_IN_SUMMARY);
  const row = ({ owner, first, cycles }) =>
    html("div", { class: "row linked", onclick: () => go("Code", first.index, owner) },
      heat(cycles, lines[0].cycles),
      span("number", percent(cycles, data.run.cycles)),
      span("site", `${owner.name}:${first.line}`),
      linesOf(data.sources[first.source])[first.line - 1]?.trim() ?? "");
  return lines.length ? [html("h3", {}, "The costliest lines"), tableHeading(["cycles", "share"], "line"), ...lines.map(row)] : [];
}

function vectorPlot(points, usualStatus) {
  const floor = PLOT.height - PLOT.bottom;
  const most = largest(points, (point) => point.instructions);
  const x = (i) => PLOT.left + (i * (PLOT.width - 2 * PLOT.left)) / Math.max(1, points.length - 1);
  const y = (point) => floor - ((floor - PLOT.top) * point.instructions) / most;
  const label = (i, at, text, style = "") => svg("text", { x: x(i), y: at, "text-anchor": "middle", class: style }, text);
  return svg("svg", { width: PLOT.width, height: PLOT.height, id: "plot", role: "img" },
    svg("path", { d: `M10 ${floor}H${PLOT.width - 10}` }),
    svg("path", { class: "series", d: "M" + points.map((point, i) => `${x(i)} ${y(point)}`).join("L") }),
    points.flatMap((point, i) => [
      svg("circle", { cx: x(i), cy: y(point), r: 4 }),
      label(i, y(point) - 10, brief(point.instructions)),
      label(i, floor + 18, String(point.vlen), "faint"),
      label(i, floor + 36, point.status === usualStatus ? "" : `exit ${point.status}`),
    ]),
  );
}
