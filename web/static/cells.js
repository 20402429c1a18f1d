// Run, Edit, Stop and Reset under each code cell that web/cells.py has marked.
{
  const { make, button, helpLink } = Widgets;

  class Cell {
    // The sources of this cell and those above it when its shown result was computed.
    ranWith = null;

    constructor(controls) {
      this.controls = controls;
      this.code = controls.parentElement.querySelector("div.highlight");
      this.original = this.code.querySelector("pre").textContent.trimEnd();
      this.editor = make("textarea", { value: this.original, spellcheck: false, wrap: "off" });
      this.editor.setAttribute("aria-label", "Python code. Shift and Enter runs it.");
      this.editor.setAttribute("autocapitalize", "off");
      this.editor.setAttribute("autocorrect", "off");
      this.editor.oninput = () => (this.fit(), markStaleResults());
      this.editor.onkeydown = (event) => {
        if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        if (!running) run(this);
      };
      // One button for both, so that the keyboard's focus stays where it is.
      this.runButton = button("Run", () => (running === this ? endPython() : run(this)));
      this.editButton = button("Edit", () => this.edit());
      this.resetButton = button("Reset", () => reset(this));
      this.status = make("span", { className: "cell-status" });
      this.status.setAttribute("role", "status");
      this.output = make("div", { className: "cell_output live" });
      this.saved = controls.closest(".cell").querySelector(".cell_output");

      this.code.after(this.editor);
      controls.append(this.runButton, this.editButton, this.resetButton, this.status);
      const box = controls.closest(".tag_hide-input details") ?? controls.parentElement;
      (this.saved ?? box).after(this.output);
      this.showEditor(false);
      this.showSaved();
    }

    get edited() {
      return this.editor.value !== this.original;
    }

    showEditor(shown) {
      this.editor.hidden = !shown;
      this.code.hidden = this.editButton.hidden = shown;
      this.resetButton.hidden = !shown && !this.ranWith;
    }

    edit() {
      this.showEditor(true);
      this.fit();
      this.editor.focus();
    }

    fit() {
      this.editor.rows = this.editor.value.split("\n").length;
    }

    say(state, ...words) {
      this.controls.dataset.state = state;
      this.status.replaceChildren(...words);
    }

    showSaved() {
      this.ranWith = null;
      this.output.replaceChildren();
      this.output.hidden = true;
      if (this.saved) this.saved.hidden = false;
      this.resetButton.hidden = this.editor.hidden;
      this.say("saved");
    }

    showResult({ outputs, error }, sources) {
      const blocks = outputs.map(({ text, html }) =>
        html
          ? make("div", { className: "output text_html", innerHTML: html, tabIndex: 0 })
          : make("pre", { tabIndex: 0 }, text),
      );
      if (error) blocks.push(make("pre", { className: "error", tabIndex: 0 }, error));
      this.ranWith = JSON.stringify(sources);
      this.output.replaceChildren(...blocks);
      this.output.hidden = !blocks.length;
      if (this.saved) this.saved.hidden = true;
      this.resetButton.hidden = false;

      const printed = outputs.map(({ text }) => text).join("");
      if (error) this.say("error", "The code stopped with an error.");
      else if (printed !== this.controls.dataset.printed) this.say("differs", "Differs from the book.");
      else this.say("matches", printed ? "Matches the book." : "Done. It prints nothing.");
    }
  }

  const cells = [...document.querySelectorAll("[data-printed]")].map((place) => new Cell(place));
  const upTo = (cell) => cells.slice(0, cells.indexOf(cell) + 1);
  const sourcesFor = (cell) => upTo(cell).map(({ editor }) => editor.value);
  const isStale = (cell) => cell.ranWith && cell.ranWith !== JSON.stringify(sourcesFor(cell));
  let python = null;
  let ranAnEdit = false;
  let running = null;

  function markStaleResults() {
    for (const cell of cells.filter(isStale)) {
      if (cell !== running) cell.say("stale", "The code has changed since this ran.");
    }
  }

  function setRunning(target) {
    running = target;
    for (const cell of cells) {
      cell.runButton.textContent = cell === target ? "Stop" : "Run";
      cell.runButton.disabled = Boolean(target) && cell !== target;
      cell.resetButton.disabled = Boolean(target);
    }
  }

  function endPython() {
    python?.end();
    python = null;
    ranAnEdit = false;
  }

  async function run(target) {
    if (location.protocol === "file:") {
      const help = helpLink("How to run it", "in-the-page");
      return target.say("unavailable", "Code cannot run in a page opened as a file. ", help);
    }
    const sources = sourcesFor(target);
    const firstEdit = upTo(target).findIndex((cell) => cell.edited);
    ranAnEdit ||= firstEdit >= 0;
    setRunning(target);
    try {
      target.say("busy", "Starting Python. The first time, this downloads up to 20 MB.");
      await (python ??= new PagePython()).ready;
      target.say("busy", "Running…");
      for await (const [index, result] of python.run(sources)) {
        const cell = cells[index];
        const followsAnEdit = firstEdit >= 0 && index >= firstEdit;
        if (cell === target || cell.ranWith || followsAnEdit || result.error) {
          cell.showResult(result, sources.slice(0, index + 1));
        }
        if (cell === target) continue;
        if (result.error) target.say("blocked", "An earlier cell has an error. ", pointerTo(cell));
        else target.say("busy", `Running cell ${index + 2} of ${sources.length}…`);
      }
    } catch (error) {
      endPython();
      target.showSaved();
      const help = helpLink("Other ways to run it", "on-your-computer");
      if (error.name === "AbortError") target.say("stopped", "Stopped.");
      else target.say("unavailable", `Python is not available: ${error.message}. `, help);
    }
    setRunning(null);
    markStaleResults();
  }

  function pointerTo(cell) {
    return button("Show it", () => {
      cell.controls.closest("details")?.setAttribute("open", "");
      cell.edit();
    });
  }

  function reset(target) {
    target.editor.value = target.original;
    target.showEditor(false);
    for (const cell of cells) {
      if (cell === target || isStale(cell) || cell.controls.dataset.state === "blocked") {
        cell.showSaved();
      }
    }
    target.runButton.focus();
    // A reader's code may have changed numpy or Python itself, which only a new process undoes.
    if (ranAnEdit) {
      endPython();
      python = new PagePython();
    }
  }

  // MyST-NB gives every fold the same label, which hides its own words from screen readers.
  for (const fold of document.querySelectorAll(".cell summary")) fold.removeAttribute("aria-label");

  for (const place of document.querySelectorAll("[data-needs-install]")) {
    const help = helpLink("run it on your computer", "on-your-computer");
    place.append(make("span", {}, "This cell needs more than the page has: ", help, "."));
  }
}
