// Runs the cells and answers that web/cells.py has marked. All that they show follows from each
// one's code, its `result` and the `latestRun`: change those, and call refresh().
{
  const { make } = Widgets;
  const cells = [];
  // { target, sources, state, at, progress, reason }, where `at` is the cell that it has reached.
  let latestRun = null;
  // { process, finished, ranReadersCode }, where `finished` holds the lists of sources that have run.
  let python = null;

  const isBusy = () => latestRun?.state === "busy";

  class Cell {
    // { sources, outputs, error, isComplete }, or null while the book's output is shown.
    result = null;

    constructor(controls) {
      // Solutions and answers are left out of every other cell's run.
      this.above = cells.filter((cell) => cell.isInChapter);
      this.view = new CellView(controls, {
        run: () => isBusy() || run(this),
        stop: endPython,
        edit: () => this.edit(),
        reset: () => isBusy() || this.reset(),
        changed: () => this.changed(),
      });
    }

    /** The cells that its Run runs. */
    get chain() {
      return [...this.above, this];
    }

    get sources() {
      return this.chain.map((cell) => cell.source);
    }

    get runsBookCode() {
      return !this.isAnswer && !this.chain.some((cell) => cell.isEdited);
    }

    wouldRun(sources) {
      return this.sources.every((source, index) => source === sources[index]);
    }

    changed() {
      refresh();
    }

    forgetRuns() {
      this.result = null;
      if (latestRun?.target === this) latestRun = null;
      refresh();
      this.view.runButton.focus();
    }
  }

  class BookCell extends Cell {
    constructor(controls) {
      super(controls);
      const tagged = (tag) => this.view.box.classList.contains(`tag_${tag}`);
      this.original = this.view.code.querySelector("pre").textContent.trimEnd();
      this.printed = controls.dataset.printed;
      this.needsInstall = tagged("needs-install");
      this.isSlow = tagged("takes-minutes");
      this.isInChapter = !this.needsInstall && !tagged("solution");
    }

    get source() {
      return this.view.editor?.value ?? this.original;
    }

    get isEdited() {
      return this.source !== this.original;
    }

    get canReset() {
      return Boolean(this.view.editor || this.result?.isComplete || !isBusy() && this.result);
    }

    matchesBook({ outputs, error }) {
      return !error && outputs.map(({ text }) => text).join("") === this.printed;
    }

    edit() {
      this.view.openEditor(this.original, { label: "Python code" });
      refresh();
      this.view.editor.focus();
    }

    reset() {
      this.view.closeEditor();
      this.forgetRuns();
    }
  }

  class Answer extends Cell {
    isAnswer = true;

    constructor(place) {
      const controls = make("div", { className: "cell-controls" });
      place.className = "cell answer docutils container";
      place.append(make("div", { className: "cell_input docutils container" }, controls));
      super(controls);
      this.key = place.dataset.answer;
      this.keeping = controls.appendChild(make("span", { className: "answer-keeping" }));
      this.view.openEditor(SavedAnswers.read(this.key), {
        label: `Your answer to Exercise ${place.dataset.exercise}`,
        placeholder: "Your answer, in Python",
      });
      this.sayIfKept(true);
      SavedAnswers.watch(this.key, (answer) => (this.view.editor.value = answer));
    }

    get source() {
      return this.view.editor.value;
    }

    get canReset() {
      return Boolean(this.source || this.result);
    }

    sayIfKept(isKept) {
      const words = isKept ? "Saved in this browser." : "Not saved: this browser does not allow it.";
      this.keeping.textContent = this.source ? words : "";
    }

    changed() {
      this.sayIfKept(SavedAnswers.write(this.key, this.source));
      refresh();
    }

    reset() {
      if (this.source && !confirm("Delete this answer?")) return;
      this.view.editor.value = "";
      this.forgetRuns();
    }
  }

  function refresh() {
    const isAwaited = (cell) => cell.isSlow && !python?.finished.has(JSON.stringify(cell.sources));
    const slowCells = cells.filter(isAwaited);
    for (const cell of cells) {
      // Once the edits are undone, the book's own output is the true one again.
      if (cell.result && cell.runsBookCode && !cell.wouldRun(cell.result.sources)) cell.result = null;
      const status = CellNotices.status(cell, latestRun);
      cell.view.show({
        status,
        caveat: CellNotices.caveat(cell, latestRun),
        warning: CellNotices.warning(cell, cell.chain.filter((each) => slowCells.includes(each))),
        result: cell.result,
        progress: status.state === "busy" ? latestRun.progress : null,
        pageIsBusy: isBusy(),
        canReset: cell.canReset,
      });
    }
  }

  function report(news) {
    Object.assign(latestRun, news);
    refresh();
  }

  function endPython() {
    python?.process.end();
    python = null;
  }

  async function run(target) {
    latestRun = { target, sources: target.sources };
    if (location.protocol === "file:") return report({ state: "file" });
    // Taken now, because the reader may type during the run.
    const steps = target.chain.map((cell) => ({ cell, isBookCode: cell.runsBookCode }));
    try {
      let state = await runSteps(steps);
      if (state === "disturbed") {
        endPython();
        state = await runSteps(steps);
      }
      report({ state });
    } catch (error) {
      endPython();
      report({ state: error.name === "AbortError" ? "stopped" : "unavailable", reason: error.message });
    }
  }

  /** Says how it ended: "done", "blocked" by an earlier error, or "disturbed". */
  async function runSteps(steps) {
    const { target, sources } = latestRun;
    const upTo = (index) => sources.slice(0, index + 1);
    const isWatched = ({ cell, isBookCode }) => cell === target || cell.result || !isBookCode;
    function record(index, result, isComplete) {
      steps[index].cell.result = { ...result, sources: upTo(index), isComplete };
      refresh();
    }

    report({ state: "busy", at: python ? target : null, progress: null });
    const session = (python ??= { process: new PagePython(), finished: new Set() });
    await session.process.ready;
    const results = session.process.run(sources, {
      onStart(index) {
        session.ranReadersCode ||= !steps[index].isBookCode;
        report({ at: steps[index].cell, progress: null });
      },
      onOutput: (index, outputs) => isWatched(steps[index]) && record(index, { outputs }, false),
      onProgress: (progress) => report({ progress }),
    });
    for await (const [index, result] of results) {
      const { cell, isBookCode } = steps[index];
      const isSurprising = isBookCode && !cell.matchesBook(result);
      // A reader's code may have changed numpy or Python itself, which only a new process undoes.
      if (isSurprising && session.ranReadersCode) return "disturbed";
      if (isSurprising || isWatched(steps[index])) record(index, result, true);
      if (result.error) return cell === target ? "done" : "blocked";
      session.finished.add(JSON.stringify(upTo(index)));
    }
    return "done";
  }

  const PLACES = "[data-printed], [data-needs-install], [data-answer]";
  for (const place of document.querySelectorAll(PLACES)) {
    cells.push("answer" in place.dataset ? new Answer(place) : new BookCell(place));
  }
  refresh();

  // MyST-NB gives every fold the same label, which hides its own words from screen readers.
  for (const fold of document.querySelectorAll(".cell summary")) fold.removeAttribute("aria-label");
}
