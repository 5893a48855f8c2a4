import shutil
from pathlib import Path

from autograder.errors import UserError

_SHIPPED = '"autograder.exercises"'
_OWN_EXERCISES = (
    '"""Your own exercises, and changes to the shipped ones: `geodesics.py` for 05-geodesics."""\n'
)
_GITIGNORE = """\
# The secret, the hidden cases and students' work stay out of version control.
.geograder/
.ipynb_checkpoints/
__pycache__/
autograded/
feedback/
gradebook.db
submitted/
"""


def init(folder: Path) -> None:
    if folder.exists() and not (
        folder.is_dir() and {path.name for path in folder.iterdir()} <= {".git", ".venv"}
    ):
        raise UserError(f"{folder} is not empty. Choose a new folder for the course.")
    package = Path(__file__).parents[1]
    shipped = (
        package / "shipped" if (package / "shipped").exists() else package.parent
    )  # a wheel, or a checkout
    shutil.copytree(shipped / "source", folder / "source", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    config = (shipped / "nbgrader_config.py").read_text()
    (folder / "nbgrader_config.py").write_text(config.replace(_SHIPPED, f'{_SHIPPED}, "exercises"'))
    (folder / "exercises").mkdir()
    (folder / "exercises/__init__.py").write_text(_OWN_EXERCISES)
    (folder / ".gitignore").write_text(_GITIGNORE)
    (folder / "submitted").mkdir()
