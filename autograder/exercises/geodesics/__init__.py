"""05-geodesics"""

from reference import answers

ANSWER_KEY = [answers.exercise_6, answers.exercise_18]
