// The check that a listener can tell left from right, before recordings for two ears.

const EAR_TRIALS = 6;

// A WAV file with a second of tone in one channel, and silence in the other.
function toneIn(side) {
  const [rate, samples] = [16000, new Int16Array(2 * 16000)];
  for (let at = 0; at < rate; at++) {
    samples[2 * at + Number(side === "right")] = 3000 * Math.sin((Math.PI * at) / rate) * Math.sin((2 * Math.PI * 500 * at) / rate);
  }
  const numbers = (...values) => new Uint32Array(values);
  const format = [new Uint16Array([1, 2]), numbers(rate, 4 * rate), new Uint16Array([4, 16])];
  const parts = ["RIFF", numbers(36 + samples.byteLength), "WAVEfmt ", numbers(16), ...format, "data", numbers(samples.byteLength), samples];
  return URL.createObjectURL(new Blob(parts, { type: "audio/wav" }));
}

// Both sides always come, and one mistake begins the check again.
function checkEars(passed, hasFailed = false) {
  const drawn = Array.from({ length: EAR_TRIALS - 2 }, () => (Math.random() < 0.5 ? "left" : "right"));
  const sides = inRandomOrder(["left", "right", ...drawn]);
  const trial = (number) => {
    if (number === sides.length) return passed();
    $("ears-step").textContent = `Tone ${number + 1} of ${sides.length}`;
    $("ears-problem").hidden = !hasFailed || number > 0;
    URL.revokeObjectURL($("ears-audio").src);
    $("ears-audio").src = toneIn(sides[number]);
    $("ears-audio").play().catch(() => {});
    for (const side of ["left", "right"]) {
      $(`ears-${side}`).onclick = () => (side === sides[number] ? trial(number + 1) : checkEars(passed, true));
    }
  };
  trial(0);
}
