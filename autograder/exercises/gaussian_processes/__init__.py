"""09-gaussian-processes"""

from reference import answers

ANSWER_KEY = [answers.talk]
