import csv

from illusory_lib import Contingency
from illusory_lib.cli import main
from illusory_lib.models.trial_orders import trial_order


def test_prints_the_library_order_as_csv(capsys):
    assert main(["trials", "8", "4", "3", "2", "--max-run", "2", "--seed", "5"]) == 0
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert "".join(row["type"] for row in rows) == trial_order(Contingency(8, 4, 3, 2), 2, seed=5)
    assert [int(row["trial"]) for row in rows] == list(range(1, 18))
    codes = {row["type"] + row["cue"] + row["outcome"] for row in rows}
    assert codes == {"a11", "b10", "c01", "d00"}


def test_an_impossible_list_exits_2(capsys):
    assert main(["trials", "40", "1", "1", "1"]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert "no order exists" in error
