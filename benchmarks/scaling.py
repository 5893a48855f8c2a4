"""Times every command on classes of three sizes, with its peak memory; then endless loops, and
self-checks."""

import contextlib
import io
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
import psutil
from classes import ENVIRONMENT, timed, write_lab_class, write_stock_class, write_stock_source

LAB, SIZES = "02-flat-spaces", (20, 200, 2000)
HELP_SECONDS, SELF_CHECK_SECONDS, MOST_GROWTH = 0.3, 0.2, 1.5
COMMANDS = {
    "roster": ["roster", "roster.csv"],
    "collect": ["collect", LAB, "download.zip"],
    "grade": ["grade", LAB],
    "grade, unchanged": ["grade", LAB],
    "report": ["report", LAB],
    "feedback --zip": ["feedback", LAB, "--zip"],
    "export": ["export", LAB, "--output", "marks.csv"],
    "release exam": ["release", "exam"],
    "paper exam": ["paper", "exam"],
}


def measured(root: Path, command: list[str]) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest of its processes."""
    start, peak = time.perf_counter(), 0
    with psutil.Popen(
        ["geograder", *command], cwd=root, env=ENVIRONMENT, stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            with contextlib.suppress(psutil.Error, subprocess.TimeoutExpired):
                peak = max(peak, *(p.memory_info().rss for p in [process, *process.children()]))
                process.wait(0.2)
    if process.returncode:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, peak / 2**20


def every_command(root: Path, size: int) -> dict[str, tuple[float, float]]:
    timed(root.parent, "geograder", "init", root.name)
    timed(root, "geograder", "release", LAB)
    write_lab_class(root, LAB, size)
    for folder in root.glob(f"submitted/*/{LAB}"):
        shutil.move(folder, root / "download" / folder.parent.name)
    shutil.make_archive(str(root / "download"), "zip", root / "download")
    (root / "roster.csv").write_text("id,name\n" + "".join(f"s{n:04},Sample {n}\n" for n in range(size)))
    return {name: measured(root, command) for name, command in COMMANDS.items()}


def with_loops(root: Path, loops: int) -> float:
    """When the last of 200 submissions that end is recorded, if those that never do come first."""
    write_stock_source(root, "numpy")
    timed(root, "nbgrader", "generate_assignment", "lab")
    write_stock_class(root, 200 + loops)
    paths = sorted(root.glob("submitted/*/lab/lab.ipynb"))
    for path in paths[:loops]:
        path.write_text(path.read_text().replace("    return value", "    while True: pass  # ", 1))
    start = time.time()
    timed(root, "geograder", "grade", "lab")
    return sorted(path.stat().st_ctime for path in root.glob(".geograder/results/lab/*.json"))[199] - start


def slowest_self_check(release: Path) -> float:
    """Of any cell, the model answer's own time included; and for the first, importing the bundle too."""
    from IPython.core.interactiveshell import InteractiveShell

    shell, times = InteractiveShell.instance(), []
    sys.path.insert(0, str(release))
    for cell in nbformat.read(
        release.parents[1] / "source" / release.name / f"{release.name}.ipynb", 4
    ).cells:
        if cell.cell_type == "code" and "def draw_" not in cell.source:
            *setup, last = cell.source.splitlines()
            is_timed = last.startswith(("check(", "from check_"))
            shell.run_cell("\n".join(setup) if is_timed else cell.source).raise_error()
            start = time.perf_counter()
            with contextlib.redirect_stdout(io.StringIO()):
                shell.run_cell(last * is_timed).raise_error()
            times.append(time.perf_counter() - start)
    return times[0] + max(times[1:])


def main() -> None:
    labs = sorted(Path(__file__).parents[1].glob("release/[0-9]*"))
    self_check = max(map(slowest_self_check, labs))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        asking = min(timed(folder, "geograder", "--help") for _ in range(5))
        print(f"--help: {asking:.2f} s; slowest self-check: {self_check:.3f} s", flush=True)
        calm, looping = (with_loops(folder / f"loops-{count}", count) for count in (0, 4))
        print(f"200 are recorded after {calm:.1f} s, or {looping:.1f} s behind 4 endless loops", flush=True)
        found = [every_command(folder / str(size), size) for size in SIZES]
    print("| Command | " + " | ".join(f"{size} students" for size in SIZES) + " |")
    for command in COMMANDS:
        print(
            f"| `{command}` | "
            + " | ".join("{:.1f} s, {:.0f} MB".format(*each[command]) for each in found)
            + " |"
        )
    (seconds, memory), (more_seconds, more_memory) = found[1]["grade"], found[2]["grade"]
    is_linear = more_seconds < 11 * seconds and more_memory < MOST_GROWTH * memory
    is_quick = asking < HELP_SECONDS and self_check < SELF_CHECK_SECONDS and looping < calm + 10
    sys.exit(0 if is_linear and is_quick else "A target was missed.")


if __name__ == "__main__":
    main()
