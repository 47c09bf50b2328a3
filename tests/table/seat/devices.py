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
from kiosk.table.effects import Show
from tests.screen.rig import NO_HISTORY, Stage
from tests.table.rig import Rig

STEADY_S = 0.4
SECOND_TAP_MS = 150


class Control(NamedTuple):
    place: object
    message: inputs.Tapped


class Device:
    def __init__(self, entries=None, *, table=None, games=GAMES):
        self.table, self.games = table or Rig(games=games), games
        if entries:
            self.table.wire()
            self.table.send(inputs.Load(entries))

    @property
    def match(self):
        return self.table.match

    @property
    def actions(self):
        return [entry for entry in self.table.journal if "do" in entry]

    def settle(self):
        """The discard has turned over, everybody is looking, and all has been still a moment."""
        self.table.show_card()
        self.look()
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
        show = Show(self.table.snapshot, self.table.phones)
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
        seen = [inputs.Seen(s, self.match.prompts[s]) for s in self.match.unseen]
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
    rows = {"buttons": page.layout.buttons, "tools": page.layout.tools}
    for part in ("table", "hand"):
        rows |= {(part, i): each.tiles for i, each in enumerate(getattr(page.layout, part))}
    return rows


def _sent(page, part):
    is_live = part.tap and not getattr(part, "disabled", False)
    return is_live and inputs.Tapped(page.seat, (part.tap,), page.prompt, by_phone=True)


class Panels(Device):
    def __init__(self, *entries, **options):
        super().__init__(*entries, **options)
        self._screen = Screen(Stage(), Services(None, NO_HISTORY, self.games), upright=False)
        self._sent = []
        self._screen.send = self._screen.open = self._sent.append

    def hand(self, seat):
        return self.match.hand(seat)

    def look(self):
        self.table.send(*(inputs.OpenHand(s) for s in self.match.players if self._is_closed(s)))

    def controls(self, seat):
        """A place is a point of the screen. A zone that sends nothing may turn a page."""
        found, known = {}, None
        while known != len(found):
            known, touches, zones = len(found), *self._lay_out()
            on_top = [zone for zone in zones if touches.zone_at(zone.pose) is zone]
            sent = [(zone, self._sent_by(zone.tap or zone.hold)) for zone in on_top]
            for zone, messages in sent:
                for each in messages:
                    if isinstance(each, inputs.Tapped) and each.seat == seat:
                        found.setdefault(each.taps[0], Control(zone.pose, each))
            if all(messages or not zone.tap for zone, messages in sent):
                break
        return found

    def sent_from(self, seat, place):
        zone = self._lay_out()[0].zone_at(place)
        return self._taps_sent_by(zone and zone.tap)

    def _is_closed(self, seat):
        return seat not in self.match.hands

    def _lay_out(self):
        self._screen.show(Show(self.table.snapshot, {}))
        touches, zones = Touches(), self._screen.scene(self.table.now).zones
        touches.lay_out(zones)
        return touches, zones

    def _taps_sent_by(self, callback):
        return [each for each in self._sent_by(callback) if isinstance(each, inputs.Tapped)]

    def _sent_by(self, callback):
        self._sent.clear()
        if callback:
            callback()
        return list(self._sent)
