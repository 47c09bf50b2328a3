"""Phones as private hands: a server and its one page. aiohttp is imported only when wanted."""

from kiosk.phones.phones import Phones

__all__ = ["Phones"]
