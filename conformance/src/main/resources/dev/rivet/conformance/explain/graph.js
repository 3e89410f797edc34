// The control-flow graph of the final code. Blocks stand in address order, so falling through is a
// step down; jumps forward pass on the right, and jumps back on the left. A click follows one.

const BLOCK_WIDTH = 440;
const BLOCK_GAP = 22;
const LANE_WIDTH = 12;
const ROWS_IN_A_BLOCK = 12;
const BLOCKS_LABELLED_AT_ONCE = 100;

function graphView(data, shown, focus, go) {
  const blocks = basicBlocks(shown.rows);
  let height = BLOCK_GAP;
  for (const block of blocks) {
    block.top = height;
    block.bottom = height + (Math.min(block.rows.length, ROWS_IN_A_BLOCK) + 1) * ROW_HEIGHT + 8;
    height = block.bottom + BLOCK_GAP;
  }
  const byStart = new Map(blocks.map((block) => [block.start, block]));
  const jumps = blocks
    .filter((block) => block.rows.at(-1).target >= 0)
    .map((block) => ({ from: block.bottom - 12, to: byStart.get(block.rows.at(-1).target).top + 12 }));
  const [back, forward] = [true, false].map((up) => jumps.filter((jump) => jump.to < jump.from === up));
  const left = (assignLanes(back) + 2) * LANE_WIDTH;
  const right = left + BLOCK_WIDTH;
  const width = right + (assignLanes(forward) + 2) * LANE_WIDTH;

  const centre = (y) => graph.parentNode.scrollTo(left - (graph.parentNode.clientWidth - BLOCK_WIDTH) / 2, y - graph.parentNode.clientHeight / 2);
  const edge = (style, to, d) => svg("path", { class: `linked ${style}`, d, "marker-end": "url(#arrow)", onclick: () => centre(to) });
  const hottest = largest(blocks, (block) => block.cycles);
  const graph = svg("svg", { width, height, id: "graph" },
    svg("marker", { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: "auto" },
      svg("path", { d: "M0 0L8 4L0 8z" })),
    blocks.map((block) => drawBlock(block, left, hottest, () => go("Code", block.start))).map(labelling(blocks)),
    blocks.slice(0, -1).filter((block) => block.rows.at(-1).continues)
      .map((block) => edge("", block.bottom, `M${left + BLOCK_WIDTH / 2} ${block.bottom}v${BLOCK_GAP}`)),
    back.map((jump) => edge("back", jump.to, `M${left} ${jump.from}h${-(jump.lane + 1.5) * LANE_WIDTH}V${jump.to}H${left}`)),
    forward.map((jump) => edge("", jump.to, `M${right} ${jump.from}h${(jump.lane + 1.5) * LANE_WIDTH}V${jump.to}H${right}`)),
  );
  graph.whenShown = () => centre(blocks.find((block) => block.cycles === hottest).top);
  return graph;
}

function basicBlocks(rows) {
  const targets = new Set(rows.map((row) => row.target));
  const blocks = [];
  rows.forEach((row, index) => {
    const before = rows[index - 1];
    if (!before || targets.has(index) || before.target >= 0 || !before.continues) {
      blocks.push({ start: index, rows: [], cycles: 0 });
    }
    blocks.at(-1).rows.push(row);
    blocks.at(-1).cycles += row.cycles;
  });
  return blocks;
}

// Jumps to one block share a lane, and short ones get the inner lanes. Returns how many there are.
function assignLanes(jumps) {
  const bundles = [...Map.groupBy(jumps, (jump) => jump.to)].map(([to, members]) => {
    const ends = [to, ...members.map((jump) => jump.from)].sort((a, b) => a - b);
    return { members, top: ends[0], bottom: ends.at(-1) };
  });
  const lanes = [];
  for (const bundle of bundles.sort((a, b) => a.bottom - a.top - (b.bottom - b.top))) {
    let lane = lanes.findIndex((taken) => taken.every((other) => other.bottom < bundle.top || other.top > bundle.bottom));
    if (lane < 0) lane = lanes.push([]) - 1;
    lanes[lane].push(bundle);
    for (const jump of bundle.members) jump.lane = lane;
  }
  return lanes.length;
}

function drawBlock(block, x, hottest, onclick) {
  return svg("g", { class: "linked block", transform: `translate(${x} ${block.top})`, onclick },
    svg("rect", { width: BLOCK_WIDTH, height: block.bottom - block.top, rx: 4 }),
    svg("rect", { class: "hot", width: (BLOCK_WIDTH * block.cycles) / (hottest || 1), height: ROW_HEIGHT, rx: 4 }),
  );
}

// Text is most of the cost of a large graph, so later blocks get theirs when they come into view.
function labelling(blocks) {
  const waiting = new Map();
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      target.append(...blockText(waiting.get(target)));
      observer.unobserve(target);
    }
  });
  return (node, index) => {
    waiting.set(node, blocks[index]);
    if (index < BLOCKS_LABELLED_AT_ONCE) node.append(...blockText(blocks[index]));
    else observer.observe(node);
    return node;
  };
}

function blockText(block) {
  let texts = block.rows.map((row) => row.text.slice(0, 56));
  if (texts.length > ROWS_IN_A_BLOCK) {
    texts = [...texts.slice(0, ROWS_IN_A_BLOCK - 2), `⋯ ${texts.length - ROWS_IN_A_BLOCK + 1} more`, texts.at(-1)];
  }
  const first = block.rows[0];
  return [
    svg("text", { x: 8, y: 15 }, `${first.address}  runs: ${count(first.count)}  cycles: ${count(block.cycles)}`),
    ...texts.map((text, i) => svg("text", { x: 8, y: 17 + (i + 1) * ROW_HEIGHT, class: first.count ? "" : "faint" }, text)),
  ];
}
