// The quiz: questions with the labels hidden, saved as a predictions file.
const SITTING = `scenescape sitting ${location.pathname} ${ABOUT.key}`;
// Who is at this tab, and where they are in their round of item ids. It outlasts a reload.
const sitting = { listener: "", round: [], step: 0, ...JSON.parse(ofThisTab.getItem(SITTING)) };
const given = (item) => answerOf(sitting.listener, item);
const current = () => ITEMS.get(sitting.round[sitting.step]);

function update(change) {
  ofThisTab.setItem(SITTING, JSON.stringify(Object.assign(sitting, change)));
}

function countAnswers() {
  const count = answeredBy(sitting.listener).length;
  $("quiz-kept").textContent = `${sitting.listener && `${sitting.listener}: `}${counted(count, "question")} answered or flagged`;
  $("quiz-save").disabled = $("quiz-forget").disabled = !count;
}

function reply(item, change) {
  record(sitting.listener, item, change);
  countAnswers();
}

function showPanel(name) {
  for (const panel of ["start", "item", "end"]) $(`quiz-${panel}`).hidden = panel !== name;
  if (name !== "item") $("quiz-audio").pause();
  $("quiz-leave").hidden = name === "start";
  countAnswers();
}

function unanswered() {
  const items = matching.flatMap((e) => e.items).map(({ id }) => ITEMS.get(id));
  const task = $("filters").querySelector("[name=tasks]")?.value;
  return items.filter((item) => (!task || item.task === task) && mayHear(sitting.listener, item) && !given(item));
}

function offerRound() {
  update({ round: [], step: 0 });
  if ($("quiz-name").value.trim() !== sitting.listener) $("quiz-name").value = sitting.listener;
  $("quiz-left").textContent = `${counted(unanswered().length, "question")} left`;
  $("quiz-begin").disabled = !unanswered().length;
  showPanel("start");
}

function answerBoxes(item) {
  if (item.choices) {
    return item.choices.map((choice, i) => make("button", {
      "aria-pressed": given(item)?.prediction === "ABCD"[i],
      click: ({ target }) => {
        reply(item, { prediction: "ABCD"[i] });
        for (const button of $("quiz-choices").children) button.ariaPressed = button === target;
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

function showScore() {
  const closed = sitting.round.map((id) => ITEMS.get(id)).filter((item) => item.choices && given(item)?.prediction);
  const right = closed.filter((item) => item.choices["ABCD".indexOf(given(item).prediction)] === item.answer);
  $("quiz-score").textContent = `${right.length} right, of the ${counted(closed.length, "four-choice question")} that you answered`;
  showPanel("end");
}

function ask(step) {
  update({ step });
  const item = current(), total = sitting.round.length;
  if (!item) return showScore();
  Object.assign($("quiz-progress"), { max: total, value: step });
  $("quiz-step").textContent = `${step + 1} of ${total}`;
  $("quiz-problem").hidden = true;
  load($("quiz-audio"), item.scene_id);
  $("quiz-question").textContent = item.question;
  $("quiz-choices").replaceChildren(...answerBoxes(item));
  $("quiz-flag").checked = Boolean(given(item)?.flagged);
  $("quiz-back").disabled = !step;
  $("quiz-next").textContent = step + 1 < total ? "Next" : "Finish";
  showPanel("item");
}

function resumeQuiz() {
  if (sitting.round.length && sitting.round.every((id) => ITEMS.has(id))) ask(sitting.step);
  else offerRound();
}

function changeListener(listener) {
  update({ listener });
  offerRound();
}

$("quiz-name").oninput = ({ target }) => changeListener(target.value.trim());
$("quiz-leave").onclick = () => changeListener("");
$("quiz-begin").onclick = () => {
  update({ listener: sitting.listener || `listener ${Math.floor(1e5 + 9e5 * Math.random())}` });
  const drawn = unanswered().map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);
  // Probes and skills hint at what matters in a scene, so they wait until its own questions are answered.
  const hints = (item) => ["probe", "skill"].includes(item.task);
  const ordered = [...drawn.filter((item) => !hints(item)), ...drawn.filter(hints)];
  update({ round: ordered.slice(0, Number($("quiz-length").value) || undefined).map((item) => item.id) });
  ask(0);
};
$("quiz-audio").onerror = () => {
  if (!current()) return;
  Object.assign($("quiz-problem"), { hidden: false, textContent: cannotPlay(current().scene_id) });
  for (const box of $("quiz-choices").children) box.disabled = true;
};
$("quiz-back").onclick = () => ask(sitting.step - 1);
$("quiz-next").onclick = () => ask(sitting.step + 1);
$("quiz-more").onclick = offerRound;
$("quiz-flag").onchange = ({ target }) => reply(current(), { flagged: target.checked });
$("quiz-forget").onclick = () => {
  if (!confirm(`Forget all the answers and flags of ${sitting.listener}?`)) return;
  for (const item of answeredBy(sitting.listener)) record(sitting.listener, item, { prediction: null, flagged: false });
  offerRound();
};
$("quiz-save").onclick = () => {
  const lines = answeredBy(sitting.listener).map((item) => {
    const { prediction, flagged } = given(item);
    return `${JSON.stringify({ id: item.id, prediction, flagged, listener: sitting.listener, digest: DIGEST })}\n`;
  });
  make("a", { href: URL.createObjectURL(new Blob(lines)), download: "predictions.jsonl" }).click();
};
window.onstorage = countAnswers;
