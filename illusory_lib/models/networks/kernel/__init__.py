"""The compiled trainer. It uses only correctly rounded operations, in a fixed order.

group.py and layout.py prepare its memory, and must not need numba, which a browser lacks.
"""

from hashlib import sha256
from pathlib import Path


def source_digest() -> str:
    """A name for this version of the kernel's sources."""
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
