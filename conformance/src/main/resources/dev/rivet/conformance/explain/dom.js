// Building blocks. A string child always becomes a text node, so no name can become markup.

const ROW_HEIGHT = 20;
const CHUNK_ROWS = 200;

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

// Groups rows so that the browser lays out only those in view.
function chunked(rows) {
  const chunks = [];
  for (let i = 0; i < rows.length; i += CHUNK_ROWS) {
    const part = rows.slice(i, i + CHUNK_ROWS);
    chunks.push(html("div", { class: "chunk", style: `height: ${part.length * ROW_HEIGHT}px` }, part));
  }
  return chunks;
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
