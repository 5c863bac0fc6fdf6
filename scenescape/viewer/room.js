// The plan of the room from above, turned so that the listener faces up, with their left on the left.

const CLEAR_OF_LISTENER = 20; // Pixels that are kept between a dot and the microphone.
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

// From a place in the room, to metres right of the microphone and behind it.
function seenFrom({ position, facing_deg }) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of(((facing_deg ?? 0) * Math.PI) / 180));
  return ([x, y]) => [(x - position[0]) * sin - (y - position[1]) * cos, -(x - position[0]) * cos - (y - position[1]) * sin];
}

// The corners of the room; or outdoors, of a patch of ground round all that is on it.
function floorOf(room, places, seen) {
  if (room) return [[0, 0], [1, 0], [1, 1], [0, 1]].map(([x, y]) => seen([x * room.dimensions[0], y * room.dimensions[1]]));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => extentOf(places.map(seen), axis));
  return [[left - 1.5, top - 1.5], [right + 1.5, top - 1.5], [right + 1.5, bottom + 1.5], [left - 1.5, bottom + 1.5]];
}

function extentOf(points, axis) {
  const values = points.map((point) => point[axis]);
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function describeRoom(room) {
  const size = room?.dimensions?.map((side) => side.toFixed(1)).join(" × ");
  const decay = room?.rt60_measured ? `, T30 ${room.rt60_measured.toFixed(2)} s` : "";
  const notes = room ? `${size ? `${size} m` : "measured"}${decay}` : "distance and a ground reflection";
  $("place").replaceChildren(room ? "Room " : "Outdoors ", make("small", {}, notes));
}

// Returns a function that gives a name a height above or below its dot, where no other name is.
function labeller(taken) {
  return ([x, y], name) => {
    const clashes = (dy) => taken.some((l) => Math.abs(l.x - x) < 3.4 * (l.length + name.length) && Math.abs(l.y - y - dy) < 13);
    const dy = [-13, 22, -26, 35].find((offset) => !clashes(offset)) ?? -13;
    taken.push({ x, y: y + dy, length: name.length });
    return make("text", { y: dy }, name);
  };
}

function drawPlan(scene, conversation) {
  movePlan = () => {};
  const { room, mic } = conversation;
  describeRoom(room);
  $("plan").hidden = Boolean(room && !room.dimensions);
  if ($("plan").hidden) return;

  const seen = seenFrom(mic);
  const placed = sourcesOf(scene).filter(isIn(conversation)).filter((source) => source.position);
  const routeOf = (source) => source.path?.map((point) => point.position) ?? [source.position];
  const places = [mic.position, ...placed.flatMap(routeOf)];
  const floor = floorOf(room, places, seen);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => extentOf([...floor, ...places.map(seen)], axis));
  const scale = Math.min(400 / (right - left), 290 / (bottom - top));
  const inPixels = (point) => point.map((metres) => metres * scale);
  const onPlan = (place) => {
    const point = inPixels(seen(place));
    const stretch = Math.max(CLEAR_OF_LISTENER / (Math.hypot(...point) || Infinity), 1);
    return point.map((pixels) => pixels * stretch);
  };

  const dots = placed.map((source) => onPlan(source.position)).map(([x, y]) => ({ x, y: y + 4, length: 2 }));
  const label = labeller([...dots, { x: 0, y: 4, length: 2 }, { x: 0, y: 24, length: 22 }]);
  const keyOf = (source) => (source.speaker ? `speaker ${source.speaker}` : source.id);
  const owners = [...new Set(placed.map(keyOf))].map((key) => {
    const sources = placed.filter((source) => keyOf(source) === key);
    const name = label(onPlan(sources[0].position), sources[0].name);
    const node = make("g", { style: `--colour:${colourOf(sources[0], scene)}` }, make("circle", { r: 7 }), name);
    for (const source of sources) during(source, node, source);
    return [node, sources];
  });
  movePlan = (sample) => {
    for (const [node, sources] of owners) node.setAttribute("transform", `translate(${onPlan(placeAt(sources, sample)).join(" ")})`);
  };
  const listener = make(
    "g",
    { class: "listener" },
    make("path", { d: "M-7 6 0-10 7 6z" }),
    make("text", { y: 24 }, "listener"),
    make("text", { class: "side", x: -48, y: 24 }, "← left"),
    make("text", { class: "side", x: 52, y: 24 }, "right →"),
  );
  const [x, y] = inPixels([left, bottom]);
  $("plan").replaceChildren(make(
    "svg",
    { viewBox: `${((left + right) * scale) / 2 - 230} ${top * scale - 28} 460 ${(bottom - top) * scale + 72}`, role: "img", "aria-label": "Plan of the sources, with the listener facing up" },
    make("path", { class: "floor", d: `M${floor.map(inPixels).join(" ")}z`, "stroke-width": room ? 2 : 0 }),
    ...placed.filter((source) => source.path).map((source) => make("path", { class: "trail", d: `M${routeOf(source).map(onPlan).join(" ")}` })),
    make("path", { d: `M${x} ${y + 30}v5h${scale}v-5`, fill: "none", stroke: "currentColor" }),
    make("text", { x: x + scale + 16, y: y + 37 }, "1 m"),
    ...owners.map(([node]) => node),
    listener,
  ));
}
