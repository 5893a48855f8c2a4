"""Synthetic data for the projects. Students receive these modules, so each imports only NumPy."""
