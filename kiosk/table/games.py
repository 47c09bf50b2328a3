"""What a game tells the table of itself."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.bots.bot import LEVELS, BotMaker
from kiosk.controls.moment import Moment
from kiosk.controls.offer import Controls
from kiosk.locale import Words, catalog, say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event, Rulebook
from kiosk.rules.rulebooks import Rulebooks
from kiosk.table.awards import Feat
from kiosk.table.script import Learners, Script
from kiosk.table.tallies import Facts, TallyAward


class Cover(NamedTuple):
    """What a game's tile in the lobby shows."""

    word: str
    """Its title as a picture, such as "words/gringo"."""
    colour: int
    """As 0xRRGGBB."""
    cards: tuple[Card, Card, Card]


@dataclass(frozen=True, kw_only=True)
class Description:
    """The table offers whichever of the optional parts are there."""

    rules: Rulebook
    folder: Path
    """Holds `rules.en.md`, `rules.pt.md`, and the game's phrases in `pt/*.po`."""
    controls: Callable[[Seat], Controls]
    board: str
    """Its page on the screen, as "module:Class". It is imported only when it is drawn."""
    tv_board: str | None = None
    """Its page on a television. With none, the parts of `board` leave out what takes a touch."""
    phone: Callable[..., Any]
    """From a view, an offer and a `Recipient` to a `PhoneLayout`: see `kiosk.phones.model`."""
    moment: Callable[[Event, Any], Moment | None] = lambda event, view: None
    """Is given each public event, and the public view after it."""
    tallies: tuple[TallyAward, ...] = ()
    feats: Callable[[Facts], Iterable[Feat]] = lambda facts: ()
    """Its own awards, for deeds and for scores. The table adds some that fit any game."""
    badge: Callable[[Card], str] = lambda card: ""
    """What is printed in a card's corner, such as its worth."""
    reminded: Callable[[Any, list[Event]], Any] | None = None
    """For the memory help: a seat's view, with what it may see again of what it was told."""
    may_replace: Callable[[Move, Move | None], bool] = lambda move, instead: False
    """Whether a slip may be taken back for this other move, or for none. Only a move that may
    replace itself is a slip, and it must be one that shows nobody a hidden card."""
    race_button: Callable[[Any, Seat], Words] = lambda view, seat: say("Press!")
    """What a phone's button says, by the public view. Empty while the seat can be in no race
    before its next move: the button must be there before the card is."""
    tests_memory: bool = False
    """If so, seeing the last lap again takes the memory help, and is done under cover."""
    bots: Mapping[str, BotMaker] = field(default_factory=dict)
    """By name. The table seats those named in `LEVELS`, and the arena any."""
    lesson: Callable[[Learners], Script] | None = None
    cover: Cover | None = None
    real: "Description | None" = None
    """The same game, played with real cards."""

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(level for level in LEVELS if level in self.bots)


class Games(dict[str, Description]):
    """Each game and its twin with real cards, by name. An unknown name raises `Refused`."""

    def __init__(self, *games: Description) -> None:
        self.listed = games
        twins = (game.real for game in games if game.real)
        super().__init__((game.name, game) for game in (*games, *twins))
        self.rulebooks = Rulebooks((name, game.rules) for name, game in self.items())
        catalog.include(*(game.folder for game in games))

    def __missing__(self, name: str) -> Description:
        return self[self.rulebooks[name].name]

    def like(self, name: str, game: Description) -> Description:
        """`game`, with real cards if the named one has them and it can."""
        return game.real if game.real and self.base_of(name).name != name else game

    def base_of(self, name: str) -> Description:
        """The game itself, whether or not its cards are real."""
        return next((game for game in self.listed if game.real is self[name]), self[name])
