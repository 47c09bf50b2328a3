"""The table under everything: a blue glow and a faint medallion, drawn once into a texture."""

from kivy.graphics import Canvas, Color, Fbo, Rectangle

from kiosk.screen import theme
from kiosk.screen.stage import textures
from kiosk.screen.stage.offscreen import unblended
from kiosk.screen.stage.viewport import Viewport

MEDALLION = 1060
# The grain is one step of colour deep. Without it the gradient shows as bands.
_SHADER = f"""$HEADER$
uniform vec2 window;
uniform float medallion;
void main(void) {{
    vec2 off_centre = gl_FragCoord.xy - window / 2.0;
    float near = 1.0 - length(off_centre / window) * 1.38;
    vec3 cloth = mix(vec3{theme.TABLE_EDGE[:3]}, vec3{theme.TABLE_CENTRE[:3]}, max(near, 0.0));
    vec2 spot = off_centre / medallion;
    float figure = texture2D(texture0, spot + 0.5).a * step(length(spot), 0.5);
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    gl_FragColor = vec4(mix(cloth, vec3(1.0), 0.06 * figure) + grain / 255.0, 1.0);
}}
"""


class Backdrop:
    def __init__(self, view: Viewport) -> None:
        self.canvas = Canvas()
        self.resize(view)

    def resize(self, view: Viewport) -> None:
        size = view.width, view.height
        self._buffer = buffer = Fbo(size=size, fs=_SHADER)
        buffer["window"] = float(view.width), float(view.height)
        buffer["medallion"] = MEDALLION * view.scale
        buffer.add(Rectangle(size=size, texture=textures.load("ornaments/medallion")))
        buffer.draw()
        buffer.clear()
        buffer.texture.min_filter = buffer.texture.mag_filter = "nearest"
        self.canvas.clear()
        for instruction in unblended(Color(), Rectangle(size=size, texture=buffer.texture)):
            self.canvas.add(instruction)
