import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from illusory_lib import Contingency
from illusory_lib.models.indices import Undefined
from illusory_lib.models.network_mean import network_mean
from illusory_lib.models.networks import Method, train_networks
from illusory_lib.models.registry import MODELS, all_models, predict

tables = st.tuples(*[st.integers(0, 30)] * 4).filter(any).map(lambda n: Contingency(*n))


def test_the_names():
    assert " ".join(model.name for model in all_models(networks=True)) == (
        "outcome-density a-minus-b delta-p causal-power causal-support succession recall "
        "recall-by-cue rescorla-wagner weighted-cells hetero auto-hetero"
    )


@settings(derandomize=True, deadline=None, max_examples=50)
@given(tables)
def test_every_model_gives_its_own_value_or_a_reason(table):
    found = predict(table)
    for model in MODELS:
        if found[model.name] is None:
            with pytest.raises(Undefined, match=found.reasons[model.name]):
                model.function(table)
        else:
            assert math.isfinite(found[model.name])
            expected = model.function(table, **found.parameters[model.name])
            assert found[model.name] == pytest.approx(expected)


def test_every_model_of_contingency_has_the_sign_of_a_strong_one():
    causes, prevents = predict(Contingency(18, 2, 4, 16)), predict(Contingency(2, 18, 16, 4))
    for name in causes.values.keys() - {"outcome-density"}:
        assert prevents[name] < 0 < causes[name]


def test_one_table_past_a_limit_does_not_spoil_the_others():
    (model,) = (each for each in MODELS if each.name == "rescorla-wagner")
    small, large = model.at_defaults([Contingency(1, 0, 0, 0), Contingency(10**6, 1, 1, 1)])
    assert small == pytest.approx(0.2)
    assert isinstance(large, Undefined)


def test_the_networks_run_only_when_asked_for():
    table = Contingency(6, 2, 1, 3)
    assert "hetero" not in predict(table).values
    method = Method(criteria=(0.01,))
    run = train_networks([table], "hetero", replications=1000, seed=7, method=method)
    assert predict(table, networks=True, seed=7)["hetero"] == run.complete().mean()


@pytest.mark.parametrize(
    ("counts", "reason"),
    [((1, 1, 1, 1), "2 of 2 networks did not"), ((3, 1, 0, 0), "absent"), ((999,) * 4, "at most")],
)
def test_a_network_without_a_result_is_undefined(counts, reason):
    with pytest.raises(Undefined, match=reason):
        network_mean(Contingency(*counts), architecture="hetero", replications=2, rmse=1e-9, seed=1)
