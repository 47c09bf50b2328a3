"""Scenes that use everything the stage can draw, and a director that shows what it is given."""

from kiosk.rules.cards import DECK, JOKER
from kiosk.screen import theme
from kiosk.screen.assets import FOLDER
from kiosk.screen.keyboard import Keyboard
from kiosk.screen.scene import Bitmap, Box, CardItem, Icon, Pose, Ring, Scene, Tag, Text

EXTRAS = {
    None: {"tag": Tag(31, theme.INK, theme.PAPER)},
    "QH": {"symbols": ("eye",)},
    "KD": {"badge": "−3", "symbols": ("eye", "exchange")},
}


class Still:
    """A director with one scene, which notes what it is told."""

    def __init__(self, *items, zones=(), shown=None):
        self.showing = Scene(list(items), list(zones), shown or {})
        self.asked = 0
        self.keys, self.texts, self.contacts = [], [], []

    def scene(self, now_ns):
        self.asked += 1
        return self.showing

    def key(self, name, down, stamp):
        self.keys.append((name, down, stamp))

    def typed(self, text):
        self.texts.append(text)

    def contact(self, finger, at):
        self.contacts.append((finger, at))


def everything():
    scene = Scene()
    add = scene.items.append
    faces = [None, "7H", "6S", "9C", "10D", "AS", "JC", "QH", "KS", "KD", JOKER]
    for n, face in enumerate(faces):
        add(
            CardItem(("large", n), Pose(100 + n * 155, 960), 140, 196, face, **EXTRAS.get(face, {}))
        )
        mark = theme.SEAT[n + 1] if n < 5 else None
        add(CardItem(("medium", n), Pose(80 + n * 108, 770), 90, 126, face, mark=mark, dim=n == 9))
        add(
            CardItem(
                ("small", n),
                Pose(1270 + n * 62, 770, 180 * (n == 3)),
                58,
                81,
                face,
                "tile",
                four_colours=True,
            )
        )
    for n, face in enumerate([None, JOKER, *DECK]):
        add(CardItem(("tile", n), Pose(40 + n * 34, 650), 32, 52, face, "tile"))
    for n, name in enumerate(sorted(file.stem for file in FOLDER.glob("pictures/symbols/*"))[:34]):
        add(Icon(name, Pose(50 + n * 55, 570), name, 44, theme.PAPER))
    words = "Inês descartou o 7 de copas — 1½ pontos, −3 → Avó Conceição…"
    for n, angle in enumerate((0, 90, 180, 25)):
        at = Pose(170 + n * 260, 370, angle)
        add(Box(("panel", n), at, 240, 200, theme.PANEL, 24, theme.SEAT[n + 1], 4))
        add(Box(("button", n), at.at(0, 55), 186, 60, theme.SEAT[n + 1], 30))
        add(Text(("label", n), at.at(0, 55), "GRINGO!", 24, theme.INK, bold=True))
        add(Text(("words", n), at.at(0, -35), words, 20, theme.MIST, width=210, lines=4))
    add(Box("slot", Pose(100, 130), 90, 126, None, 10, theme.OUTLINE, 2, dashed=True))
    add(Box("seat", Pose(200, 130), 39, 39, theme.GOLD, 20))
    add(Text("number", Pose(200, 130), "2", 24, theme.INK, bold=True))
    add(Ring("track", Pose(360, 130), 100, 9, theme.QUIET))
    add(Ring("ring", Pose(360, 130), 80, 9, theme.GOLD))
    add(CardItem("slant", Pose(560, 130, 20), 90, 126, "8H"))
    add(Text("title", Pose(660, 160), words, 30, theme.PAPER, True, "left"))
    add(Text("cut", Pose(660, 110), words, 30, theme.GOLD, align="left", width=400))
    add(
        Bitmap(
            "code",
            Pose(1800, 120),
            150,
            tuple(bytes(x * y % 3 for x in range(21)) for y in range(21)),
        )
    )
    Keyboard("Inês", 14).draw(scene, "keys", Pose(1500, 370))
    return scene
