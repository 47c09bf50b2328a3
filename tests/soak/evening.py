"""A restless family at the real program: they mean to play, and touch everything on the way.

The seed fixes their choices but not the threads' timing, so no two evenings are quite the same.
"""

import time
from collections import Counter
from functools import partial

from msgspec.structs import replace

from kiosk.controls.offer import HINT, LEAVE
from kiosk.games import RULEBOOKS
from kiosk.rules.actions import SEATS
from kiosk.screen.scene import Text
from kiosk.table.helps import Helps
from kiosk.table.inputs import Choose, ChooseHelps, LoadRecord, Tapped, UseTv
from tests.soak import purpose
from tests.soak.audit import Audit
from tests.soak.chronicle import MOMENTS, SIGHTS, Chronicle
from tests.soak.fingers import Fingers
from tests.soak.mischief import Mischief
from tests.soak.phones import Guests

STRAYS, RACES = 0.1, 0.04
"""The chance of each in a frame."""
TIES = 0.1
"""Of those races."""
TRICKS = 0.2
"""For each stray touch."""
HELPS = "large_print", "four_colours", "memory"
CALM_AFTER, STUCK_AFTER, STUCK_S = 150, 3000, 20
"""In frames with no progress. The strays stop first, so that none ends a stuck match by luck."""
_FRAME_S = 0.005


class Evening:
    def __init__(self, family, dealer, usb, rng, failures):
        """Any thread may add to `failures`."""
        self.family, self.window, self.rng = family, family.window, rng
        self.fingers = Fingers(self.window, rng)
        self.mischief = Mischief(family, dealer, usb, rng)
        chronicle = Chronicle()
        self.deals, self.tally = chronicle.deals, chronicle.tally
        self.guests = Guests(rng, self.tally, family.speed)
        self.audit = Audit(self.window.stage.measure, self._stored_names)
        self.moments = Counter()
        """How many frames have shown each."""
        self._failures = failures
        self._gestures = []
        self._plan = None
        self._moves = 0
        self._audited = None
        # Before the screen, so that a deal is counted by the time that it can be seen.
        family.app.loop.viewers.insert(0, chronicle.show)

    @property
    def snapshot(self):
        return self.family.snapshot

    @property
    def not_yet_met(self):
        met = self.tally + self.moments
        return [each for each in (*SIGHTS, *MOMENTS) if not met[each]]

    def play(self, plan, until_deal):
        """One match, from the lobby and back to it."""
        self.strive(lambda: self._is_on(plan), partial(self._start, plan))
        if RULEBOOKS[plan.game].on_screen and self.rng.random() < 0.7:
            for key in "menu", "phone":
                self.frame()
                self.touch([(min(plan.people), key)])
        self._choose_helps(plan)
        self._see_through(plan, until_deal)

    def take_up(self, entries, plan, until_deal):
        """The same from a record, for a position that random play would seldom reach."""
        self.come_to_rest()
        self.family.app.loop.send(LoadRecord(entries))
        self.strive(lambda: self._is_on(plan), lambda: None, strays=0)
        self._see_through(plan, until_deal)

    def watch_television(self, plan, until_deal):
        """One match as under `--tv`, with everything done from phones."""
        self.come_to_rest()
        self.family.app.screen.upright = True
        self._use_tv(True)
        self.strive(lambda: self._is_on(plan), partial(self._use_phones, plan))
        self._see_through(plan, until_deal)
        self.guests.go_home()
        self._use_tv(False)
        self.go_to_the_lobby()

    def visit(self, route, frames):
        """Follow some keys from the lobby, and poke about wherever they lead."""
        for key in route:
            self.touch([key])
            self.frame()
        for _ in range(frames):
            self._fidget(0.6)
            if self.snapshot.match:
                self.move()
            self.frame()
        self.go_to_the_lobby()

    def walk_away(self):
        """Until the table has played its demo, and dimmed."""
        self._let_go()
        self.strive(lambda: self.family.has("wake") and self._is_dim(), lambda: None, strays=0)
        self.go_to_the_lobby()

    def go_to_the_lobby(self):
        if self.snapshot.is_on_tv:
            self.strive(lambda: not self.snapshot.match, partial(self._use_phones, None))
            return
        self.strive(lambda: not self.snapshot.match and self.family.has(("more", 1)), self._leave)

    def come_to_rest(self):
        """In the lobby as at start-up, with nothing touched and everything plugged in."""
        self._let_go()
        self.guests.go_home()
        # Stray fingers may have given the buttons to other seats.
        self.family.app.screen.services.buttons.keep(self.family.settings)
        has_stayed = False
        while not has_stayed:  # What was already on its way to the table may undo it.
            self.strive(self._is_at_rest, self._clear, strays=0)
            self._let_go()
            time.sleep(0.1)
            self.window.settle()
            has_stayed = self._is_at_rest()
        self.mischief.tidy_up()

    def strive(self, is_done, attempt, strays=STRAYS):
        """Fails if people keep trying, and nothing moves on."""
        frames, since_s, position = 0, time.monotonic(), self._position()
        while not is_done():
            if strays and frames < CALM_AFTER:
                self._fidget(strays)
            attempt()
            self.frame()
            frames += 1
            before, position = position, self._position()
            if position != before and attempt == self.move:
                frames, since_s, self._moves = 0, time.monotonic(), self._moves + 1
            is_stuck = frames > STUCK_AFTER and time.monotonic() > since_s + STUCK_S
            assert not is_stuck, f"Nobody can get out of this:\n{self._describe()}"

    def move(self):
        """Somebody tries to get on with the match."""
        snapshot, rng = self.snapshot, self.rng
        if not (match := snapshot.match):
            return
        if match.race and match.race.phase == "open" and rng.random() < RACES:
            tie, press = self.mischief.tie(match.people), self.mischief.press(rng.choice(SEATS))
            self.begin(tie if rng.random() < TIES else press)
        if snapshot.is_on_tv:
            self._use_phones(self._plan)
        elif (leavers := self._leavers(match)) and rng.random() < 0.8:  # Its menu may be hidden.
            self.touch(self._to_use("leave", leavers[:1]))
        elif lost := self.guests.play(snapshot):
            self.touch(self._to_use("phone", lost), hold=True)
            self._let_go()  # Or each finger that lifts would shut the menu under the next.
        elif not self._choose(partial(purpose.to_play, snapshot=snapshot)):
            self._get_out()

    def touch(self, keys, *, hold=False):
        """One of these, or else whatever gets what covers them out of the way."""
        return self._choose(lambda zone: zone.key in keys, hold) or self._get_out()

    def begin(self, gesture):
        if next(gesture, True) is None:
            self._gestures.append(gesture)

    def frame(self):
        began_s = time.monotonic()
        self.window.frame()
        assert not self._failures, self._failures
        self._check_scene()
        self.tally["frames"] += 1
        self._note_the_moment()
        # The table's thread needs its turn, and a waiting family need not burn a core.
        time.sleep(max(0.002, began_s + _FRAME_S - time.monotonic()))
        self._gestures = [each for each in self._gestures if next(each, True) is None]

    def _see_through(self, plan, until_deal):
        self._plan, self._moves = plan, 0
        last_deal = min(until_deal, self.deals.total() + plan.deals)

        def is_done():
            is_gone = not self._is_on(plan)
            return is_gone or self._moves > plan.moves or self.deals.total() >= last_deal

        self.strive(is_done, self.move, plan.strays)
        self._plan = None
        self.go_to_the_lobby()

    def _choose_helps(self, plan):
        """Stray fingers seldom get as far as these."""
        send, rng = self.family.app.loop.send, self.rng
        for seat in plan.people:
            wanted = {name: rng.random() < 0.3 for name in HELPS}
            send(ChooseHelps(seat, Helps(**wanted)))
            if (match := self.snapshot.match) and seat in match.prompts and rng.random() < 0.3:
                send(Tapped(seat, (HINT,), match.prompts[seat]))

    def _leavers(self, match):
        """Whoever was seated by a stray touch goes again as soon as the table lets them."""
        planned = self._plan.people if self._plan else SEATS
        extra = [seat for seat in match.people if seat not in planned]
        return [seat for seat in extra if LEAVE in (tool.tap for tool in match.seats[seat].tools)]

    def _use_phones(self, plan):
        self.guests.use_the_television(self.snapshot, plan)

    def _use_tv(self, on):
        self.family.app.loop.send(UseTv(on))
        self.family.until(lambda: self.snapshot.is_on_tv == on)

    def _note_the_moment(self):
        match = self.snapshot.match
        names = [each.name for each in match.moments[:1]] if match else []
        self.moments.update(["podium"] if self.snapshot.ending else names)

    def _fidget(self, strays):
        while self.rng.random() < strays:
            self.tally["stray touches"] += 1
            self.begin(self.fingers.stray())
            if self.rng.random() < TRICKS:
                self.tally["tricks"] += 1
                self.begin(self.mischief.trick())
        self.guests.fidget(self.snapshot)

    def _choose(self, urge, hold=False):
        zones = self.window.scene.zones
        urges = [urge(zone) for zone in zones]
        if not any(urges):
            return False
        zone = self.rng.choices(zones, urges)[0]
        if self.fingers.zone_at(zone.pose) is not zone:
            return False
        self.tally["meant touches"] += 1
        self.begin(self.fingers.work(zone, hold=hold))
        return True

    def _get_out(self):
        menus = [(seat, "menu") for seat in SEATS if self.family.has((seat, "tray"))]
        return self._choose(lambda zone: zone.key in menus or purpose.to_get_out(zone))

    def _to_use(self, tool, seats):
        """The keys that lead to this tool of one of these seats, which may be in its menu."""
        in_sight = [seat for seat in seats if self.family.has((seat, tool))]
        keys = [(seat, key) for seat in in_sight for key in (tool, "yes")]
        return keys or [(seat, "menu") for seat in seats]

    def _is_on(self, plan):
        return plan.is_for(self.snapshot.match)

    def _start(self, plan):
        if self.snapshot.match:
            self._leave()
        else:
            self.touch(purpose.to_start(plan, self.snapshot))

    def _leave(self):
        keys = ["end", (0, "yes"), *self._to_use("pause", SEATS)]
        if not self.touch(keys if self.snapshot.match else [("back", 1), *purpose.OFF_THE_PODIUM]):
            self._choose(lambda zone: purpose.words_in(zone.key) == ["shut"])

    def _clear(self):
        if self.snapshot.match:
            self._leave()
        elif self.snapshot.preferences.people:  # Their faces would be drawn at every seat.
            self.family.app.loop.send(Choose({"people": ()}))
        else:
            self.touch(purpose.to_clear(self.snapshot))

    def _is_at_rest(self):
        snapshot, has = self.snapshot, self.family.has
        is_clear = not snapshot.match and purpose.to_clear(snapshot) == [("back", 1)]
        is_bare = has(("more", 1)) and all(has((seat, "join")) for seat in SEATS)
        knows_nobody = not snapshot.preferences.people
        return is_clear and is_bare and knows_nobody and snapshot.dealer.is_ready

    def _is_dim(self):
        return any(item.key == ("dim", 0) for item in self.window.scene.items)

    def _let_go(self):
        while self._gestures:
            self.frame()
        self.frame()

    def _position(self):
        match = self.snapshot.match
        return match and (match.serial, match.view.deal, len(match.events))

    def _check_scene(self):
        if self.window.scene is not self._audited:
            self._audited, chosen = self.window.scene, self.snapshot.preferences
            self.audit.note_names([person.name for person in chosen.people if person.name])
            self.audit.check(self._audited, chosen.language)

    def _stored_names(self):
        return [player.name for player in self.family.app.store.players()]

    def _describe(self):
        scene, snapshot = self.window.scene, replace(self.snapshot, shared_invitation=None)
        texts = [item.text for item in scene.items if isinstance(item, Text)]
        keys = [zone.key for zone in scene.zones]
        return "\n".join(map(str, [texts, keys, snapshot, self.guests.describe()]))
