"""What goes into the zip for Gradescope, and runs there."""
