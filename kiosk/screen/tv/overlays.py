"""What comes up beside any page: arrivals, records, notices, and the code for one seat."""

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.effects import Confetti
from kiosk.screen.history.records import MEASURES, in_words
from kiosk.screen.host import Host
from kiosk.screen.pages.new_record import SECONDS, Fallen, NewRecords
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Key
from kiosk.screen.timeline import Timeline
from kiosk.screen.tv.codes import draw_seats_code
from kiosk.screen.tv.layout import Spot
from kiosk.screen.tv.notices import Notices
from kiosk.screen.tv.turns import whose_turn
from kiosk.table.emblems import emblem_of, picture_of, tune_of
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import MatchState, Snapshot

_GREETING_S = 5


class Overlays:
    """A seat's code stays until it is scanned. The rest cover it, but soon go by themselves."""

    def __init__(self, host: Host) -> None:
        self._host, self._records, self._notices = host, NewRecords(host), Notices(host)
        self._greeted: dict[tuple[Seat, str], Timeline] = {}
        self._invited: tuple[list[Seat], int] = [], 0

    def draw(self, paint: Painter, snapshot: Snapshot, spot: Spot, *, is_shared: bool) -> None:
        """If the spot `is_shared` with everybody's code, that has its turn too."""
        if not (snapshot.match and snapshot.match.paused):  # The pause draws a seat's code large.
            self._draw_code(paint, snapshot, spot, is_shared=is_shared)
        self._notices.draw(paint, snapshot, spot)
        if match := snapshot.match:
            self._draw_arrivals(paint, match, spot)
            if fallen := self._records.follow(snapshot, paint.now_ns):
                _draw_record(paint, snapshot, spot, fallen, match.players[fallen.seat])

    def _draw_code(
        self, paint: Painter, snapshot: Snapshot, spot: Spot, *, is_shared: bool
    ) -> None:
        seats, match = sorted(snapshot.invitations), snapshot.match
        if seats != self._invited[0]:
            self._invited = seats, paint.now_ns
        elapsed_ns = paint.now_ns - self._invited[1]
        turns: list[Seat | None] = [*seats, None] if is_shared else [*seats]
        if seats and (seat := whose_turn(turns, self._host.stage, elapsed_ns)):
            players = match.everybody if match else snapshot.lobby
            player = players.get(seat, Player(""))
            draw_seats_code(paint, spot, snapshot.invitations[seat], seat, player)

    def _draw_arrivals(self, paint: Painter, match: MatchState, spot: Spot) -> None:
        greeted, self._greeted = self._greeted, {}
        for seat, player in match.coming.items():
            emblem, colour = emblem_of(seat, player), theme.SEAT[player.colour]
            if not (line := greeted.get((seat, emblem))):
                line = Timeline(paint.now_ns)
                self._host.sound(tune_of(emblem))
                self._host.stage.wake(_GREETING_S + 0.01)
            self._greeted[seat, emblem] = line
            if paint.now_ns < line.ns(_GREETING_S):
                words = say("You are in the next deal"), name_of(seat, player)
                with paint.together(spot[0], line.pop(0)):
                    _draw_card(paint, (seat, "greeting"), spot, picture_of(emblem), colour, *words)


def _draw_record(
    paint: Painter, snapshot: Snapshot, spot: Spot, fallen: Fallen, player: Player
) -> None:
    (measure, seat, value, line), (pose, width, _) = fallen, spot
    title, prize = MEASURES[measure]
    words = say("{above}\n{below}", above=title, below=in_words(measure, value))
    if not snapshot.preferences.calm:
        paint.add(Confetti("record confetti", pose, "burst", 480, tweens=line.progress(0.9, 1.6)))
    with paint.together(pose, line.pop(0.9) + line.vanish(SECONDS - 0.4, 0.3)):
        picture = picture_of(emblem_of(seat, player))
        _draw_card(paint, "new record", spot, picture, theme.GOLD, words, say("New record!"))
        paint.emblem(("new record", "prize"), pose.at(200 - width / 2, -80), prize, theme.GOLD, 100)


def _draw_card(
    paint: Painter, key: Key, spot: Spot, picture: str, fill: Colour, words: Words, title: Words
) -> None:
    pose, width, _ = spot
    middle, room = pose.at(120, 0), width - 280
    paint.add(Box((key, "box"), *spot, fill, 32, theme.PAPER, 6, shadow=6))
    paint.emblem((key, "who"), pose.at(130 - width / 2, 0), picture, fill, 210)
    if paint.can_write(title):
        paint.text((key, "title"), middle.at(0, 80), title, 56, theme.INK, bold=True, width=room)
    paint.text(key, middle.at(0, -40), words, 42, theme.INK, width=room, lines=3)
