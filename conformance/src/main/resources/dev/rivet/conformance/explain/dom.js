// Building blocks. A string child always becomes a text node, so no name can become markup.

const ROW_HEIGHT = 20;
const CHUNK_ROWS = 100;
const CHUNKS_DRAWN_AT_ONCE = 4;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const span = (style, text) => html("span", { class: style }, text);
const notice = (text) => html("p", { class: "notice" }, text);
const tableHeading = (numbers, last = "") => html("div", { class: "row heading" }, numbers.map((name) => span("number", name)), last);
const count = (number) => number.toLocaleString("en");
const percent = (part, whole) => ((100 * part) / (whole || 1)).toFixed(1) + "%";

// A number with a bar behind it, as long as its share of `most`.
const heat = (number, most) =>
  html("span", { class: "number heat", style: `--share: ${percent(number, most)}` }, number ? brief(number) : "");

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const brief = (number) => (number < 1e5 ? String(number) : compact.format(number));

// A long list, in chunks that the browser lays out only when they are in view. Each is drawn when
// it comes into view or `nodeAt` asks for it; or else in the background, so that Find sees it.
function longList(items, draw) {
  const chunks = [];
  function drawn(index) {
    const part = items.slice(index * CHUNK_ROWS, (index + 1) * CHUNK_ROWS);
    if (!chunks[index].firstChild) chunks[index].append(...part.map(draw));
    return chunks[index];
  }
  for (let left = items.length; left > 0; left -= CHUNK_ROWS) {
    const index = chunks.length;
    chunks.push(html("div", { class: "chunk", style: `height: ${Math.min(left, CHUNK_ROWS) * ROW_HEIGHT}px` }));
    chunks[index].addEventListener("contentvisibilityautostatechange", ({ skipped }) => skipped || drawn(index));
    if (index < CHUNKS_DRAWN_AT_ONCE) drawn(index);
  }
  const drawFrom = (index) => setTimeout(() => chunks[index]?.isConnected && drawn(index) && drawFrom(index + 1));
  drawFrom(CHUNKS_DRAWN_AT_ONCE);
  return { chunks, nodeAt: (index) => drawn(Math.floor(index / CHUNK_ROWS)).children[index % CHUNK_ROWS] };
}

// Scrolls a row to the middle of its pane, unless it can be seen already.
function bringIntoView(node) {
  const pane = node?.closest(".pane");
  if (!pane) return;
  const top = node.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (top < ROW_HEIGHT || top > pane.clientHeight - ROW_HEIGHT) pane.scrollTop += top - pane.clientHeight / 2;
}

// Moves the selection within `scope` to `nodes`.
function select(scope, nodes) {
  for (const node of scope.querySelectorAll(".selected")) node.classList.remove("selected");
  for (const node of nodes) node.classList.add("selected");
}

// Lets the arrow keys choose the next and the previous visible button of a list.
function stepWithArrows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")].filter((button) => button.checkVisibility());
  const next = buttons[buttons.indexOf(document.activeElement) + step];
  next?.focus();
  next?.click();
}

const cyclesOf = (rows) => rows.reduce((sum, row) => sum + row.cycles, 0);
const largest = (items, measure) => items.reduce((most, item) => Math.max(most, measure(item)), 0);
