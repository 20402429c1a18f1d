"""The stored ledger, as the front page and the ledger page show it."""

from dataclasses import dataclass
from html import escape

from illusory_lib.claims.ledger import all_findings, stored
from illusory_lib.claims.report import Findings, findings_html, verdict_html

# The findings that matter most, in the order of the book.
HEADLINES = (
    "CW-E2",
    "CW-Q-main",
    "T4-mode",
    "A2-explains",
    "T6-D-rare",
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
    return Listing(findings, findings_html(findings))


def chapter_listing(number: int) -> Listing:
    """Every finding of one chapter, each with its own address on the page."""
    findings = stored()[number]
    html = f"<p>{findings.summary()}</p>\n{findings_html(findings, anchors=True)}"
    return Listing(findings, html)
