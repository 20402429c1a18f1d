"""The library's own source and docstrings, for a page to show."""

import inspect
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Markdown:
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Source(Markdown):
    def _repr_markdown_(self) -> str:
        return f"```python\n{self.text}\n```"


def show_source(*functions: Callable[..., object]) -> Source:
    """The code of `functions`, without their docstrings."""
    sources = (textwrap.dedent(inspect.getsource(function)) for function in functions)
    docstring = re.compile(r'^ *""".*?"""\n', re.DOTALL | re.MULTILINE)
    return Source("\n\n".join(docstring.sub("", source) for source in sources).rstrip())


def show_help(*functions: Callable[..., object]) -> Markdown:
    """How to call each of `functions`, and its docstring up to the first example."""
    entries = []
    for function in functions:
        parameters = inspect.signature(function).parameters.values()
        call = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
        # A default that is a whole set of settings would fill several lines.
        arguments = re.sub(r"=(\w+)\((?:[^()]|\([^()]*\))*\)", r"=\1()", str(call))
        summary = (inspect.getdoc(function) or "").partition(">>>")[0].strip()
        entry = f"- **`{function.__name__}{arguments}`**"
        entries.append(f"{entry}\n\n{textwrap.indent(summary, '  ')}")
    return Markdown("\n\n".join(entries))
