// The address says what the page shows: a version's id or "quiz", then any filters and question. So
// Back and reloading work.

function parsedAddress() {
  const [, id, query] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  return { id: new URLSearchParams(`id=${id}`).get("id"), filters: new URLSearchParams(query) };
}

function addressOf(id, question) {
  const query = filtersShown();
  if (question) query.set("question", question);
  return `#${encodeURIComponent(id)}${String(query) && `?${query}`}`;
}

function goTo(id, question) {
  const address = addressOf(id, question);
  if (address === location.hash) followAddress();
  else location.hash = address;
}

// The scenes show the keys. Whoever goes to them in the middle of a round ends it.
function mayLeaveQuiz() {
  if (!current()) return true;
  if (!confirm("The scenes show the right answers. End this round, and go to them? Your answers so far are kept.")) return false;
  update({ round: [], step: 0 });
  return true;
}

function showQuiz(isShown) {
  [$("quiz").hidden, $("browse").hidden] = [!isShown, isShown];
  $("mode").textContent = isShown ? "Back to the scenes" : "Take the quiz";
  (isShown ? player : quizPlayer).setPlaying(false);
  if (!isShown) return;
  document.title = "Quiz · scenescape";
  resumeQuiz();
}

function showScene(id, question) {
  const found = ENTRIES.find((e) => versionsOf(e).includes(id));
  if (found) return show(found, id, question);
  player.setPlaying(false);
  [wanted, entry, scene, $("scene").hidden, document.title] = [null, null, null, true, "scenescape"];
  markCurrent();
  const more = ENTRIES.length < ABOUT.total ? " Give python -m scenescape.view a higher limit to list more." : "";
  complain(`This page has no scene ${id}. Choose one from the list.${more}`);
}

function followAddress() {
  applyFilters(parsedAddress().filters);
  if (parsedAddress().id !== "quiz" && !mayLeaveQuiz()) history.pushState(null, "", addressOf("quiz"));
  if (!parsedAddress().id && ENTRIES.length) {
    const first = matching[0]?.[1] ?? { id: ENTRIES[0].scene_id };
    history.replaceState(null, "", addressOf(first.id, first.item?.id));
  }
  const { id, filters } = parsedAddress();
  showQuiz(id === "quiz");
  if (id !== "quiz") showScene(id, filters.get("question"));
}

$("mode").onclick = () => goTo($("quiz").hidden ? "quiz" : (scene ?? ENTRIES[0])?.scene_id ?? "");
window.onhashchange = followAddress;
// A browser moves the focus as it finishes loading an address that has a fragment.
window.onload = () => $("quiz").hidden || resumeQuiz();
followAddress();
const firstAddress = location.hash;
