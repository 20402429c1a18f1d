"""The ledger page's Recheck: the claims' chapters, computed afresh."""

from illusory_lib.claims import check_chapter, ledger
from illusory_lib.claims.report import evidence_text

from .channel import tell


def recheck(ids: list[str]) -> None:
    """Recompute every chapter with one of these claims, and send on each row as it is settled."""
    book = ledger.stored()
    chapters: dict[str, set[int]] = {}  # a table's cells can lie in two chapters
    for number, findings in book.items():
        for row in findings.rows():
            chapters.setdefault(row.id, set()).add(number)
    wanted = sorted({number for id in ids for number in chapters[id]})
    fresh: ledger.Ledger = {}
    for number in wanted:
        tell("onChapter", number)
        fresh[number] = check_chapter(number)
        rows = ledger.all_findings(fresh).rows()
        settled = (row for row in rows if chapters.get(row.id, set()) <= fresh.keys())
        tell("onRows", {row.id: [row.verdict.words, evidence_text(row)] for row in settled})
