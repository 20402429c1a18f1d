"""The library's own source, for a chapter to show."""

import inspect
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Source:
    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        return f"```python\n{self.code}\n```"


def show_source(*functions: Callable[..., object]) -> Source:
    """The code of `functions`, without their docstrings."""
    sources = (textwrap.dedent(inspect.getsource(function)) for function in functions)
    docstring = re.compile(r'^ *""".*?"""\n', re.DOTALL | re.MULTILINE)
    return Source("\n\n".join(docstring.sub("", source) for source in sources).rstrip())
