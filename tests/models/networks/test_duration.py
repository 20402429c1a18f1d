"""The estimate, and when it is announced or refused. No test reads a clock."""

import subprocess
import sys

import pytest

from illusory_lib import Contingency
from illusory_lib.data.musca import SIMULATION_HIGH, SIMULATION_LOW
from illusory_lib.models.networks import (
    ARCHITECTURES,
    Method,
    announce_or_refuse,
    duration,
    expected_seconds,
    train_networks,
)
from illusory_lib.models.networks.duration import DAY, HOUR, QUIET_SECONDS, how_to_shorten

PAIR, LARGEST = [SIMULATION_HIGH, SIMULATION_LOW], Contingency(960, 640, 240, 160)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
@pytest.mark.parametrize(
    ("design", "method"),
    [
        (SIMULATION_HIGH, Method()),
        (Contingency(18, 8, 9, 4), Method(criteria=(0.01,))),
        (Contingency(3, 1, 1, 2), Method(rate=0.02, momentum=0)),
        (Contingency(30, 95, 70, 55), Method(hidden=30)),
        (SIMULATION_HIGH, Method(reproduce="cue")),
        (SIMULATION_HIGH, Method(rmse_over="outcomes")),
        (SIMULATION_HIGH, Method(hidden=3, max_epochs=1_000)),
        (SIMULATION_HIGH, Method(rate=3, max_epochs=1_000)),
    ],
)
def test_it_foresees_the_epochs_to_a_factor_of_two(design, method, architecture):
    run = train_networks([design], architecture, replications=4, seed=1, method=method)
    epochs = round(run.epochs[..., -1].filled(method.max_epochs).mean())
    as_long = Method(**vars(method) | {"at_epochs": (epochs,)})
    foreseen, known = (expected_seconds([design], architecture, 1, m) for m in (method, as_long))
    assert 0.5 < foreseen / known < 2


def test_the_books_largest_runs_are_quiet():
    assert expected_seconds(PAIR, "auto-hetero", 500) < QUIET_SECONDS / 2
    grid = [SIMULATION_HIGH] * 30
    assert expected_seconds(grid, "auto-hetero", 300, Method(criteria=(0.01,))) < QUIET_SECONDS / 2


def test_the_largest_table_takes_about_an_hour():
    assert HOUR / 2 < expected_seconds([LARGEST], "auto-hetero") < 2 * HOUR


@pytest.mark.parametrize(
    ("design", "method", "advice"),
    [
        (LARGEST, Method(), "miss RMSE 0.001 and run for all 20,000 epochs"),
        (LARGEST, Method(at_epochs=(5,)), "at_epochs"),
        (SIMULATION_HIGH, Method(), "lower replications, raise the last of the criteria"),
    ],
)
def test_the_advice_fits_the_cause(design, method, advice):
    assert advice in how_to_shorten([SIMULATION_LOW, design], "auto-hetero", method)


@pytest.mark.parametrize(
    ("seconds", "cores", "estimate"),
    [
        (QUIET_SECONDS + 1, 64, "a minute on 64 cores"),
        (HOUR, 2, "30 minutes on 2 cores"),
        (5 * HOUR, 1, "5 hours on 1 core"),
        (3_000 * DAY, 100, "30 days on 100 cores"),
    ],
)
def test_a_long_run_is_announced(seconds, cores, estimate, capsys, monkeypatch):
    monkeypatch.setattr(duration, "cores", lambda jobs: cores)
    announce_or_refuse(seconds, "ask for less")
    expected = f"illusory: training will take about {estimate}. To shorten it, ask for less.\n"
    assert capsys.readouterr() == ("", expected)


def test_a_short_run_is_not(capsys):
    announce_or_refuse(QUIET_SECONDS, "ask for less", jobs=1)
    assert capsys.readouterr() == ("", "")


def test_an_absurd_run_is_refused():
    with pytest.raises(ValueError, match="31 days on 1 core, and the limit is 30 days"):
        announce_or_refuse(31 * DAY, "ask for less", jobs=1)


def test_more_threads_than_cores_do_not_shorten_the_estimate():
    assert duration.cores(100_000) == duration.cores(None)


def test_the_estimate_needs_no_compiler():
    code = (
        "import sys; from illusory_lib.models.networks import expected_seconds as seconds;"
        "from illusory_lib import Contingency; seconds([Contingency(1, 1, 1, 1)], 'hetero');"
        "print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
