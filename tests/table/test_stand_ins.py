"""A robot plays for somebody who has left the table."""

from kiosk.table import inputs
from kiosk.table.people import Person


def own(table, seat):
    standing = table.summary.standings[seat]
    return standing.wins, standing.right_calls, standing.wrong_calls


def test_with_only_stand_ins_the_table_waits_to_be_asked_for_the_next_deal(table):
    table.send(inputs.Sit(1, Person("Inês")), inputs.Start(1), inputs.TakeOver(1, "normal"))
    table.run_until(lambda: not table.view.playing)
    table.wait(5)
    assert not table.match.paused
    table.wait(600)
    assert (table.view.deal, table.match.paused) == (1, True)
    table.send(inputs.Pause(False))
    assert (table.view.deal, table.view.playing) == (2, True)


def test_a_stand_ins_wins_and_calls_are_not_hers_but_the_score_is(table):
    table.send(inputs.Sit(1, Person("Inês")), inputs.Start(1), inputs.TakeOver(1, "expert"))
    for _ in range(5):
        table.send(inputs.NextDeal(table.view.deal))
        table.run_until(lambda: not (table.view.playing or table.match.moments))
    seat = table.match.standings[1]
    assert min(seat.wins, seat.right_calls) > 0
    assert (own(table, 1), table.summary.standings[1].total) == ((0, 0, 0), seat.total)
    assert table.summary.standings[4] == table.match.standings[4]

    back = table.restarted()
    back.send(inputs.TakeOver(1, None), inputs.NextDeal(5))
    assert (back.view.deal, own(back, 1)) == (6, (0, 0, 0))
