c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "geometric-data-analysis"
c.ClearSolutions.code_stub = {"python": "# Your code here\nraise NotImplementedError"}

c.Geograder.declarations = ["autograder.exercises"]
c.Geograder.cell_limits = {"seconds": 10, "memory_mb": 2048, "files_mb": 256}

# c.Geograder.timezone = "Europe/Paris"
# c.Geograder.late_policy = {"per_day": 0.1, "grace_minutes": 15}
# c.Geograder.assignments = {"03-graphs": {"due": "2027-02-01 23:59", "extensions": {}, "groups": {}}}

# nbgrader's own commands and formgrader use geograder's engine.
c.GenerateAssignment.preprocessors.insert(7, "autograder.release.reshape.MakeRoom")  # before SaveCells
c.GenerateAssignment.preprocessors.append("autograder.hooks.assign.AddChecks")
c.Autograde.sanitize_preprocessors = ["autograder.hooks.autograde.Grade"]
c.Autograde.autograde_preprocessors = []
c.HTMLExporter.preprocessors = ["autograder.hooks.formgrader.EscapeNames"]
c.ExportApp.plugin_class = "autograder.hooks.export.SafeCsv"
c.ExchangeFactory.release_feedback = "autograder.hooks.exchange.FreshFeedback"
c.ExchangeFactory.submit = "autograder.hooks.exchange.SubmitWithReceipt"
