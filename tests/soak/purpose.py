"""What people who want to get on would touch. They know a zone only by the words in its key."""

import math
from dataclasses import dataclass

from kiosk.games import RULEBOOKS
from kiosk.rules.actions import SEATS

_WAYS_OUT = {"close": 1, "touch close": 1, "go on": 1, "wake": 1}
_MOVES = {
    # Few turns make a short deal, and a meld that is on offer is worth laying.
    "block": 30,
    "lay": 100,
    "propose": 100,
    "meld": 20,
    "redeem": 10,
    "anyway": 10,
    "confirm": 20,
    "sort": 0.02,
    "hint": 0.1,
    "whisper": 10,
    "back": 0.1,
    "choice": 4,
    "throw": 4,
    "opponent": 2,
    "theirs": 2,
    "hand": 2,
    "card": 0.15,
    "more": 1,
}
_REAL_MOVES = {
    **dict.fromkeys(["load", "draw", "win", "right", "wrong", "penalty", "retry", "arrived"], 3),
    **dict.fromkeys(["accident", "give", "take", "block", "count", "skip"], 1),
    "manual": 0.3,
    "key": 0.3,
    "erase": 1,
    "ok": 6,
}
_ON_A_PHONE = _MOVES | dict.fromkeys(["pause", "phone", "recap", "nudge", "leave"], 0.1)
QUIT = "stop"
"""The tap of a phone's menus that would end the program."""


@dataclass(frozen=True)
class Plan:
    game: str
    people: frozenset[int]
    bots: frozenset[int]
    deals: int
    moves: float
    """After so many, the family gives up on the match."""
    strays: float
    """The chance of a stray touch in a frame."""

    def is_for(self, match):
        return bool(match and match.key and match.header.game == self.game)

    @classmethod
    def restless(cls, rng, game, moves):
        seats = rng.sample(SEATS, rng.choice(RULEBOOKS[game].players))
        people = rng.randint(1, len(seats)) if RULEBOOKS[game].on_screen else len(seats)
        deals = rng.randint(1, 3)
        return cls(game, frozenset(seats[:people]), frozenset(seats[people:]), deals, moves, 0.3)

    @classmethod
    def quick(cls, rng):
        """Most deals are these, or a thousand would take an hour."""
        people = frozenset(rng.sample(SEATS, 2))
        return cls("gringo", people, frozenset(), rng.randint(35, 65), math.inf, 0.02)

    @classmethod
    def quick_eleven(cls, rng):
        """Robots play most of it, since people who touch at random seldom go out."""
        person, *robots = rng.sample(SEATS, RULEBOOKS["eleven"].players[0])
        deals = rng.randint(4, 11)
        return cls("eleven", frozenset([person]), frozenset(robots), deals, math.inf, 0.02)

    @classmethod
    def on_television(cls, rng, game, moves):
        """The phones choose the seats, so only the number of people counts."""
        return cls(game, frozenset(SEATS[: rng.randint(1, 3)]), frozenset(), 3, moves, 0.1)


OFF_THE_PODIUM = [(seat, "another") for seat in SEATS]


def words_in(key):
    if isinstance(key, tuple):
        return [word for part in key for word in words_in(part)]
    return [key] if isinstance(key, str) else []


def to_get_out(zone):
    """Of a page, a pause, an invitation or an idle table. A seat's own "close" shuts its hand."""
    key = zone.key
    if isinstance(key, tuple) and isinstance(key[0], int):
        return key[1] in ("done", "cancel", "no", "missed")
    return _urge(key, _WAYS_OUT)


def to_clear(snapshot):
    """The keys that bring the lobby nearer to how it looks at start-up."""
    if snapshot.ending:
        return OFF_THE_PODIUM
    keys = [(seat, "leave") for seat in snapshot.lobby] + [("back", 1)]
    if snapshot.preferences.game != "gringo":
        keys += [("real", 1) if snapshot.preferences.game.endswith("-real") else ("gringo", "tile")]
    return keys + [("language", 1)] * (snapshot.preferences.language != "en")


def to_start(plan, snapshot):
    """The keys that bring the lobby nearer to the plan, or else start it."""
    if snapshot.ending:
        return OFF_THE_PODIUM
    chosen, lobby = snapshot.preferences.game, snapshot.lobby
    base, keys = plan.game.removesuffix("-real"), []
    if not chosen.startswith(base):
        keys.append((base, "tile"))
    elif chosen != plan.game:
        keys.append(("real", 1))
    for seat in SEATS:
        player = lobby.get(seat)
        if seat in plan.people and (not player or player.bot):
            keys += [(seat, "join"), (seat, "sit")]
        elif seat in plan.bots and not player:
            keys.append((seat, "bot"))
        elif player and seat not in plan.people and not (player.bot and _may_stay(plan, seat)):
            keys.append((seat, "leave"))
    if keys:
        return [*keys, ("back", 1)]
    return [(seat, key) for seat in plan.people for key in ("play", "me")]


def to_play(zone, snapshot):
    """How much the seat that owns this zone wants to touch it."""
    key, match = zone.key, snapshot.match
    seat, view = key[0] if isinstance(key, tuple) else None, match.view
    go_on = (seat, "next"), (seat, "choice", ("next",)), (seat, "yes")
    if key in go_on and isinstance(seat, int):
        return 10
    if not RULEBOOKS[match.header.game].on_screen:
        if key == (seat, "enter"):
            return 5 * (seat not in view.points)
        return _urge(key, _REAL_MOVES)
    if key == (seat, "pad") and seat in match.unseen:
        return 4 * ("ready" in view.asks.get(seat, ()))
    if hasattr(key, "slot"):
        is_choosing = {"show", "swap", "look", "trade"} & {*view.asks.get(key.owner, ())}
        return 0.5 if is_choosing else 0.05
    if not view.asks.get(seat) or (key == (seat, "hand") and not zone.press):
        return 0
    return _urge(key, _MOVES)


def to_tap(tap):
    """The same for a tap that a phone offers."""
    return 0.5 if tap[0] == "slot" else _urge(("choice", *tap), _ON_A_PHONE)


def in_menus(snapshot, plan, menu):
    """The urges of somebody who wants to play the plan's game, or with no plan to go to bed."""
    match, urges = snapshot.family_match, {"back": 1, "another": 5, "typed": 20}
    if match and not (plan and plan.is_for(match)):
        return urges | {"pause": 20, "end": 20, "sure": 20 * (menu == "sure end")}
    if match:
        return urges | {"go on": 5, "code": 20, "guest": 3, "pause": 0.01, "leave": 0.01}
    if not plan:
        return urges | {"guest": 3}
    start = "play" if snapshot.preferences.game == plan.game else plan.game
    real = {"real": 20} if snapshot.preferences.game.endswith("-real") else {}
    return urges | real | {start: 5, "youngest": 5, "guest": 3, "new": 1, "emblem": 1, "person": 1}


def to_choose(tap, urges):
    """Anything in a menu may be tried, but a match is seldom ended and cards are never real."""
    return _urge(tuple(tap), urges) or {"real": 0, "end": 0.002}.get(tap[0], 0.05)


def _may_stay(plan, seat):
    return seat in plan.bots or not RULEBOOKS[plan.game].on_screen


def _urge(key, urges):
    return next((urges[word] for word in reversed(words_in(key)) if word in urges), 0)
