"""Every model against people's ratings: what Chapter 15 and `illusory compare` both run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf, sqrt

from illusory_lib import checks
from illusory_lib.analysis.fitting import MIN_STUDIES, Fit, Observed, fit, free_parameters
from illusory_lib.analysis.held_out import Difference, HeldOut, difference
from illusory_lib.analysis.least_squares import Search
from illusory_lib.analysis.significance import t_interval
from illusory_lib.data.contingency import Contingency
from illusory_lib.data.ratings import Condition
from illusory_lib.models.registry import Model, Predictions, all_models, gather, parameter_text
from illusory_lib.progress import progress_bar
from illusory_lib.table import Table, Tabular

MAX_TABLES = 1000
MAX_STUDIES = 100
MAX_TASKS = 10


def mean_interval(condition: Condition) -> tuple[float, float] | tuple[None, None]:
    """The 95% t interval of a condition's mean. A single rating has none."""
    n = condition.n
    if n == 1:
        return None, None
    return t_interval(condition.mean, sqrt(condition.squares / (n - 1) / n), n)


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Tabular):
    """The models on one task. `fits` is in order of rank, and indexing by name gives a fit.

    The fits use the `shared` conditions: those for which every ranked model is defined.
    `predictions` are at default parameters. `unfitted` says why a model has no fit.
    """

    conditions: tuple[Condition, ...]
    shared: tuple[Condition, ...]
    predictions: dict[Contingency, Predictions]
    fits: dict[str, Fit]
    through_zero: dict[str, Fit]
    unfitted: dict[str, str]

    def __getitem__(self, model: str) -> Fit:
        if model in self.unfitted:
            raise ValueError(f"{model} was not fitted: {self.unfitted[model]}")
        checks.one_of("model", model, self.fits)
        return self.fits[model]

    @property
    def task(self) -> str:
        return self.conditions[0].task

    @property
    def rows(self) -> int:
        """The number of ratings behind the fits."""
        return sum(condition.n for condition in self.shared)

    @property
    def held_out(self) -> dict[str, HeldOut]:
        return {name: each.held_out for name, each in self.fits.items() if each.held_out}

    def difference(self, first: str, second: str) -> Difference:
        """How much larger the first model's held-out error is than the second's."""
        for name in (first, second):
            if self[name].held_out is None:
                raise ValueError(f"{name} has no held-out error: too few studies or tables")
        return difference((first, second), self.held_out[first], self.held_out[second])

    def table(self) -> Table:
        """The ranking."""
        header = ["Model", "Free parameters", "r", "RMSE", "Held-out RMSE", "95% from", "95% to"]
        rows = [
            (name, each.free_parameters, each.r, each.rmse, each.held_out_rmse, low, high)
            for name, each in self.fits.items()
            for low, high in [each.held_out.interval if each.held_out else (None, None)]
        ]
        by = "error on a study left out of the fit" if self.held_out else "RMSE"
        title = f"Models ranked by {by} ({self.rows:,} ratings)"
        return Table(header, rows, places=[0, 0, 2, 1, 1, 1, 1], title=title)

    def parameters_table(self) -> Table:
        rows = [
            (name, each.intercept, each.slope, parameter_text(each.parameters))
            for name, each in self.fits.items()
        ]
        title = "Fitted: rating = intercept + slope × prediction"
        return Table(["Model", "Intercept", "Slope", "Own parameters"], rows, places=1, title=title)

    def signs_table(self) -> Table:
        """What a fitted intercept can hide."""
        header = ["Model", "Right sign", "Predicts 0", "RMSE through 0", "Held-out through 0"]
        rows = [
            (name, each.sign_matches, each.zero_predictions, zero.rmse, zero.held_out_rmse)
            for (name, each), zero in zip(
                self.fits.items(), self.through_zero.values(), strict=True
            )
        ]
        return Table(header, rows, places=1, title=f"With no intercept ({self.rows:,} ratings)")

    def conditions_table(self) -> Table:
        header = ["Study", "Condition", "a,b,c,d", "Ratings", "Mean", "95% from", "95% to"]
        rows = [(c.study, c.name, c.table, c.n, c.mean, *mean_interval(c)) for c in self.conditions]
        used = [i for i in range(len(header)) if any(row[i] not in ("", None) for row in rows)]
        kept = ([row[i] for i in used] for row in rows)
        return Table([header[i] for i in used], kept, places=1, title="Ratings in each condition")

    def predictions_table(self) -> Table:
        each = list(self.predictions.values())
        rows = [
            (name, *(table[name] for table in each), parameter_text(parameters))
            for name, parameters in each[0].parameters.items()
        ]
        header = ["Model", *map(str, self.predictions), "Parameters"]
        return Table(header, rows, title="Predictions at default parameters, on each model's scale")

    @property
    def notes(self) -> list[str]:
        """What a reader needs to know before trusting the ranking."""
        return [*self._omissions(), *(self._cautions() if self.fits else ())]

    def _omissions(self) -> Iterator[str]:
        for name in [*self.fits, *self.unfitted]:
            if gaps := [each for each in self.predictions.values() if name in each.reasons]:
                yield (
                    f"{name} is undefined for {len(gaps):,} of {len(self.predictions):,} tables. "
                    f"For {gaps[0].counts}: {gaps[0].reasons[name]}."
                )
        total = sum(condition.n for condition in self.conditions)
        if self.fits and self.rows < total:
            yield f"The ranking uses the {self.rows:,} of {total:,} ratings that all models share."
        for reason in dict.fromkeys(self.unfitted.values()):
            names = [name for name, why in self.unfitted.items() if why == reason]
            everyone = len(names) == len(self.fits) + len(self.unfitted)
            yield f"No fit for {'any model' if everyone else ', '.join(names)}: {reason}."

    def _cautions(self) -> Iterator[str]:
        for name, each in self.fits.items():
            if each.is_reversed:
                yield f"{name} has a negative slope: ratings fall as its prediction rises."
        studies = len({condition.study for condition in self.shared})
        if studies < MIN_STUDIES:
            yield f"Held-out error needs {MIN_STUDIES} studies or more."
        elif names := ", ".join(name for name in self.fits if name not in self.held_out):
            yield f"No held-out error for {names}: without one study, too few tables remain."
        if self.held_out:
            yield f"The intervals rest on {studies} studies, and are rough."
        else:
            yield "RMSE on the fitted ratings favours models with more free parameters."
        if all(min(condition.ratings) >= 0 for condition in self.shared):
            yield "No rating is negative, so the signs say little about the models."


def check_size(conditions: Sequence[Condition]) -> None:
    """Refuse at once what would take too long to compare."""
    for what, limit, found in [
        ("tasks", MAX_TASKS, len({c.task for c in conditions})),
        ("distinct tables", MAX_TABLES, len({(c.task, c.table) for c in conditions})),
        ("studies", MAX_STUDIES, len({(c.task, c.study) for c in conditions})),
    ]:
        if found > limit:
            raise ValueError(f"there are {found:,} {what}: the limit is {limit:,}")


def compare(
    conditions: Iterable[Condition], *, networks: bool = False, seed: int = 1
) -> Comparison:
    """Fit every model to the ratings from one task, and rank them. Only the networks use `seed`.

    >>> from illusory_lib.data.zero_contingency import published_conditions
    >>> round(compare(published_conditions())["a-minus-b"].held_out_rmse, 1)
    12.5
    """
    conditions = tuple(conditions)
    if (tasks := len({condition.task for condition in conditions})) != 1:
        raise ValueError(f"conditions must all come from one task, not from {tasks}")
    check_size(conditions)
    models = all_models(networks=networks, seed=seed)
    predictions = _predict_all(list(dict.fromkeys(c.table for c in conditions)), models)

    unfitted = {}
    for model in models:
        if all(model.name in each.reasons for each in predictions.values()):
            unfitted[model.name] = "undefined for every table"
        elif any(table.total > model.fit_limit for table in predictions):
            unfitted[model.name] = f"a table has more than {model.fit_limit:,} trials"
    tables = {t: each for t, each in predictions.items() if each.reasons.keys() <= unfitted.keys()}
    shared = tuple(condition for condition in conditions if condition.table in tables)
    too_few = (
        f"a fit needs more distinct tables (here {len(tables)}) than free parameters, "
        "counting an intercept and a slope"
    )
    unfitted = {m.name: too_few for m in models if free_parameters(m) >= len(tables)} | unfitted

    fitted = [model for model in models if model.name not in unfitted]
    fits, through_zero = _fit_all(fitted, list(tables.values()), shared) if fitted else ({}, {})
    return Comparison(conditions, shared, predictions, fits, through_zero, unfitted)


def _predict_all(
    tables: Sequence[Contingency], models: Sequence[Model]
) -> dict[Contingency, Predictions]:
    predictions = {}
    by_table = zip(*(model.at_defaults(tables) for model in models), strict=True)
    with progress_bar(len(tables), "table") as bar:
        for table, results in zip(tables, by_table, strict=True):
            predictions[table] = gather(table, models, results)
            bar.update()
    return predictions


def _fit_all(
    models: Sequence[Model], tables: Sequence[Predictions], conditions: Sequence[Condition]
) -> tuple[dict[str, Fit], dict[str, Fit]]:
    """The fits with an intercept and through zero, both in the order of the first."""
    observed, pairs = Observed(conditions), []
    with progress_bar(len(models), "model") as bar:
        for model in models:
            search = Search(model, tables)
            pairs.append((fit(search, observed), fit(search, observed, through_zero=True)))
            bar.update()

    def rank(each: Fit) -> tuple[float, float]:
        # Rounding keeps models that tie in the registry's order on every machine.
        return round(each.held_out.rmse if each.held_out else inf, 8), round(each.rmse, 8)

    pairs.sort(key=lambda pair: rank(pair[0]))
    return {free.name: free for free, _ in pairs}, {zero.name: zero for _, zero in pairs}
