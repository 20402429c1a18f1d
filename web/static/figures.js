// Sliders over frames that the library drew, and each figure as a file for slides.
const Figures = (() => {
  const PNG_WIDTH = 2000;

  function addSlider(figure, image) {
    const { slider: label, start } = figure.dataset;
    const frames = [...figure.querySelectorAll("data")];
    // In a frame, "@3:7" stands for those lines of the image that the page starts with.
    const lines = image.getAttribute("src").split("\n");
    const repeat = (_, from, to) => lines.slice(from, to).join("\n");
    const slider = document.createElement("label");
    slider.className = "slider";
    slider.innerHTML = '<span></span><input type="range"><b aria-hidden="true"></b>';
    const [name, input, shown] = slider.children;
    name.textContent = label;
    Object.assign(input, { max: frames.length - 1, value: start, autocomplete: "off" });
    // A fixed width, so that the track does not move under the pointer.
    shown.style.width = `${Math.max(...frames.map(({ value }) => value.length)) + 1}ch`;
    input.oninput = () => {
      const frame = frames[input.value];
      image.src = frame.dataset.image.trim().replace(/^@(\d+):(\d+)$/gm, repeat);
      shown.textContent = frame.value;
      input.setAttribute("aria-valuetext", frame.value);
    };
    input.oninput();
    image.after(slider);
  }

  async function asPng(src) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.width = PNG_WIDTH;
    canvas.height = (PNG_WIDTH * image.naturalHeight) / image.naturalWidth;
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  }

  const save = (href, download) => Object.assign(document.createElement("a"), { href, download }).click();

  function addDownloads(figure, image, label, name) {
    const row = document.createElement("div");
    row.className = "figure-downloads";
    row.append("Download");
    for (const [format, draw] of [["SVG", () => image.src], ["PNG", () => asPng(image.src)]]) {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = format;
      button.setAttribute("aria-label", `Download ${label} as ${format}`);
      button.onclick = async () => {
        save(await draw(), `${name}.${format.toLowerCase()}`);
      };
    }
    figure.after(row);
  }

  document.querySelectorAll("figure.plot").forEach((figure, index) => {
    const image = figure.querySelector("img");
    if ("slider" in figure.dataset) addSlider(figure, image);
    const page = DOCUMENTATION_OPTIONS.pagename.split("/").pop();
    addDownloads(figure, image, `figure ${index + 1}`, `${page}-figure-${index + 1}`);
  });

  return { addDownloads, save };
})();
