// One scene: its player, transcript and questions, and the switch to its twins.

const audio = $("audio");
let entry, scene, wanted, asked;

function complain(text) {
  $("problem").textContent = text;
  $("problem").hidden = !text;
}

// Another version of the same scene keeps the position, and goes on playing.
function show(newEntry, id) {
  wanted = { entry: newEntry, id, resume: newEntry === entry };
  const script = make("script", {
    src: `view/${encodeURIComponent(id)}.js`,
    load: () => script.remove(),
    error: () => complain(`Cannot load view/${id}.js. Run python -m scenescape.view on this dataset.`),
  });
  document.head.append(script);
}

// Each script in view/ calls this.
function receive(data) {
  if (data.scene_id !== wanted?.id) return;
  const [at, playing] = wanted.resume ? [audio.currentTime, !audio.paused] : [0, false];
  if (!wanted.resume) asked = null;
  [entry, scene, timed] = [wanted.entry, data, []];
  complain("");
  $("scene").hidden = false;
  load(audio, scene.scene_id, at, playing);
  drawHeading();
  drawTimeline(scene);
  drawPlan(scene);
  drawTranscript();
  drawQuestions();
  markCurrent();
  tick(true);
}

function drawHeading() {
  const { levels, edit } = scene;
  const snr = levels.bed_snr_db === null ? "" : `speech ${levels.bed_snr_db.toFixed(0)} dB over the bed`;
  $("title").textContent = spaced(entry.scenario === "default" ? entry.scene_id : entry.scenario);
  $("facts").textContent = [scene.scene_id, entry.split, scene.mic.name, `${levels.loudness_lufs.toFixed(1)} LUFS`, snr]
    .filter(Boolean).join(" · ");
  const time = (sample) => (sample / scene.sample_rate).toFixed(2);
  $("edit").textContent = !edit ? "" : edit.kind === "swap_bed" && !entry.quartet ? "Only the bed differs from the original"
    : `The same samples as the original, but for ${time(edit.start)} to ${time(edit.end)} s`;
  $("versions").classList.toggle("quartet", Boolean(entry.quartet));
  const versions = [[entry.scene_id, "original"], ...entry.twins.map((twin) => [twin.id, `twin: ${spaced(twin.edit)}`])];
  const focused = document.activeElement?.dataset.version;
  $("versions").replaceChildren(...(entry.quartet ? quartetSwitch() : entry.twins.length ? versions.map(versionButton) : []));
  if (focused) [...$("versions").children].find((node) => node.dataset.version === focused)?.focus();
  const differences = (scene.differences ?? []).map(({ factor, change }) => make("li", {}, make("b", {}, spaced(factor)), ` ${change}`));
  const lead = differences.length ? "Differs from the original in" : "This is the original. Choose another version to hear what differs.";
  $("differences").hidden = !entry.quartet;
  $("differences").replaceChildren(make("small", {}, lead), make("ul", {}, ...differences));
}

function versionButton([id, name, label = name]) {
  const click = () => goTo(id);
  return make("button", { "aria-pressed": id === scene.scene_id, "aria-label": label, "data-version": id, click }, name);
}

// Two rows and two columns: one factor down, the other across.
function quartetSwitch() {
  const { layers, cells } = entry.quartet;
  const [down, across] = Object.keys(layers);
  const valuesOf = (factor) => [...new Set(Object.values(cells).map((cell) => cell[factor]))].sort();
  const heading = (factor, value) => make("small", {}, `${layers[factor]}: `, make("b", {}, spaced(value)));
  const row = (first) => valuesOf(across).map((second) => {
    const id = Object.keys(cells).find((name) => cells[name][down] === first && cells[name][across] === second);
    const name = id === entry.scene_id ? "original" : id.split("_").pop();
    return versionButton([id, name, `${spaced(first)} and ${spaced(second)}: ${name}`]);
  });
  return [make("span"), ...valuesOf(across).map((value) => heading(across, value)), ...valuesOf(down).flatMap((value) => [heading(down, value), ...row(value)])];
}

// How a sound or a line is heard, where that is not plainly, once and nearby.
function manner({ strokes, where, path, side, via, delivery, stress, silence_s }) {
  const change = path && path.at(-1).distance_m / path[0].distance_m;
  const moving = path && (change < 0.7 ? "nearing" : change > 1.4 ? "receding" : "passing");
  const silence = silence_s != null && `after ${silence_s} s of silence`;
  const said = [via && `via ${via}`, silence, delivery, stress && `stressing “${stress}”`];
  return [strokes?.length && counted(strokes.length, "time"), where && spaced(where), moving, side && `on the ${side}`, ...said].filter(Boolean).map((note) => `, ${note}`).join("");
}

function drawTranscript() {
  const sources = sourcesOf(scene).filter((s) => s.layer !== "bed").sort((a, b) => a.start - b.start);
  $("transcript").replaceChildren(...sources.map((source) => {
    const seekTo = (span) => (event) => {
      event.stopPropagation();
      seek((span.start + 1) / scene.sample_rate);
    };
    const words = source.words?.flatMap((word) => [during(word, make("span", { click: seekTo(word) }, word.shown)), " "]);
    const who = make("small", { style: `--colour:${colourOf(source, scene)}` }, words ? nameOf(source) : "event");
    const how = manner(source) && make("i", {}, `(${manner(source).slice(2)})`);
    const said = words ? make("span", {}, ...words, how) : make("i", {}, source.description + manner(source));
    return during(source, make("p", { click: seekTo(source) }, who, said), source);
  }));
}

function modelReply({ run, text, chosen, status, cause, score }) {
  const verdict = status === "read" ? chosen || `score ${Number(score).toFixed(2)}` : spaced(cause || status);
  const heading = make("b", { class: Number(score) === 1 ? "right" : "wrong" }, `${run}: ${verdict}`);
  return make("div", { class: "reply" }, heading, make("small", {}, text));
}

function drawQuestions() {
  const items = entry.items.filter((item) => item.scene_id === scene.scene_id);
  const lit = items.find((item) => item.question === asked) ?? (asked === "" ? null : items.find((item) => item.pair_id) ?? items[0]);
  const cards = items.map((item) => {
    const notes = [spaced(item.task), item.family !== "quartet" && spaced(item.family), `needs ${item.requires.join(" + ")}`, item.quartet_id ? "quartet" : item.pair_id && "paired", item.audibility_margin_db < 0 && "masked"];
    const choose = () => {
      asked = item === lit ? "" : item.question;
      drawQuestions();
      $("questions").children[items.indexOf(item)].focus({ preventScroll: true });
      if (asked) $("scroller").scrollIntoView({ block: "nearest" });
      $("lanes").querySelector(".evidence")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    };
    return make(
      "div",
      { class: "question card", role: "button", tabindex: 0, "aria-pressed": item === lit, click: choose, keydown: (e) => e.key === "Enter" && choose() },
      make("small", {}, notes.filter(Boolean).join(" · ")),
      make("p", {}, item.question),
      item.choices
        ? make("ol", {}, ...item.choices.map((choice) => make("li", { class: choice === item.answer ? "right" : "" }, choice)))
        : make("div", { class: "right" }, item.metric === "set_f1" ? JSON.parse(item.answer).join(", ") : item.answer),
      ...item.replies.map(modelReply),
    );
  });
  $("questions").replaceChildren(...(cards.length ? cards : [make("p", { class: "card" }, "This version has no questions.")]));
  $("lanes").classList.toggle("lighting", Boolean(lit));
  mark("evidence", ({ id }) => lit?.evidence.includes(id));
}

let frame;

function tick(follow = true) {
  if (!scene) return;
  movePlayhead(scene, audio.currentTime, follow);
  movePlan(audio.currentTime * scene.sample_rate);
  $("clock").textContent = `${audio.currentTime.toFixed(2)} / ${(scene.num_samples / scene.sample_rate).toFixed(2)} s`;
  $("play").textContent = $("play").ariaLabel = audio.paused ? "Play" : "Pause";
  cancelAnimationFrame(frame);
  if (!audio.paused) frame = requestAnimationFrame(() => tick());
}

function seek(seconds, follow = true) {
  audio.currentTime = Math.max(seconds, 0);
  tick(follow);
}

const toggle = () => (audio.paused ? play(audio) : audio.pause());

audio.onplay = audio.onpause = () => tick();
audio.onerror = () => complain(cannotPlay(scene.scene_id));
$("play").onclick = toggle;
$("zoom").oninput = () => {
  zoomTimeline(scene);
  tick();
};
$("lanes").onclick = (event) => {
  const { left, width } = $("lanes").getBoundingClientRect();
  seek(((event.clientX - left) / width) * (scene.num_samples / scene.sample_rate), false);
};
$("lanes").onkeydown = (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) seek(audio.currentTime + step);
  else if (event.key === " ") toggle();
  else return;
  event.preventDefault();
};
