"""06-distributions"""

from reference import answers

ANSWER_KEY = [answers.exercise_7, answers.exercise_12, answers.exercise_15]
