"""The lobby: the seats round the edge, and the choice of game in the middle."""

from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.history import HistoryPage
from kiosk.screen.host import Host
from kiosk.screen.pages.menu import MenuPage
from kiosk.screen.pages.options import OptionsPage
from kiosk.screen.pages.seating import LobbySeats
from kiosk.screen.pages.switches import draw_language
from kiosk.screen.pages.tiles import Tiles
from kiosk.screen.painter import Painter
from kiosk.screen.places import SIDE_SEATS, sides
from kiosk.screen.scene import CENTRE, Picture, Pose
from kiosk.table.inputs import AskAge, Choose, Learn, Resume
from kiosk.table.lobby import way_to_go_on, youngest
from kiosk.table.players import name_of
from kiosk.table.snapshot import Result, Snapshot

_PILL, _GAP, _NEWS_WIDTH = 60, 12, 1500


class LobbyPage:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._seating, self._tiles = LobbySeats(host), Tiles(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        rise = 66 if self._host.upright else 0
        if snapshot.asking_age:
            paint.add(Picture("ask", CENTRE.at(0, rise), "moments/button", 220))
        else:
            self._tiles.draw(paint, CENTRE.at(0, rise), snapshot.preferences.game)
        for seat, side in zip(SIDE_SEATS, sides(self._host.upright), strict=False):
            if snapshot.asking_age:
                self._draw_question(paint, seat, side.at(0, rise))
            elif not self._seating.is_writing_on(seat):  # A keyboard lies where these rows do.
                self._draw_pills(paint, snapshot, seat, side.at(0, 0.7 * rise - 250))
                self._draw_news(paint, snapshot, seat, side.at(0, 0.4 * rise - 319))
        self._seating.draw(paint, snapshot)

    def _draw_question(self, paint: Painter, seat: Seat, side: Pose) -> None:
        question = say("Who is the youngest?")
        why = say("The youngest starts. Press your button, or tap your seat")
        paint.text(("ask", seat), side.at(0, -150), question, theme.TITLE, bold=True, width=900)
        paint.text(("why", seat), side.at(0, -212), why, colour=theme.GOLD, width=900)
        back, spot = partial(self._host.send, AskAge(False)), side.at(0, -284)
        paint.button(("back", seat), spot, (200, _PILL), say("Back"), back, icon="back")

    def _draw_pills(self, paint: Painter, snapshot: Snapshot, seat: Seat, row: Pose) -> None:
        host, chosen = self._host, snapshot.preferences
        game = host.games.base_of(chosen.game)
        is_real = game.name != chosen.game
        pills = []
        if game.lesson:
            learn = Learn(game.name, seat)
            pills.append(("learn", say("Learn"), "bulb", 200, partial(host.send, learn)))
        if game.real:
            switch = partial(host.send, Choose({"game": game.name if is_real else game.real.name}))
            pills.append(("real", say("Real cards"), "check" if is_real else "cards", 270, switch))
        pills += [
            ("family", say("Family"), "crown", 190, partial(host.open, HistoryPage(host, seat))),
            ("options", say("Options"), "tools", 190, partial(host.open, OptionsPage(host, seat))),
            ("more", say("More"), "menu", 150, partial(host.open, MenuPage(host, seat))),
        ]
        left = -(sum(width + _GAP for _, _, _, width, _ in pills) + 120) / 2
        for key, label, icon, width, action in pills:
            pose, colour = row.at(left + width / 2, 0), theme.GOLD if icon == "check" else None
            paint.button((key, seat), pose, (width, _PILL), label, action, colour=colour, icon=icon)
            left += width + _GAP
        draw_language(paint, host, chosen, ("language", seat), row.at(left + 60, 0), (120, _PILL))

    def _draw_news(self, paint: Painter, snapshot: Snapshot, seat: Seat, row: Pose) -> None:
        key = "news", seat
        people = {each: player for each, player in snapshot.lobby.items() if not player.bot}
        if snapshot.unfinished:
            self._draw_resume(paint, snapshot.unfinished, seat, row)
        elif len(people) > 1 and (seats := youngest(people)):
            self._draw_youngest(paint, snapshot, seat, row, seats)
        elif not any(button.wired for button in snapshot.buttons.values()):
            keys = say("No arcade buttons found: race on the screen, or with keys 1 to 6")
            paint.text(key, row, keys, theme.SMALL, theme.MIST)

    def _draw_youngest(
        self, paint: Painter, snapshot: Snapshot, seat: Seat, row: Pose, seats: list[Seat]
    ) -> None:
        """The table is not going to ask, so it says what it takes for granted."""
        if len(seats) > 1:
            paint.text(("news", seat), row, say("The youngest taps Play, and starts"))
            return
        label = say("{name} starts", name=name_of(seats[0], snapshot.lobby[seats[0]]))
        width = self._host.stage.measure(paint.translate(label), theme.BODY, True) + 110
        ask = partial(self._host.send, AskAge(True))
        paint.button(("starts", seat), row, (width, 54), label, ask, icon="pencil")

    def _draw_resume(self, paint: Painter, match: Result, seat: Seat, row: Pose) -> None:
        host = self._host
        label = way_to_go_on(host.games[match.game], match.players)
        width = min(_NEWS_WIDTH, host.stage.measure(paint.translate(label), theme.BODY, True) + 110)
        go_on = partial(host.send, Resume())
        paint.button(
            ("resume", seat), row, (width, 54), label, go_on, colour=theme.PAPER, icon="play"
        )
