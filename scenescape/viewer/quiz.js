// Taking a quiz: questions with the labels hidden. QUIZ says what is asked of whom.

const SITTING = `scenescape sitting ${location.pathname} ${QUIZ.key}`;
// Who is at this tab, and where they are in their round of item ids. It outlasts a reload.
const sitting = { typed: "", round: [], step: 0, earsChecked: false, ...JSON.parse(ofThisTab.getItem(SITTING)) };
const quizPlayer = new Player($("quiz-audio"));
let loadedInQuiz = null;
const listener = () => QUIZ.listenerFrom(sitting.typed);
const given = (item) => answerOf(listener(), item);
const current = () => QUIZ.items.get(sitting.round[sitting.step]);
const unanswered = () => QUIZ.offeredTo(listener()).filter((item) => !given(item));
const skipped = () => sitting.round.filter((id) => !given(QUIZ.items.get(id)));

function update(change) {
  ofThisTab.setItem(SITTING, JSON.stringify(Object.assign(sitting, change)));
}

function countAnswers() {
  const count = answeredBy(listener()).length;
  $("quiz-kept").textContent = `${listener() && `${listener()}: `}${counted(count, "question")} answered or flagged`;
  $("quiz-save").disabled = $("quiz-forget").disabled = !count;
}

function reply(item, change) {
  record(listener(), item, change);
  countAnswers();
}

// A panel begins in view, with the focus on its first step.
function showPanel(name, ...firstSteps) {
  for (const panel of ["start", "ears", "item", "end"]) $(`quiz-${panel}`).hidden = panel !== name;
  if (name !== "item") quizPlayer.setPlaying(false);
  $("quiz-leave").hidden = name === "start";
  countAnswers();
  scrollTo(0, 0);
  firstSteps.map($).find((node) => !node.disabled && !node.readOnly && node.offsetParent)?.focus({ preventScroll: true });
}

function offerRound() {
  update({ round: [], step: 0 });
  if ($("quiz-name").value.trim() !== sitting.typed) $("quiz-name").value = sitting.typed;
  const left = unanswered().length;
  $("quiz-left").textContent = `${counted(left, "question")} left`;
  $("quiz-begin").disabled = !left;
  showPanel("start", "quiz-name", "quiz-begin");
}

function answerBoxes(item) {
  if (item.choices) {
    return item.choices.map((choice, i) => make("button", {
      "aria-pressed": given(item)?.prediction === "ABCD"[i],
      click: ({ target, detail: clicks }) => {
        reply(item, { prediction: "ABCD"[i] });
        for (const button of $("quiz-choices").children) button.ariaPressed = button === target;
        if (!clicks) $("quiz-next").focus();
      },
    }, `${"ABCD"[i]}. ${choice}`));
  }
  const isList = item.metric === "set_f1";
  const input = ({ target: { value: typed } }) => {
    const parts = typed.split(/[\n,;]/).map((part) => part.trim()).filter(Boolean);
    const asTyped = !isList || typed.trim().startsWith("[");
    reply(item, { typed, prediction: !parts.length ? null : asTyped ? typed : JSON.stringify(parts) });
  };
  const placeholder = isList ? "One on each line will do" : "Your answer";
  return [make("textarea", { rows: 5, placeholder, "aria-label": "Your answer", input }, given(item)?.typed ?? "")];
}

function showEnd() {
  const count = skipped().length;
  $("quiz-score").textContent = QUIZ.verdictOn(sitting.round.map((id) => QUIZ.items.get(id)), given);
  $("quiz-skipped").hidden = !count;
  $("quiz-skips").textContent = `You skipped ${counted(count, "question")}.`;
  $("quiz-send").textContent = `Press “Save answers”, and send the file ${fileOf(listener())} to ${QUIZ.contact || "the person who asked you to listen"}.`;
  showPanel("end", "quiz-return", "quiz-save");
}

// Several questions on one recording leave its position alone.
function ask(step) {
  update({ step });
  const item = current(), total = sitting.round.length;
  if (!item) return showEnd();
  Object.assign($("quiz-progress"), { max: total, value: step });
  $("quiz-step").textContent = `${step + 1} of ${total}`;
  $("quiz-problem").hidden = true;
  if (loadedInQuiz !== item.audio) quizPlayer.load((loadedInQuiz = item.audio));
  $("quiz-question").textContent = item.question;
  $("quiz-choices").replaceChildren(...answerBoxes(item));
  $("quiz-flag").checked = Boolean(given(item)?.flagged);
  $("quiz-back").disabled = !step;
  $("quiz-next").textContent = step + 1 < total ? "Next" : "Finish";
  showPanel("item", "quiz-audio");
}

function beginRound() {
  if (QUIZ.twoEars && !sitting.earsChecked) {
    showPanel("ears", "ears-left");
    return checkEars(() => [update({ earsChecked: true }), beginRound()]);
  }
  update({ round: unanswered().slice(0, Number($("quiz-length").value) || undefined).map((item) => item.id) });
  ask(0);
}

function resumeQuiz() {
  if (sitting.round.length && sitting.round.every((id) => QUIZ.items.has(id))) ask(sitting.step);
  else offerRound();
}

function changeListener(typed) {
  update({ typed, earsChecked: false });
  offerRound();
}

// The second click of a double click would skip a question, or answer one unheard.
$("quiz").addEventListener("click", (event) => event.detail > 1 && event.target.matches("button") && event.stopPropagation(), true);
$("quiz-how").textContent = `${QUIZ.how} Flag any question that is unclear or has no right choice.`;
$("quiz-headphones").hidden = !QUIZ.twoEars;
$("quiz-name").oninput = ({ target }) => changeListener(target.value.trim());
$("quiz-leave").onclick = () => changeListener("");
$("quiz-start").onsubmit = (event) => [event.preventDefault(), beginRound()];
$("quiz-audio").onerror = () => {
  loadedInQuiz = null;
  if (!current()) return;
  Object.assign($("quiz-problem"), { hidden: false, textContent: cannotPlay(current().audio) });
  for (const box of $("quiz-choices").children) box.disabled = true;
};
$("quiz-back").onclick = () => ask(sitting.step - 1);
$("quiz-next").onclick = () => ask(sitting.step + 1);
$("quiz-return").onclick = () => {
  const again = skipped();
  const done = sitting.round.filter((id) => !again.includes(id));
  update({ round: [...done, ...again] });
  ask(done.length);
};
$("quiz-more").onclick = offerRound;
$("quiz-flag").onchange = ({ target }) => reply(current(), { flagged: target.checked });
$("quiz-forget").onclick = () => {
  if (!confirm(`Forget all the answers and flags of ${listener()}?`)) return;
  for (const item of answeredBy(listener())) record(listener(), item, { prediction: null, flagged: false });
  offerRound();
};
$("quiz-save").onclick = () => saveAnswers(listener());
window.onstorage = countAnswers;
