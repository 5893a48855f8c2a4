c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "geometric-data-analysis"
c.ClearSolutions.code_stub = {"python": "# Your code here\nraise NotImplementedError"}

c.Geograder.declarations = "autograder.exercises"
c.Geograder.cell_limits = {"seconds": 10, "memory_mb": 2048, "files_mb": 256}

# nbgrader's own commands and formgrader use geograder's engine.
c.GenerateAssignment.preprocessors.append("autograder.hooks.assign.AddChecks")
c.Autograde.sanitize_preprocessors = ["autograder.hooks.autograde.Grade"]
c.Autograde.autograde_preprocessors = []
c.HTMLExporter.preprocessors = ["autograder.hooks.formgrader.EscapeNames"]
c.ExportApp.plugin_class = "autograder.hooks.export.SafeCsv"
