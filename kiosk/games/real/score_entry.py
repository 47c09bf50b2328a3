"""Takes a seat's score, as a total or card by card."""

from collections.abc import Mapping
from typing import TypeAlias

from kiosk.controls.offer import Choice, Tap
from kiosk.locale import Words, say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.cards import JOKER
from kiosk.rules.game import Refused
from kiosk.rules.real.actions import Score, Tally
from kiosk.rules.real.profile import RED_KING, Worth
from kiosk.rules.words import signed

Pack: TypeAlias = Mapping[str, Worth]

_MINUS = "−"
_DIGITS, _MOST_SHOWN = 3, 12
_RANKS: dict[str, Words] = {RED_KING: say("red K"), JOKER: say("Joker")}


class ScoreEntry:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.is_open = False
        self._by_cards = True
        self._ranks: list[str] = []
        self._typed = ""

    def open(self) -> None:
        """Empty, and of the kind that this player last used."""
        self.is_open, self._ranks, self._typed = True, [], ""

    def display(self, pack: Pack) -> tuple[Words, str]:
        """What has been entered, and its sum."""
        if not self._by_cards:
            return say("Type your sum"), self._typed
        entered: Words = "…" if len(self._ranks) > _MOST_SHOWN else ""
        for rank in self._ranks[-_MOST_SHOWN:]:
            name = _RANKS.get(rank, rank)
            entered = say("{sum} + {card}", sum=entered, card=name) if entered else name
        total = signed(sum(pack[rank].points for rank in self._ranks))
        return entered or say("Tap each card that you have left"), total

    def choices(self, pack: Pack) -> tuple[Choice, ...]:
        has_minus = any(worth.points < 0 for worth in pack.values())
        keys = [Choice(key, ("key", key)) for key in f"12345{_MINUS * has_minus}67890"]
        if self._by_cards:
            keys = [
                Choice(_RANKS.get(r, r), ("key", r), enabled=self._ranks.count(r) < worth.copies)
                for r, worth in pack.items()
            ]
        is_empty, is_whole = self._by_cards and not self._ranks, self._move() is not None
        done = say("No cards left") if is_empty else "OK"
        return (
            *keys,
            Choice(say("Erase"), ("erase",)),
            Choice(say("Back"), ("shut",)),
            Choice(say("Type a sum") if self._by_cards else say("Tap my cards"), ("kind",)),
            Choice(done, ("ok",), main=is_whole and not is_empty, enabled=is_whole),
        )

    def tap(self, pack: Pack, tap: Tap) -> Move | None:
        if not any(choice.tap == tap and choice.enabled for choice in self.choices(pack)):
            raise Refused(say("That cannot be done now."))
        match tap:
            case ("key", str(rank)) if self._by_cards:
                self._ranks.append(rank)
            case ("key", str(key)):
                self._type(key)
            case ("erase",) if self._by_cards:
                del self._ranks[-1:]
            case ("erase",):
                self._typed = self._typed[:-1]
            case ("kind",):
                self._by_cards = not self._by_cards
            case ("shut",):
                self.is_open = False
        return self._move() if tap == ("ok",) else None

    def _type(self, key: str) -> None:
        digits = self._typed.removeprefix(_MINUS)
        sign = self._typed.removesuffix(digits)
        if key == _MINUS:
            self._typed = digits if sign else _MINUS + digits
        elif len(digits) < _DIGITS:
            self._typed = sign + str(int(digits + key))

    def _move(self) -> Move | None:
        if self._by_cards:
            return Tally(self._seat, tuple(self._ranks))
        has_digits = self._typed.removeprefix(_MINUS)
        return Score(self._seat, int(self._typed.replace(_MINUS, "-"))) if has_digits else None
