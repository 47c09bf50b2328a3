"""What the games share when the cards are real: the table is referee, dealer and score sheet."""

from collections.abc import Callable
from pathlib import Path

from kiosk.games.real.awards import TALLIES
from kiosk.games.real.controls import RealControls
from kiosk.games.real.moments import moment
from kiosk.games.real.phone import lay_out, race_button
from kiosk.rules.actions import Action
from kiosk.rules.game import Header, Rulebook
from kiosk.rules.real import with_real_cards
from kiosk.rules.real.profile import Profile
from kiosk.table.games import Description
from kiosk.table.sum_awards import of_sums


def describe(
    book: Rulebook,
    folder: Path,
    profile: Callable[[Header], Profile],
    actions: tuple[type[Action], ...],
) -> Description:
    return Description(
        rules=with_real_cards(book, profile, actions),
        folder=folder,
        controls=RealControls,
        board="kiosk.games.real.board:RealBoard",
        phone=lay_out,
        tv_board="kiosk.games.real.tv:RealTvBoard",
        race_button=race_button,
        moment=moment,
        tallies=TALLIES,
        feats=of_sums,
    )
