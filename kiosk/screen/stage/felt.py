"""The cloth behind everything. It fills the window, so it uses no texture and no blending."""

from kivy.graphics import Callback, Mesh, RenderContext
from kivy.graphics.opengl import GL_BLEND, glDisable, glEnable

from kiosk.screen import theme

_CORNERS = """$HEADER$
void main(void) {
    tex_coord0 = vPosition;
    gl_Position = vec4(vPosition, 0.0, 1.0);
}
"""
# The grain is one step of colour deep. Without it the gradient shows as bands.
_SHADE = f"""$HEADER$
void main(void) {{
    float near = 1.0 - 0.5 * dot(tex_coord0, tex_coord0);
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    vec3 cloth = mix(vec3{theme.FELT_EDGE[:3]}, vec3{theme.FELT_CENTRE[:3]}, near * near * near);
    gl_FragColor = vec4(cloth + grain / 255.0, 1.0);
}}
"""


def felt() -> RenderContext:
    context = RenderContext(vs=_CORNERS, fs=_SHADE)
    corners = [-1, -1, 0, 0, 1, -1, 0, 0, -1, 1, 0, 0, 1, 1, 0, 0]
    with context:
        Callback(lambda _: glDisable(GL_BLEND))
        Mesh(vertices=corners, indices=[0, 1, 2, 3], mode="triangle_strip")
        Callback(lambda _: glEnable(GL_BLEND))
    return context
