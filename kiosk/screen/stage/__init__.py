"""Plays a director's scenes in a Kivy window. Start at `window.open_window`.

`layer` keeps a sprite for each item. At each frame `tweens` gives the item's look, `drawing` its
meshes, and `sprite` puts them in place.

Kivy opens its window as it is imported, so only `window` may be imported before that call, with the
modules that do without Kivy: `touch`, `viewport`, `wrap`, `devices`, `faces`, `feedback`.
"""
