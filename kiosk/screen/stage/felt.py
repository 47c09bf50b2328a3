"""What fills the whole window. Each has a shader that does the least it can, and no blending."""

from typing import Any

from kivy.graphics import Callback, Mesh, RenderContext
from kivy.graphics.opengl import GL_BLEND, glDisable, glEnable

from kiosk.screen import theme
from kiosk.screen.stage.shapes import QUAD, Area

_CORNERS = """$HEADER$
void main(void) {
    tex_coord0 = vTexCoords0;
    gl_Position = vec4(vPosition, 0.0, 1.0);
}
"""
# The grain is one step of colour deep. Without it the gradient shows as bands.
_CLOTH = f"""$HEADER$
uniform vec2 pixel;
void main(void) {{
    vec2 off_centre = gl_FragCoord.xy * pixel - 0.5;
    float near = 1.0 - 2.0 * dot(off_centre, off_centre);
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    vec3 cloth = mix(vec3{theme.FELT_EDGE[:3]}, vec3{theme.FELT_CENTRE[:3]}, near * near * near);
    gl_FragColor = vec4(cloth + grain / 255.0, 1.0);
}}
"""
_COPY = """$HEADER$
void main(void) {
    gl_FragColor = texture2D(texture0, tex_coord0);
}
"""
WHOLE: list[Area] = [(0, 0, 1, 1)]


class Coat:
    """One shader, over some areas of the window."""

    def __init__(self, shader: str, picture: Any = None) -> None:
        self.group = RenderContext(vs=_CORNERS, fs=shader)
        with self.group:
            Callback(lambda _: glDisable(GL_BLEND))
            self._mesh = Mesh(mode="triangles", texture=picture)
            Callback(lambda _: glEnable(GL_BLEND))
        self.cover(WHOLE)

    def cover(self, areas: list[Area]) -> None:
        self._mesh.vertices = [
            value
            for left, bottom, right, top in areas
            for y in (bottom, top)
            for x in (left, right)
            for value in (2 * x - 1, 2 * y - 1, x, y)
        ]
        self._mesh.indices = [4 * n + index for n in range(len(areas)) for index in QUAD]


def felt(width: int, height: int) -> Coat:
    """A pixel's colour depends on its place alone, so the felt has no seams however it is cut."""
    coat = Coat(_CLOTH)
    coat.group["pixel"] = 1 / width, 1 / height
    return coat


def copy_of(picture: Any) -> Coat:
    """For a picture of the window's own size."""
    picture.min_filter = picture.mag_filter = "nearest"
    return Coat(_COPY, picture)
