// A function after each pass, with the lines that the pass added and removed.

const PHASES = { INPUT: "", OPTIMIZER: "Optimiser", LOWERING: "Lowering", MACHINE: "Machine code" };
const MARKS = { added: "+ ", removed: "- ", kept: "  " };
const KEPT_AROUND_A_CHANGE = 12;

function passesView(data, shown) {
  if (!shown.history) {
    return notice(shown.own
      ? "Its passes were not recorded. If it is compiled from IR or C, name it with --function."
      : "It was not compiled from the inputs.");
  }
  const { lines, stages } = shown.history;
  const list = html("div", { class: "pane", id: "passes", onkeydown: stepWithArrows });
  const text = html("div", { class: "pane", id: "stage" });

  function show(step, button, whole) {
    select(list, [button]);
    const edits = step.edits ?? step.after.map((number) => ["kept", number]);
    const row = ([kind, number]) =>
      kind === "fold"
        ? html("div", { class: "row linked fold", onclick: () => show(step, button, true) }, `⋯ ${count(number)} unchanged lines`)
        : html("div", { class: `row ${kind}` }, MARKS[kind] + lines[number]);
    const rows = longList(step.edits && !whole ? folded(edits) : edits, row);
    text.replaceChildren(...rows.chunks);
    text.scrollTo(0, 0);
    const firstChange = whole ? edits.findIndex(([kind]) => kind !== "kept") : -1;
    if (firstChange >= 0) bringIntoView(rows.nodeAt(firstChange));
  }

  function stepButton(step) {
    const [added, removed] = ["added", "removed"].map((kind) => step.edits?.filter((edit) => edit[0] === kind).length);
    const isIdle = !step.edits && step.phase !== "INPUT";
    const button = html("button", { class: isIdle ? "choice faint idle" : "choice", onclick: () => show(step, button) },
      span("", step.pass), span("", step.edits ? `+${added} −${removed}` : ""));
    return button;
  }

  const onchange = ({ target }) => list.classList.toggle("all", target.checked);
  list.append(html("label", { class: "faint" }, html("input", { type: "checkbox", onchange }), "Idle passes too"));
  for (const [phase, steps] of Map.groupBy(stepsOf(stages), (step) => step.phase)) {
    if (PHASES[phase]) list.append(html("h4", {}, PHASES[phase]));
    list.append(...steps.map(stepButton));
  }
  list.querySelector("button").click();
  return html("div", { class: "split narrow" }, list, text);
}

// Each pass with the text that it left, and its edits if it made any.
function stepsOf(stages) {
  let after;
  return stages.flatMap(({ pass, phase, lines }) => {
    const before = after;
    after = lines ?? before;
    return phase === "BETWEEN" ? [] : { pass, phase, after, edits: before && lines && difference(before, after) };
  });
}

// The edits, with a fold and its length in place of each long stretch without a change.
function folded(edits) {
  const rows = [];
  for (let start = 0, end; start < edits.length; start = end) {
    for (end = start; end < edits.length && edits[end][0] === "kept"; ) end++;
    const from = start && start + KEPT_AROUND_A_CHANGE;
    const to = end === edits.length ? end : end - KEPT_AROUND_A_CHANGE;
    end = Math.min(end + 1, edits.length);
    if (to - from > KEPT_AROUND_A_CHANGE) rows.push(edits.slice(start, from), [["fold", to - from]], edits.slice(to, end));
    else rows.push(edits.slice(start, end));
  }
  return rows.flat();
}

// Pairs the nth copy of a line with its nth copy before, and keeps the longest run of pairs that
// is in order on both sides. That takes O(n log n), and shows a moved line as removed and added.
function difference(before, after) {
  const places = Map.groupBy([...before.keys()].reverse(), (i) => before[i]);
  const ends = [];
  after.forEach((line, to) => {
    const from = places.get(line)?.pop();
    if (from === undefined) return;
    let low = 0;
    for (let high = ends.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (ends[middle].from < from) low = middle + 1;
      else high = middle;
    }
    ends[low] = { from, to, previous: ends[low - 1] };
  });

  const edits = [];
  let [i, j] = [before.length, after.length];
  for (let pair = ends.at(-1); ; pair = pair.previous) {
    while (--j > (pair?.to ?? -1)) edits.push(["added", after[j]]);
    while (--i > (pair?.from ?? -1)) edits.push(["removed", before[i]]);
    if (!pair) return edits.reverse();
    edits.push(["kept", after[j]]);
  }
}
