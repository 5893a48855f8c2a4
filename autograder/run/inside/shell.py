"""IPython without a kernel: cells, magics and figures behave as in Jupyter."""

import ast
import re
import sys
import traceback
from collections.abc import Callable
from typing import Any, Self

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from autograder.plain.show import shorten
from autograder.plain.values import printable
from autograder.run.inside.outputs import Outputs, Stream
from autograder.run.messages import CellDone, Error, RunCell

_NOISE_MAKERS = ("warnings", "_py_warnings", "tqdm")
_ESCAPE = re.compile(r"[%!?]|^\s*[,;/]")
_cell_files: dict[str, bool] = {}  # the file names given to cells, and whether the instructor wrote each


class _Results(DisplayHook):
    shell: "Shell"

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: dict[str, Any], md_dict: Any = None) -> None:
        self.shell.outputs.display("result", format_dict)
        self.shell.reply.result = printable(shorten(str(format_dict.get("text/plain", ""))))

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Displays(DisplayPublisher):
    shell: "Shell"

    def publish(self, data: Any, *args: Any, **kwargs: Any) -> None:
        self.shell.outputs.display("display", data)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs.clear()


class _Transformers(TransformerManager):
    def do_token_transforms(self, lines: list[str]) -> Any:
        """Tokenising is slow, and most cells have no character that could start a magic."""
        return super().do_token_transforms(lines) if any(map(_ESCAPE.search, lines)) else lines


class Shell(InteractiveShell):
    system = InteractiveShell.system_raw  # the usual one needs a terminal device

    @classmethod
    def headless(cls) -> Self:
        config = Config({"HistoryManager": {"enabled": False}})
        shell = cls.instance(config=config, displayhook_class=_Results, display_pub_class=_Displays)
        shell.colors, shell.input_transformer_manager = "nocolor", _Transformers()
        shell.run(RunCell("pass", None, 0, False), lambda count: None)  # loads what the first cell would
        return shell

    def capture_streams(self) -> None:
        sys.stdout = Stream(1, lambda text: self.outputs.write("stdout", text))
        sys.stderr = Stream(2, self._write_stderr)

    def discard_output(self) -> None:
        self.outputs = Outputs()

    def run(self, cell: RunCell, report_progress: Callable[[int], None]) -> CellDone:
        self.outputs, self.reply = Outputs(cell.output_bytes), CellDone([])
        self._cell, self._report_progress = cell, report_progress
        self._depth = self._statements_done = 0
        assert self.display_formatter
        # Figures are slow to draw, so none is drawn for nobody.
        self.display_formatter.formatters["image/png"].enabled = cell.output_bytes > 0
        result = self.run_cell(cell.source, store_history=True)
        if (error := result.error_before_exec or result.error_in_exec) is not None:
            self.reply.error = describe(error)
        self.reply.outputs = self.outputs.finish()
        return self.reply

    def should_run_async(self, raw_cell: str, **options: Any) -> bool:
        return ("await" in raw_cell or "async" in raw_cell) and super().should_run_async(raw_cell, **options)

    async def run_ast_nodes(self, nodelist: list[ast.stmt], cell_name: str, *args: Any, **kwargs: Any) -> Any:
        _cell_files[cell_name] = self._cell.by_instructor
        if self._depth == 0 and self._cell.statements is not None:
            nodelist, kwargs["interactivity"] = nodelist[: self._cell.statements], "none"
        self._depth += 1  # magics such as %%capture run a cell inside the cell
        try:
            return await super().run_ast_nodes(nodelist, cell_name, *args, **kwargs)
        finally:
            self._depth -= 1

    async def run_code(self, *args: Any, **kwargs: Any) -> Any:
        failed = await super().run_code(*args, **kwargs)
        if self._depth == 1 and not failed:
            self._statements_done += 1
            self._report_progress(self._statements_done)
        return failed

    def _write_stderr(self, text: str) -> None:
        self.outputs.write("stderr", text)
        if self._cell.by_instructor and len(self.reply.complaint) < 1000 and _instructor_is_writing():
            self.reply.complaint += printable(text[:1000])

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        """IPython's own tracebacks are slow to make; `describe` replaces them."""
        if self._depth > 0 and (error := sys.exception()) is not None:
            self.reply.error = describe(error)

    def showsyntaxerror(self, *args: Any, **kwargs: Any) -> None:
        self.showtraceback()

    def showindentationerror(self) -> None:
        self.showtraceback()

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def enable_matplotlib(self, gui: Any = None) -> Any:
        return super().enable_matplotlib("inline")

    def ask_exit(self) -> None:
        raise SystemExit


def _instructor_is_writing() -> bool:
    """nbgrader fails a test on any stderr. We do so only if the test said it, not the student's noise."""
    for frame, _ in traceback.walk_stack(None):
        if str(frame.f_globals.get("__name__")).partition(".")[0] in _NOISE_MAKERS:
            return False
        if frame.f_code.co_filename in _cell_files:
            return _cell_files[frame.f_code.co_filename]
    return False


def describe(error: BaseException) -> Error:
    """The error with only the notebook's own lines in its traceback."""
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__, 60) if frame.filename in _cell_files
    ]
    places = (
        f"line {frame.lineno} in {frame.name}:\n    {shorten(frame.line or '')}\n" for frame in frames[:8]
    )
    lines = "".join(places).replace(" in <module>", " of the cell")
    try:
        message = str(error)
    except Exception:
        message = ""
    if isinstance(error, SyntaxError):
        message, lines = str(error.msg), f"line {error.lineno}:\n    {shorten((error.text or '').strip())}\n"
    is_memory = isinstance(error, MemoryError) or "DefaultCPUAllocator" in message
    return Error(
        name="MemoryError" if is_memory else printable(type(error).__name__),
        message=printable(shorten(message)),
        traceback=printable(lines),
        missing_module=printable(str(error.name)) if isinstance(error, ModuleNotFoundError) else "",
    )
