"""Files, folders and pasted text, pooled into one set of conditions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from os import PathLike
from pathlib import Path
from unicodedata import normalize

from illusory_lib.analysis.class_data.columns import REQUIRED
from illusory_lib.analysis.class_data.lines import Result, design
from illusory_lib.analysis.class_data.ratings_file import RatingsFile, Unread
from illusory_lib.analysis.class_data.rows import Rows
from illusory_lib.analysis.class_data.spreadsheet import MAX_TEXT_MB, is_workbook, read_sheets, tidy
from illusory_lib.data.contingency import Contingency
from illusory_lib.data.ratings import Condition

MAX_CONDITIONS = 50_000
MAX_FILES = 5000

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


def list_files(paths: Paths) -> list[Path]:
    """Each file once, with every file under a folder except hidden ones and Office's locks."""
    files: dict[Path, Path] = {}
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        for file in sorted(_under(path)) if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file)
    if len(files) > MAX_FILES:
        raise ValueError(f"there are {len(files):,} files: the limit is {MAX_FILES:,}")
    return list(files.values())


def _under(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(part.startswith((".", "~$")) for part in parts):
            yield path


def read_ratings(
    paths: Paths, *, sheet: str | None = None, skip_errors: bool = False
) -> RatingsFile:
    """`read_sources` for files and folders. It raises for a row in error, or if nothing is read."""
    files = list_files(paths)
    if sheet is not None and not any(is_workbook(file.name) for file in files):
        raise ValueError("only a workbook has sheets")
    read = read_sources(map(_source, files), sheet=sheet)
    errors = [each for each in read.unreadable if each.is_error and not skip_errors]
    if errors or not read.conditions:
        first, *more = list(map(str, errors or read.unreadable)) or ["there is no file to read"]
        hint = "; --skip-errors reads the rest" * bool(read.conditions)
        raise ValueError(f"{first}{f' (and {len(more):,} more)' * bool(more)}{hint}")
    return read


def _source(path: Path) -> tuple[str, bytes]:
    with path.open("rb") as file:
        return str(path), file.read(MAX_TEXT_MB * 10**6 + 1)


def read_sources(sources: Iterable[tuple[str, bytes]], *, sheet: str | None = None) -> RatingsFile:
    """Read each source, given as a name and its bytes. What cannot be read is named, not raised.

    >>> text = b"Ana: martian,high-concurrent,32,8,8,2,70 and Ben: IC2-martian-32-8"
    >>> read = read_sources([("pasted text", text)])
    >>> read.results, read.unreadable[0].text
    (1, 'ic2-martian-32-8')
    """
    results: list[Result] = []
    unrated: list[Unread] = []
    unreadable: list[Unread] = []
    ignored: dict[str, None] = {}
    people: Counter[tuple[str, ...]] = Counter()
    for name, data in sources:
        try:
            rows = _choose_sheet(name, data, sheet)
        except ValueError as error:
            unreadable.append(Unread(name, 0, "", str(error)))
            continue
        if not (rows.results or rows.unreadable):
            unreadable.append(Unread(name, 0, "", "no row has a rating"))
        results += _labelled(rows)
        unrated += sorted(rows.unrated, key=lambda each: each.row)
        unreadable += sorted(rows.unreadable, key=lambda each: each.row)
        ignored |= rows.ignored
        people += rows.people
    once = list({result.line or i: result for i, result in enumerate(results)}.values())
    return RatingsFile(
        _conditions(once),
        tuple(unrated),
        tuple(unreadable),
        repeats=len(results) - len(once),
        ignored_columns=tuple(ignored),
        warnings=tuple(
            f"Column {column} gives some people more than one rating, but each row is taken for a "
            "separate person, so the intervals and tests are not to be trusted."
            for column in dict.fromkeys(key[0] for key, rated in people.items() if rated > 1)
        ),
    )


def _choose_sheet(name: str, data: bytes, sheet: str | None) -> Rows:
    sheets = {t: Rows(name, each) for t, each in read_sheets(name, data, REQUIRED, sheet).items()}
    full = [title for title, rows in sheets.items() if rows.results]
    if len(full) > 1:
        advice = "save one alone, or name it with --sheet"
        raise ValueError(f"several sheets have ratings ({', '.join(full)}): {advice}")
    if not sheets:
        raise ValueError("the workbook has no visible sheet")
    return max(sheets.values(), key=lambda r: (len(r.results), r.has_ratings, bool(r.sheet.rows)))


def _labelled(rows: Rows) -> Iterator[Result]:
    """A label typed only at the top of its block would make the other rows a study or a task."""
    labels = {(tidy(study), tidy(task)) for study, task in {each[2:4] for _, each in rows.results}}
    has_tasks = any(task for _, task in labels)
    has_studies = {task.casefold() for study, task in labels if study}
    for number, result in rows.results:
        if has_tasks and not result.task.strip():
            column = "task"
        elif (
            not (result.study.strip() or result.line)
            and tidy(result.task).casefold() in has_studies
        ):
            column = "study"
        else:
            yield result
            continue
        reason = f"column {column}: it is empty, but other rows name a {column}"
        rows.unreadable.append(rows.unread(number, reason, is_error=True))


def _conditions(results: list[Result]) -> tuple[Condition, ...]:
    """Results that agree in everything but the rating make one condition."""
    spellings: dict[tuple[int, str], str] = {}

    def label(column: int, text: str) -> str:
        """Labels that differ only in case, spacing or a full stop are one, as first spelled."""
        text = normalize("NFKC", tidy(text))
        return spellings.setdefault((column, text.casefold().rstrip(".")), text)

    @cache
    def labels(*texts: str) -> tuple[str, ...]:
        return tuple(label(*each) for each in enumerate(texts))

    grouped: dict[tuple[tuple[int, ...], tuple[str, ...]], list[Result]] = defaultdict(list)
    for result in results:
        grouped[result.counts, labels(result.name, result.study, result.task)].append(result)
    if len(grouped) > MAX_CONDITIONS:
        raise ValueError(f"there are {len(grouped):,} conditions: the limit is {MAX_CONDITIONS:,}")
    table = cache(Contingency)
    conditions = []
    for (counts, (name, study, task)), each in grouped.items():
        scale, options = design(task, name)
        estimates = tuple(r.estimates for r in each) if len(options) == 1 else ()
        ratings = [result.rating for result in each]
        conditions.append(
            Condition(table(*counts), ratings, name, study, task, scale, options, estimates)
        )
    return tuple(conditions)
