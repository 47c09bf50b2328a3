"""Takes the pictures of the real program again: `.venv/bin/python -m docs.pictures.take`."""

from pathlib import Path

from docs.pictures import phones
from kiosk.rules.gringo.view import Place
from kiosk.table.inputs import OnPhone, SeatBot, Sit
from kiosk.table.people import Person
from tests.games.eleven.screen.positions import SIX, record
from tests.rules.eleven import rig
from tests.screen.film import studio
from tests.table.deals import all_ready, stacked

HERE = Path(__file__).parent
SIZE = 1280, 720


def keep(film, name):
    film.wait(1)
    film.window.pixels().quantize(255, kmeans=2).save(HERE / f"{name}.png", optimize=True)


def lobby(film):
    with film.table(size=SIZE) as family:
        family.app.loop.send(
            Sit(1, Person("Inês")), Sit(2, Person("Avó Lurdes")), SeatBot(4, "normal")
        )
        family.until(lambda: len(family.snapshot.lobby) == 3)
        keep(film, "lobby")


def call_and_count(film):
    """On the last discard of a game, the grandmother beats Inês to a seven, and wins by it."""
    hands = {1: "9C 3S QD 4D", 2: "7D 2D AH KH", 4: "5S JC 2H 6C"}
    turn = [{"seat": 2, "do": "draw"}, {"seat": 2, "do": "discard"}, {"do": "race", "seats": []}]
    moves = [{"seat": 1, "do": "block"}, *turn, {"seat": 4, "do": "draw"}]
    with film.table(all_ready(stacked(hands, "8C 7S")) + moves, size=SIZE) as family:
        film.wait(1)
        family.tap("pile")
        family.until_race()
        film.shoot(0.6, every=0.1)
        film.press(2)
        film.wait(0.04)
        film.press(1)
        film.shoot(1.2, every=0.05)
        family.tap(Place(2, 1))
        film.shoot(0.8, every=0.05)
        film.shoot(8.4, every=0.12)
        film.save_gif(HERE / "call.gif", width=720)


def eleven(film):
    """Three are down, and João's discard is offered to Inês."""
    down = {
        3: ("6S 6H 6D", "9S 10S JS QS"),
        5: ("7H 7D 7C", "AS 2S JK 4S"),
        6: ("KH KS KD", "9H 10H JH QH"),
    }
    hands = {seat: " ".join(melds) for seat, melds in down.items()}
    hands[1] = "7S 8S 4H 8H 9C KC AD 2D 3D JD JK"
    match = rig.Match(SIX)
    match.do(rig.stacked(SIX, hands, "2H 3H 5H 5S 3S 4D"))
    for seat, melds in down.items():
        match.goes_down(seat, *melds)
        match.discard(seat)
    with film.table(record(match), size=SIZE) as family:
        family.until_race()
        family.tap((1, "hand"))
        family.tap((1, "shield"))
        keep(film, "eleven")


def television(film):
    """Avó Lurdes has discarded a Queen, and the race for it is open."""
    hands = {1: "9C 3S 8D 4D", 2: "7D 2D AH KH", 3: "5S JC 2H 6C", 4: "AS 3C 6D 9H"}
    turn = [{"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}, {"do": "race", "seats": [3]}]
    moves = [*turn, {"seat": 3, "do": "show", "slot": 1}]
    moves += [{"seat": 2, "do": "draw"}, {"seat": 2, "do": "discard"}]
    with film.table(all_ready(stacked(hands, "5H QH")) + moves, size=SIZE, tv=True) as family:
        family.until(lambda: len(family.snapshot.invitations) == len(hands))
        family.app.loop.send(*(OnPhone(seat, True) for seat in hands))
        family.until_race()
        keep(film, "tv")


if __name__ == "__main__":
    with studio() as film:
        lobby(film)
        call_and_count(film)
        eleven(film)
        television(film)
    phones.take()
