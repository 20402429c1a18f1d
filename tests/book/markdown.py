"""A Markdown page's own Python, which stands in for a notebook's cells."""

import re
from types import SimpleNamespace

from tests.book.pages import ROOT, text_of
from tests.book.quotes import END, FLAGS, NUMBER, without_examples, wrong_quotes

TIMINGS = ROOT / "docs" / "speed.md"
PYTHON = r"<!--python\s(.*?)-->|(<!--not run: [^\n]+-->\n+)?^```python\n(.*?)^```"


def measured(text):
    """The figures marked `<!--measured: name-->`, as attributes."""
    found = re.findall(rf"({NUMBER}){END}measured: (\w+)-->", without_examples(text))
    figures = SimpleNamespace()
    for number, name in found:
        assert not hasattr(figures, name), f"two timings are named {name}"
        setattr(figures, name, float(number.replace(",", "").removesuffix("%")))
    return figures


def wrong_in_markdown(text, timings=TIMINGS):
    """Run the hidden Python and the examples in order, and then check the quotes.

    An example with `>>>` is left to doctest.
    """
    names = {"__name__": "__main__", "ROOT": ROOT, "PAGE": text}
    names["measured"] = measured(text_of(timings))
    for hidden, not_run, example in re.findall(PYTHON, without_examples(text), FLAGS):
        if not example.startswith(">>>"):
            code = compile(hidden.strip() or example, "the page", "exec")
            if not not_run:
                exec(code, names)
    return wrong_quotes(text, lambda expression: eval(expression, names))
