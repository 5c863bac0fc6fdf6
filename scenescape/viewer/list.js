// The list of scenes, with its search and filters. Rows are added as they scroll into view.

const BATCH = 60;
const FILTERS = {
  recipes: (e) => [e.recipe],
  scenarios: (e) => [e.scenario],
  splits: (e) => [e.split],
  tasks: (e) => e.items.map((item) => item.task),
  families: (e) => e.items.map((item) => item.family),
  twins: (e) => e.twins.map((twin) => twin.edit),
  sounds: (e) => e.sounds,
};
const folded = (text) => spaced(text).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
let matching = ENTRIES;

function markCurrent() {
  for (const row of $("list").children) row.ariaCurrent = row.dataset.id === entry?.scene_id;
}

// The player is far from the list in the order of Tab, so a choice by keyboard goes to it.
function choose(chosen, { detail: clicks }) {
  goTo(chosen.scene_id);
  if (!clicks) $("play").focus();
}

function addRows() {
  const shown = $("list").childElementCount;
  $("list").append(...matching.slice(shown, shown + BATCH).map((e) => make(
    "button",
    { "data-id": e.scene_id, click: (event) => choose(e, event) },
    make("b", {}, `${e.recipe} · ${spaced(e.scenario)}`),
    make("small", {}, `${e.scene_id.split("_").pop()} · ${e.seconds.toFixed(0)} s · ${e.sounds.map(spaced).join(", ")}`),
  )));
  markCurrent();
}

function filter() {
  const terms = folded($("search").value).split(/\s+/).filter(Boolean);
  const chosen = [...$("filters").children].filter((select) => select.value);
  const textOf = (e) => (e.text ??= folded([e.scene_id, e.scenario, e.said, ...e.sounds, ...e.items.map((i) => i.question)].join(" ")));
  matching = ENTRIES.filter((e) =>
    chosen.every((select) => FILTERS[select.name](e).includes(select.value)) && terms.every((term) => textOf(e).includes(term)));
  $("count").textContent = `${matching.length.toLocaleString("en")} of ${counted(ENTRIES.length, "scene")}`;
  $("list").replaceChildren();
  addRows();
}

for (const [name, valuesOf] of Object.entries(FILTERS)) {
  const options = [...new Set(ENTRIES.flatMap(valuesOf))].sort().map((value) => make("option", { value }, spaced(value)));
  if (options.length > 1) {
    $("filters").append(make("select", { name, "aria-label": name, change: filter }, make("option", { value: "" }, `All ${name}`), ...options));
  }
}
const total = (count) => ENTRIES.reduce((sum, e) => sum + count(e), 0);
$("about").textContent = [
  counted(ENTRIES.length, "scene") + (ENTRIES.length < ABOUT.total ? ` of ${ABOUT.total.toLocaleString("en")}` : ""),
  counted(total((e) => e.twins.length), "twin"),
  counted(total((e) => e.items.length), "question"),
].join(" · ");
$("search").oninput = filter;
$("list").onscroll = ({ target }) => target.scrollHeight - target.scrollTop < 2000 && addRows();
filter();
