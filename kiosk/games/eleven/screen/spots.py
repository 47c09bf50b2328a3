"""Where each of Eleven's cards lies."""

from kiosk.games.eleven.screen.layout import Layout, depth_for, piles_for
from kiosk.games.eleven.screen.packing import Wish, cards_of, pack
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.coaching import note_spots
from kiosk.screen.board.panels import seat_panels
from kiosk.screen.scene import CENTRE


class Spots:
    def __init__(self, board: Board, view: ElevenView, *, shows_all: bool) -> None:
        """When it `shows_all`, every hand is open."""
        match, self._view = board.match, view
        piles = piles_for(len(match.players))
        self.stock, self.pile = piles.stock, piles.pile
        depth = depth_for(is_alone=match.alone is not None)
        rooms = seat_panels(match.players, board.host.upright, depth)
        self.notes = note_spots(board, rooms)
        """A lesson's notes keep their room, so that no meld moves as they come and go."""
        self.layouts = {
            seat: Layout(
                room,
                is_open=shows_all or seat in match.hands,
                is_robot=not match.players[seat].is_a_persons,
                is_alone=seat == match.alone and not shows_all,
            )
            for seat, room in rooms.items()
        }
        clear = [layout.kept_clear[:3] for layout in self.layouts.values()]
        middle = CENTRE.at(piles.width * 0.13, 0), piles.width * 3.1, piles.width * 1.75
        wishes = tuple(self._wish(board, seat) for seat in view.down)
        packed = pack(wishes, (*clear, middle, *self.notes.values()))
        self.melds: dict[int, Spot] = {}
        """The whole of each, by its number."""
        for seat, spots in zip(view.down, packed, strict=True):
            self.melds |= zip(self.numbers(seat), spots, strict=True)

    def numbers(self, owner: Seat) -> list[int]:
        """Of a seat's melds."""
        return [n for n, meld in enumerate(self._view.melds, 1) if meld.owner == owner]

    def laid(self, number: int) -> list[Spot]:
        """Each card of a meld."""
        return cards_of(self.melds[number], len(self._view.melds[number - 1].cards))

    def _wish(self, board: Board, seat: Seat) -> Wish:
        panel = self.layouts[seat].kept_clear
        rim = panel.pose.at(0, panel.inward * panel.depth / 2, 0 if panel.inward > 0 else 180)
        sizes = tuple(len(self._view.melds[n - 1].cards) for n in self.numbers(seat))
        return Wish(sizes, rim, board.turned_to_read(seat, panel.pose).angle)
