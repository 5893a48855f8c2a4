"""Pages made from result records."""
