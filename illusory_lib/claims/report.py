"""Findings laid out for reading, as text and as HTML."""

from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape

from illusory_lib.claims.rules import Finding, Verdict
from illusory_lib.table import Table

AGREEING = (Verdict.REPRODUCED, Verdict.WITHIN_ERROR)


def _words(verdict: Verdict) -> str:
    return verdict.replace("-", " ")


def verdict_html(verdict: Verdict) -> str:
    return f'<strong class="verdict {verdict}">{_words(verdict)}</strong>'


def findings_html(findings: Iterable[Finding], *, anchors: bool = False) -> str:
    """A list of findings. With `anchors`, each has its own address on the page."""
    items = []
    for finding in findings:
        name = escape(finding.id)
        anchor = f' id="{name}"' if anchors else ""
        link = f'<a href="ledger.html#{name}">{name}</a>'
        printed = f"Printed: {escape(finding.printed)}. " if finding.printed else ""
        computed = escape(finding.computed)
        if is_number(finding.computed):
            computed = f"Recomputed: {computed}."
        items.append(
            f"<li{anchor}>{verdict_html(finding.verdict)} {escape(finding.statement)} "
            f"<small>({escape(finding.where)}; {link})</small><br>"
            f'<span class="evidence">{printed}{computed}</span></li>\n'
        )
    return f'<ul class="findings">\n{"".join(items)}</ul>\n' if items else ""


def is_number(text: str) -> bool:
    return text.removeprefix("-").replace(".", "", 1).isdigit()


class Findings:
    """Findings in order, which can be looked up by id."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self._by_id: dict[str, Finding] = {}
        for finding in findings:
            if self._by_id.setdefault(finding.id, finding) is not finding:
                raise ValueError(f"two claims have the id {finding.id}")

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def __getitem__(self, id: str) -> Finding:
        return self._by_id[id]

    @property
    def tally(self) -> Counter[Verdict]:
        return Counter(finding.verdict for finding in self)

    def summary(self) -> str:
        counts = (f"{self.tally[v]} {_words(v)}" for v in Verdict if self.tally[v])
        return f"{len(self)} claims: {', '.join(counts)}."

    def __repr__(self) -> str:
        rows = [(f.id, f.verdict, f.printed, f.computed) for f in self]
        return repr(
            Table(["Claim", "Verdict", "Printed", "Recomputed"], rows, title=self.summary())
        )

    def _repr_html_(self) -> str:
        html = f"<p><strong>{self.summary()}</strong></p>\n"
        html += findings_html(f for f in self if f.verdict not in AGREEING)
        if agreeing := findings_html(f for f in self if f.verdict in AGREEING):
            html += f"<details><summary>The claims that agree</summary>\n{agreeing}</details>"
        return html
