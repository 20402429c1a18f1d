"""The results that a page quotes, and the expressions that they stand for.

`0.012<!--=gap-->` quotes the value of `gap`, and `<!--true: gap > 0-->` backs a statement in
words. Readers see no comment. docs/extending.md lists them all.
"""

import re
from fractions import Fraction
from typing import NamedTuple

from illusory_lib.table import rounded
from tests.book.formulas import as_python

SPELT = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
WORDS = {word: value for value, word in enumerate(SPELT)} | {"half": 0.5, "twice": 2}
POWERS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
NUMBER = rf"(?<![\w.])[−+]?\d+(?:,\d{{3}})*(?:\.\d+|/\d+|[{POWERS}]+)?%?"
END = r"[$*]*<!--"  # the number may close some maths, or be in bold
TO_END = r"((?:(?!-->).)+)-->"

CODE = r"```.*?```|`[^`]*`"
COMMENT = r"<!--.*?-->"
QUOTE = rf"({NUMBER}|\b(?i:{'|'.join(WORDS)})|`[^`\n]+`){END}={TO_END}"
STATEMENT = rf"<!--true:{TO_END}"
FORMULA = rf"(?:\$([^$]+)\$\$?|`([^`\n]+)`)\s*<!--formula:{TO_END}"
# Numbers that no expression can give: one, or on a line of its own, the block that follows.
MARK = r"(?:measured(?:: \w+)?|given: (?:(?!-->).)+)-->"
MARKED = rf"{NUMBER}{END}{MARK}|^<!--{MARK}\n(?:[^\n]+\n?)+"
OTHER_COMMENTS = r"<!--(python\s|not run: | [A-Z])"

NOT_RESULTS = "|".join(
    [
        rf"{COMMENT}|{CODE}|</?[a-z][^<>]*=[^<>]*>|\[\d+\]\([^)]*\)|\]\([^)]*\)|\\tag\{{\d+\}}",
        r"(Table|Chapter|Figure|Equation|Algorithm|Simulation|Experiment|Exercise)s?\s+\d+"
        r"((,|\s+and|\s+to)\s+\d+)*",
        r"doi:\S+|\b(UTF|Windows|x86)-\d+|\b\d+\.\d+\.\d+|\b\d{4}-\d\d-\d\d",
        r"^#+ \d+\.|\b(18|19|20)\d\d\b|\b9?5%",
    ]
)
FLAGS = re.DOTALL | re.MULTILINE


class Quote(NamedTuple):
    text: str
    expression: str

    def as_text(self):
        """The expression, giving a string, which can leave a notebook's kernel."""
        return (
            f"str(({self.expression}))" if "`" in self.text else f"str(float(({self.expression})))"
        )

    def matches(self, value):
        if "`" in self.text:
            return self.text.strip("`") == value
        value = float(value)
        text = self.text.replace("−", "-").replace(",", "").removeprefix("+").lower()
        if text == "true":
            return value == 1
        if text in WORDS:
            return value == WORDS[text]
        if text[-1] in POWERS:
            base = text.rstrip(POWERS)
            power = "".join(str(POWERS.index(digit)) for digit in text[len(base) :])
            return value == int(base) ** int(power)
        if "/" in text:
            return abs(Fraction(text) - value) < 1e-12
        if text.endswith("%"):
            text, value = text[:-1], 100 * value
        return text == rounded(value, len(text.partition(".")[2]))


def without_examples(text):
    """A comment inside backticks is shown to the reader, and checks nothing."""

    def keep(part):
        return "" if part[0].startswith("`") and "<!--" in part[0] else part[0]

    return re.sub(f"{COMMENT}|{CODE}", keep, text, flags=FLAGS)


def _formula(maths, code, check):
    expression, _, cases = check.partition(" for ")
    same = f"abs(({as_python(maths or code)}) - ({expression})) < 1e-9"
    return Quote("true", f"min({same} for {cases})" if cases else same)  # min: no cases is an error


def quotes(text):
    text = without_examples(text)
    unread = re.sub(f"{QUOTE}|{STATEMENT}|{FORMULA}", "", text, flags=FLAGS)
    unread = re.sub(rf"{NUMBER}{END}{MARK}|^<!--{MARK}$|{OTHER_COMMENTS}", "", unread, flags=FLAGS)
    if stray := re.search("<!--.*", unread):
        raise ValueError(f"{stray[0][:60]} is misspelt, or does not follow what it checks")
    return [
        *(Quote(*match) for match in re.findall(QUOTE, text, FLAGS)),
        *(Quote("true", f"bool({match})") for match in re.findall(STATEMENT, text, FLAGS)),
        *(_formula(*match) for match in re.findall(FORMULA, text, FLAGS)),
    ]


def wrong_quotes(text, evaluate):
    """A complaint about each quote that `evaluate(expression)` does not bear out."""
    wrong = []
    for quote in quotes(text):
        try:
            value = evaluate(quote.as_text())
        except Exception as error:
            wrong.append(f"{quote.expression} raises {error!r}")
        else:
            if not quote.matches(value):
                wrong.append(f"the prose says {quote.text}, but {quote.expression} is {value}")
    return wrong


def loose_numbers(text, code=""):
    """Numbers that are tied to no expression, and are neither tiny nor a setting in `code`."""
    settings = {float(n) for n in re.findall(r"\d[\d_]*(?:\.\d+)?", re.sub("_+(?!\\d)", " ", code))}
    settings |= {*range(11), 0.5, 100}
    text = without_examples(text)
    for accounted_for in (MARKED, QUOTE, FORMULA, NOT_RESULTS):
        text = re.sub(accounted_for, " ", text, flags=FLAGS)

    def is_setting(number):
        digits = re.sub("[−+,%]", "", number)
        if number[-1] in POWERS:
            return False
        if number.endswith("%"):
            return float(digits) / 100 in settings
        return all(float(part) in settings for part in digits.split("/"))

    return [number for number in re.findall(NUMBER, text) if not is_setting(number)]


def loose_formulas(text):
    """Maths that does arithmetic, and is tied to no expression."""
    text = re.sub(FORMULA, " ", without_examples(text), flags=FLAGS)
    text = re.sub(f"{COMMENT}|{CODE}", " ", text, flags=FLAGS)
    return [
        maths for maths in re.findall(r"\$([^$]+)\$", text) if re.search(r"[-−+/^]|frac", maths)
    ]
