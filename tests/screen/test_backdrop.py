"""Drawing the still things only once changes no pixel."""

import random

from PIL import Image, ImageChops

from kiosk.screen.scene import Box, CardItem, Flight, Pose, Ring, Text, Veil
from kiosk.screen.stage.viewport import Viewport

VIEW = Viewport(320, 180)


def any_item(dice, key, now):
    pose = Pose(dice.randrange(1920), dice.randrange(1080), dice.choice([0, 0, 90, 30]))
    colour = (dice.random(), dice.random(), dice.random(), dice.choice([0.5, 1]))
    flight = Flight(dice.randrange(3), Pose(960, 540), 100, 140, 0.2, dice.choice([0, 0.1]))
    face, span = dice.choice([None, "7H", "KS"]), (int(now * 1e9), int((now + 0.3) * 1e9))
    kinds = [
        CardItem(key, pose, 200, 280, face),
        CardItem(key, pose, 200, 280, face, flight=flight),
        Box(key, pose, 500, 300, colour, 30),
        Text(key, pose, dice.choice(["Tó", "Avó Lurdes bloqueou"]), 90, colour),
        Ring(key, pose, 200, 30, colour, span),
        Veil(key, pose, (*colour[:3], 0.3)),
    ]
    return dice.choices(kinds, [20, 10, 2, 2, 1, 1] if key < 8 else [0, 0, 9, 5, 2, 1])[0]


def picture_of(*groups):
    from kivy.graphics import Fbo

    buffer = Fbo(size=(VIEW.width, VIEW.height))
    for group in groups:
        buffer.add(group)

    def take():
        buffer.draw()
        return Image.frombytes("RGBA", buffer.size, buffer.pixels).convert("RGB")

    return take


def test_every_frame_is_what_drawing_everything_would_give(window, times):
    from kiosk.screen.stage.backdrop import Backdrop
    from kiosk.screen.stage.felt import felt
    from kiosk.screen.stage.layer import Layer

    dice, backdrop = random.Random(7), Backdrop(VIEW)
    cached, plain = Layer(backdrop), Layer()
    takes = (
        picture_of(backdrop.group, cached.live.group),
        picture_of(felt(VIEW.width, VIEW.height).group, plain.live.group),
    )
    items, drags, mixed = {}, {}, 0
    for frame in range(times(400, 10_000)):
        now, key, luck = frame / 30, dice.randrange(16), dice.random()
        if luck < 0.05:
            items.pop(key, None)
        elif luck < 0.1 and key in items:
            items[key] = items.pop(key)
        elif luck < 0.4:
            for each in {key, *dice.sample(range(8, 16), dice.choice([0, 0, 4]))}:
                items[each] = any_item(dice, each, now)
        elif luck < 0.5:
            drags = dice.choice([{}, {key: (300, 200)}])
        for layer in (cached, plain):
            if luck < 0.4:
                layer.show(items.values(), now, gradual=True)
            layer.pull(drags, now)
            layer.paint(VIEW, now)
        difference = ImageChops.difference(takes[0](), takes[1]())
        assert max(high for _, high in difference.getextrema()) <= 2, f"frame {frame}"
        mixed += bool(backdrop.stack.sprites and cached.live.sprites)
    assert mixed > 100
