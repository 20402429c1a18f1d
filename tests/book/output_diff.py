"""How a cell's outputs have changed, in a few lines. nbval prints both whole, or cuts them off."""

from difflib import SequenceMatcher

from nbval.plugin import coalesce_streams

MOST_LINES = 12  # of each kind of output
KINDS = ("stdout", "stderr", "text/plain", "text/markdown", "text/html")


def _lines(outputs, kind):
    texts = (
        output.get("data", {output.get("name"): output.get("text")}).get(kind)
        for output in coalesce_streams(outputs)
    )
    return [line for text in texts if text for line in text.splitlines()]


def _changes(saved, fresh):
    """Changed lines, each pair together, under the series that they belong to."""
    said = set()
    for change, start, end, new_start, new_end in SequenceMatcher(None, saved, fresh).get_opcodes():
        if change == "equal":
            continue
        heading = max((i for i in range(start) if not saved[i].startswith("  ")), default=None)
        if heading is not None and saved[heading].endswith(":") and heading not in said:
            said.add(heading)
            yield f"  {saved[heading]}"
        old, new = saved[start:end], fresh[new_start:new_end]
        for i in range(max(len(old), len(new))):
            yield from (f"- {line}" for line in old[i : i + 1])
            yield from (f"+ {line}" for line in new[i : i + 1])


def output_diff(saved, fresh):
    """The lines of a report on two lists of outputs, or none if their text is the same."""
    report = []
    for kind in KINDS:
        if changes := list(_changes(_lines(saved, kind), _lines(fresh, kind))):
            report += [f"{kind} (- saved, + now):", *changes[:MOST_LINES]]
            report += [f"and {len(changes) - MOST_LINES} more lines"] * (len(changes) > MOST_LINES)
    figures = [line for line in _lines(saved, "text/plain") if line.startswith("Figure: ")]
    return figures + report if report else []
