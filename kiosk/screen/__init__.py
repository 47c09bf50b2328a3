"""The touchscreen.

Pages are plain functions from a snapshot of the table to a `Scene`. Only `stage` imports Kivy: it
draws scenes, moves what has moved, and turns touches into calls of a scene's zones.
"""
