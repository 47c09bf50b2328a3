"""What fills the whole window. Each has a shader that does the least it can, and no blending."""

from typing import Any

from kivy.graphics import Callback, Rectangle, RenderContext
from kivy.graphics.opengl import GL_BLEND, glDisable, glEnable

from kiosk.screen import theme

_CORNERS = """$HEADER$
void main(void) {
    tex_coord0 = vTexCoords0;
    gl_Position = vec4(vPosition, 0.0, 1.0);
}
"""
# The grain is one step of colour deep. Without it the gradient shows as bands.
_CLOTH = f"""$HEADER$
void main(void) {{
    float near = 1.0 - 2.0 * dot(tex_coord0 - 0.5, tex_coord0 - 0.5);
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


def felt() -> RenderContext:
    return _fill(_CLOTH, None)


def copy_of(picture: Any) -> RenderContext:
    """For a picture of the window's own size."""
    picture.min_filter = picture.mag_filter = "nearest"
    return _fill(_COPY, picture)


def _fill(shader: str, picture: Any) -> RenderContext:
    context = RenderContext(vs=_CORNERS, fs=shader)
    with context:
        Callback(lambda _: glDisable(GL_BLEND))
        Rectangle(pos=(-1, -1), size=(2, 2), texture=picture)
        Callback(lambda _: glEnable(GL_BLEND))
    return context
