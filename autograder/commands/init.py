import shutil
from pathlib import Path

from autograder.errors import UserError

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
    shutil.copyfile(shipped / "nbgrader_config.py", folder / "nbgrader_config.py")
    (folder / ".gitignore").write_text(_GITIGNORE)
    (folder / "submitted").mkdir()
