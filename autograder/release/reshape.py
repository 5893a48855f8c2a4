from typing import Any

from nbgrader import api
from nbgrader.preprocessors import SaveCells

from autograder.record.cells import reshape


class MakeRoom(SaveCells):
    """Runs before nbgrader's `SaveCells`, so that it finds the gradebook already in the notebook's shape."""

    def _create_notebook(self, nb: Any) -> None:
        try:
            notebook = self.gradebook.find_notebook(self.notebook_id, self.assignment_id)
        except api.MissingEntry:
            return
        if notebook.submissions:
            wanted = {
                api.GradeCell: self.new_grade_cells,
                api.SolutionCell: self.new_solution_cells,
                api.TaskCell: self.new_task_cells,
                api.SourceCell: self.new_source_cells,
            }
            reshape(self.gradebook.db, notebook, wanted)
