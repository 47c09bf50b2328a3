"""The programs that make the pictures, sounds and fonts in `kiosk/screen/assets`."""
