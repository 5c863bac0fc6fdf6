// Listeners' answers. Each is stored by itself, so that no tab can undo what another has written.
const ITEMS = new Map(ENTRIES.flatMap((e) => e.items.map((item) => [item.id, { ...item, entry: e }])));

// Some browsers give a page on disk no storage. Saving the file still works there.
function storage(name) {
  try {
    window[name].length;
    return window[name];
  } catch {
    const kept = new Map();
    return { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, value), removeItem: (key) => kept.delete(key) };
  }
}
const [lasting, ofThisTab] = [storage("localStorage"), storage("sessionStorage")];

// All pages on a disk may share one store. The key holds what was heard, so only a larger copy of
// this dataset finds these answers.
const keyOf = (listener, item) => JSON.stringify(["scenescape", ABOUT.key, item.entry.key, item.id, listener.toLowerCase()]);
const answerOf = (listener, item) => JSON.parse(lasting.getItem(keyOf(listener, item)));
const answeredBy = (listener) => [...ITEMS.values()].filter((item) => answerOf(listener, item));

function record(listener, item, change) {
  const now = { prediction: null, flagged: false, ...answerOf(listener, item), ...change };
  if (now.prediction || now.flagged) lasting.setItem(keyOf(listener, item), JSON.stringify(now));
  else lasting.removeItem(keyOf(listener, item));
}

// Whoever has heard one version of a quartet knows what to listen for in the others. The name
// picks the version, so it is the same in every tab, on every day.
function mayHear(listener, item) {
  if (!item.entry.quartet) return true;
  let hash = 2166136261;
  for (const letter of `${listener.toLowerCase()} ${item.entry.scene_id}`) hash = Math.imul(hash ^ letter.codePointAt(0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
  return item.scene_id === Object.keys(item.entry.quartet.cells)[hash >>> 30];
}

// Release 1's page kept one list, with no name. It becomes the answers of "unnamed".
for (const [id, given] of JSON.parse(lasting.getItem(`scenescape ${ABOUT.key}`) ?? "[]")) {
  if (ITEMS.has(id) && !answerOf("unnamed", ITEMS.get(id))) record("unnamed", ITEMS.get(id), given);
}
