"""The system's Firefox, through WebDriver BiDi. Playwright drives only its own build of it."""

import itertools
import json
import re
import shutil
import subprocess
import threading
from contextlib import closing, contextmanager

import websocket

from tests.patience import SECONDS

MISSING = "Firefox was not found: install firefox-esr."
OFFLINE = 'user_pref("network.dns.disabled", true);'
KEYS = {"\n": "\ue006", "\t": "\ue004", "\x1b": "\ue00c"}
WAIT = """(async () => {{
    for (;;) {{
        const value = await ({expression});
        if (value) return value;
        await new Promise((resume) => setTimeout(resume, 50));
    }}
}})()"""


def find():
    return shutil.which("firefox-esr") or shutil.which("firefox")


class Tab:
    """Elements are named by CSS selectors, and the first match is used once there is one."""

    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self.send("session.new", capabilities={})
        self._context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        """The value of a JavaScript expression or promise, as JSON can carry it."""
        script = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        target = {"context": self._context}
        reply = self.send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def wait_for(self, expression):
        return self.evaluate(WAIT.format(expression=expression))

    def _with_element(self, selector, function):
        element = WAIT.format(expression=f"document.querySelector({json.dumps(selector)})")
        return self.evaluate(f"{element}.then({function})")

    def text(self, selector):
        return self._with_element(selector, "(element) => element.value ?? element.textContent")

    def click(self, selector):
        middle = """(element) => {
            element.scrollIntoView({ block: "center", behavior: "instant" });
            const { x, y, width, height } = element.getBoundingClientRect();
            return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        }"""
        move = {"type": "pointerMove", **self._with_element(selector, middle)}
        press = [{"type": kind, "button": 0} for kind in ["pointerDown", "pointerUp"]]
        self._perform("pointer", [move, *press])

    def type(self, text):
        strokes = itertools.product(text, ["keyDown", "keyUp"])
        self._perform("key", [{"type": kind, "value": KEYS.get(key, key)} for key, kind in strokes])

    def _perform(self, device, actions):
        sequence = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self._context, actions=[sequence])
        self.send("input.releaseActions", context=self._context)  # or two clicks are a double one


@contextmanager
def launch(path, profile):
    (profile / "user.js").write_text(OFFLINE)
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace") as process:
        try:
            addresses = (re.search(r"ws://\S+", line) for line in process.stderr)
            url = f"{next(filter(None, addresses))[0]}/session"
            # A full pipe would stall it.
            threading.Thread(target=process.stderr.read, daemon=True).start()
            with closing(websocket.create_connection(url, SECONDS, suppress_origin=True)) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
