"""Every model by name, with its parameters. To add a model, add a line to `MODELS`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from illusory_lib import checks
from illusory_lib.checks import Numbers
from illusory_lib.data.contingencies import Contingencies
from illusory_lib.data.contingency import Contingency
from illusory_lib.models import indices
from illusory_lib.models.causal_support import signed_support
from illusory_lib.models.indices import Undefined
from illusory_lib.models.network_mean import network_mean
from illusory_lib.models.networks import ARCHITECTURES
from illusory_lib.models.recall import recall_by_cue, recall_contrast
from illusory_lib.models.rescorla_wagner import DEFAULT_LEARNER, mean_over_orders
from illusory_lib.models.succession import succession_contrast
from illusory_lib.table import Table, Tabular


@dataclass(frozen=True)
class Parameter:
    """An argument of a model: its value when nothing is fitted, and the range that a fit tries."""

    name: str
    default: float
    low: float = 0.001
    high: float = 1


@dataclass(frozen=True)
class Model:
    """`function(table, **parameters, **settings)` gives a prediction or raises `Undefined`.

    So that it can be fitted, a function with parameters also takes `Contingencies`, with a
    column of values for each parameter. `settings` are never fitted. `fit_limit` is the most
    trials in a table for which a fit is quick enough.
    """

    name: str
    function: Callable[..., Numbers]
    parameters: tuple[Parameter, ...] = ()
    settings: Mapping[str, float] = field(default_factory=dict)
    fit_limit: float = float("inf")

    @property
    def defaults(self) -> dict[str, float]:
        return {**{each.name: each.default for each in self.parameters}, **self.settings}

    def at_defaults(self, tables: Sequence[Contingency]) -> Iterable[float | Undefined]:
        """The prediction for each table, or the reason that there is none."""
        if self.parameters:
            with suppress(Undefined):
                return map(float, self.function(Contingencies(tables), **self.defaults))
        return map(self._attempt, tables)

    def _attempt(self, table: Contingency) -> float | Undefined:
        try:
            return float(self.function(table, **self.defaults))
        except Undefined as reason:
            return reason


# Costello and Watts's rate for the two-group experiment. At a rate of 1 nothing is predicted.
FORGETTING = Parameter("forgetting", 0.8, low=0, high=0.999)
# The same rate with the cue, and half as many trials remembered without it.
FORGETTING_BY_CUE = (
    replace(FORGETTING, name="forgetting_with"),
    replace(FORGETTING, name="forgetting_without", default=0.9),
)
# The cue is twice as salient as the context.
LEARNING_RATES = (
    Parameter("cue_rate", DEFAULT_LEARNER.cue_rate),
    Parameter("context_rate", DEFAULT_LEARNER.context_rate),
)
# Every trial counts the same.
CELL_WEIGHTS = tuple(Parameter(f"{cell}_weight", 1, high=2) for cell in "bcd")
# Musca et al.'s middle criterion. Their 50 replications would leave a mean that is mostly noise.
TRAINING = {"replications": 1000, "rmse": 0.01}

MODELS = (
    Model("outcome-density", indices.outcome_density),
    Model("a-minus-b", indices.a_minus_b),
    Model("delta-p", indices.delta_p),
    Model("causal-power", indices.causal_power),
    Model("causal-support", signed_support),
    Model("succession", succession_contrast),
    Model("recall", recall_contrast, (FORGETTING,)),
    Model("recall-by-cue", recall_by_cue, FORGETTING_BY_CUE),
    Model("rescorla-wagner", mean_over_orders, LEARNING_RATES, fit_limit=500),
    Model("weighted-cells", indices.weighted_cells, CELL_WEIGHTS),
)


def all_models(*, networks: bool = False, seed: int = 1) -> tuple[Model, ...]:
    """`MODELS`, and with `networks` the two that have to be trained."""
    settings = {**TRAINING, "seed": checks.seed(seed)}
    trained = tuple(
        Model(name, partial(network_mean, architecture=name), settings=settings)
        for name in ARCHITECTURES
    )
    return MODELS + trained if networks else MODELS


def parameter_text(values: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {value}" for name, value in values.items())


@dataclass(frozen=True, repr=False)
class Predictions(Tabular):
    """Each model's value for one table. Where that is None, `reasons` says why."""

    counts: Contingency
    values: dict[str, float | None]
    parameters: dict[str, dict[str, float]]
    reasons: dict[str, str]

    def __getitem__(self, model: str) -> float | None:
        checks.one_of("model", model, self.values)
        return self.values[model]

    def table(self) -> Table:
        details = {name: parameter_text(values) for name, values in self.parameters.items()}
        details |= {name: f"undefined: {reason}" for name, reason in self.reasons.items()}
        rows = [(name, value, details[name]) for name, value in self.values.items()]
        title = f"Predictions for a,b,c,d = {self.counts}"
        return Table(["Model", "Prediction", "Parameters"], rows, places=4, title=title)


def gather(
    table: Contingency, models: Sequence[Model], results: Sequence[float | Undefined]
) -> Predictions:
    """One table's results from `Model.at_defaults`, with values apart from reasons."""
    named = {model.name: result for model, result in zip(models, results, strict=True)}
    return Predictions(
        table,
        values={name: None if isinstance(x, Undefined) else x for name, x in named.items()},
        parameters={model.name: model.defaults for model in models},
        reasons={name: str(x) for name, x in named.items() if isinstance(x, Undefined)},
    )


def predict(table: Contingency, *, networks: bool = False, seed: int = 1) -> Predictions:
    """Every model's prediction at its default parameters. Only the networks use `seed`.

    >>> predict(Contingency(6, 2, 4, 4))["delta-p"]
    0.25
    """
    models = all_models(networks=networks, seed=seed)
    return gather(table, models, [x for model in models for x in model.at_defaults([table])])
