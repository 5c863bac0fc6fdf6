// One version of a scene: loading it, its heading, and its player.

const player = new Player($("audio"));
let entry, scene, wanted, conversation, frame;

function complain(text) {
  $("problem").textContent = text;
  $("problem").hidden = !text;
}

// `question` is the id of an item to land on, if there is one.
function show(newEntry, id, question) {
  wanted = { entry: newEntry, id, question };
  if (newEntry === entry && id === scene.scene_id) return land();
  const script = make("script", {
    src: `view/${encodeURIComponent(id)}.js`,
    load: () => script.remove(),
    error: () => complain(`Cannot load view/${id}.js. Run python -m scenescape.view on this dataset.`),
  });
  document.head.append(script);
}

// Each script in view/ calls this. Another version of the same scene keeps the position, and goes
// on playing.
function receive(data) {
  if (data.scene_id !== wanted?.id) return;
  const isNew = wanted.entry !== entry;
  player.load(audioOf(data.scene_id), ...(isNew ? [] : [player.time, player.isPlaying])).then(() => tick(false));
  [entry, scene, conversation, timed] = [wanted.entry, data, null, []];
  complain("");
  $("scene").hidden = false;
  if (isNew) [asked, $("zoom").value] = [null, 0];
  drawVersions();
  drawTimeline(scene);
  drawQuestions();
  markCurrent();
  tick();
  if (isNew) $("title").scrollIntoView({ block: innerWidth < 760 && location.hash !== firstAddress ? "start" : "nearest" });
  land();
}

function land() {
  drawHeading();
  const item = questionsShown().find(({ id }) => id === wanted.question);
  if (!item) return;
  asked = nameOfQuestion(item);
  drawQuestions();
  goToEvidence();
  $("questions").querySelector("[aria-pressed=true]").scrollIntoView({ block: "nearest" });
}

function drawHeading() {
  const { levels, edit } = scene;
  const snr = levels.bed_snr_db === null ? "" : `speech ${levels.bed_snr_db.toFixed(0)} dB over the bed`;
  $("title").textContent = spaced(entry.scenario === "default" || scene.conversations.length ? entry.scene_id : entry.scenario);
  document.title = `${$("title").textContent} · ${scene.scene_id} · scenescape`;
  $("facts").textContent = [scene.scene_id, entry.split, scene.mic.name, `${levels.loudness_lufs.toFixed(1)} LUFS`, snr]
    .filter(Boolean).join(" · ");
  const time = (sample) => (sample / scene.sample_rate).toFixed(2);
  $("edit").textContent = !edit || scene.conversations.length ? "" : edit.kind === "swap_bed" && !entry.quartet ? "Only the bed differs from the original"
    : `The same samples as the original, but for ${time(edit.start)} to ${time(edit.end)} s`;
}

// The transcript, the plan and the differences are those of the conversation that is heard.
function followConversation(sample) {
  const heard = conversationAt(scene, sample);
  if (heard === conversation) return;
  conversation = heard;
  drawDifferences(conversation);
  drawTranscript(conversation);
  drawPlan(scene, conversation);
  timed = timed.filter(({ node }) => node.isConnected);
  lightEvidence();
}

function tick(follow = true) {
  if (!scene) return;
  const [at, length] = [player.time, scene.num_samples / scene.sample_rate];
  followConversation(at * scene.sample_rate);
  movePlayhead(scene, at, follow);
  movePlan(at * scene.sample_rate);
  const clock = scene.conversations.length ? `${minutesAndSeconds(at)} / ${minutesAndSeconds(length)}` : `${at.toFixed(2)} / ${length.toFixed(2)} s`;
  $("clock").textContent = clock + (player.isLoading && player.isPlaying ? " · loading" : "");
  $("play").textContent = $("play").ariaLabel = player.isPlaying ? "Pause" : "Play";
  cancelAnimationFrame(frame);
  if (player.isPlaying) frame = requestAnimationFrame(() => tick());
}

function seek(seconds, follow = true) {
  player.seek(Math.min(Math.max(seconds, 0), scene.num_samples / scene.sample_rate));
  tick(follow);
}

function toggle() {
  player.setPlaying(!player.isPlaying);
  tick();
}

$("audio").onplay = $("audio").onpause = () => tick();
$("audio").onerror = () => complain(cannotPlay(audioOf(scene.scene_id)));
$("play").onclick = toggle;
$("zoom").oninput = () => {
  zoomTimeline(scene);
  tick();
};
$("lanes").onclick = (event) => {
  const { left, width } = $("lanes").getBoundingClientRect();
  seek(((event.clientX - left) / width) * (scene.num_samples / scene.sample_rate), false);
};
$("lanes").onkeydown = onKeys({ ArrowLeft: () => seek(player.time - 1), ArrowRight: () => seek(player.time + 1), " ": toggle });
