"""07-gpu"""

from reference import answers

ANSWER_KEY = [answers.exercise_8, answers.exercise_14]
