from tests.screen.eleven.rig import seated

__all__ = ["seated"]
