// The address says what the page shows: a scene's id, or "quiz". So Back and reloading work.
function followAddress() {
  const inQuiz = location.hash === "#quiz";
  [$("quiz").hidden, $("browse").hidden] = [!inQuiz, inQuiz];
  $("mode").textContent = inQuiz ? "Back to the scenes" : "Take the quiz";
  (inQuiz ? audio : $("quiz-audio")).pause();
  if (inQuiz) return resumeQuiz();
  if (!location.hash && ENTRIES.length) history.replaceState(null, "", addressOf(ENTRIES[0].scene_id));
  for (const e of ENTRIES) {
    const id = [e.scene_id, ...e.twins.map((twin) => twin.id)].find((own) => addressOf(own) === location.hash);
    if (id) return show(e, id);
  }
  audio.pause();
  [wanted, entry, $("scene").hidden] = [null, null, true];
  markCurrent();
  const more = ENTRIES.length < ABOUT.total ? " Give python -m scenescape.view a higher limit to list more." : "";
  complain(`This page has no scene ${location.hash.slice(1)}. Choose one from the list.${more}`);
}

$("mode").onclick = () => goTo($("quiz").hidden ? "quiz" : (scene ?? ENTRIES[0])?.scene_id ?? "");
window.onhashchange = followAddress;
followAddress();
