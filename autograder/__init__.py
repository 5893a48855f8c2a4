"""The grading engine. Nothing is imported here, because the sandbox's process starts from this package."""
