// The spectrogram and the lanes.

const RAMP = [[18, 20, 31], [52, 28, 104], [148, 44, 128], [236, 96, 96], [254, 188, 130], [252, 250, 200]];
const MAX_PIXELS_PER_SECOND = 220;
const MAX_PIXELS = 30000; // Browsers cannot draw much wider.

function spectrogram(scene) {
  const canvas = make("canvas", { role: "img", "aria-label": "Spectrogram" });
  const image = new Image();
  image.onload = () => {
    Object.assign(canvas, { width: image.width, height: image.height });
    const context = canvas.getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height);
    for (let i = 0; i < pixels.data.length; i += 4) {
      const at = (pixels.data[i] / 256) * (RAMP.length - 1);
      const low = Math.floor(at);
      for (let c = 0; c < 3; c++) pixels.data[i + c] = RAMP[low][c] + (RAMP[low + 1][c] - RAMP[low][c]) * (at - low);
    }
    context.putImageData(pixels, 0, 0);
  };
  image.src = scene.spectrogram;
  return canvas;
}

function drawTimeline(scene) {
  const share = (samples) => `${(100 * samples) / scene.num_samples}%`;
  const extent = (span) => `left:${share(span.start)};width:${share(span.end - span.start)}`;
  const block = (span, source, text, title) => {
    const style = `${extent(span)};--colour:${colourOf(source, scene)}`;
    return during(span, make("div", { class: "span", style, title }, text), span === source ? source : null);
  };
  const seconds = scene.num_samples / scene.sample_rate;
  const isEpisode = scene.conversations.length > 0;
  const step = [1, 2, 5, 10, 30, 60, 120, 300, 600, 900].find((s) => seconds / s <= (innerWidth < 760 ? 6 : 12));
  const ticks = Array.from({ length: Math.ceil(seconds / step - 0.3) }, (_, i) =>
    make("span", { style: `left:${share(i * step * scene.sample_rate)}` }, seconds > 90 ? minutesAndSeconds(i * step) : `${i * step} s`));
  const rows = [["", "ruler", ticks], [`0–${scene.sample_rate / 2000} kHz`, "picture", [spectrogram(scene)]]];
  const laneOf = ({ name, sources }) => [
    sources[0].layer === "speech" && !isEpisode ? sources[0].name : name,
    sources[0].layer,
    sources.map((s) => {
      const text = s.text ?? s.name;
      const notes = [text, `${s.level_lufs} LUFS`, `${s.audibility_db} dB over the rest`, ...s.notes, s.synthetic && "synthetic"];
      return block(s, s, text, notes.filter(Boolean).join(" · "));
    }),
  ];
  const conversationBlocks = ({ scenario, stretches }) => stretches.map((span) =>
    during(span, make("div", { class: "span", style: `${extent(span)};--colour:#c9cede`, title: spaced(scenario) }, spaced(scenario))));
  const isSpeech = (lane) => lane.sources[0].layer === "speech";
  if (isEpisode) rows.push(["conversation", "conversations", scene.conversations.flatMap(conversationBlocks)]);
  // An episode has thousands of words. Its transcript shows those of one conversation at a time.
  const words = (isEpisode ? [] : sourcesOf(scene)).flatMap((s) => (s.words ?? []).map((w) => block(w, s, make("i", {}, w.text), w.text)));
  rows.push(...scene.lanes.filter(isSpeech).map(laneOf));
  if (words.length) rows.push(["words", "words", words]);
  rows.push(...scene.lanes.filter((lane) => !isSpeech(lane)).map(laneOf));
  $("names").replaceChildren(...rows.map(([name, kind]) => make("div", { class: `lane ${kind}`, title: name }, name)));
  $("lanes").replaceChildren(
    ...rows.map(([, kind, nodes]) => make("div", { class: `lane ${kind}` }, ...nodes)),
    scene.edit && !isEpisode ? make("div", { class: "edited", style: extent(scene.edit) }) : "",
    make("div", { id: "playhead", class: "playhead" }),
  );
  zoomTimeline(scene);
}

// How many times wider than its window the timeline can be made.
function widestZoom(scene) {
  const pixels = Math.min((MAX_PIXELS_PER_SECOND * scene.num_samples) / scene.sample_rate, MAX_PIXELS);
  return Math.max(pixels / ($("scroller").clientWidth || innerWidth), 1);
}

function zoomTimeline(scene) {
  $("lanes").style.width = `${100 * widestZoom(scene) ** $("zoom").value}%`;
}

// Zoom in, if need be, until no more than so many seconds are in view.
function zoomToSee(scene, seconds) {
  const needed = Math.log(scene.num_samples / scene.sample_rate / seconds) / Math.log(widestZoom(scene));
  if (needed > $("zoom").value) $("zoom").value = needed;
  zoomTimeline(scene);
}

function movePlayhead(scene, seconds, follow) {
  const sample = seconds * scene.sample_rate;
  $("playhead").style.left = `${(100 * sample) / scene.num_samples}%`;
  mark("now", ({ start, end }) => start <= sample && sample < end);
  const x = $("playhead").offsetLeft;
  const { scrollLeft, clientWidth } = $("scroller");
  if (follow && (x < scrollLeft || x > scrollLeft + 0.9 * clientWidth)) $("scroller").scrollLeft = x - 0.1 * clientWidth;
}
