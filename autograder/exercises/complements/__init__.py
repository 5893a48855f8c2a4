"""08-complements"""

from reference import answers

ANSWER_KEY = [answers.complements]
