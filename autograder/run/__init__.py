"""Runs untrusted notebooks.

    grader ── judge, one per job    holds the cases, keeps the clock, answers the kernel's questions
       └───── zygote                a fresh interpreter that imports the notebook's libraries once
                └── warden          one per judge: forks a session, then kills it and clears its folder
                      └── session   confined; runs one notebook's cells
                            └── snapshot   a paused copy made at a test cell; answers the calls

A judge talks to its session over a socket that no ancestor reads, so a session inherits nothing of
another student's work or of the hidden cases.
"""
