from tests.games.eleven.screen.rig import seated

__all__ = ["seated"]
