"""03-graphs"""

from reference import answers

ANSWER_KEY = [answers.exercise_4, answers.exercise_5, answers.exercise_9, answers.exercise_10]
