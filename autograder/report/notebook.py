"""The autograded notebook, which formgrader shows without any filter of its own."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from autograder.plain.panel import as_html
from autograder.record.result import CellRecord, NotebookRecord, View
from autograder.report.markup import defuse_tex, image_finder, render_markdown, safe_output
from autograder.run.messages import Output

_MAY_BE_ACTIVE = re.compile(r"<|\][(:]|```|~~~")  # HTML, links and fences


def autograded_notebook(record: NotebookRecord, files: Mapping[str, Path]) -> dict[str, Any]:
    cells = [_cell(cell, files) for cell in record.cells]
    if record.problem:
        notice = CellRecord("markdown", View(f"**This notebook could not be graded:** {record.problem}."))
        cells.insert(0, _cell(notice, files))
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    metadata = {"language_info": {"name": "python", "pygments_lexer": "ipython3"}}
    metadata |= {"kernelspec": record.kernelspec} if record.kernelspec else {}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _cell(record: CellRecord, files: Mapping[str, Path]) -> dict[str, Any]:
    cell: dict[str, Any] = {"cell_type": record.cell_type, "source": record.graded.source, "metadata": {}}
    if record.nbgrader:
        cell["metadata"]["nbgrader"] = record.nbgrader
    if record.cell_type == "code":
        return cell | {"execution_count": None, "outputs": _outputs(record)}
    if record.cell_type == "raw":
        cell["metadata"]["raw_mimetype"] = "text/plain"  # which no HTML page includes
    elif not _MAY_BE_ACTIVE.search(record.graded.source):
        cell["source"] = defuse_tex(record.graded.source)
    elif not record.by_instructor or record.attachments or "attachment:" in record.graded.source:
        # One line of HTML, which no Markdown parser will read in a second way.
        rendered = render_markdown(record.graded.source, image_finder(record.attachments, files))
        cell["source"] = f"<div>{rendered}</div>".replace("\r", "").replace("\n", "&#10;")
    return cell


def _outputs(record: CellRecord) -> list[dict[str, Any]]:
    outputs = [_output(output) for output in record.graded.outputs]
    if error := record.graded.error:
        outputs.append(
            {
                "output_type": "error",
                "ename": error.name,
                "evalue": error.message,
                "traceback": [error.show()],
            }
        )
    if record.exercise or (record.checks and (record.score is None or record.nbgrader["solution"])):
        data = {"text/plain": "pending" if record.score is None else repr(record.score)}
        data["text/html"] = defuse_tex(as_html(record.checks))
        data["text/html"] += "".join(
            f"<p>Judged with the reference's {name}.</p>" for name in record.stand_ins
        )
        outputs.append(
            {"output_type": "execute_result", "data": data, "metadata": {}, "execution_count": None}
        )
    return outputs


def _output(output: Output) -> dict[str, Any]:
    mime, content = safe_output(output)
    if output.kind in ("stdout", "stderr"):
        return {"output_type": "stream", "name": output.kind, "text": content}
    data = {"text/plain": output.data.get("text/plain", ""), mime: content}
    if output.kind == "result":
        return {"output_type": "execute_result", "data": data, "metadata": {}, "execution_count": None}
    return {"output_type": "display_data", "data": data, "metadata": {}}
