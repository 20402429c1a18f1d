"""A pytest plugin for nbval: it checks the prose too, explains a mismatch, and never hurries."""

import os
from ast import literal_eval
from importlib import import_module
from tempfile import TemporaryDirectory

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

from tests.book.output_diff import output_diff
from tests.book.pages import prose
from tests.book.quotes import wrong_quotes
from tests.patience import SECONDS


class QuotedResults(pytest.Item):
    """A notebook's prose, checked in the kernel that has just rerun it."""

    def evaluate(self, expression):
        reply = self.parent.kernel.kc.execute_interactive(
            "", silent=True, user_expressions={"value": expression}, timeout=SECONDS
        )
        result = reply["content"]["user_expressions"]["value"]
        if result["status"] != "ok":
            raise RuntimeError(f"{result['ename']}: {result['evalue']}")
        return literal_eval(result["data"]["text/plain"])

    def runtest(self):
        if wrong := wrong_quotes(prose(self.parent.nb), self.evaluate):
            pytest.fail("\n".join(wrong), pytrace=False)

    def reportinfo(self):
        return self.path, 0, f"{self.path.name}: results in the prose"


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if isinstance(collector, IPyNbFile) and report.passed:
        # If building the font cache is slow, matplotlib says so: here, and not in a cell.
        import_module("matplotlib.font_manager")
        for cell in report.result:
            cell.output_timeout = SECONDS  # nbval allows 5, and has no option for it
        report.result.append(QuotedResults.from_parent(collector, name="prose"))
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    differs = isinstance(item, IPyNbCell) and report.failed and "differ" in str(call.excinfo.value)
    if differs and (lines := output_diff(item.cell.outputs, item.test_outputs)):
        report.longrepr = "\n".join(["The output has changed.", *lines])
    return report


def pytest_configure(config):
    config.option.nbval_kernel_startup_timeout = SECONDS
    # Kernels that share IPython's history can find it locked, and say so in a cell's output.
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["IPYTHONDIR"] = folder.name
