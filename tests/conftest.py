"""What all the tests share."""

import pytest
from hypothesis import HealthCheck, settings
from nbformat.v4 import new_output

# Property tests try the same examples on every run, however long they take.
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture
def shown(monkeypatch):
    """The outputs that figures would have added to a notebook."""
    outputs = []
    monkeypatch.setattr(
        "IPython.display.display",
        lambda data, raw: outputs.append(new_output("display_data", data)),
    )
    return outputs
