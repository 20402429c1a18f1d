// The explorer's form, its link, and its results. web/page/explorer.py computes every value.
{
  const { make, button, helpLink, progressDisplay, STARTING_PYTHON } = Widgets;
  const form = document.querySelector("form.explorer");
  const fields = [...form.querySelectorAll("[name]")];
  const part = (name) => form.querySelector(`[data-part=${name}]`);
  const settings = () => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  let python = null;
  let latest = null;

  function addControls(name, text, press) {
    const controls = part(name);
    const status = make("span", { className: "cell-status", role: "status" });
    const start = button(text, press);
    controls.append(start, status);
    function say(state, ...words) {
      controls.dataset.state = state;
      status.replaceChildren(...words);
    }
    return { controls, start, say };
  }

  const predicting = addControls("predict", "Predict", predict);
  const training = addControls("train", "Train", () => (isTraining() ? endPython() : train()));
  const progress = progressDisplay();
  const chart = new PileChart(part("chart"));
  training.controls.append(progress.element);
  const isTraining = () => training.controls.dataset.state === "busy";

  function endPython() {
    python?.end();
    python = null;
  }

  // Python's answer, or undefined once the reader has been told why there is none.
  async function ask({ say }, doing, request, listeners) {
    const mine = (python ??= new PagePython());
    let problem = (message) => [`Python is not available: ${message}. `, helpLink("Help", "in-the-page")];
    try {
      say("busy", STARTING_PYTHON);
      await mine.ready.catch((error) => {
        if (python === mine) endPython();
        throw error;
      });
      problem = (message) => [`That cannot be done: ${message}.`];
      say("busy", doing);
      const answer = await mine.call(request, listeners);
      say("done");
      return answer;
    } catch (error) {
      if (error.name === "AbortError") say("stopped", "Stopped.");
      else say("error", ...problem(error.message));
    }
  }

  async function predict() {
    const asked = (latest = settings());
    const say = (...words) => latest === asked && predicting.say(...words);
    const html = await ask({ say }, "Working…", ["explorer.predictions", asked]);
    if (latest === asked) part("predictions").innerHTML = html ?? "";
  }

  function showPile(pile) {
    part("summary").innerHTML = pile?.summary ?? "";
    chart.show(pile);
  }

  async function train() {
    showPile(null);
    predict();
    training.start.textContent = "Stop";
    const listeners = { onPile: showPile, onProgress: progress.show };
    await ask(training, "Training…", ["explorer.train", settings()], listeners);
    training.start.textContent = "Train";
    progress.show(null);
  }

  // Nothing stays on the screen that the settings beside it would not give.
  form.oninput = () => {
    if (isTraining()) endPython();
    showPile(null);
    training.say("done");
    part("predictions").replaceChildren();
    history.replaceState(null, "", `?${new URLSearchParams(settings())}${location.hash}`);
    predict();
  };
  form.onsubmit = (event) => event.preventDefault();

  function followLink() {
    const link = new URLSearchParams(location.search);
    if (!fields.some(({ name }) => link.has(name))) return;
    for (const field of fields) {
      // A link names all its counts, so a table that it leaves out is empty.
      const value = link.get(field.name) ?? (field.closest(".counts") ? "" : field.value);
      // A choice that the list lacks is shown as it is, for the library to take or refuse.
      if (field.options && ![...field.options].some((option) => option.value === value)) {
        field.add(new Option(value));
      }
      field.value = value;
    }
    predict();
  }

  form.hidden = false;
  document.querySelector(".explorer-needs-browser").remove();
  followLink();
}
