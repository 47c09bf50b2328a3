"""History on the screen: past matches, the players' figures, and a finished deal step by step."""

from kiosk.screen.history.overview import HistoryPage

__all__ = ["HistoryPage"]
