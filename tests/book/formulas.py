"""Arithmetic as a page prints it, in TeX or in plain text, turned into Python."""

import re

SPELLINGS = {
    r"\\(left|right|[,;! ])": "",
    r"\\times|\\cdot|×": "*",
    "−": "-",
    r"\^": "**",
    r"_\{(\w+)\}": r"_\1",
    r"\\(?:text|mathrm)\{(\w+)\}": r" \1 ",
    r"\\Delta ?|Δ": " delta_",
    r"\[": "(",
    r"\]": ")",
    r"\*\*\{([^{}]*)\}": r"**(\1)",
}
INNERMOST_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
NAME = r"delta_\w|[a-z]{3,}|[A-Za-z](?:_\w+)?"
TOKEN = re.compile(rf"{NAME}|\d+(?:\.\d+)?|\*\*|\S")


def as_python(formula):
    """What follows the last `=`. One letter, or a word of three or more, is a variable."""
    text = formula.rpartition("=")[2].strip().rstrip(".,")
    for spelling, python in SPELLINGS.items():
        text = re.sub(spelling, python, text)
    while INNERMOST_FRACTION.search(text):
        text = INNERMOST_FRACTION.sub(r"((\1) / (\2))", text)
    python = []
    for token in TOKEN.findall(text.replace("\\", " ")):
        side_by_side = python and re.search(r"[\w)]$", python[-1]) and re.match(r"[\w(]", token)
        python += ["*", token] if side_by_side else [token]
    return " ".join(python)
