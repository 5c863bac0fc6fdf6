// The lines and events of a scene or of one conversation. Tab reaches each, and arrows its words.

function seekable(tag, span, tabindex, ...children) {
  const go = (event) => {
    event.stopPropagation();
    seek((span.start + 1) / scene.sample_rate);
  };
  return make(tag, { tabindex, click: go, keydown: onKeys({ Enter: go, " ": go }) }, ...children);
}

function transcriptRow(source) {
  const words = (source.words ?? []).map((word) => during(word, seekable("span", word, -1, word.shown)));
  const who = make("small", { style: `--colour:${colourOf(source, scene)}`, title: source.name }, source.words ? source.name : "event");
  const how = source.notes.length ? `(${source.notes.join(", ")})` : "";
  const said = source.words
    ? make("span", {}, ...words.flatMap((word) => [word, " "]), make("i", {}, how))
    : make("i", {}, `${source.description} ${how}`.trim());
  const row = seekable("p", source, 0, who, said);
  const stepWords = (by) => ({ target }) => (words[words.indexOf(target) + by] ?? row).focus();
  row.addEventListener("keydown", onKeys({
    ArrowRight: stepWords(1),
    ArrowLeft: stepWords(-1),
    ArrowDown: () => row.nextElementSibling?.focus(),
    ArrowUp: () => row.previousElementSibling?.focus(),
  }));
  return during(source, row, source);
}

function drawTranscript(conversation) {
  const sources = sourcesOf(scene).filter(isIn(conversation)).filter((source) => source.layer !== "bed");
  const spans = conversation.stretches?.map(({ start }) => minutesAndSeconds(start / scene.sample_rate));
  $("conversation").textContent = spans ? `${spaced(conversation.scenario)}, from ${spans.join(" and again from ")}` : "";
  $("transcript").replaceChildren(...sources.sort((a, b) => a.start - b.start).map(transcriptRow));
}
