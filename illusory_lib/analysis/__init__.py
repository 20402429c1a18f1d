"""Statistics, fitting and model comparison."""
