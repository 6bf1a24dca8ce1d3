"""Who is ready at the open prompt. A mark is kept on its seat, and lapses with its prompt."""

from collections.abc import Collection

import msgspec

from ledger.rules.outings import CharacterId
from sessions.models import Expedition, Seat
from sessions.rules.engine.readiness import Mark, Marks
from sessions.rules.engine.records import as_json
from sessions.store.position import Position


def marks_at(position: Position) -> Marks:
    game = position.game
    if not game.question:
        return {}
    present = {delver.id for delver in game.state.present}
    marks = {
        CharacterId(seat.number): msgspec.convert(seat.mark, Mark)
        for seat in position.seating.seats
        if seat.mark and seat.number in present
    }
    return {number: mark for number, mark in marks.items() if mark.prompt == game.question[0].id}


def players_at(position: Position) -> list[CharacterId]:
    """Those whose readiness is awaited, in seat order. Nobody waits for the GM's characters."""
    played, state = position.seating.played, position.game.state
    return [delver.id for delver in state.delvers if delver.able and delver.id in played]


def set_marks(position: Position, characters: Collection[int], mark: Mark | None) -> None:
    seats = [seat for seat in position.seating.seats if seat.number in characters]
    for seat in seats:
        seat.mark = as_json(mark)
    Seat.objects.filter(pk__in=[seat.pk for seat in seats]).update(mark=seats[0].mark)


def clear_marks(expedition: Expedition) -> None:
    """After an undo the same prompt id may come to stand for another question."""
    Seat.objects.filter(expedition=expedition).update(mark=None)
