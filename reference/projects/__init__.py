"""A solution to each project. `reference.studies` runs them at full size."""
