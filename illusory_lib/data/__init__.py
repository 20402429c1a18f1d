"""The 2×2 table, and published figures with their sources."""
