// The switch between a scene's versions, and what differs between them.

function drawVersions() {
  $("versions").classList.toggle("quartet", Boolean(entry.quartet));
  const versions = [[entry.scene_id, "original"], ...entry.twins.map((twin) => [twin.id, `twin: ${spaced(twin.edit)}`])];
  const focused = document.activeElement?.dataset.version;
  $("versions").replaceChildren(...(entry.quartet ? quartetSwitch() : entry.twins.length ? versions.map(versionButton) : []));
  if (focused) [...$("versions").children].find((node) => node.dataset.version === focused)?.focus();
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

// For each of two lists of words, the places of those in their longest common sequence.
function wordsInCommon(one, other) {
  const lengths = Array.from({ length: one.length + 1 }, () => new Array(other.length + 1).fill(0));
  for (let i = one.length - 1; i >= 0; i--) {
    for (let k = other.length - 1; k >= 0; k--) {
      lengths[i][k] = one[i] === other[k] ? lengths[i + 1][k + 1] + 1 : Math.max(lengths[i + 1][k], lengths[i][k + 1]);
    }
  }
  const common = [new Set(), new Set()];
  for (let i = 0, k = 0; i < one.length && k < other.length; ) {
    if (one[i] === other[k]) [common[0].add(i++), common[1].add(k++)];
    else if (lengths[i + 1][k] >= lengths[i][k + 1]) i++;
    else k++;
  }
  return common;
}

// The text, with each run of the words that are not kept in an element of its own.
function withChanges(pieces, kept, tag) {
  const isChanged = (at) => at % 2 === 1 && at < pieces.length && !kept.has((at - 1) / 2);
  const nodes = [];
  pieces.forEach((piece, at) => {
    const goesOn = at % 2 ? isChanged(at) && isChanged(at - 2) : isChanged(at - 1) && isChanged(at + 1);
    if (goesOn) nodes.at(-1).append(piece);
    else nodes.push(isChanged(at) ? make(tag, {}, piece) : piece);
  });
  return nodes;
}

function difference({ before, after }) {
  const [old, now] = [before, after].map((text) => text.split(/([\p{L}\p{N}]+(?:['’.][\p{L}\p{N}]+)*)/u));
  const kept = wordsInCommon(...[old, now].map((pieces) => pieces.filter((_, at) => at % 2)));
  return make("li", {}, ...withChanges(now, kept[1], "mark"), make("br"), make("small", {}, "in place of ", ...withChanges(old, kept[0], "del")));
}

function drawDifferences(conversation) {
  const differences = scene.differences.filter(isIn(conversation));
  const isOriginal = scene.scene_id === entry.scene_id;
  const lead = isOriginal ? "This is the original. Choose another version to hear what differs."
    : differences.length ? "What differs from the original" : "Nothing that is heard here differs from the original.";
  $("differences").hidden = !entry.quartet;
  $("differences").replaceChildren(make("small", {}, lead), make("ul", {}, ...differences.map(difference)));
}
