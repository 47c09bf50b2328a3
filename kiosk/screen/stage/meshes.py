"""The canvas instructions of one item. They are made once, and changed in place."""

from math import cos, radians, sin

from kivy.graphics import Color, InstructionGroup, MatrixInstruction, Mesh, PopMatrix, PushMatrix
from kivy.graphics.transformation import Matrix

from kiosk.screen import theme
from kiosk.screen.scene import Pose
from kiosk.screen.stage.shapes import ORIGIN, Patch


class Meshes:
    def __init__(self) -> None:
        self.group = InstructionGroup()
        self.patches: list[Patch] = []
        self.opacity = 1.0
        self.pose, self.scale = ORIGIN, 1.0
        """In the window."""
        self._matrix = MatrixInstruction()
        self._parts: list[tuple[Color, Mesh]] = []

    def fill(self, patches: list[Patch], opacity: float) -> None:
        before: list[Patch | None] = [*self.patches]
        if len(patches) != len(before):
            self._rebuild(len(patches))
            before = [None] * len(patches)
        for (colour, mesh), patch, old in zip(self._parts, patches, before, strict=True):
            if patch != old:
                mesh.texture, _, mesh.vertices, mesh.indices = patch
            if patch != old or opacity != self.opacity:
                colour.rgba = theme.faded(patch.tint, patch.tint[3] * opacity)
        self.patches, self.opacity = patches, opacity

    def place(self, pose: Pose, scale: float) -> None:
        """What lies square at its own size is put on whole pixels, which keeps it sharp."""
        if scale == 1 and not pose.angle % 90:
            pose = Pose(round(pose.x), round(pose.y), pose.angle)
        if (pose, scale) != (self.pose, self.scale):
            self.pose, self.scale = pose, scale
            c, s = cos(radians(pose.angle)) * scale, sin(radians(pose.angle)) * scale
            matrix = Matrix()
            matrix.set(flat=[c, s, 0, 0, -s, c, 0, 0, 0, 0, 1, 0, pose.x, pose.y, 0, 1])
            self._matrix.matrix = matrix

    def _rebuild(self, count: int) -> None:
        self._parts = [(Color(), Mesh(mode="triangles")) for _ in range(count)]
        self.group.clear()
        parts = (instruction for part in self._parts for instruction in part)
        for instruction in (PushMatrix(), self._matrix, *parts, PopMatrix()):
            self.group.add(instruction)
