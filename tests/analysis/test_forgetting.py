from dataclasses import replace

from illusory_lib import recall_mean
from illusory_lib.analysis.forgetting import best_forgetting
from illusory_lib.data.costello_watts import VAN_ROOY, Column


def test_the_fit_recovers_the_rate_that_made_the_data():
    groups = [replace(g, people=Column(0, recall_mean(g.rare, g.size, 0.437))) for g in VAN_ROOY]
    assert best_forgetting(groups) == 0.437
