// One student's run of one experiment, kept on the device until they clear it.
class TaskStore {
  #keys;
  /** False once the browser has refused to keep something. */
  keeps = true;

  /** A run is filed under its condition, so that any link that offers the condition finds it. */
  constructor(experiment) {
    const scope = `task:${location.pathname}:${experiment.link ?? "book"}`;
    this.#keys = experiment.conditions.map((each) => `${scope}:${TaskLine.design(experiment, each)}`);
  }

  #attempt(use) {
    try {
      return use(localStorage);
    } catch {
      this.keeps = false;
    }
  }

  /** The run, in which `condition` is an index into the experiment's, or null. */
  load() {
    for (const [condition, key] of this.#keys.entries()) {
      const run = this.#attempt((storage) => JSON.parse(storage.getItem(key)));
      if (run) return { ...run, condition };
    }
    return null;
  }

  save({ condition, ...run }) {
    this.#attempt((storage) => storage.setItem(this.#keys[condition], JSON.stringify(run)));
  }

  clear() {
    for (const key of this.#keys) this.#attempt((storage) => storage.removeItem(key));
  }
}
