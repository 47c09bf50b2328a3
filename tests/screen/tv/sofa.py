"""A television on a fake clock, and a family on the sofa who tap their phones at random."""

from functools import cache
from random import Random

from PIL import ImageFont

from kiosk.controls.offer import ANYWAY, NEXT, WITHOUT_THEM
from kiosk.games import GAMES
from kiosk.locale import say
from kiosk.locale.catalog import Translator
from kiosk.phones import network
from kiosk.screen.assets import FOLDER
from kiosk.screen.director import Screen
from kiosk.screen.host import Services
from kiosk.screen.scene import Bitmap, Text
from kiosk.settings import PhoneSettings
from kiosk.table import inputs
from kiosk.table.effects import ShowSnapshot
from kiosk.table.people import Person
from kiosk.table.snapshot import Invitation
from tests.screen.rig import NO_HISTORY, Stage
from tests.table.deals import NAMES
from tests.table.rig import Rig

SEATINGS = {2: (1, 4), 3: (1, 2, 4), 4: (1, 2, 4, 6), 5: (1, 2, 3, 4, 6), 6: (1, 2, 3, 4, 5, 6)}
NO_NETWORK = Invitation(
    trouble=say("The table is on no home network. Connect it to your Wi-Fi, and ask again.")
)
_RARE = {"block": 0.3, "count": 0.3, "manual": 0.1, "undo": 0.1, "erase": 0.2, "take back": 0.1}


@cache
def invitation(secret="everybody", hotspot=False):
    settings = PhoneSettings(hotspot_name="Gringo-k7mq" * hotspot, hotspot_password="p" * 16)
    return network.invitation(settings, f"http://192.168.100.200:8011/#{secret:x<22}")


@cache
def _font(bold):
    return ImageFont.truetype(FOLDER / ("Inter-Bold.otf" if bold else "Inter-Regular.otf"), 200)


@cache
def width_of(text, bold):
    return _font(bold).getlength(text) / 200


class MeasuringStage(Stage):
    def measure(self, text, size, bold=False):
        return width_of(text, bold) * size


class Sofa:
    def __init__(self, language="en", seed=0, *, table=None, games=GAMES, stage=None, **options):
        self.table = table or Rig(seed=seed, games=games, is_on_tv=True)
        self.table.send(inputs.Choose({"language": language}), inputs.InviteAll(invitation()))
        self.rng, archive = Random(seed), options.pop("archive", NO_HISTORY)
        services = Services(self.table.send, archive, games)
        self.screen = Screen(stage or MeasuringStage(), services, upright=True, **options)
        self.translate = Translator(language)
        self.table.wire()

    @property
    def match(self):
        return self.table.match

    def scene(self):
        self.screen.show(ShowSnapshot(self.table.snapshot, {}))
        return self.screen.scene(self.table.now)

    def reads(self, part):
        return any(part in item.text for item in self.scene().items if isinstance(item, Text))

    def codes(self):
        """From left to right, without any that a later one covers."""
        items = self.scene().items
        shown = [
            code
            for index, code in enumerate(items)
            if isinstance(code, Bitmap) and not any(covers(each, code) for each in items[index:])
        ]
        return [code.rows for code in sorted(shown, key=lambda code: code.pose.x)]

    def sit(self, people, robots=(), game="gringo"):
        self.table.send(
            inputs.Choose({"game": game}),
            *(inputs.Sit(seat, Person(NAMES[seat])) for seat in people),
            *(inputs.OnPhone(seat, True) for seat in people),
            *(inputs.SeatBot(seat, "normal") for seat in robots),
        )

    def start(self, game, count):
        """Half are robots where there can be any, since random taps hardly ever lay a meld."""
        seats = SEATINGS[count]
        robots = seats[1::2] if self.table.games[game].levels else ()
        self.sit([seat for seat in seats if seat not in robots], robots, game)
        self.table.send(inputs.Start(seats[0]))

    def play(self, steps):
        """Yields after each tap, press or wait."""
        for _ in range(steps):
            if self.match is None:
                return
            yield self.scene()
            self.step()

    def step(self):
        table, rng, people = self.table, self.rng, self.match.people
        table.show_card()
        table.wait(rng.choice([0.4, 0.4, 1.1]))
        table.show_card()
        if rng.random() < 0.08:
            table.presses(dict.fromkeys(rng.choices(people, k=2), 20))
        elif taps := self._taps():
            (seat, tap), *_ = rng.choices([*taps], [*taps.values()])
            prompt = self.match.prompts[seat]
            table.send(inputs.LookSeen(seat, prompt), inputs.Tapped(seat, (tap,), prompt, True))

    def _taps(self):
        """With how likely each is."""
        taps = {}
        for seat, hand in self.table.phones.items():
            offer = hand.offer
            if not self.match.moments:
                for each in (each for each in offer.choices if each.tap != WITHOUT_THEM):
                    is_onward = each.main or each.tap in (ANYWAY, NEXT)
                    taps[seat, each.tap] = _RARE.get(each.tap[0], 30 if is_onward else 1)
            if seat in self.match.view.asks:
                taps |= {(seat, ("slot", *at)): 3 for at in sorted(getattr(offer, "tappable", ()))}
                taps |= {(seat, held.tap): 0.3 for held in getattr(offer, "hand", ())}
        return taps


def covers(box, item):
    """Whether it is an opaque box that stays over the item's middle."""
    fill = getattr(box, "fill", None)
    if not (fill and fill[3] == 1 and hasattr(box, "radius")):
        return False
    x, y = box.pose.local(item.pose.x, item.pose.y)
    return abs(x) < box.width / 2 and abs(y) < box.height / 2
