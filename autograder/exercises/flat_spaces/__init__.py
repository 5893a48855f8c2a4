"""02-flat-spaces"""

from reference import answers

ANSWER_KEY = [answers.exercise_2, answers.exercise_3]
