// Listeners' answers. Each is stored by itself, so that no tab can undo what another has written.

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
const keyOf = (listener, item) => JSON.stringify(["scenescape", QUIZ.key, item.heard, item.id, listener.toLowerCase()]);
const answerOf = (listener, item) => JSON.parse(lasting.getItem(keyOf(listener, item)));
const answeredBy = (listener) => [...QUIZ.items.values()].filter((item) => answerOf(listener, item));

function record(listener, item, change) {
  const now = { prediction: null, flagged: false, ...answerOf(listener, item), ...change };
  if (now.prediction || now.flagged) lasting.setItem(keyOf(listener, item), JSON.stringify(now));
  else lasting.removeItem(keyOf(listener, item));
}

// The rows name the dataset and the listener, and so does the file.
function saveAnswers(listener) {
  const { dataset, digest, conditions } = QUIZ;
  const lines = answeredBy(listener).map((item) => {
    const { prediction, flagged } = answerOf(listener, item);
    return `${JSON.stringify({ id: item.id, prediction, flagged, listener, dataset, digest, conditions })}\n`;
  });
  make("a", { href: URL.createObjectURL(new Blob(lines)), download: fileOf(listener) }).click();
}

const fileOf = (listener) => `${[QUIZ.dataset, QUIZ.conditions, listener].filter(Boolean).join("-").replace(/[^\p{L}\p{N}_-]+/gu, "-")}.jsonl`;

// Release 1's page kept one list, with no name. It becomes the answers of "unnamed".
for (const [id, given] of JSON.parse(lasting.getItem(`scenescape ${QUIZ.key}`) ?? "[]")) {
  if (QUIZ.items.has(id) && !answerOf("unnamed", QUIZ.items.get(id))) record("unnamed", QUIZ.items.get(id), given);
}
