"""The marking page.

server      the routes, behind a token
desk        an assignment's questions, and each one's queue of answers
ledger      marks and rubrics, read from and written to the gradebook
"""
