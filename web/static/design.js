// The designer's results: links, codes and tables. web/page/design.py draws the orders and the tables.
{
  const { make, button, helpLink, STARTING_PYTHON } = Widgets;
  const { form, settings, experiment } = DesignForm;
  const part = (name) => document.querySelector(`[data-part=${name}]`);
  const taskLink = (query) => new URL(`tasks.html?${query}`, location.href).href;
  const TITLE = "Scan to take part";
  const status = make("span", { className: "cell-status", role: "status" });
  let python = null;
  let latest = null;

  function say(state, ...words) {
    part("make").dataset.state = state;
    status.replaceChildren(...words);
  }

  function linkCard(name, link, title = TITLE) {
    const box = make("textarea", { value: link, readOnly: true, rows: 4, ariaLabel: name });
    const tryIt = make("a", { href: link, target: "_blank" }, "Try it");
    const project = button("Project", () => QrCode.project(title, link));
    const controls = make("div", { className: "cell-controls" }, project, tryIt, ...copyButton(box));
    const card = make("div", { className: "link-card", role: "group", ariaLabel: name });
    card.append(make("strong", {}, name), ...QrCode.draw(link), box, controls);
    return card;
  }

  function linkCards(design, assign) {
    const linkTo = (conditions) => taskLink(`e=${TaskLink.write({ ...design, conditions })}`);
    if (assign === "random") return [linkCard("Link for everyone", linkTo(design.conditions))];
    return design.conditions.map((each, index) =>
      linkCard(`Link for condition ${index + 1}`, linkTo([each]), `${TITLE}: link ${index + 1}`),
    );
  }

  /** Throws an error with `isPython` if Python itself is what failed. */
  async function startedPython() {
    const mine = (python ??= new PagePython());
    await mine.ready.catch((error) => {
      mine.end();
      if (python === mine) python = null;
      throw Object.assign(error, { isPython: true });
    });
    return mine;
  }

  // Nothing stays on the screen that the form would not give.
  async function update() {
    const asked = (latest = settings());
    for (const name of ["links", "predictions", "people"]) part(name).replaceChildren();
    const ask = async (name, ...values) => {
      const started = await startedPython();
      const answer = latest === asked && (await started.call([`design.${name}`, ...values]));
      if (latest !== asked) throw new Error("the form has changed");
      say("busy", "Working…");
      return answer;
    };
    try {
      const design = experiment();
      const counts = design.conditions.map((condition) => condition.counts);
      say("busy", python ? "Working…" : STARTING_PYTHON);
      if (asked.run) {
        const orders = await ask("orders", counts, asked.run);
        for (const [index, order] of orders.entries()) design.conditions[index].order = order;
      }
      part("links").append(...linkCards(design, asked.assign));
      part("predictions").innerHTML = await ask("predictions", counts);
      part("people").innerHTML = await ask("people", asked.effect, asked.power);
      say("done");
    } catch (error) {
      if (latest !== asked) return;
      if (error.isPython) say("error", `Python is not available: ${error.message}. `, helpLink("Help", "in-the-page"));
      else say("error", `That cannot be done: ${error.message}.`);
    }
  }

  part("standard").append(
    linkCard("The groups task", taskLink("task=groups")),
    linkCard("The Martian task", taskLink("task=martian")),
    linkCard("The Martian task, cue stays", taskLink("task=martian&cue=concurrent")),
  );
  part("only-here").hidden = !["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  part("make").append(button("Make the link", update), status);
  form.addEventListener("input", update);
  form.onsubmit = (event) => event.preventDefault();
  form.hidden = false;
  document.querySelector(".designer-needs-browser").remove();
  if (DesignForm.cameFromLink) update();
}
