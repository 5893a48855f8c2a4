"""Finds what students handed in and lines it up with the instructor's copy."""
