"""Models of illusory correlation. Importing this loads numpy and nothing heavier."""

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks import train_networks
from illusory_lib.models.noise import (
    matching_noise,
    noisy_error,
    noisy_mean,
    optimal_sample_size,
    simulate_noisy_recall,
)
from illusory_lib.models.recall import recall_contrast, recall_mean, recall_pull, simulate_recall
from illusory_lib.models.registry import predict
from illusory_lib.models.succession import rule_of_succession, simulate_prior, succession_contrast
from illusory_lib.models.trial_orders import trial_order
from illusory_lib.table import Table

__all__ = [
    "Contingency",
    "Table",
    "matching_noise",
    "noisy_error",
    "noisy_mean",
    "optimal_sample_size",
    "predict",
    "recall_contrast",
    "recall_mean",
    "recall_pull",
    "rule_of_succession",
    "simulate_noisy_recall",
    "simulate_prior",
    "simulate_recall",
    "succession_contrast",
    "train_networks",
    "trial_order",
]
