// The dataset, and what the parts of the page share about a scene's sources.

const [ABOUT, ENTRIES, DIGEST] = [DATA[0], DATA.slice(1, -1), DATA.at(-1)];
const audioOf = (id) => `audio/${encodeURIComponent(id)}.${ABOUT.audio_format}`;
const versionsOf = (entry) => [entry.scene_id, ...entry.twins.map((twin) => twin.id)];
const sourcesOf = (scene) => (scene.sources ??= scene.lanes.flatMap((lane) => lane.sources));
const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

function colourOf(source, scene) {
  if (source.layer !== "speech") return source.layer === "bed" ? "#7fd6a6" : "#ffab66";
  scene.speakers ??= [...new Set(sourcesOf(scene).map((own) => own.speaker))];
  return ["#7db5ff", "#d3a2ff", "#62d9e3", "#f5a3c7"][scene.speakers.indexOf(source.speaker) % 4];
}

// The conversation of an episode that is heard at a sample. A short scene is its own.
function conversationAt(scene, sample) {
  const stretches = scene.conversations.flatMap((own) => own.stretches.map(({ start }) => [start, own]));
  return stretches.sort((a, b) => a[0] - b[0]).findLast(([start]) => start <= sample)?.[1] ?? scene;
}

const isIn = (conversation) => (thing) => thing.conversation === (conversation.id ?? null);

// Nodes that light up while they sound, or as a question's evidence.
let timed = [];

function during(span, node, source) {
  timed.push({ start: span.start, end: span.end, node, id: source?.id });
  return node;
}

// A speaker's dot on the plan stands for several lines, and is marked if any of them is.
function mark(name, test) {
  const chosen = new Set(timed.filter(test).map(({ node }) => node));
  for (const { node } of timed) node.classList.toggle(name, chosen.has(node));
}
