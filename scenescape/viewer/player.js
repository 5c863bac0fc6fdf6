// An audio element that can be told to seek and to play while its file is still on its way.

class Player {
  #element;
  #waiting = null; // While a file loads: where to begin, and whether to play.
  #download = null;

  constructor(element) {
    this.#element = element;
  }

  get time() {
    return this.#waiting ? this.#waiting.at : this.#element.currentTime;
  }

  get isPlaying() {
    return this.#waiting ? this.#waiting.playing : !this.#element.paused;
  }

  get isLoading() {
    return Boolean(this.#waiting);
  }

  seek(seconds) {
    if (this.#waiting) this.#waiting.at = seconds;
    else this.#element.currentTime = seconds;
  }

  // Another file aborts a pending play, which is no fault. The error event reports real ones.
  setPlaying(playing) {
    if (this.#waiting) this.#waiting.playing = playing;
    else if (playing) this.#element.play().catch(() => {});
    else this.#element.pause();
  }

  // The last file is dropped at once, so that it is never heard under the next one's labels.
  async load(file, at = 0, playing = false) {
    const element = this.#element;
    const waiting = (this.#waiting = { at, playing });
    URL.revokeObjectURL(element.src);
    element.pause();
    element.removeAttribute("src");
    element.load();
    const source = location.protocol === "file:" ? file : await this.#fetched(file);
    if (this.#waiting !== waiting) return URL.revokeObjectURL(source);
    element.src = source;
    await new Promise((settled) => {
      for (const name of ["loadedmetadata", "error"]) element.addEventListener(name, settled, { once: true });
    });
    if (this.#waiting !== waiting) return;
    this.#waiting = null;
    this.seek(waiting.at);
    this.setPlaying(waiting.playing);
  }

  // A browser cannot seek in a file from a server that sends no ranges, as Python's does not. So
  // the whole file is fetched first. If that fails, the element tries, and reports the error.
  async #fetched(file) {
    this.#download?.abort();
    this.#download = new AbortController();
    const blob = await fetch(file, { signal: this.#download.signal }).then((response) => response.ok && response.blob()).catch(() => null);
    return blob ? URL.createObjectURL(blob) : file;
  }
}
