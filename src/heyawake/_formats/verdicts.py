"""The line that heads a review, in text and in a picture."""

from .._explain.grades import Grade
from .._explain.reviews import Review
from .._terms import Status
from .._text.words import words_of


def verdict(review: Review, language: str = "en") -> str:
    if review.grade:
        return graded(review.grade, language)
    is_walls = review.status is Status.NONE and not review.conflict
    return words_of(language)["book"][f"verdict.{'walls' if is_walls else review.status}"]


def graded(grade: Grade, language: str = "en") -> str:
    words = words_of(language)
    level = words["sentences"][f"level.{grade.level}"]
    whole, part = f"{grade.score:.2f}".split(".")  # a language has its own decimal sign
    return words["book"]["verdict.unique"].format(level=level, whole=whole, hundredths=part)
