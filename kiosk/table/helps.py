"""The helps that a person may choose. Their head start is in `racers`."""

import msgspec


class Helps(msgspec.Struct, frozen=True, omit_defaults=True):
    large_print: bool = False
    four_colours: bool = False
    memory: bool = False
    """Another look at a card of their own that they have seen. Everybody sees its badge."""
    hints: bool = True
    no_holds: bool = False
    """A tap and a confirmation take the place of every hold."""

    @property
    def print_size(self) -> float:
        """What their cards and words are enlarged by."""
        return LARGE_PRINT if self.large_print else 1


LARGE_PRINT = 1.3
SMALL_CHILD = Helps(four_colours=True, memory=True)
EASY = Helps(large_print=True, four_colours=True, no_holds=True)
