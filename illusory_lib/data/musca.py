"""Figures printed in Musca, Vadillo, Blanco and Matute (2010), Connection Science, 22, 177–192."""

from dataclasses import dataclass

from illusory_lib.data.contingency import Contingency

SIMULATION_HIGH = Contingency(48, 32, 12, 8)
SIMULATION_LOW = Contingency(32, 48, 8, 12)
EXPERIMENT_HIGH = Contingency(32, 8, 8, 2)
EXPERIMENT_LOW = Contingency(8, 32, 2, 8)

# Each design with the number of trials and the outcome density that the text gives for it.
DESIGNS = {
    "sim-low": (SIMULATION_LOW, 100, 0.4),
    "sim-high": (SIMULATION_HIGH, 100, 0.6),
    "exp-high": (EXPERIMENT_HIGH, 50, 0.8),
    "exp-low": (EXPERIMENT_LOW, 50, 0.2),
}

INPUT_UNITS = 102
REPLICATIONS = 50
PARTICIPANTS = 120
GROUP_SIZES = {"concurrent": 29, "delayed": 31}  # at each outcome density
LONGEST_RUN = 3
SCALE_POINTS, SCALE_ENDS = 100, (0, 100)


@dataclass(frozen=True)
class PrintedTest:
    """A test as printed: t if it has one `df`, F if it has two. `p` keeps its = or <."""

    label: str
    df: tuple[int, ...]
    statistic: float
    p: str

    @property
    def name(self) -> str:
        return f"{'t' if len(self.df) == 1 else 'F'}({', '.join(map(str, self.df))})"


SIMULATION_1 = {
    "high-early": PrintedTest("High against 0, RMSE 0.075", (49,), 6.400, "< 0.0001"),
    "low-early": PrintedTest("Low against 0, RMSE 0.075", (49,), 5.247, "< 0.0001"),
    "diff-early": PrintedTest("High against low, RMSE 0.075", (49,), 1.237, "= 0.222"),
    "diff-mid": PrintedTest("High against low, RMSE 0.01", (49,), 0.576, "= 0.567"),
    "diff-late": PrintedTest("High against low, RMSE 0.001", (49,), 0.355, "= 0.724"),
    "density": PrintedTest("ANOVA: density", (1, 49), 0.025, "= 0.876"),
    "training": PrintedTest("ANOVA: training", (1, 49), 4.762, "< 0.05"),
    "inter": PrintedTest("ANOVA: interaction", (1, 49), 3.388, "= 0.072"),
}

SIMULATION_2 = {
    "diff-early": PrintedTest("High against low, RMSE 0.075", (49,), 1.281, "= 0.206"),
    "diff-mid": PrintedTest("High against low, RMSE 0.01", (49,), 3.456, "< 0.002"),
    "diff-late": PrintedTest("High against low, RMSE 0.001", (49,), 4.382, "< 0.0001"),
    "high-late": PrintedTest("High against 0, RMSE 0.001", (49,), 2.317, "< 0.025"),
    "low-late": PrintedTest("Low against 0, RMSE 0.001", (49,), 2.633, "< 0.011"),
    "density": PrintedTest("ANOVA: density", (1, 49), 15.662, "< 0.00025"),
    "training": PrintedTest("ANOVA: training", (2, 98), 0.023, "= 0.978"),
    "inter": PrintedTest("ANOVA: interaction", (2, 98), 3.203, "< 0.05"),
}

EXPERIMENT = {
    "concurrent": PrintedTest("Density, cue concurrent", (1, 116), 30.724, "< 0.0001"),
    "delayed": PrintedTest("Density, cue delayed", (1, 116), 7.251, "< 0.01"),
    "inter": PrintedTest("Interaction", (1, 116), 4.461, "< 0.05"),
}
