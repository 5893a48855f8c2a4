"""Lines a submitted notebook up with its template: answers are the student's, tests the instructor's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from autograder.collect.locate import locate
from autograder.collect.reading import Cell
from autograder.collect.template import Slot, Template


@dataclass(frozen=True)
class Placed:
    cell: Cell
    slot: Slot | None = None

    def as_released(self) -> "Placed":
        if self.slot and self.slot.is_locked:
            return Placed(replace(self.cell, source=self.slot.released), self.slot)
        return self


def restore(template: Template, cells: Sequence[Cell]) -> tuple[list[Placed], list[str]]:
    """The notebook to grade, and a line on each kind of repair."""
    found = locate(template, cells)
    slot_at = {found[slot.grade_id]: slot for slot in template.slots if slot.grade_id in found}
    inserted: dict[int, list[Slot]] = {}
    last = -1
    for slot in template.slots:
        position = found.get(slot.grade_id)
        if position is not None and slot.is_test and position < last:  # it would run before its answer
            del slot_at[position]
            position = None
        if position is None:
            # As late as possible, after any cells in which the student may have answered instead.
            inserted.setdefault(min((i for i in slot_at if i > last), default=len(cells)), []).append(slot)
        elif slot.is_answer or slot.is_test:
            last = max(last, position)

    placed: list[Placed] = []
    for position in range(len(cells) + 1):
        for slot in inserted.get(position, []):
            # A fresh stub would overwrite a function that the student defined elsewhere.
            placed.append(Placed(Cell(slot.cell_type, "" if slot.is_answer else slot.source), slot))
        if position in slot_at:
            slot, cell = slot_at[position], cells[position]
            source = slot.source if slot.is_locked else cell.source
            placed.append(Placed(replace(cell, cell_type=slot.cell_type, source=source), slot))
        elif position < len(cells) and not _is_spare_stub(cells[position], template):
            placed.append(Placed(cells[position]))
    return placed, _repairs(template, cells, found, inserted)


def _is_spare_stub(cell: Cell, template: Template) -> bool:
    return any(
        slot.is_answer and (cell.grade_id, cell.source) == (slot.grade_id, slot.released)
        for slot in template.slots
    )


def _repairs(
    template: Template, cells: Sequence[Cell], found: dict[str, int], inserted: dict[int, list[Slot]]
) -> list[str]:
    pairs = [(cells[found[slot.grade_id]], slot) for slot in template.slots if slot.grade_id in found]
    copies = [cell.grade_id for cell in cells]
    kinds = {
        "put back in place": [slot for slots in inserted.values() for slot in slots],
        "recognised without metadata": [slot for cell, slot in pairs if cell.grade_id != slot.grade_id],
        "found twice": [slot for _, slot in pairs if copies.count(slot.grade_id) > 1],
        "given their type back": [slot for cell, slot in pairs if cell.cell_type != slot.cell_type],
        "reset to the instructor's": [
            slot for cell, slot in pairs if slot.is_locked and cell.source.strip() != slot.released.strip()
        ],
    }
    named = {kind: [slot.grade_id for slot in slots] for kind, slots in kinds.items() if slots}
    return [f"cells {kind}: {', '.join(ids) if len(ids) < 6 else 'many'}" for kind, ids in named.items()]
