"""The one authority: lobby, match, latch, deadlines, pause. Inputs and time in, effects out."""
