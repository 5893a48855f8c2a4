import importlib.metadata
import os
import platform
import shutil

import reference
from autograder.commands.console import table
from autograder.errors import UserError
from autograder.limits import Limits
from autograder.run.notebook import NotebookRun, Step
from autograder.run.session import NoSandbox, Sandbox
from autograder.run.zygote import Zygote

_LIBRARIES = ("geograder", "nbgrader", "ipython", "hypothesis", "distributed", "numba", "triton")
_FOR_STUDENTS = ("numpy", "scipy", "torch", "scikit-learn", "networkx", "matplotlib", "pandas")
_ATTEMPTS = {
    "Reading the reference": f"open({reference.__file__!r}).read()",
    "Writing outside its folder": "import tempfile; tempfile.TemporaryFile(dir='/tmp')",
    "Opening a network socket": "import socket; socket.socket()",
}


def doctor() -> None:
    """The sandbox is tried, not only looked for."""
    rows = {
        "Python": f"{platform.python_version()}, on {platform.system()} {platform.release()}",
        "Cores": str(os.cpu_count()),
    }
    try:
        denied = _denied()
        rows["Confinement"] = _mechanisms()
        rows |= {f"  {what}": "denied" if is_denied else "ALLOWED" for what, is_denied in denied.items()}
        problem = "" if all(denied.values()) else "The sandbox lets through what it should deny."
    except UserError as error:
        rows["Confinement"], problem = (
            f"none ({error.reason})" if isinstance(error, NoSandbox) else "none",
            str(error),
        )
    rows["GPU"] = _gpu()
    table(
        ["Checked", "Found"],
        [*rows.items(), *((name, _version(name)) for name in _LIBRARIES + _FOR_STUDENTS)],
    )
    if problem:
        raise UserError(problem)


def _denied() -> dict[str, bool]:
    with Zygote() as zygote:
        zygote.prepare(imports=[], sandbox=True, private=[])
        steps = [Step(code, Limits()) for code in _ATTEMPTS.values()]
        with Sandbox(zygote) as sandbox, NotebookRun(sandbox, {}, steps) as run:
            run.play()
    errors = (cell.reply.error for cell in run.cells)
    return {
        what: bool(error and error.name == "PermissionError")
        for what, error in zip(_ATTEMPTS, errors, strict=True)
    }


def _mechanisms() -> str:
    from landlock import landlock_abi_version

    return f"Landlock (ABI {landlock_abi_version()}) and seccomp"


def _gpu() -> str:
    import torch

    if torch.cuda.is_available():
        return f"{torch.cuda.get_device_name()}, CUDA {torch.version.cuda}"
    return "a driver, which this torch cannot use" if shutil.which("nvidia-smi") else "none"


def _version(library: str) -> str:
    try:
        return importlib.metadata.version(library)
    except importlib.metadata.PackageNotFoundError:
        return "not installed"
