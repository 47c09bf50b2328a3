"""The lobby: the seats round the edge, and the choice of game in the middle."""

from functools import partial

from kiosk.controls.names import mixed_number
from kiosk.locale import Words, listed, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.menu import MenuPage
from kiosk.screen.pages.options import OptionsPage
from kiosk.screen.pages.rules import rules_page
from kiosk.screen.pages.seating import Seating
from kiosk.screen.pages.switches import draw_language
from kiosk.screen.painter import Painter
from kiosk.screen.places import SIDE_SEATS, sides
from kiosk.screen.scene import CENTRE, CardItem, Pose
from kiosk.table.inputs import AskAge, Choose, Learn, Resume
from kiosk.table.players import name_of
from kiosk.table.snapshot import Result, Snapshot

_FAN = ("AS", "JD", "KH", "QC")


class LobbyPage:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._seating = Seating(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._draw_title(paint, snapshot)
        for seat, side in zip(SIDE_SEATS, sides(self._host.upright), strict=False):
            if snapshot.asking_age:
                self._draw_question(paint, seat, side)
                continue
            self._draw_news(paint, snapshot, seat, side)
            self._draw_games(paint, snapshot, seat, side.at(0, -112))
            # A keyboard's remembered names, or its warning, lie where this row does.
            if not self._seating.is_writing_on(seat):
                self._draw_doors(paint, snapshot, seat, side.at(0, -180))
        self._seating.draw(paint, snapshot)

    def _draw_title(self, paint: Painter, snapshot: Snapshot) -> None:
        fans = [CENTRE.at(-500, -10), CENTRE.at(500, 10, 180)]
        if self._host.upright:
            fans = [CENTRE.at(-200, 110)]
            title = self._host.games.base_of(snapshot.preferences.game).rules.title
            paint.text("title", CENTRE.at(-30, 116), title, 100, bold=True, align="left", width=380)
        for side, fan in enumerate(fans):
            for index, card in enumerate(_FAN):
                pose = fan.at(0, -130, 21 - index * 14).at(0, 130)
                paint.add(CardItem(("fan", side, index), pose, 100, 140, card, "powers"))

    def _draw_question(self, paint: Painter, seat: Seat, side: Pose) -> None:
        question, why = (
            say("Who is the youngest?"),
            say("The youngest starts. Press your button, or tap your seat"),
        )
        paint.text(("ask", seat), side.at(0, -60), question, theme.TITLE, bold=True, width=700)
        paint.text(("why", seat), side.at(0, -116), why, colour=theme.GOLD, width=700)
        back = partial(self._host.send, AskAge(False))
        paint.button(("back", seat), side.at(0, -180), (200, 56), say("Back"), back, icon="back")

    def _draw_news(self, paint: Painter, snapshot: Snapshot, seat: Seat, side: Pose) -> None:
        if snapshot.unfinished:
            players = snapshot.unfinished.players
            title = self._host.games[snapshot.unfinished.game].rules.title
            people = {s: each for s, each in players.items() if each.is_a_persons} or players
            names = listed(name_of(each, player) for each, player in people.items())
            label = say("Go on with {game}: {names}", game=title, names=names)
            go_on, pose = partial(self._host.send, Resume()), side.at(0, -39)
            paint.button(
                ("resume", seat),
                pose,
                (704, 66),
                label,
                go_on,
                colour=theme.PAPER,
                icon="play",
                text_size=theme.BODY if len(people) < 4 else theme.SMALL,
            )
            return
        if snapshot.last:
            last = say("Last match: {scores}", scores=_scores(snapshot.last))
            paint.text(("news", seat), side.at(0, -39), last, 26, bold=True, width=704, lines=2)
            return
        news = say("Press your button, or tap your seat, to join")
        paint.text(("news", seat), side.at(0, -24), news, 26, bold=True, width=704)
        paint.text(("inputs", seat), side.at(0, -58), _inputs(snapshot), 20, theme.MIST, width=704)

    def _draw_games(self, paint: Painter, snapshot: Snapshot, seat: Seat, row: Pose) -> None:
        games = self._host.games
        base = games.base_of(snapshot.preferences.game)
        real = base.name != snapshot.preferences.game
        step = 360 / len(games.listed)
        chips = [
            (
                game.name,
                game.rules.title,
                game.real.name if real and game.real else game.name,
                game is base,
                (i + 0.5) * step - 356,
                step - 8,
            )
            for i, game in enumerate(games.listed)
        ]
        if base.real:
            other = base.name if real else base.real.name
            chips.append(("real", say("Real cards"), other, real, 122, 228))
        for key, label, choice, is_on, x, width in chips:
            paint.button(
                (key, seat),
                row.at(x, 0),
                (width, 60),
                label,
                partial(self._host.send, Choose({"game": choice})),
                colour=theme.GOLD if is_on else None,
                icon="check" if is_on else "",
            )
        pose = row.at(298, 0)
        draw_language(paint, self._host, snapshot.preferences, ("language", seat), pose, (108, 60))

    def _draw_doors(self, paint: Painter, snapshot: Snapshot, seat: Seat, row: Pose) -> None:
        host = self._host
        people = [each for each, player in snapshot.lobby.items() if not player.bot]
        game = host.games.base_of(snapshot.preferences.game)
        learn = Learn(game.name, people[-1] if len(people) == 1 else seat)
        doors = (
            ("learn", say("Learn to play"), "bulb", 228, partial(host.send, learn)),
            ("rules", say("Rules"), "book", 154, partial(host.open, rules_page(host, seat))),
            ("options", say("Options"), "tools", 162, partial(host.open, OptionsPage(host, seat))),
            ("more", say("More"), "plus", 136, partial(host.open, MenuPage(host, seat))),
        )
        left = -352.0
        for key, label, icon, width, enter in doors if game.lesson else doors[1:]:
            pose = row.at(left + width / 2, 0)
            paint.button((key, seat), pose, (width, 54), label, enter, icon=icon, text_size=22)
            left += width + 8


def _scores(result: Result) -> Words:
    """Whoever won comes first."""
    ranked = sorted(result.players.items(), key=lambda each: not result.standings[each[0]].leads)
    return listed(
        say(
            "{name}\u00a0({total})",
            name=name_of(seat, player),
            total=mixed_number(result.standings[seat].total),
        )
        for seat, player in ranked
    )


def _inputs(snapshot: Snapshot) -> Words:
    if any(button.wired for button in snapshot.buttons.values()):
        return say("Race with the arcade buttons, the screen, or keys 1 to 6")
    return say("No arcade buttons found: race on the screen, or with keys 1 to 6")
