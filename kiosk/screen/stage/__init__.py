"""Plays a director's scenes in a Kivy window. Start at `window.open_window`.

Kivy opens its window as it is imported, so only `window` may be imported before that call, with the
modules that do without Kivy: `touch`, `motion`, `viewport`, `wrap`, `devices`, `symbols`, `faces`.
"""
