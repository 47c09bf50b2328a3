"""A few people play deal after deal, in any game."""

from kiosk.games import GAMES
from kiosk.rules.real.actions import Count, Score
from kiosk.table import inputs
from tests.table.deals import NAMES
from tests.table.rig import Player, Rig


def header(game, seats, bots=()):
    names = {str(seat): NAMES[seat] for seat in seats}
    levels = {str(seat): "normal" for seat in bots}
    return {"format": 1, "game": game, "seats": names, "first": seats[0], "bots": levels}


def evening(game, *deals, bots=()):
    """After these deals with real cards, or else in the first deal. One player is to spare."""
    table, seats = Rig(), (1, 2, 3, 4, 6)[: GAMES[game].rules.players.start + 1]
    table.wire()
    table.send(inputs.LoadRecord([header(game, seats, bots)]))
    for points in deals:
        go_on(table)
        finish_deal(table, points)
    return table


def finish_deal(table, points=None):
    """With cards on the screen, robots stand in to play it."""
    people = table.match.people
    if table.match.header.game.endswith("-real"):
        Player(table, people[0]).does(Count)
        for seat in people:
            Player(table, seat).does(Score, points[seat] if points else 5 * seat)
    else:
        table.send(*(inputs.TakeOver(seat, "normal") for seat in people))
        table.run_until(lambda: not table.view.playing)
        table.send(*(inputs.TakeOver(seat, None) for seat in people))
    table.wait(20)


def go_on(table):
    table.send(*map(inputs.ReadyToGoOn, table.match.awaited))
