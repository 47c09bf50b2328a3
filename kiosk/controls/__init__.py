"""What a seat is told and offered, and how its taps add up to a move.

Pure, and shared by the screen and the phones, so that neither holds any rule.
"""
