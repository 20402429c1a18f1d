"""A pytest plugin: after nbval reruns a notebook, check its prose in the same kernel."""

import pytest
from nbval.plugin import IPyNbFile

from tests.book.prose import prose, quotes


class QuotedNumbers(pytest.Item):
    def runtest(self):
        quoted = quotes(prose(self.parent.nb))
        expressions = {str(i): f"float({quote.expression})" for i, quote in enumerate(quoted)}
        reply = self.parent.kernel.kc.execute_interactive(
            "", silent=True, user_expressions=expressions, timeout=120
        )
        wrong = []
        for i, quote in enumerate(quoted):
            result = reply["content"]["user_expressions"][str(i)]
            if result["status"] != "ok":
                wrong.append(f"{quote.expression} raises {result['ename']}: {result['evalue']}")
            elif not quote.matches(value := float(result["data"]["text/plain"])):
                wrong.append(f"the prose says {quote.text}, but {quote.expression} is {value}")
        if wrong:
            pytest.fail("\n".join(wrong), pytrace=False)

    def reportinfo(self):
        return self.path, 0, f"{self.path.name}: numbers in the prose"


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if isinstance(collector, IPyNbFile) and report.passed:
        report.result.append(QuotedNumbers.from_parent(collector, name="prose"))
    return report
