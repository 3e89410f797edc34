// Each place that the linker could relax, with what it did there or why it could not.

const relaxationTag = (note) =>
  html("span", { class: note.saved ? "tag added" : "tag removed", title: note.text }, note.saved ? `−${note.saved} bytes` : "long");

function relaxationView(data, shown, focus, go) {
  const { kinds, longSites } = data.relaxation;
  const sites = shown.rows.flatMap((row) => row.relaxation.map((note) => ({ row, note })));
  const site = ({ row, note }) =>
    html("div", { class: "row linked", onclick: () => go("Code", row.index) },
      span("number", row.address), span("site", row.text), relaxationTag(note), note.text);
  const most = largest(kinds, (kind) => kind.bytes);
  return html("div", { class: "prose" },
    html("h3", {}, "In the whole program"),
    tableHeading(["bytes", "sites"], "kind"),
    kinds.map((kind) => html("div", { class: "row" }, heat(kind.bytes, most), span("number", String(kind.sites)), kind.name)),
    html("div", { class: "row" }, span("number", ""), span("number", String(longSites)), "left long"),
    html("h3", {}, "In this function"),
    sites.length ? longList(sites, site).chunks : html("p", { class: "faint" }, "The linker had nothing to relax."),
  );
}
