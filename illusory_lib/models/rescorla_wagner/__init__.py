"""The Rescorla–Wagner model, with a cue and a context that is always present (Chapter 9).

On each trial, the weight of whatever is present changes by α × β × (outcome − prediction).
That is `update`, in rule.py. The other files average it over orders of trials.
"""

from illusory_lib.models.rescorla_wagner.all_orders import mean_over_orders
from illusory_lib.models.rescorla_wagner.curves import expected_curve, learning_curves
from illusory_lib.models.rescorla_wagner.rule import Learner, equilibrium, learn, update

__all__ = [
    "Learner",
    "equilibrium",
    "expected_curve",
    "learn",
    "learning_curves",
    "mean_over_orders",
    "update",
]
