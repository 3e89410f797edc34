// Unpacks the data, and switches between functions and views. A view is a node, which may have a
// `whenShown` to scroll it.

const VIEWS = { Code: codeView, Passes: passesView, Graph: graphView, Relaxation: relaxationView, Run: runView };
const byId = (id) => document.getElementById(id);

async function unpack() {
  const [data, ...batches] = await Promise.all(byId("data").textContent.split("\n").map(decompress));
  data.functions = batches.flat();
  for (const each of data.functions) each.rows = each.rows.map(rowOf);
  return data;
}

function decompress(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const rowOf = ([address, text, source, line, count, cycles, target, continues, ...notes], index) =>
  ({ index, address, text, source, line, count, cycles, target, continues, relaxation: notes.map(([saved, text]) => ({ saved, text })) });

function start(data) {
  const { run } = data;
  const buttons = new Map();
  let [tab, shown] = ["Code", data.functions.find((each) => each.own) ?? data.functions[0]];
  data.functionsByAddress = new Map(data.functions.map((each) => [each.rows[0].address, each]));

  // The browser's history holds each place, so that Back returns to the row that it is `leaving`.
  function go(nextTab, focus, nextFunction = shown, leaving) {
    if (leaving !== undefined) history.replaceState([tab, leaving, data.functions.indexOf(shown)], "");
    history.pushState([nextTab, focus, data.functions.indexOf(nextFunction)], "");
    show(nextTab, focus, nextFunction);
  }
  onpopstate = ({ state: [nextTab, focus, index] }) => show(nextTab, focus, data.functions[index]);

  function show(nextTab, focus, nextFunction) {
    [tab, shown] = [shown ? nextTab : "Run", nextFunction];
    for (const button of byId("tabs").children) button.ariaSelected = button.textContent === tab;
    select(byId("functions"), shown ? [buttons.get(shown)] : []);
    byId("function").textContent = tab === "Run" ? "" : shown.name;
    const view = VIEWS[tab](data, shown, focus, go);
    byId("view").replaceChildren(view);
    byId("view").scrollTo(0, 0);
    view.whenShown?.();
  }

  document.title = byId("program").textContent = data.program;
  byId("program").title = data.isa;
  byId("totals").textContent = [
    run.isStopped ? "stopped at a limit" : `exit status ${run.status}`,
    `${count(run.instructions)} instructions`,
    `${count(run.cycles)} cycles on ${run.model}`,
    `${count(data.relaxation.bytesSaved)} bytes saved by relaxation`,
  ].join(" · ");
  for (const name of Object.keys(VIEWS)) byId("tabs").append(html("button", { role: "tab", onclick: () => go(name) }, name));
  for (const each of data.functions) {
    const onclick = () => go(tab === "Run" ? "Code" : tab, undefined, each);
    buttons.set(each, html("button", { class: each.own ? "choice" : "choice faint", title: each.name, onclick },
      span("", each.name), span("", each.instructions ? percent(each.cycles, run.cycles) : "")));
    byId("functions").append(buttons.get(each));
  }
  byId("functions").onkeydown = stepWithArrows;
  byId("filter").oninput = ({ target }) => {
    for (const [each, button] of buttons) button.style.display = each.name.toLowerCase().includes(target.value.toLowerCase()) ? "" : "none";
  };
  history.replaceState([tab, undefined, data.functions.indexOf(shown)], "");
  show(tab, undefined, shown);
}

const started = unpack().then(start);
