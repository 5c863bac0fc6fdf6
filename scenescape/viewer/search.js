// Which scenes the filters and the search leave, and which version and question each then opens.

const folded = (text) => spaced(text).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const SCENE_FILTERS = {
  recipes: (e) => [e.recipe],
  scenarios: (e) => [e.scenario],
  splits: (e) => [e.split],
  twins: (e) => e.twins.map((twin) => twin.edit),
  sounds: (e) => e.sounds,
};
const ITEM_FILTERS = {
  tasks: (item) => [item.task],
  families: (item) => [item.family],
  replies: findingsOn,
};

// What can be said of the models' replies to an item.
function findingsOn({ replies }) {
  const answerOf = (reply) => reply.chosen || reply.score;
  const wrong = replies.filter((reply) => !isRight(reply)).map(({ run }) => `${run} is wrong`);
  const differing = replies.flatMap((one, at) =>
    replies.slice(at + 1).filter((other) => answerOf(other) !== answerOf(one)).map((other) =>
      (one.run === other.run ? `those in ${one.run} differ` : `${one.run} and ${other.run} differ`)));
  return [...wrong, ...differing];
}

// Where a search can lead, the most telling first: to what is heard in a version, to an item's id,
// to its answer, and to the rest of its text. Choices are the same in all versions; answers are not.
function placesIn(e) {
  const heardIn = (id) => [id, e.scenario, e.said, e.said_in[id]].join(" ");
  const ofItems = (textOf) => e.items.map((item) => ({ id: item.scene_id, item, text: folded(textOf(item)) }));
  return (e.places ??= [
    ...versionsOf(e).map((id) => ({ id, text: folded(heardIn(id)) })),
    ...ofItems((item) => item.id),
    ...ofItems((item) => item.answer),
    ...ofItems((item) => [item.question, ...(item.choices ?? [])].join(" ")),
  ]);
}

// The version that a scene opens at under some filters, and any item; or null if they leave it out.
function destinationOf(e, filters) {
  const chosen = (table) => Object.keys(table).filter((name) => filters.get(name));
  if (!chosen(SCENE_FILTERS).every((name) => SCENE_FILTERS[name](e).includes(filters.get(name)))) return null;
  const isNarrowed = chosen(ITEM_FILTERS).length > 0;
  const items = e.items.filter((item) => chosen(ITEM_FILTERS).every((name) => ITEM_FILTERS[name](item).includes(filters.get(name))));
  if (isNarrowed && !items.length) return null;
  const search = folded(filters.get("search") ?? "").trim();
  const terms = search.split(/\s+/);
  const places = search ? placesIn(e) : [];
  if (search && !terms.every((term) => places.some(({ text }) => text.includes(term)))) return null;
  const found = places.find(({ text }) => text.includes(search)) ?? places.find(({ text }) => terms.every((term) => text.includes(term)));
  if (!isNarrowed) return found ?? { id: e.scene_id };
  const item = items.find((own) => own === found?.item) ?? items.find((own) => own.scene_id === found?.id) ?? items[0];
  return { id: item.scene_id, item };
}
