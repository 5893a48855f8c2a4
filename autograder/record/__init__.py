"""Stores results: the record itself, the autograded notebook and the gradebook."""
