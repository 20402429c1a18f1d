"""The stored ledger, as the front page and the ledger page show it."""

from dataclasses import dataclass
from html import escape

from illusory_lib.claims.ledger import all_findings, stored
from illusory_lib.claims.report import Findings, verdict_html
from illusory_lib.claims.tables import TABLES

# The findings that matter most, in the order of the book.
HEADLINES = (
    "CW-E2",
    "CW-Q-main",
    "T4-mode",
    "A2-explains",
    "T6",
    "CW-E5",
    "CW-Q-small-numbers",
    "CW-Q-correlated",
    "M-N-sim1-null",
    "M-N-sim2",
    "M-N-sim1-early",
    "M-S-ex-coherent",
)


@dataclass(frozen=True, repr=False)
class Listing:
    findings: Findings
    html: str

    def __repr__(self) -> str:
        return repr(self.findings)

    def _repr_html_(self) -> str:
        return self.html


def _headlines() -> Findings:
    findings = all_findings(stored())
    return Findings(findings[id] for id in HEADLINES)


def at_a_glance() -> Listing:
    """The tally of all verdicts, and one line for each headline, linked to the ledger page."""
    findings = _headlines()
    lines = "".join(
        f"<li>{verdict_html(f.verdict)} "
        f'<a href="ledger.html#{f.id}">{escape(f.statement)}</a></li>\n'
        for f in findings
    )
    tally = all_findings(stored()).summary()
    return Listing(findings, f'<ul class="findings">\n{lines}</ul>\n<p>In all, {tally}</p>')


def headlines() -> Listing:
    """The headline findings, with their evidence."""
    findings = _headlines()
    return Listing(findings, findings.html(findings))


def table_listing() -> Listing:
    """The verdict on each printed table, with its cells beneath it."""
    findings = Findings(f for f in all_findings(stored()) if f.part_of)
    return Listing(findings, findings.html((findings[id] for id in TABLES), anchors=True))


def chapter_listing(number: int) -> Listing:
    """A chapter's findings, apart from the tables' cells, each with its own address on the page."""
    findings = Findings(f for f in stored()[number] if not f.part_of)
    return Listing(
        findings, f"<p>{findings.summary()}</p>\n{findings.html(findings, anchors=True)}"
    )
