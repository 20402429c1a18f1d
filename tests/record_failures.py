"""A pytest plugin: each failure adds a line to a file, which a later run does not erase."""

from pathlib import Path

RECORD = Path(__file__).parents[1] / "_build" / "failed-tests.txt"


def pytest_runtest_logreport(report):
    if report.failed:
        RECORD.parent.mkdir(exist_ok=True)
        with RECORD.open("a", encoding="utf-8") as record:
            print(report.nodeid, file=record)


pytest_collectreport = pytest_runtest_logreport
