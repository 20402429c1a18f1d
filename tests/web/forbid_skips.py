"""A pytest plugin for .ci/run: a run that skips anything fails."""

import pytest


def pytest_sessionfinish(session):
    terminal = session.config.pluginmanager.get_plugin("terminalreporter")
    if skipped := terminal.stats.get("skipped"):
        terminal.write_line(f"\nNo test may be skipped here, and {len(skipped)} were.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
