"""One code for everybody: who may take which seat, and a battery that goes flat."""

import pytest

from kiosk.loop import Loop
from kiosk.phones import absences, hosting
from kiosk.phones.sessions import MOST_UNSEATED
from kiosk.table import inputs
from kiosk.table.people import GUEST
from tests.phones.client import wait_for
from tests.phones.rig import free_port
from tests.phones.test_pairing import OPENING, redial


@pytest.fixture
def television(home):
    return lambda entries=None, **options: home(entries, tv=True, speed=10, **options)


def seated(table):
    phone = table.scan()
    phone.choose("Guest")
    wait_for(lambda: phone.token and phone.menu in ("lobby", "coming"))
    return phone


def playing(table, count=2):
    phones = [seated(table) for _ in range(count)]
    table.send(inputs.Start(1))
    wait_for(lambda: all(phone.faces() for phone in phones))
    return phones


def test_everybody_scans_the_one_code_that_is_printed(television):
    table = television()
    phones = [seated(table) for _ in range(3)]
    assert [phone.page["seat"] for phone in phones] == [1, 2, 3]
    assert table.addresses == [table.snapshot.shared_invitation.url]


def test_the_code_changes_when_the_last_person_gets_up(television):
    table = television()
    first, second = seated(table), seated(table)
    wait_for(lambda: "Player 2" in first.items())
    first.choose("Player 1", "Get up")
    wait_for(lambda: first.menu == "arrival" and "Player 1" not in second.items())
    assert len(table.addresses) == 1
    second.choose("Player 2", "Get up")
    assert wait_for(lambda: first.dismissed).startswith("Everybody has left the table.")
    old, _ = wait_for(lambda: table.addresses[1:] and table.addresses)
    late = table.dial(old)
    assert "scan the code on the television" in wait_for(lambda: late.dismissed)


def test_in_a_match_the_code_gives_only_a_seat_in_the_next_deal(television):
    table = television()
    playing(table)
    late = table.scan()
    assert list(late.items()) == ["I am new", "Guest"]
    late.tap("seat", 1)
    late.choose("Guest")
    wait_for(lambda: late.menu == "coming")
    assert (late.page["seat"], list(table.match.coming), late.faces()) == (3, [3], [])
    late.choose("Not now")
    wait_for(lambda: late.menu == "arrival")
    assert table.snapshot.on_phone == {1, 2}


def test_a_seat_that_got_cards_in_the_meantime_is_not_given(television):
    table = television(OPENING)
    table.send(inputs.TakeSeat(1, GUEST, 7))
    assert wait_for(lambda: table.snapshot.seat_answers) == {1: (7, False)}
    assert table.snapshot.on_phone == set()


def test_a_full_table_says_so(television):
    table = television()
    table.send(*(inputs.SeatBot(seat, "easy") for seat in range(2, 7)))
    playing(table, 1)
    assert table.scan().page["menu"]["title"] == "The table is full"


def test_somebody_who_pressed_a_button_takes_that_seat(television):
    table = television()
    table.send(inputs.Join(4))
    phone = table.scan()
    phone.choose("Player 4")
    wait_for(lambda: phone.menu == "lobby")
    assert (phone.page["seat"], list(table.snapshot.lobby)) == (4, [4])


def test_a_seat_with_no_phone_gets_a_code_of_its_own(television):
    table = television(OPENING)
    url = wait_for(lambda: (each := table.snapshot.invitations.get(3)) and each.url)
    phone = table.dial(url)
    assert wait_for(lambda: phone.page and phone.faces()) == ["6C", "8C"]


def test_a_flat_battery_is_noticed_and_a_robot_takes_over(television, monkeypatch):
    monkeypatch.setattr(absences, "GRACE_S", 0)
    monkeypatch.setattr(hosting, "_CHECK_S", 0.01)
    table = television()
    first, second = playing(table)
    second.close()
    assert "Player 2's phone" in str(wait_for(lambda: table.snapshot.notices)["absent phone"])
    first.tap("pause")
    first.choose("Player 2", "Go on")
    wait_for(lambda: not table.match.paused and not table.snapshot.notices)
    assert table.match.players[2].away


def test_a_code_for_a_flat_battery_works_once_and_everybody_is_told(television):
    table = television()
    first, second, third = playing(table, 3)
    cards = second.faces()
    first.tap("pause")
    wait_for(lambda: first.menu == "pause")
    assert not [label for label in first.items() if label.startswith("Show a code")]
    second.close()
    first.choose("Show a code for Player 2")
    url = wait_for(lambda: (each := table.snapshot.invitations.get(2)) and each.url)
    wait_for(lambda: "A code for Player 2 is on the television." in third.refusals)
    borrowed = table.dial(url)
    wait_for(lambda: "A phone has scanned the code for Player 2." in third.refusals)
    borrowed.choose("Go on")
    assert wait_for(borrowed.faces) == cards
    for other in table.dial(url), table.dial(second.home, token=second.token):
        assert wait_for(lambda other=other: other.dismissed)


def test_the_code_is_taken_down_if_the_phone_comes_back(television):
    table = television()
    first, second = playing(table)
    second.close()
    first.tap("pause")
    first.choose("Show a code for Player 2")
    wait_for(lambda: table.snapshot.invitations)
    again = table.dial(second.home, token=second.token)
    wait_for(lambda: again.menu == "pause" and not table.snapshot.invitations)
    assert table.snapshot.on_phone == {1, 2}


def test_when_every_phone_has_gone_a_new_one_can_ask_for_a_code_or_end_the_match(television):
    table = television()
    (only,) = playing(table, 1)
    other = table.scan()
    assert "End the match" not in other.items()
    only.close()
    wait_for(lambda: {"Show a code for Player 1", "End the match"} <= other.items().keys())


def test_sitting_down_gives_no_claim_to_the_cards_of_an_unfinished_match(television):
    port = free_port()
    with television(port=port) as table:
        first, _ = playing(table)
    table = television(port=port, resumes=False)
    back = wait_for(lambda: redial(table, first))
    wait_for(lambda: back.menu == "waiting")
    stranger = seated(table)
    stranger.choose("Player 3", "2")
    wait_for(lambda: stranger.page["seat"] == 2)
    back.choose("Go on with Gringo: Player 1 and Player 2")
    wait_for(lambda: "layout" in back.page and stranger.menu == "arrival")
    assert table.snapshot.on_phone == {1}
    assert not any('"face"' in text for text in stranger.received)


def left_unfinished(television):
    """The table is started again, and offers to go on with a match at seats 1 and 2."""
    with television() as table:
        table.send(inputs.Join(1), inputs.Join(2), inputs.Start(1))
        wait_for(lambda: table.match and table.match.view.playing)
    return television(resumes=False)


def after_taking_a_seat(monkeypatch, message):
    """The table hears this in the same step as the next `TakeSeat`."""
    send, due = Loop.send, [message]

    def sending(loop, *messages):
        is_taking = any(isinstance(each, inputs.TakeSeat) for each in messages)
        send(loop, *messages, *[due.pop()] if is_taking and due else [])

    monkeypatch.setattr(Loop, "send", sending)


def test_a_restart_gives_whoever_sat_down_no_claim_to_an_unfinished_match(television):
    port = free_port()
    with television(port=port) as table:
        playing(table)
    with television(port=port, resumes=False) as table:
        stranger = seated(table)
        stranger.choose("Player 3", "2")
        wait_for(lambda: stranger.page["seat"] == 2)
    table = television(port=port)
    back = wait_for(lambda: redial(table, stranger))
    wait_for(lambda: back.dismissed or back.page)
    assert (back.page, table.snapshot.on_phone) == (None, {1})


def test_a_code_scanned_in_a_lesson_gives_no_claim_to_an_unfinished_match(television):
    table = left_unfinished(television)
    table.send(inputs.Learn("gringo", 1))
    learner = table.pair(1)
    table.send(inputs.EndMatch(), inputs.Resume())
    wait_for(lambda: table.match and table.match.key)
    assert table.snapshot.on_phone == set()
    wait_for(lambda: learner.menu == "arrival")


def test_sitting_down_just_as_the_match_goes_on_gives_no_seat(television, monkeypatch):
    after_taking_a_seat(monkeypatch, inputs.Resume())
    stranger = left_unfinished(television).scan()
    stranger.choose("Guest")
    wait_for(
        lambda: stranger.token or "scan your own code" in stranger.page["menu"].get("text", "")
    )
    assert not stranger.token


def test_whoever_loses_a_seat_to_another_at_the_same_instant_can_ask_again(television, monkeypatch):
    after_taking_a_seat(monkeypatch, inputs.TakeSeat(1, GUEST, 99))
    phone = television().scan()
    phone.choose("Guest", "Player 1")
    wait_for(lambda: phone.menu == "lobby")


def test_phones_that_never_sit_down_cannot_crowd_out_the_next(television):
    table = television()
    first, *others = [table.scan() for _ in range(MOST_UNSEATED + 1)]
    assert wait_for(lambda: first.dismissed).startswith("Too many phones are waiting.")
    assert [each.dismissed for each in others] == [None] * MOST_UNSEATED
