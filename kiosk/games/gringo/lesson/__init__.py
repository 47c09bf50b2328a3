"""Gringo's lesson: one script for a person and a robot, and one for two to six people."""

from kiosk.games.gringo.lesson import alone, together
from kiosk.games.gringo.pointing import narrowed
from kiosk.table.script import Learners, Script


def script(learners: Learners) -> Script:
    kind = alone if len(learners.people) == 1 else together
    deal, steps = kind.deal(learners.seats), tuple(kind.steps(learners))
    first = learners.people[0]
    farewell = together.FAREWELL if first in learners.on_phone else kind.FAREWELL
    return Script(first, {"target": 1}, deal, steps, farewell, narrowed, teaches_the_pad=True)
