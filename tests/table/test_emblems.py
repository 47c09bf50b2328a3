from kiosk.rules.actions import SEATS
from kiosk.table.emblems import ROBOT, emblem_of, picture_of
from kiosk.table.people import EMBLEMS
from kiosk.table.players import Player
from tools.pictures import PICTURES


def test_each_seat_has_its_own_emblem_and_a_robot_has_the_robots():
    assert len({emblem_of(seat, Player("")) for seat in SEATS}) == len(SEATS)
    assert emblem_of(2, Player("Bip", bot="easy")) == ROBOT


def test_a_person_keeps_their_emblem_while_a_robot_stands_in():
    assert emblem_of(2, Player("Avó", bot="easy", away=True)) == "rooster"


def test_every_emblem_has_a_picture():
    for emblem in (*EMBLEMS, ROBOT):
        assert (PICTURES / f"{picture_of(emblem)}.png").exists()
