// A version's questions, with the models' replies, and the way to the chosen one's evidence.

const SECONDS_IN_VIEW = 60; // Of an episode's timeline, round the evidence.
let asked = null; // The chosen question's name, which its other versions share. "" is none.
const nameOfQuestion = (item) => item.id.slice(item.scene_id.length);
const isRight = (reply) => Number(reply.score) === 1;
const questionsShown = () => entry.items.filter((item) => item.scene_id === scene.scene_id);

function chosenQuestion() {
  const items = questionsShown();
  if (asked === "") return null;
  return items.find((item) => nameOfQuestion(item) === asked) ?? items.find((item) => item.pair_id) ?? items[0];
}

function evidenceOf(item) {
  return sourcesOf(scene).filter((source) => item?.evidence.includes(source.id)).sort((a, b) => a.start - b.start);
}

function modelReply(reply) {
  const { run, listener, text, chosen, status, cause, score } = reply;
  const verdict = status === "read" ? chosen || `score ${Number(score).toFixed(2)}` : spaced(cause || status);
  const [kind, sign] = isRight(reply) ? ["right", "✓ right"] : ["wrong", "✗ wrong"];
  return make("div", { class: "reply" }, make("b", { class: kind }, `${sign} · ${listener || run}: ${verdict}`), make("small", {}, text));
}

function lightEvidence() {
  const lit = chosenQuestion();
  $("lanes").classList.toggle("lighting", Boolean(lit));
  mark("evidence", ({ id }) => lit?.evidence.includes(id));
}

function jumpTo(source) {
  if (scene.conversations.length) zoomToSee(scene, SECONDS_IN_VIEW);
  seek((source.start + 1) / scene.sample_rate);
}

// In an episode, the evidence may be many minutes from where the player is.
function goToEvidence() {
  const [first] = evidenceOf(chosenQuestion());
  if (first && scene.conversations.length) jumpTo(first);
}

function chooseQuestion(item) {
  asked = item === chosenQuestion() ? "" : nameOfQuestion(item);
  drawQuestions();
  $("questions").children[questionsShown().indexOf(item)].focus({ preventScroll: true });
  if (!asked) return;
  goToEvidence();
  $("scroller").scrollIntoView({ block: "nearest" });
  $("lanes").querySelector(".evidence")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function questionCard(item, isChosen) {
  const notes = [spaced(item.task), item.family !== "quartet" && spaced(item.family), `needs ${item.requires.join(" + ")}`, item.quartet_id ? "quartet" : item.pair_id && "paired", item.audibility_margin_db < 0 && "masked"];
  const choose = () => chooseQuestion(item);
  return make(
    "div",
    { class: "question card", role: "button", tabindex: 0, "aria-pressed": isChosen, "data-id": item.id, click: choose, keydown: onKeys({ Enter: choose, " ": choose }) },
    make("small", {}, notes.filter(Boolean).join(" · ")),
    make("p", {}, item.question),
    item.choices
      ? make("ol", {}, ...item.choices.map((choice) => make("li", { class: choice === item.answer ? "right" : "" }, choice)))
      : make("div", { class: "right" }, item.metric === "set_f1" ? JSON.parse(item.answer).join(", ") : item.answer),
    ...item.replies.map(modelReply),
  );
}

function drawQuestions() {
  const lit = chosenQuestion();
  const cards = questionsShown().map((item) => questionCard(item, item === lit));
  $("questions").classList.toggle("many", scene.conversations.length > 0);
  $("questions").replaceChildren(...(cards.length ? cards : [make("p", { class: "card" }, "This version has no questions.")]));
  const jumps = evidenceOf(lit).map((source) =>
    make("button", { click: () => jumpTo(source) }, `${minutesAndSeconds(source.start / scene.sample_rate)} ${source.text ?? source.description}`));
  $("evidence").replaceChildren(...(jumps.length ? ["Evidence", ...jumps] : []));
  lightEvidence();
}
