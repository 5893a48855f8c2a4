"""Turns what student code returns into points, outside the sandbox."""
