"""The book's saved outputs depend on these bits. If they must change, run `make notebooks`."""

import os
import subprocess
import sys

import pytest
from llvmlite.binding import get_host_cpu_features

from tests.models.networks import digest

PINNED = "c8bdc20708370fab"


def test_the_bits_are_unchanged():
    assert digest.digest() == PINNED


@pytest.mark.slow
@pytest.mark.parametrize("cpu", ["generic", "haswell"])
def test_other_cpus_give_the_same_bits(cpu):
    if cpu == "haswell" and not get_host_cpu_features().get("avx2"):
        pytest.skip("this CPU cannot run AVX2 code")
    # An empty list of features stops numba from adding those of the real CPU.
    environment = os.environ | {"NUMBA_CPU_NAME": cpu, "NUMBA_CPU_FEATURES": ""}
    output = subprocess.check_output([sys.executable, digest.__file__], env=environment, text=True)
    assert output.strip() == PINNED
