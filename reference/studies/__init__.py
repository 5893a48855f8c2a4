"""Each project at full size: `study(figure)` draws on a Matplotlib figure, and returns its results."""
