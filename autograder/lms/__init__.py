"""The formats of Moodle, Canvas and Gradescope, and who is who across them."""
