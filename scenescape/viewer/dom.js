// What the page's scripts share. Text only ever enters the page as text nodes.

const $ = (id) => document.getElementById(id);
const [ABOUT, ...ENTRIES] = JSON.parse($("data").textContent);
const SVG_TAGS = new Set(["svg", "g", "rect", "circle", "text", "path", "title"]);

function make(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

const spaced = (name) => name.replaceAll("_", " ");
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const audioOf = (id) => `audio/${encodeURIComponent(id)}.${ABOUT.audio_format}`;
const cannotPlay = (id) => `Cannot play audio/${id}.${ABOUT.audio_format}. This page must stay in its dataset's folder.`;
const addressOf = (id) => `#${encodeURIComponent(id)}`;
const goTo = (id) => (location.hash = addressOf(id));
const sourcesOf = (scene) => scene.lanes.flatMap((lane) => lane.sources);
const nameOf = (s) => (s.layer !== "speech" ? spaced(s.label) : s.role === "speaker" ? s.speaker : spaced(s.role));

// A browser cannot seek in a file from a server that sends no ranges, as Python's does not. So
// from a server the whole file is fetched first. If that fails, the player reports the error.
async function load(player, id, at = 0, playing = false) {
  const file = (player.dataset.file = audioOf(id));
  let source = file;
  if (location.protocol !== "file:") {
    player.pause();
    const blob = await fetch(file).then((response) => response.ok && response.blob()).catch(() => null);
    if (player.dataset.file !== file) return;
    if (blob) source = URL.createObjectURL(blob);
  }
  URL.revokeObjectURL(player.src);
  player.src = source;
  player.currentTime = at;
  if (playing) play(player);
}

// A change of scene aborts a pending play, which is no fault; the error event reports real ones.
const play = (player) => player.play().catch(() => {});

function colourOf(source, scene) {
  if (source.layer !== "speech") return source.layer === "bed" ? "#7fd6a6" : "#ffab66";
  const speakers = [...new Set(sourcesOf(scene).map((s) => s.speaker))];
  return ["#7db5ff", "#d3a2ff", "#62d9e3", "#f5a3c7"][speakers.indexOf(source.speaker) % 4];
}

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
