// Python, in a thread of its own, so that the page stays alive and Stop can end it.

const folder = new URL("../python/", import.meta.url).href;

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response;
}

// If its WebAssembly does not arrive, Pyodide logs that and waits for ever.
const compilerFailure = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...values) => instantiate(...values).catch(reject);
});

async function load() {
  const wheels = await (await download(`${folder}wheels.json`)).json();
  if (!wheels.length) throw new Error("this copy of the book was built without it");
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({ packages: wheels.map((name) => folder + name) });
  pyodide.runPython("import numpy, illusory_lib"); // Pyodide only logs a failed download
  pyodide.runPython(await (await download(new URL("runner.py", import.meta.url))).text());
  return pyodide.globals;
}

let runner;
const commands = {
  load: async () => void (runner = await Promise.race([load(), compilerFailure])),
  startOver: () => runner.get("start_over")(),
  run: (source, number) => JSON.parse(runner.get("run")(source, number)),
};

onmessage = async ({ data: [command, ...values], ports: [port] }) => {
  try {
    port.postMessage({ value: await commands[command](...values) });
  } catch (error) {
    port.postMessage({ failure: error.message.trim().split("\n")[0] });
  }
};
