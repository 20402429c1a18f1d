// The page's side of worker.js. One instance is one Python process: after end(), make another.

class PagePython {
  static #workerUrl = new URL("worker.js", document.currentScript.src);
  #worker = new Worker(PagePython.#workerUrl, { type: "module" });
  #ended;
  #reject;
  // The sources that have run since the last fresh start, or null after an error.
  #history = null;

  constructor() {
    this.#ended = new Promise((_, reject) => (this.#reject = reject));
    this.#worker.onerror = () => this.end(new Error("it could not be downloaded"));
    this.ready = this.#ask("load");
    this.ready.catch(() => {}); // reported by the next run, if there is one
  }

  end(reason = new DOMException("Stopped", "AbortError")) {
    this.#worker.terminate();
    this.#reject(reason);
  }

  #ask(...message) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage(message, [port2]);
    const answer = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) =>
        "failure" in data ? reject(new Error(data.failure)) : resolve(data.value);
    });
    return Promise.race([answer, this.#ended]);
  }

  // Yields [index, result] up to the last source or the first error. The last result is always
  // that of running all the sources in order: work is reused only if it is their beginning.
  async *run(sources) {
    const done = this.#history;
    if (!done || done.length >= sources.length || done.some((text, i) => text !== sources[i])) {
      await this.#ask("startOver");
      this.#history = [];
    }
    for (let index = this.#history.length; index < sources.length; index++) {
      const result = await this.#ask("run", sources[index], index + 1);
      this.#history = result.error ? null : sources.slice(0, index + 1);
      yield [index, result];
      if (result.error) return;
    }
  }
}
