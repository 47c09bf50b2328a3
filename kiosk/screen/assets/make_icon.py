"""Makes the window's icon: `python -m kiosk.screen.assets.make_icon`."""

from kiosk.rules.cards import Card
from kiosk.screen.assets import FOLDER
from kiosk.screen.stage.faces import blank, printed
from kiosk.screen.stage.png import png
from kiosk.screen.stage.textures import rasterise


def card(face: Card | None, transform: str) -> str:
    return (
        f'<g transform="{transform}">{blank(66, 92, 66, None)}{printed(face, "plain", 66, 92)}</g>'
    )


if __name__ == "__main__":
    felt = '<rect width="128" height="128" fill="#1b6b4f"/>'
    cards = card(None, "translate(4 27) rotate(-13)") + card("7H", "translate(59 14) rotate(11)")
    width, height, rgba = rasterise(felt + cards, 128, 128)
    rgb = bytearray(rgba)
    del rgb[3::4]
    (FOLDER / "icon.png").write_bytes(png(width, height, bytes(rgb)))
