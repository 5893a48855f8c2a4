"""The synthetic submissions of `geograder demo`."""
