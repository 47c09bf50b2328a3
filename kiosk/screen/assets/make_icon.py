"""Makes the window's icon: `python -m kiosk.screen.assets.make_icon`."""

from kiosk.screen.assets import FOLDER
from kiosk.screen.stage.faces import picture
from kiosk.screen.stage.png import png
from kiosk.screen.stage.textures import rasterise

if __name__ == "__main__":
    felt = '<rect width="128" height="128" fill="#1b6b4f"/>'
    back = f'<g transform="translate(4 27) rotate(-13)">{picture(None, "plain", 66, 92, None)}</g>'
    face = f'<g transform="translate(59 14) rotate(11)">{picture("7H", "plain", 66, 92, None)}</g>'
    width, height, rgba = rasterise(felt + back + face, 128, 128)
    rgb = bytearray(rgba)
    del rgb[3::4]
    (FOLDER / "icon.png").write_bytes(png(width, height, bytes(rgb)))
