"""The lobby and the pause: the code, what the phones have chosen, and who is seated."""

from collections.abc import Iterator

from kiosk.controls.names import LEVEL_NAMES, points_of
from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.figures import Figures, wins_of
from kiosk.screen.host import Host
from kiosk.screen.pages.tiles import Tiles
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Picture, Pose
from kiosk.screen.tv.codes import draw_welcome
from kiosk.screen.tv.layout import Spot
from kiosk.screen.tv.seats import SeatRow
from kiosk.screen.tv.turns import pages_of, whose_turn
from kiosk.table import lobby
from kiosk.table.options import PACES, match_options
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Invitation, MatchState, Snapshot

_WELCOME: Spot = Pose(464, 690), 880, 732
_TOP = Pose(1412, 850)
OVERLAY: Spot = Pose(1412, 476), 968, 304
_WIDTH = OVERLAY[1]


class TvLobby:
    def __init__(self, host: Host) -> None:
        self._host, self._figures = host, Figures(host)
        self._tiles, self._seats = Tiles(host), SeatRow(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        has_robots = self._host.games[snapshot.preferences.game].levels
        players = {
            seat: each for seat, each in snapshot.lobby.items() if has_robots or not each.bot
        }
        self._seats.greetings.follow(snapshot.lobby, paint.now_ns)
        self._seats.draw(paint, snapshot, players, lambda _, each: self._note(snapshot, each))
        if snapshot.asking_age:
            _draw_heading(paint, "moments/button", say("Who is the youngest?"))
            _draw_call(
                paint, say("The youngest starts. Say so on your phone, or press your button")
            )
        else:
            self._tiles.draw(paint, _TOP, snapshot.preferences.game)
            self._draw_options(paint, snapshot)
            _draw_call(paint, self._what_next(snapshot))
        draw_welcome(paint, _WELCOME, snapshot.shared_invitation or Invitation())

    def _draw_options(self, paint: Painter, snapshot: Snapshot) -> None:
        stage, text = self._host.stage, "\n".join(map(paint.translate, self._options(snapshot)))
        pages = pages_of(text or paint.translate(say("The usual rules")), stage, 38, _WIDTH, 3)
        page = whose_turn(pages, stage, paint.now_ns)
        paint.text("options", OVERLAY[0].at(0, 68), page, 38, theme.MIST, width=_WIDTH, lines=3)

    def _options(self, snapshot: Snapshot) -> Iterator[Words]:
        """Those that are not the usual."""
        chosen = snapshot.preferences
        book = self._host.games[chosen.game].rules
        if not book.on_screen:
            yield say("Real cards")
        usual = {rule.key: rule.values[0] for rule in book.house_rules} | chosen.settings
        for rule, value, _ in match_options(book, chosen):
            if value != usual.get(rule.key):
                yield say("{what}: {value}", what=rule.title, value=rule.describe(value))
        if chosen.pace != "normal":
            yield say("{what}: {value}", what=say("Pace"), value=PACES[chosen.pace])

    def _what_next(self, snapshot: Snapshot) -> Words:
        games, chosen, left = self._host.games, snapshot.preferences, snapshot.unfinished
        if left:
            return lobby.way_to_go_on(games[left.game], left.players)
        if not (snapshot.shared_invitation and snapshot.shared_invitation.url):
            return say("Phones cannot join yet")
        if all(player.bot for player in snapshot.lobby.values()):
            return say("Point your phone's camera at the code")
        why_not, start = lobby.way_to_play(snapshot.lobby, chosen, games[chosen.game], SEATS[0])
        return say("Everybody in? Start on any phone") if start else why_not

    def _note(self, snapshot: Snapshot, player: Player) -> Words:
        if player.bot:
            return LEVEL_NAMES[player.bot]
        return wins_of(self._figures.of(snapshot.preferences.people), player.person)


def draw_pause(paint: Painter, host: Host, snapshot: Snapshot, match: MatchState) -> None:
    def note(seat: Seat, player: Player) -> Words:
        return points_of(match.standings[seat].total) if seat in match.players else say("Next deal")

    SeatRow(host).draw(paint, snapshot, match.everybody, note)
    _draw_heading(paint, "pages/cup", say("Paused"))
    if seats := sorted(snapshot.invitations.keys() & match.everybody.keys()):
        # Somebody is waiting for their cards, so theirs is the code that a camera should find.
        whose = whose_turn(seats, host.stage, paint.now_ns)
        draw_welcome(paint, _WELCOME, snapshot.invitations[whose], (whose, match.everybody[whose]))
        return
    if (seat := match.paused_by) and paint.can_write(name := name_of(seat, match.players[seat])):
        who = say("{name} paused the game", name=name)
        paint.text("paused by", OVERLAY[0].at(0, 80), who, 48, paint.colour_of(seat), width=_WIDTH)
    _draw_call(paint, say("Go on from any phone"))
    draw_welcome(paint, _WELCOME, snapshot.shared_invitation or Invitation())


def _draw_heading(paint: Painter, picture: str, words: Words) -> None:
    paint.add(Picture(("heading", "picture"), _TOP.at(0, 66), picture, 270))
    paint.text("heading", _TOP.at(0, -140), words, 88, bold=True, width=_WIDTH)


def _draw_call(paint: Painter, words: Words) -> None:
    """What to do next."""
    pose = OVERLAY[0].at(0, -88)
    paint.add(Box(("call", "box"), pose, _WIDTH, 128, theme.PANEL, 40))
    paint.text("call", pose, words, 48, theme.GOLD, bold=True, width=_WIDTH - 48, lines=2)
