// The plan of the room from above: x runs right, and y up.

let movePlan = () => {}; // Puts each moving source where it is heard to be, at a sample.

// Between the points of the line or sound that it last began; before its first, at that one's start.
function placeAt(sources, sample) {
  const { path, position } = sources.findLast((source) => source.start <= sample) ?? sources[0];
  if (!path) return position;
  const next = path.findIndex((point) => point.sample > sample);
  if (next < 1) return path.at(next).position;
  const [from, to] = [path[next - 1], path[next]];
  const share = (sample - from.sample) / (to.sample - from.sample);
  return from.position.map((value, axis) => value + share * (to.position[axis] - value));
}

function drawPlan(scene) {
  movePlan = () => {};
  const { room, mic } = scene;
  const placed = sourcesOf(scene).filter((source) => source.position);
  const size = room?.dimensions?.map((side) => side.toFixed(1)).join(" × ");
  const decay = room?.rt60_measured ? `, T30 ${room.rt60_measured.toFixed(2)} s` : "";
  const notes = room ? `${size ? `${size} m` : "measured"}${decay}` : "distance and a ground reflection";
  $("place").replaceChildren(room ? "Room " : "Outdoors ", make("small", {}, notes));
  $("plan").hidden = Boolean(room && !size);
  if ($("plan").hidden) return;

  const points = [mic.position, ...placed.map((source) => source.position)];
  const reached = [...points, ...placed.flatMap((source) => source.path ?? []).map((point) => point.position)];
  const bounds = (axis) => {
    const values = [...reached.map((point) => point[axis]), ...(room ? [0, room.dimensions[axis]] : [])];
    const margin = room ? 0 : 1.5;
    return [values.reduce((a, b) => Math.min(a, b)) - margin, values.reduce((a, b) => Math.max(a, b)) + margin];
  };
  const [[left, right], [bottom, top]] = [bounds(0), bounds(1)];
  const scale = Math.min(400 / (right - left), 290 / (top - bottom));
  const [width, height] = [(right - left) * scale, (top - bottom) * scale];
  const labels = [];
  const onPlan = ([x, y]) => [(x - left) * scale, (top - y) * scale];
  const marker = (place, name, shape, style = "") => {
    const [x, y] = onPlan(place);
    const clashes = (dy) => labels.some((l) => Math.abs(l.x - x) < 3.4 * (l.length + name.length) && Math.abs(l.y - y - dy) < 13);
    const dy = [22, -13, 35, -26].find((offset) => !clashes(offset)) ?? 22;
    labels.push({ x, y: y + dy, length: name.length });
    return make("g", { transform: `translate(${x} ${y})`, style }, shape, make("text", { y: dy }, name));
  };
  for (const [x, y] of points) labels.push({ x: (x - left) * scale, y: (top - y) * scale + 4, length: 2 });
  const markers = new Map([["", marker(mic.position, "microphone", make("path", { d: "M-6-7 10 0-6 7z", transform: `rotate(${-(mic.facing_deg ?? 0)})` }))]]);
  const keyOf = (source) => (source.speaker ? `speaker ${source.speaker}` : source.id);
  for (const source of placed) {
    const key = keyOf(source);
    if (!markers.has(key)) {
      markers.set(key, marker(source.position, nameOf(source), make("circle", { r: 7 }), `--colour:${colourOf(source, scene)}`));
    }
    during(source, markers.get(key), source);
  }
  const owners = [...new Set(placed.map(keyOf))].map((key) => [markers.get(key), placed.filter((source) => keyOf(source) === key)]);
  movePlan = (sample) => {
    for (const [node, sources] of owners) node.setAttribute("transform", `translate(${onPlan(placeAt(sources, sample)).join(" ")})`);
  };
  const trails = placed.filter((source) => source.path).map((source) =>
    make("path", { class: "trail", d: `M${source.path.map((point) => onPlan(point.position)).join(" ")}` }));
  const walls = room && { x: -left * scale, y: (top - room.dimensions[1]) * scale, width: room.dimensions[0] * scale, height: room.dimensions[1] * scale };
  $("plan").replaceChildren(make(
    "svg",
    { viewBox: `${width / 2 - 230} -16 460 ${height + 50}`, role: "img", "aria-label": "Plan of the sources" },
    make("rect", room ? { ...walls, "stroke-width": 2 } : { width, height, rx: 12, "stroke-width": 0 }),
    ...trails,
    make("path", { d: `M0 ${height + 16}v5h${scale}v-5`, fill: "none", stroke: "currentColor" }),
    make("text", { x: scale + 16, y: height + 23 }, "1 m"),
    ...markers.values(),
  ));
}
