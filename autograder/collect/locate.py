"""Which of a student's cells is which of the instructor's."""

from collections.abc import Callable, Sequence

from autograder.collect.reading import Cell, names_defined
from autograder.collect.template import Slot, Template
from autograder.plain.answers import MAGIC

# From the surest sign that a cell fills a slot to the weakest.
_SIGNS: tuple[Callable[[Cell, Slot], bool], ...] = (
    lambda cell, slot: cell.grade_id == slot.grade_id,
    lambda cell, slot: bool(cell.id) and cell.id == slot.cell_id and not cell.grade_id,
    lambda cell, slot: cell.source.split(maxsplit=2)[:2] == [MAGIC, slot.grade_id],
    lambda cell, slot: slot.is_locked and cell.source.strip() == slot.released.strip(),
    lambda cell, slot: (
        slot.is_answer
        and slot.cell_type == "code"
        and bool(names_defined(slot.source) & names_defined(cell.source))
        and (cell.cell_type == "code" or "```" not in cell.source)
    ),
)


def locate(template: Template, cells: Sequence[Cell]) -> dict[str, int]:
    """Where each slot is filled, by grade id. Of two copies the later counts, as in nbgrader."""
    found: dict[str, int] = {}
    for fills in _SIGNS:
        for slot in template.slots:
            if slot.grade_id not in found:
                taken = set(found.values())
                matches = [i for i, cell in enumerate(cells) if i not in taken and fills(cell, slot)]
                # Of two copies of an answer, an untouched one is not the one that was meant.
                written = [
                    i
                    for i in matches
                    if cells[i].source.strip() not in (slot.released.strip(), f"{MAGIC} {slot.grade_id}")
                ]
                if matches:
                    found[slot.grade_id] = (written if slot.is_answer and written else matches)[-1]
    return found | _by_position(template, cells, found) if len(found) < len(template.slots) else found


def _by_position(template: Template, cells: Sequence[Cell], found: dict[str, int]) -> dict[str, int]:
    """An answer that nothing else identifies is the first cell of its type after the one that it follows."""
    places = _places(template, cells, found)
    taken, guessed = set(places.values()), {}
    answers = {
        slot.grade_id: slot for slot in template.slots if slot.is_answer and slot.grade_id not in found
    }
    for rank, model in enumerate(template.model):
        if model.grade_id in answers and rank - 1 in places:
            position = places[rank - 1] + 1
            while position < len(cells) and position not in taken:
                if (
                    cells[position].cell_type == model.cell_type
                    and cells[position].source.strip()
                    and not cells[position].grade_id
                ):
                    guessed[model.grade_id] = places[rank] = position
                    taken.add(position)
                    break
                position += 1
    return guessed


def _places(template: Template, cells: Sequence[Cell], found: dict[str, int]) -> dict[int, int]:
    """From a cell's rank in the instructor's notebook to its place in the student's, statements included."""
    places = {
        rank: found[model.grade_id] for rank, model in enumerate(template.model) if model.grade_id in found
    }
    free: dict[str, list[int]] = {}
    for position in sorted(set(range(len(cells))) - set(found.values()), reverse=True):
        free.setdefault(cells[position].source.strip(), []).append(position)
    for rank, model in enumerate(template.model):
        if not model.grade_id and model.source.strip() and (copies := free.get(model.source.strip())):
            places[rank] = copies.pop()
    return places


def in_model_order(template: Template, cells: Sequence[Cell]) -> list[Cell]:
    """A cell that the student added stays in front of the instructor's cell that it precedes."""
    ranks = {position: rank for rank, position in _places(template, cells, locate(template, cells)).items()}
    following = len(template.model)
    for position in reversed(range(len(cells))):
        following = ranks.setdefault(position, following)
    return [cells[position] for position in sorted(range(len(cells)), key=ranks.__getitem__)]
