"""Quizzes and exams.

scoring     the verdict on each typed answer, given a variant's numbers
variants    drawing, checking and remembering each student's numbers
notebook    a variant as a notebook, and the bundle beside it
judge       from a submitted notebook to its record
paper       a variant and its key as PDF
transcript  answers and marks that TAs typed into a spreadsheet
"""
