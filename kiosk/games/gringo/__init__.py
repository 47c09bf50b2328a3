"""Gringo at the table: four cards face down, and the lowest total wins."""

from pathlib import Path

from kiosk.games.gringo import awards, lesson, marks, memory, moments, phone, real_cards
from kiosk.games.gringo.bots import BOTS
from kiosk.games.gringo.controls import GringoControls
from kiosk.games.real import describe
from kiosk.rules.gringo import RULEBOOK
from kiosk.rules.gringo.actions import Block
from kiosk.rules.real.actions import GRINGO_ACTIONS
from kiosk.table.games import Cover, Description
from kiosk.table.sum_awards import of_sums

_FOLDER = Path(__file__).parent

GRINGO = Description(
    rules=RULEBOOK,
    folder=_FOLDER,
    controls=GringoControls,
    board="kiosk.games.gringo.screen.board:GringoBoard",
    tv_board="kiosk.games.gringo.screen.tv:GringoTvBoard",
    phone=phone.lay_out,
    moment=moments.moment,
    tallies=awards.TALLIES,
    feats=of_sums,
    badge=marks.badge,
    reminded=memory.reminded,
    may_replace=lambda move, instead: isinstance(move, Block) and instead in (None, move),
    race_button=phone.race_button,
    tests_memory=True,
    bots=BOTS,
    lesson=lesson.script,
    cover=Cover("words/gringo", 0xFFC93C, ("JS", "QH", "KD")),
    real=describe(RULEBOOK, _FOLDER, real_cards.profile, GRINGO_ACTIONS),
)
