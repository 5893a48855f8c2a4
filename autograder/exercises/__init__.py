"""This course's declarations: `05-geodesics` is declared in `geodesics/`, and so on."""
