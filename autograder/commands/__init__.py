"""One module per `geograder` command."""
