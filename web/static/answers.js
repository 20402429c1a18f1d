// A reader's answers to the exercises, kept in their own browser under the keys of web/cells.py.
const SavedAnswers = (() => {
  const PREFIX = "illusory-correlation/answer/";

  /** What `use` returns, or null where storage is blocked or full. */
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  const read = (key) => withStorage((storage) => storage.getItem(PREFIX + key)) ?? "";

  /** Says whether it worked. */
  function write(key, answer) {
    return withStorage((storage) => {
      if (answer) storage.setItem(PREFIX + key, answer);
      else storage.removeItem(PREFIX + key);
      return true;
    });
  }

  /** Calls back when another tab may have changed an answer, which this one must not overwrite. */
  function watch(key, callback) {
    addEventListener("storage", (event) => event.key === PREFIX + key && callback(read(key)));
    // A page that Back brings back was asleep, and heard nothing.
    let known = read(key);
    addEventListener("pagehide", () => (known = read(key)));
    addEventListener("pageshow", () => read(key) !== known && callback(read(key)));
  }

  function clearAll(status) {
    if (!confirm("Delete your answers to all the exercises?")) return;
    for (const name of withStorage(Object.keys) ?? []) {
      if (name.startsWith(PREFIX)) localStorage.removeItem(name);
    }
    status.textContent = "This browser now holds no answers.";
  }

  for (const place of document.querySelectorAll("[data-clear-answers]")) {
    const status = Widgets.make("span", { role: "status" });
    place.append(Widgets.button("Clear all my answers", () => clearAll(status)), status);
  }

  return { read, write, watch };
})();
