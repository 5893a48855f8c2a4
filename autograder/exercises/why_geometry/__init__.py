"""01-why-geometry"""

from reference import answers

ANSWER_KEY = [answers.exercise_1, answers.exercise_11]
