// The quiz on the dataset's own page: who is offered which questions.

// A number that a text fixes, and that looks random.
function hashOf(text) {
  let hash = 2166136261;
  for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
  return (hash ^ (hash >>> 13)) >>> 0;
}

// Whoever has heard a scenario knows what to listen for in its other versions and draws. So a
// listener gets one recording of each: any that they have answered on, or else one that their name
// picks, which is the same in every tab and on every day.
function recordingsFor(listener) {
  const answered = new Set(answeredBy(listener).map((item) => item.scene_id));
  const rank = (id) => (answered.has(id) ? -1 : hashOf(`${listener.toLowerCase()} ${id}`));
  const recordings = ENTRIES.flatMap((e) => [...new Set(e.items.map((item) => item.scene_id))].map((id) => [rank(id), id, e]));
  const [heard, chosen] = [new Set(), new Set()];
  for (const [, id, { scenarios }] of recordings.sort((a, b) => a[0] - b[0])) {
    if (scenarios.some((name) => heard.has(name))) continue;
    for (const name of scenarios) heard.add(name);
    chosen.add(id);
  }
  return chosen;
}

const QUIZ = {
  key: ABOUT.key,
  digest: DIGEST,
  dataset: decodeURIComponent(location.pathname.split("/").at(-2) ?? "") || (ENTRIES[0]?.recipe ?? ""),
  twoEars: ABOUT.two_ears,
  how: "The labels are hidden. Questions come in random order from the scenes that the filters leave, and you hear only one version of a scenario. This browser keeps your answers under your name.",
  items: new Map(ENTRIES.flatMap((e) => e.items.map((item) => [item.id, { ...item, audio: audioOf(item.scene_id), heard: e.key }]))),

  // Probes, skills and times hint at what matters in a scene, so they come after the others.
  offeredTo(listener) {
    const mayHear = recordingsFor(listener);
    const task = filtersShown().get("tasks");
    const items = matching.flatMap(([e]) => e.items).filter((item) => mayHear.has(item.scene_id) && (!task || item.task === task));
    const hints = (item) => Number(["probe", "skill", "time"].includes(item.task));
    return inRandomOrder(items).sort((a, b) => hints(a) - hints(b)).map(({ id }) => this.items.get(id));
  },

  // Someone who gives no name keeps one in this browser, and so is not given other versions later.
  listenerFrom(typed) {
    const key = `scenescape unnamed listener ${ABOUT.key}`;
    if (!typed && !lasting.getItem(key)) lasting.setItem(key, `listener ${Math.floor(1e5 + 9e5 * Math.random())}`);
    return typed || lasting.getItem(key);
  },

  verdictOn(items, given) {
    const closed = items.filter((item) => item.choices && given(item)?.prediction);
    const right = closed.filter((item) => item.choices["ABCD".indexOf(given(item).prediction)] === item.answer);
    return `${right.length} right, of the ${counted(closed.length, "four-choice question")} that you answered`;
  },
};
