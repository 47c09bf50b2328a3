"""Buttons that need no soldering: arcade encoders, gamepads, keyboards and Buzz! buzzers."""

from kiosk.usb.buttons import UsbButtons

__all__ = ["UsbButtons"]
