// The quiz: questions with the labels hidden, saved as a predictions file.

const STORE = `scenescape ${ABOUT.key}`;
const ITEMS = new Map(ENTRIES.flatMap((e) => e.items).map((item) => [item.id, item]));
const replies = new Map(), elsewhere = []; // A larger copy of this dataset shares the store.
let round = [], step = 0;

try {
  for (const [id, given] of JSON.parse(localStorage.getItem(STORE) ?? "[]")) {
    if (ITEMS.has(id)) replies.set(id, given);
    else elsewhere.push([id, given]);
  }
} catch {} // Some browsers give a page on disk no storage. Saving the file still works.

function remember() {
  $("quiz-kept").textContent = `${counted(replies.size, "question")} answered or flagged`;
  $("quiz-save").disabled = $("quiz-forget").disabled = !replies.size;
  try {
    localStorage.setItem(STORE, JSON.stringify([...elsewhere, ...replies]));
  } catch {}
}

function reply(item, change) {
  const now = { prediction: null, flagged: false, ...replies.get(item.id), ...change };
  if (now.prediction || now.flagged) replies.set(item.id, now);
  else replies.delete(item.id);
  remember();
}

function showPanel(name) {
  for (const panel of ["start", "item", "end"]) $(`quiz-${panel}`).hidden = panel !== name;
  if (name !== "item") $("quiz-audio").pause();
}

const unanswered = () => matching.flatMap((e) => e.items).filter((item) => !replies.has(item.id));

function offerRound() {
  $("quiz-left").textContent = `${counted(unanswered().length, "question")} left`;
  $("quiz-begin").disabled = !unanswered().length;
  showPanel("start");
  remember();
}

function answerBoxes(item) {
  const given = replies.get(item.id);
  if (item.choices) {
    return item.choices.map((choice, i) => make("button", {
      "aria-pressed": given?.prediction === "ABCD"[i],
      click: ({ target }) => {
        reply(item, { prediction: "ABCD"[i] });
        for (const button of $("quiz-choices").children) button.ariaPressed = button === target;
      },
    }, `${"ABCD"[i]}. ${choice}`));
  }
  const isList = item.metric === "set_f1";
  const input = ({ target: { value: typed } }) => {
    const parts = typed.split(/[\n,]/).map((part) => part.trim()).filter(Boolean);
    const asTyped = !isList || typed.trim().startsWith("[");
    reply(item, { typed, prediction: !parts.length ? null : asTyped ? typed : JSON.stringify(parts) });
  };
  const placeholder = isList ? "One on each line will do" : "Your answer";
  return [make("textarea", { rows: 5, placeholder, "aria-label": "Your answer", input }, given?.typed ?? "")];
}

function ask(next) {
  step = next;
  const item = round[step];
  if (!item) {
    const closed = round.filter((i) => i.choices && replies.get(i.id)?.prediction);
    const right = closed.filter((i) => i.choices["ABCD".indexOf(replies.get(i.id).prediction)] === i.answer);
    $("quiz-score").textContent = `${right.length} right, of the ${counted(closed.length, "four-choice question")} that you answered`;
    return showPanel("end");
  }
  Object.assign($("quiz-progress"), { max: round.length, value: step });
  $("quiz-step").textContent = `${step + 1} of ${round.length}`;
  $("quiz-audio").src = audioOf(item.scene_id);
  $("quiz-question").textContent = item.question;
  $("quiz-choices").replaceChildren(...answerBoxes(item));
  $("quiz-flag").checked = Boolean(replies.get(item.id)?.flagged);
  $("quiz-back").disabled = !step;
  $("quiz-next").textContent = step + 1 < round.length ? "Next" : "Finish";
  showPanel("item");
}

$("mode").onclick = () => {
  const entering = $("quiz").hidden;
  [$("quiz").hidden, $("browse").hidden] = [!entering, entering];
  $("mode").textContent = entering ? "Back to the scenes" : "Take the quiz";
  audio.pause();
  offerRound();
};
$("quiz-begin").onclick = () => {
  const shuffled = unanswered().map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]);
  round = shuffled.slice(0, Number($("quiz-length").value) || undefined).map(([, item]) => item);
  ask(0);
};
$("quiz-back").onclick = () => ask(step - 1);
$("quiz-next").onclick = () => ask(step + 1);
$("quiz-more").onclick = offerRound;
$("quiz-flag").onchange = ({ target }) => reply(round[step], { flagged: target.checked });
$("quiz-forget").onclick = () => {
  if (!confirm("Forget all your answers and flags?")) return;
  replies.clear();
  offerRound();
};
$("quiz-save").onclick = () => {
  const lines = [...replies].map(([id, { prediction, flagged }]) => `${JSON.stringify({ id, prediction, flagged })}\n`);
  make("a", { href: URL.createObjectURL(new Blob(lines)), download: "predictions.jsonl" }).click();
};
if (location.hash === "#quiz") $("mode").click();
