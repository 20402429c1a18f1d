// Runs the two tasks in chapters/tasks.md. Orders, counts and predictions come from web/tasks.py.
// A classic script, because browsers refuse modules from file://.
document.addEventListener("DOMContentLoaded", () => {
  "use strict";

  const designs = document.getElementById("task-designs");
  if (!designs) return;
  const { groups, martian, trialTypes } = JSON.parse(designs.textContent);
  const DOUBLE_TAP_MS = 400;

  const randomIndex = (items) => Math.floor(Math.random() * items.length);
  const pick = (items) => items[randomIndex(items)];
  const draw = (pile) => pile.splice(randomIndex(pile), 1)[0];
  const copyOf = (id) => document.getElementById(id).content.cloneNode(true);

  /** One of the library's orders, as the cue and outcome of each trial. */
  const trialsOf = (design) => [...pick(design.orders)].map((type) => trialTypes[type]);

  function fill(root, texts) {
    for (const [name, text] of Object.entries(texts)) {
      for (const slot of root.querySelectorAll(`[data-slot="${name}"]`)) slot.textContent = text;
    }
  }

  /** Shows the child whose data attribute has this value, and hides its alternatives. */
  function showOnly(root, attribute, value) {
    for (const part of root.querySelectorAll(`[data-${attribute}]`)) {
      part.hidden = part.dataset[attribute] !== value;
    }
    return root.querySelector(`[data-${attribute}="${value}"]`);
  }

  function showStage(task, name) {
    const stage = showOnly(task, "stage", name);
    stage.focus({ preventScroll: true });
    task.scrollIntoView({ behavior: "instant" });
    return stage;
  }

  /** Resolves when any button in `controls` is pressed. */
  function pressed(controls) {
    return new Promise((resolve) => {
      for (const button of controls.querySelectorAll("button")) button.onclick = resolve;
    });
  }

  /** Offers one step's buttons and waits for a press. */
  function step(task, name) {
    const controls = showOnly(task, "step", name);
    // A choice takes the focus itself, so that neither answer is the default.
    (controls.matches("[tabindex]") ? controls : controls.querySelector("button")).focus();
    return pressed(controls);
  }

  /** A held key, a double click and a double tap each count as one press. */
  function ignoreRepeats(task) {
    const ignoreIf = (type, isRepeat) => {
      const listener = (event) => {
        if (!event.target.closest("button") || !isRepeat(event)) return;
        event.preventDefault();
        event.stopPropagation();
      };
      task.addEventListener(type, listener, { capture: true });
    };
    ignoreIf("keydown", (event) => event.repeat && event.key === "Enter");
    ignoreIf("click", (event) => event.detail > 1);
    // Not every phone counts taps in `detail`.
    let lastTap = 0;
    ignoreIf("touchend", () => {
      if (Date.now() - lastTap < DOUBLE_TAP_MS) return true;
      lastTap = Date.now();
      return false;
    });
  }

  /** Adds a 0–100 scale to a question, and returns its number box, which starts empty. */
  function addScale(question) {
    question.append(copyOf("task-scale"));
    fill(question, { lowest: question.dataset.lowest, highest: question.dataset.highest });
    const [slider, box] = question.querySelectorAll("input");
    const answer = (value) => {
      slider.value = value;
      slider.classList.toggle("unanswered", value === "");
      slider.setAttribute("aria-valuetext", value === "" ? "No answer yet" : slider.value);
    };
    answer("");
    box.oninput = () => answer(box.value);
    // A click on the slider's resting value fires no input event.
    slider.oninput = slider.onclick = () => answer((box.value = slider.value));
    return box;
  }

  async function askRatings(task) {
    const boxes = [...task.querySelectorAll("fieldset")].map(addScale);
    const form = showStage(task, "rating");
    await new Promise((resolve) => {
      form.onsubmit = (event) => {
        event.preventDefault();
        resolve();
      };
    });
    return boxes.map((box) => box.valueAsNumber);
  }

  function offerRow(place, row) {
    // The final newline keeps rows apart when files are joined.
    const csv = `${Object.keys(row).join(",")}\n${Object.values(row).join(",")}\n`;
    place.append(copyOf("task-result"));
    const text = place.querySelector("textarea");
    text.value = csv;
    Object.assign(place.querySelector("a"), {
      href: `data:text/csv,${encodeURIComponent(csv)}`,
      // A class's files must not overwrite each other in one folder.
      download: `${row.task}-${Math.random().toString(36).slice(2, 8)}.csv`,
    });
    place.querySelector("button").onclick = async () => {
      try {
        await navigator.clipboard.writeText(csv);
        fill(place, { copied: "Copied." });
      } catch {
        text.focus();
        text.select();
        fill(place, { copied: "This browser would not copy. The text is selected: copy it yourself." });
      }
    };
  }

  async function begin(task) {
    ignoreRepeats(task);
    await pressed(showOnly(task, "stage", "start"));
    showStage(task, "trials");
  }

  function finish(task, row) {
    offerRow(task.querySelector(".task-result"), row);
    showStage(task, "result");
  }

  async function runGroups(task) {
    const names = [...groups.names];
    const majority = draw(names);
    const [minority] = names;
    const { desirable, undesirable } = groups.statements;
    const trials = trialsOf(groups);
    fill(task, { "first-group": groups.names[0], "second-group": groups.names[1] });

    await begin(task);
    for (const [index, [isMajority, isDesirable]] of trials.entries()) {
      fill(task, {
        progress: `Card ${index + 1} of ${trials.length}`,
        group: `A member of the ${isMajority ? majority : minority} group`,
        statement: draw(isDesirable ? desirable : undesirable),
      });
      await step(task, "next");
    }

    const estimates = await askRatings(task);
    const estimateFor = (name) => estimates[groups.names.indexOf(name)];
    const rating = estimateFor(majority) - estimateFor(minority);
    fill(task, {
      majority,
      minority,
      "majority-estimate": estimateFor(majority),
      "minority-estimate": estimateFor(minority),
      rating,
    });
    finish(task, { task: "groups", condition: "rare-undesirable", ...groups.counts, rating });
  }

  /** The link's choice for each option, or a random one, and a complaint for each bad value. */
  function conditionFromLink(options) {
    const link = new URLSearchParams(location.search);
    const condition = {};
    const complaints = [];
    for (const [name, allowed] of Object.entries(options)) {
      const given = link.get(name) ?? pick(allowed);
      condition[name] = given.toLowerCase();
      if (!allowed.includes(condition[name])) {
        complaints.push(`This link sets ${name} to “${given}”, but it must be ${allowed.join(" or ")}.`);
      }
    }
    return { ...condition, complaints };
  }

  async function runMartian(task) {
    const { density, cue, complaints } = conditionFromLink({
      density: Object.keys(martian),
      cue: ["concurrent", "delayed"],
    });
    if (complaints.length) {
      showOnly(task, "stage", "bad-link");
      fill(task, { complaints: complaints.join(" ") });
      return;
    }
    const trials = trialsOf(martian[density]);

    await begin(task);
    for (const [index, [ate, isSick]] of trials.entries()) {
      fill(task, {
        progress: `Record ${index + 1} of ${trials.length}`,
        cue: ate ? "The Martian had carrots." : "The Martian had no carrots.",
        face: "",
        outcome: "",
      });
      await step(task, "ready");
      await step(task, "predict");
      if (cue === "delayed") fill(task, { cue: "" });
      fill(task, { face: isSick ? "☹" : "☺", outcome: isSick ? "It felt sick." : "It felt fine." });
      await step(task, "next");
    }

    const [rating] = await askRatings(task);
    showOnly(task, "density", density);
    showOnly(task, "cue", cue);
    fill(task, { rating });
    finish(task, { task: "martian", condition: `${density}-${cue}`, ...martian[density].counts, rating });
  }

  document.documentElement.classList.add("tasks-running");
  runGroups(document.getElementById("groups-task"));
  runMartian(document.getElementById("martian-task"));
});
