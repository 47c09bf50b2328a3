"""Two ways to play one table on the fake clock: from its panels, or from a phone at every seat.

Both find a control by the tap that it sends, so no test here depends on how things are laid out.
"""

from typing import NamedTuple

from kiosk.games import GAMES
from kiosk.locale.catalog import Translator
from kiosk.phones.drawing import page_for
from kiosk.screen.director import Screen
from kiosk.screen.host import Services
from kiosk.screen.stage.touch import Touches
from kiosk.table import inputs
from kiosk.table.effects import ShowSnapshot
from kiosk.table.inputs import Tapped
from tests.screen.rig import NO_HISTORY, Stage
from tests.table.rig import Rig

STEADY_S = 0.4
SECOND_TAP_MS = 150


class Control(NamedTuple):
    place: object
    message: Tapped


class Device:
    def __init__(self, entries=None, *, table=None, games=GAMES):
        self.table, self.games = table or Rig(games=games), games
        if entries:
            self.table.wire()
            self.table.send(inputs.LoadRecord(entries))

    @property
    def match(self):
        return self.table.match

    @property
    def actions(self):
        return [entry for entry in self.table.journal if "do" in entry]

    def settle(self):
        """A duel is over, the discard has turned, everybody is looking, and all is still."""
        while self.match.keeps_a_secret:
            self.table.wait(1)
        self.table.show_card()
        self.look()
        view = None
        while view != self.match.view:  # A race may close meanwhile.
            view = self.match.view
            self.table.wait(STEADY_S)

    def tap(self, seat, *taps):
        for tap in taps:
            self.settle()
            self.table.send(self.controls(seat)[tap].message)

    def pick(self, seat, cards):
        self.tap(seat, *(("card", card, 0) for card in cards.split()))


class Phones(Device):
    def __init__(self, *entries, **options):
        super().__init__(*entries, **options)
        self.table.send(*(inputs.OnPhone(seat, True) for seat in self.match.players))

    def page(self, seat):
        show = ShowSnapshot(self.table.snapshot, self.table.phones)
        return page_for(self.games, show, seat, Translator("en"))

    def hand(self, seat):
        return self.table.phones[seat]

    def buttons(self, seat):
        return [button.label for button in self.page(seat).layout.buttons]

    def faces(self, seat):
        """Of each group of the hand, by its title."""
        groups = self.page(seat).layout.hand
        return {each.title: [tile.face for tile in each.tiles if tile.face] for each in groups}

    def look(self):
        seen = [inputs.LookSeen(s, self.match.prompts[s]) for s in self.match.unseen]
        self.table.send(*(each for each in seen if self.page(each.seat).looking))

    def controls(self, seat):
        """A place is a row of the page, and how far along that row."""
        page = self.page(seat)
        return {
            part.tap: Control((row, (index + 0.5) / len(parts)), _sent(page, part))
            for row, parts in _rows(page).items()
            for index, part in enumerate(parts)
            if _sent(page, part)
        }

    def sent_from(self, seat, place):
        page, (row, along) = self.page(seat), place
        parts = _rows(page).get(row)
        sent = parts and _sent(page, parts[int(along * len(parts))])
        return [sent] if sent else []


def _rows(page):
    layout = page.layout
    rows = {part: getattr(layout, part) for part in ("buttons", "tools", "sorters")}
    rows["keys"] = layout.keypad.keys if layout.keypad else []
    for part in ("table", "hand"):
        for index, group in enumerate(getattr(layout, part)):
            rows[part, index] = group.places or ([group] if group.tap else group.tiles)
    return rows


def _sent(page, part):
    is_live = part.tap and not getattr(part, "disabled", False)
    return is_live and Tapped(page.seat, (part.tap,), page.prompt, by_phone=True)


class Panels(Device):
    def hand(self, seat):
        return self.match.hand(seat)

    def look(self):
        closed = self.match.players.keys() - self.match.hands.keys()
        self.table.send(*map(inputs.OpenHand, sorted(closed)))

    def controls(self, seat):
        """A place is a point. A zone that sends nothing may open a menu or turn a page."""
        found, first = _Probe(self).read(seat)
        paths = [(key,) for key in first]
        for path in paths:
            more, silent = _Probe(self, path).read(seat)
            if more.keys() - found.keys():
                paths += [(*path, key) for key in silent if key == path[-1] or key not in first]
            found = more | found
        return found

    def sent_from(self, seat, place):
        probe = _Probe(self)
        zone = probe.touches.zone_at(place)
        return [each for each in probe.sent_by(zone and zone.tap) if isinstance(each, Tapped)]


class _Probe:
    """A new screen that sends nothing to the table, after taps on the zones of these keys."""

    def __init__(self, device, keys=()):
        self._sent, self.touches = [], Touches()
        screen = Screen(Stage(), Services(None, NO_HISTORY, device.games), upright=False)
        screen.send = screen.open = self._sent.append
        screen.show(ShowSnapshot(device.table.snapshot, {}))
        self._zones = screen.scene(device.table.now).zones
        for key in keys:
            next(zone for zone in reversed(self._zones) if zone.key == key).tap()
            self._zones = screen.scene(device.table.now).zones
        self.touches.lay_out(self._zones)

    def read(self, seat):
        """The seat's controls, and the keys of its zones that send nothing."""
        found, silent = {}, []
        for zone in (each for each in self._zones if self.touches.zone_at(each.pose) is each):
            sent = self.sent_by(zone.tap or zone.hold)
            silent += [zone.key] if zone.tap and zone.group == seat and not sent else []
            for each in sent:
                if isinstance(each, Tapped) and each.seat == seat:
                    found.setdefault(each.taps[0], Control(zone.pose, each))
        return found, silent

    def sent_by(self, callback):
        self._sent.clear()
        if callback:
            callback()
        return list(self._sent)
