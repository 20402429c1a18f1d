"""The plain trainer against finite differences, and as a student uses it."""

import subprocess
import sys

import numpy as np
import pytest
from scipy import stats

from illusory_lib import Contingency
from illusory_lib.models.networks import ARCHITECTURES, Method, reference, train_networks

TINY, LINKED = Contingency(2, 1, 1, 1), Contingency(4, 1, 1, 3)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_backpropagation_descends_the_cross_entropy(architecture):
    inputs, targets = reference.training_set(TINY, architecture)
    random = np.random.default_rng(0)
    network = reference.Network(
        random.normal(size=(8, 3)), random.normal(size=(4, targets.shape[1]))
    )

    def loss(trial):
        output = reference.respond(network, inputs[trial])
        return -np.log(np.where(targets[trial] == 1, output, 1 - output)).sum()

    for trial in range(len(inputs)):
        changes = reference.backpropagation(network, inputs[trial], targets[trial])
        for matrix, change in zip(network, changes, strict=True):
            for at in np.ndindex(matrix.shape):
                matrix[at] += 1e-6
                above = loss(trial)
                matrix[at] -= 2e-6
                assert change[at] == pytest.approx((loss(trial) - above) / 2e-6, abs=1e-7)
                matrix[at] += 1e-6


@pytest.mark.parametrize("architecture", ARCHITECTURES)
@pytest.mark.parametrize(
    "method", [Method(criteria=(0.9, 0.3)), Method(order="dcba", at_epochs=(0, 2, 20))]
)
def test_its_networks_are_distributed_as_the_kernels(architecture, method):
    ours = [reference.train(LINKED, architecture, seed=seed, method=method) for seed in range(40)]
    run = train_networks([LINKED], architecture, replications=400, seed=1, method=method)
    for reading, theirs in zip(method.readings, run.complete()[0].T, strict=True):
        assert stats.ks_2samp([found[reading] for found in ours], theirs).pvalue > 0.001


def test_the_seed_decides_the_network():
    method = Method(at_epochs=(3,))
    one, again, two = (reference.train(TINY, "hetero", seed=s, method=method) for s in (1, 1, 2))
    assert one == again != two


def test_a_students_rule_replaces_backpropagation():
    def nothing(network, inputs, targets):
        return 0 * network.to_hidden, 0 * network.to_outputs

    def train(**choices):
        return reference.train(LINKED, "hetero", seed=1, method=Method(**choices), rule=nothing)

    before, after = train(at_epochs=(0, 5)).values()
    assert before == after
    assert train(criteria=(0.1,), max_epochs=50) == {"RMSE 0.1": None}


@pytest.mark.parametrize(("order", "different"), [("shuffled", 3), ("fixed", 1), ("dcba", 1)])
def test_the_rule_sees_every_trial_in_the_methods_order(order, different):
    seen = []

    def watched(network, inputs, targets):
        seen.append(inputs[2:].argmax())
        return reference.backpropagation(network, inputs, targets)

    method = Method(order=order, at_epochs=(3,))
    reference.train(LINKED, "hetero", seed=1, method=method, rule=watched)
    epochs = np.reshape(seen, (3, LINKED.total))
    assert (np.sort(epochs) == range(LINKED.total)).all()
    assert len(np.unique(epochs, axis=0)) == different
    assert (seen[:9] == [6, 7, 8, 5, 4, 0, 1, 2, 3]) == (order == "dcba")


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="rule must return two arrays"):
        reference.train(TINY, "hetero", seed=1, rule=lambda network, inputs, targets: (0, targets))
    with pytest.raises(ValueError, match="never present"):
        reference.train(Contingency(0, 0, 1, 1), "hetero", seed=1)


def test_it_needs_no_compiler():
    code = f"import sys, {reference.__name__}; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
