// The quiz of an exported study. A listener's number fixes their share, and there is no key.

const shareOf = (listener) => DATA.shares[listener.match(/^listener (\d+)$/)?.[1] - 1] ?? [];

const QUIZ = {
  key: `study ${DATA.digest} ${DATA.conditions}`,
  conditions: DATA.conditions || undefined,
  digest: DATA.digest,
  dataset: DATA.dataset,
  twoEars: DATA.two_ears,
  contact: DATA.contact,
  how: "You will hear some recordings, and choose the best answer to a question on each. Play them as often as you like. This browser keeps your answers, so you can stop and go on later.",
  items: new Map(Object.values(DATA.questions).flat().map((item) => [item.id, { ...item, heard: item.audio }])),
  offeredTo: (listener) => shareOf(listener).flatMap((name) => DATA.questions[name]).map(({ id }) => QUIZ.items.get(id)),
  listenerFrom: (typed) => (/^\d+$/.test(typed) ? `listener ${Number(typed)}` : ""),
  verdictOn: () => "Thank you",
};

// Without a number in the link, the listener is asked for theirs.
function resumeStudy() {
  const number = `${location.search} ${location.hash}`.match(/listener=(\d+)/)?.[1] ?? "";
  $("quiz").hidden = false;
  $("quiz-who").textContent = `Your number, from 1 to ${DATA.shares.length}`;
  $("quiz-length").value = "all";
  $("quiz-name").readOnly = Boolean(number);
  for (const id of ["quiz-lengths", "quiz-more", ...(number ? ["quiz-leave"] : [])]) $(id).style.display = "none";
  if (number && number !== sitting.typed) update({ typed: number, round: [], step: 0 });
  resumeQuiz();
}

window.onhashchange = () => location.reload();
