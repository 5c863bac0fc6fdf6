// The list of scenes, with its search and filters. Rows are added as they scroll into view.

const BATCH = 60;
let matching = []; // Each scene that the filters leave, with its destination.
let listedFor = null; // Those filters, as the address has them.

function markCurrent() {
  for (const row of $("list").children) row.ariaCurrent = row.dataset.id === entry?.scene_id;
}

// The player is far from the list in the order of Tab, so a choice by keyboard goes to it.
function choose({ id, item }, { detail: clicks }) {
  goTo(id, item?.id);
  if (!clicks) $("play").focus({ preventScroll: true });
}

function addRows() {
  const shown = $("list").childElementCount;
  const length = (seconds) => (seconds > 90 ? `${(seconds / 60).toFixed(0)} min` : `${seconds.toFixed(0)} s`);
  $("list").append(...matching.slice(shown, shown + BATCH).map(([e, destination]) => make(
    "button",
    { "data-id": e.scene_id, click: (event) => choose(destination, event) },
    make("b", {}, [...new Set([e.recipe, spaced(e.scenario)])].join(" · ")),
    make("small", {}, `${e.scene_id.split("_").pop()} · ${length(e.seconds)} · ${e.sounds.map(spaced).join(", ")}`),
  )));
  markCurrent();
}

const controls = () => [$("search"), ...$("filters").children];
const filtersShown = () => new URLSearchParams(controls().filter(({ value }) => value).map(({ name, value }) => [name, value]));

// Set the controls to the filters of an address, and list what those leave.
function applyFilters(wantedFilters) {
  for (const control of controls()) control.value = wantedFilters.get(control.name) ?? "";
  for (const select of $("filters").children) select.selectedIndex = Math.max(select.selectedIndex, 0);
  const filters = filtersShown();
  if (String(filters) === listedFor) return;
  listedFor = String(filters);
  matching = ENTRIES.map((e) => [e, destinationOf(e, filters)]).filter(([, destination]) => destination);
  $("count").textContent = `${matching.length.toLocaleString("en")} of ${counted(ENTRIES.length, "scene")}`;
  $("list").replaceChildren();
  addRows();
}

// A choice of a model's mistakes opens the first of them at once.
function changeFilter({ target }) {
  const filters = filtersShown();
  applyFilters(filters);
  const first = target.name === "replies" && target.value && matching[0]?.[1];
  if (first) goTo(first.id, first.item.id);
  else goTo(parsedAddress().id);
}

function addFilter(name, values, shown) {
  const options = [...new Set(values)].sort().map((value) => make("option", { value }, shown(value)));
  if (options.length > (name === "replies" ? 0 : 1)) {
    $("filters").append(make("select", { name, "aria-label": name, change: changeFilter }, make("option", { value: "" }, `All ${name}`), ...options));
  }
}

function stepThroughList(row) {
  if (row && !row.nextElementSibling) addRows();
  row?.focus();
}

for (const [name, valuesOf] of Object.entries(SCENE_FILTERS)) addFilter(name, ENTRIES.flatMap(valuesOf), spaced);
for (const [name, valuesOf] of Object.entries(ITEM_FILTERS)) {
  addFilter(name, ENTRIES.flatMap((e) => e.items).flatMap(valuesOf), name === "replies" ? String : spaced);
}
const total = (count) => ENTRIES.reduce((sum, e) => sum + count(e), 0);
$("about").textContent = [
  counted(ENTRIES.length, "scene") + (ENTRIES.length < ABOUT.total ? ` of ${ABOUT.total.toLocaleString("en")}` : ""),
  counted(total((e) => e.twins.length), "twin"),
  counted(total((e) => e.items.length), "question"),
].join(" · ");
// A search is one step of the history, however many letters it has.
$("search").oninput = () => {
  const { id, filters } = parsedAddress();
  applyFilters(filtersShown());
  history[filters.has("search") ? "replaceState" : "pushState"](null, "", addressOf(id));
};
$("search").onkeydown = onKeys({ ArrowDown: () => stepThroughList($("list").firstElementChild), Enter: () => $("list").firstElementChild?.click() });
$("list").onkeydown = onKeys({
  ArrowDown: ({ target }) => stepThroughList(target.nextElementSibling),
  ArrowUp: ({ target }) => (target.previousElementSibling ?? $("search")).focus(),
});
$("list").onscroll = ({ target }) => target.scrollHeight - target.scrollTop < 2000 && addRows();
