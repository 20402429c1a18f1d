"""The numbers in a notebook's prose, and the expressions that they stand for.

`0.012<!--=gap-->` quotes the value of `gap`, and `<!--true: gap > 0-->` backs a statement in
words. Readers see neither comment.
"""

import re
from fractions import Fraction
from typing import NamedTuple

from illusory_lib.table import rounded

NUMBER = r"(?<![\w.])[−+]?\d+(?:,\d{3})*(?:\.\d+|/\d+)?%?"
QUOTE = re.compile(rf"({NUMBER})\$?<!--=(.+?)-->")
STATEMENT = re.compile(r"<!--true:(.+?)-->", re.DOTALL)
NOT_RESULTS = re.compile(
    "|".join(
        [
            r"<!--.*?-->|```.*?```|`[^`]*`|\]\([^)]*\)|\\tag\{\d+\}|doi:\S+",
            r"(Table|Chapter|Figure|Equation|Algorithm|Simulation|Experiment|Exercise)s?\s+\d+"
            r"((,|\s+and|\s+to)\s+\d+)*",
            r"^#+ \d+\.|\b(18|19|20)\d\d\b|\b9?5%",
        ]
    ),
    re.DOTALL | re.MULTILINE,
)


class Quote(NamedTuple):
    text: str
    expression: str

    def matches(self, value):
        text = self.text.replace("−", "-").replace(",", "").removeprefix("+")
        if text == "true":
            return value == 1
        if "/" in text:
            return abs(Fraction(text) - value) < 1e-12
        if text.endswith("%"):
            text, value = text[:-1], 100 * value
        return text == rounded(value, len(text.partition(".")[2]))


def prose(notebook):
    return "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def quotes(text):
    found = [Quote(*match) for match in QUOTE.findall(text)]
    if len(found) != text.count("<!--="):
        raise ValueError("a <!--=...--> comment does not follow a number")
    return found + [Quote("true", f"bool({match})") for match in STATEMENT.findall(text)]


def loose_numbers(text, code):
    """Numbers that are tied to no expression, and are neither tiny nor a setting in `code`."""
    settings = {float(n) for n in re.findall(r"\d[\d_]*(?:\.\d+)?", re.sub("_+(?!\\d)", " ", code))}
    settings |= {*range(11), 0.5, 100}
    numbers = re.findall(NUMBER, NOT_RESULTS.sub(" ", QUOTE.sub(" ", text)))

    def is_setting(number):
        digits = re.sub("[−+,%]", "", number)
        if number.endswith("%"):
            return float(digits) / 100 in settings
        return all(float(part) in settings for part in digits.split("/"))

    return [number for number in numbers if not is_setting(number)]
