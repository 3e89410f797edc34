// A function after each pass, with the lines that the pass added and removed.

function passesView(data, shown) {
  if (!Object.hasOwn(data.histories, shown.name)) {
    return notice("Its passes were not recorded. If it is compiled from your input, name it with --function.");
  }
  const { lines, stages } = data.histories[shown.name];
  const edits = stages.map((stage, i) => difference(stages[Math.max(0, i - 1)].lines, stage.lines));
  const list = html("div", { class: "pane", id: "passes" });
  const text = html("div", { class: "pane", id: "stage" });

  function show(index) {
    select(list, [list.children[index]]);
    const marks = { added: "+ ", removed: "- ", kept: "  " };
    const rows = edits[index].map(([kind, line]) => html("div", { class: `row ${kind}` }, marks[kind] + lines[line]));
    text.replaceChildren(...chunked(rows));
    text.querySelector(".added, .removed")?.scrollIntoView({ block: "nearest" });
  }

  stages.forEach((stage, index) => {
    const [added, removed] = ["added", "removed"].map((kind) => edits[index].filter((edit) => edit[0] === kind).length);
    list.append(
      html("button", { class: added + removed || !index ? "choice" : "choice faint", onclick: () => show(index) },
        span("", stage.pass), span("", added + removed ? `+${added} −${removed}` : "")),
    );
  });
  show(0);
  return html("div", { class: "split narrow" }, list, text);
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
