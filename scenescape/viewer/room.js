// The plan of the room from above: x runs right, and y up.

function drawPlan(scene) {
  const { room, mic } = scene;
  const placed = sourcesOf(scene).filter((source) => source.position);
  const size = room?.dimensions?.map((side) => side.toFixed(1)).join(" × ");
  const decay = room?.rt60_measured ? `, T30 ${room.rt60_measured.toFixed(2)} s` : "";
  const notes = room ? `${size ? `${size} m` : "measured"}${decay}` : "distance and a ground reflection";
  $("place").replaceChildren(room ? "Room " : "Outdoors ", make("small", {}, notes));
  $("plan").hidden = Boolean(room && !size);
  if ($("plan").hidden) return;

  const points = [mic.position, ...placed.map((source) => source.position)];
  const bounds = (axis) => room ? [0, room.dimensions[axis]]
    : [Math.min(...points.map((p) => p[axis])) - 1.5, Math.max(...points.map((p) => p[axis])) + 1.5];
  const [[left, right], [bottom, top]] = [bounds(0), bounds(1)];
  const scale = Math.min(400 / (right - left), 290 / (top - bottom));
  const [width, height] = [(right - left) * scale, (top - bottom) * scale];
  const labels = [];
  const marker = ([x, y], name, shape, style = "") => {
    [x, y] = [(x - left) * scale, (top - y) * scale];
    const clashes = (dy) => labels.some((l) => Math.abs(l.x - x) < 3.4 * (l.length + name.length) && Math.abs(l.y - y - dy) < 13);
    const dy = [22, -13, 35, -26].find((offset) => !clashes(offset)) ?? 22;
    labels.push({ x, y: y + dy, length: name.length });
    return make("g", { transform: `translate(${x} ${y})`, style }, shape, make("text", { y: dy }, name));
  };
  for (const [x, y] of points) labels.push({ x: (x - left) * scale, y: (top - y) * scale + 4, length: 2 });
  const markers = new Map([["", marker(mic.position, "microphone", make("path", { d: "M-6-7 8 0-6 7z" }))]]);
  for (const source of placed) {
    const key = source.speaker ? `speaker ${source.speaker}` : source.id;
    if (!markers.has(key)) {
      markers.set(key, marker(source.position, nameOf(source), make("circle", { r: 7 }), `--colour:${colourOf(source, scene)}`));
    }
    during(source, markers.get(key), source);
  }
  $("plan").replaceChildren(make(
    "svg",
    { viewBox: `${width / 2 - 230} -16 460 ${height + 50}`, role: "img", "aria-label": "Plan of the sources" },
    make("rect", { width, height, rx: room ? 0 : 12, "stroke-width": room ? 2 : 0 }),
    make("path", { d: `M0 ${height + 16}v5h${scale}v-5`, fill: "none", stroke: "currentColor" }),
    make("text", { x: scale + 16, y: height + 23 }, "1 m"),
    ...markers.values(),
  ));
}
