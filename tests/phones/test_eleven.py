"""What a phone says of Eleven's pile and scores."""

import time

from kiosk.table import inputs
from tests.games.eleven.screen.positions import record
from tests.phones.client import wait_for
from tests.rules.eleven.rig import INES, RUI, Match


def take_button(phone):
    buttons = phone.page["layout"].get("buttons", ())
    return next((each for each in buttons if each["tap"] == ["pile"]), None)


def test_the_discard_is_named_once_it_has_shown_and_greyed_once_it_is_dead(home):
    match = Match().deal(stock="KH")
    match.draw(INES)
    table = home(record(match), shows_cards=False, speed=20)
    ines, rui = table.pair(INES), table.pair(RUI)
    ines.tap("drop", "KH", 0, "pile")
    assert wait_for(lambda: take_button(rui))["label"] == "Take the discard"
    assert "face" not in rui.page["layout"]["top"]
    table.send(inputs.Shown(table.match.race.number, time.monotonic_ns()))
    wait_for(lambda: take_button(rui)["label"] == "Take the King of hearts")
    assert take_button(rui)["pale"]
    assert "dead" not in rui.page["layout"]["top"]
    rui.tap("stock")
    wait_for(lambda: rui.page["layout"]["top"].get("dead"))
    assert rui.page["layout"]["top"]["label"] == "Top discard: the King of hearts, out of play"


def test_the_result_reaches_a_phone_whose_robot_ended_the_match(home):
    table = home(record(Match(levels=[1]).deal(), bots=(2, 3, 4)), speed=1000)
    phone = table.pair(INES)
    table.send(inputs.TakeOver(INES, "normal"))
    wait_for(lambda: phone.page["status"] == "The match is over.", timeout=60)
    totals = table.match.view.totals
    ranked = [int(totals[row["seat"]]) for row in phone.page["layout"]["scores"]]
    assert ranked == sorted(map(int, totals.values()))
    assert ("win" in phone.page["story"], phone.faces()) == (True, [])
