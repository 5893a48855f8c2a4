"""04-deep-learning"""

from reference import answers

ANSWER_KEY = [answers.exercise_13, answers.exercise_16, answers.exercise_17]
