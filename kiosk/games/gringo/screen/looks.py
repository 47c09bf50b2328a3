"""The cards on an open pad. They never outgrow it: what does not fit is on another page."""

from collections.abc import Iterator

from kiosk.games.gringo.screen.layout import cells
from kiosk.games.gringo.screen.spots import printed
from kiosk.rules.cards import Card
from kiosk.rules.gringo.view import GringoView
from kiosk.screen import theme
from kiosk.screen.board.board import Spot
from kiosk.screen.scene import Box, CardItem, Item, Tag, Text
from kiosk.table.helps import Helps

_GAP = 6


def pages(view: GringoView, helps: Helps, room: Spot) -> list[list[Item]]:
    """First what the seat is being shown now, and then what it may see again."""
    if not helps.memory or view.seat in view.unready:
        shown = [seen.card for seen in view.seen]
    else:
        shown = [seen.card for seen in view.seen if seen[:2] == view.looking_at]
    faces = [view.drawn] if view.drawn and not (helps.memory and view.taken) else shown
    found = [_in_a_row(view, faces, helps, room)] if faces else []
    if helps.memory and view.seat not in view.unready:
        found += _as_they_lie(view, helps, room)
    return [[item for card in page for item in _drawn(card, helps)] for page in found]


def _drawn(card: CardItem, helps: Helps) -> Iterator[Item]:
    """Only a back prints its tag, so a face has its slot's number put on its corner."""
    yield printed(card, helps)
    if card.tag and card.face:
        corner = card.pose.at(16 - card.width / 2, 16 - card.height / 2)
        yield Box((card.key, "disc"), corner, 28, 28, theme.INK, 14)
        yield Text((card.key, "slot"), corner, str(card.tag.number), theme.SMALL, theme.PAPER, True)


def _in_a_row(view: GringoView, faces: list[Card], helps: Helps, room: Spot) -> list[CardItem]:
    pose, _, height = room
    width = height / theme.CARD_SHAPE * helps.print_size
    spots = (pose.at((n - (len(faces) - 1) / 2) * (width + 8), 0) for n in range(len(faces)))
    return [
        CardItem((view.seat, "secret", index), spot, width, height, face)
        for index, (spot, face) in enumerate(zip(spots, faces, strict=True))
    ]


def _as_they_lie(view: GringoView, helps: Helps, room: Spot) -> list[list[CardItem]]:
    """A small copy of the seat's slots: two rows to a page, or one in large print."""
    pose, width, height = room
    known = {seen.slot: seen.card for seen in view.seen if seen.owner == view.seat}
    places = {slot: cells()[slot - 1] for slot in view.filled(view.seat)}
    rows = 1 if helps.large_print else 2
    columns = max(2, 1 + max((column for column, _ in places.values()), default=0))
    step_x, step_y = min(width / columns, 1.1 * height / rows), (height + _GAP) / rows
    found: dict[int, list[CardItem]] = {}
    for slot, (column, row) in sorted(places.items()):
        page, line = divmod(row, rows)
        spot = pose.at((column - (columns - 1) / 2) * step_x, (line - (rows - 1) / 2) * step_y)
        key, size = (view.seat, "again", slot), (step_x - _GAP, step_y - _GAP)
        tag = Tag(slot, theme.INK, theme.PAPER) if rows == 1 else None
        found.setdefault(page, []).append(
            CardItem(key, spot, *size, known.get(slot), "tile", tag=tag)
        )
    return [page for page in found.values() if any(card.face for card in page)] or [
        *found.values()
    ][:1]
