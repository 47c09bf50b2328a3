"""A Pi 4's sound cards, as files. The real ALSA library plays on each into a pipe."""

import os
import select
import threading

import pytest

from kiosk.screen.stage import sounds

JACK, HDMI_0, HDMI_1, USB = "Headphones", "vc4hdmi0", "vc4hdmi1", "Device"
_DESCRIPTIONS = {
    JACK: "bcm2835_headpho - bcm2835 Headphones",
    HDMI_0: "vc4-hdmi - vc4-hdmi-0",
    HDMI_1: "vc4-hdmi - vc4-hdmi-1",
    USB: "USB-Audio - USB2.0 Device",
    "Webcam": "USB-Audio - C270 HD WEBCAM",
}
_ALSA = """pcm.sysdefault {{
    @args [ CARD ]
    @args.CARD.type string
    type file
    slave.pcm {{ @func concat strings [ "opens_" $CARD ] }}
    file {{ @func concat strings [ "{root}/" $CARD "/pipe" ] }}
}}"""


class SoundCards:
    """At first it has the jack, and a display in the second HDMI socket."""

    def __init__(self, root):
        self.root, self._heard, self._listened = root, set(), threading.Condition()
        self._plugged, self._pipes = [], {}
        self.spoil(None)
        for card in (JACK, HDMI_0, HDMI_1):
            self.plug(card)
        self.connect(display=2)

    def connect(self, display):
        for number in (1, 2):
            status = "connected\n" if number == display else "disconnected\n"
            self._write(f"sys/class/drm/card1-HDMI-A-{number}/status", status)

    def plug(self, card, plays=True):
        number = list(_DESCRIPTIONS).index(card)
        self._write(f"dev/snd/pcmC{number}D0{'p' if plays else 'c'}", "")
        self._write(f"dev/snd/controlC{number}", "")
        (self.root / card).mkdir()
        os.mkfifo(self.root / card / "pipe")
        self._pipes = self._pipes | {os.open(self.root / card / "pipe", os.O_RDWR): card}
        self._list([*self._plugged, card])

    def unplug(self, card):
        self._list([each for each in self._plugged if each != card])

    def spoil(self, card):
        """It is still listed, but cannot be opened, as with a display that has no speakers."""
        opens = (f"pcm.opens_{each}.type null" for each in _DESCRIPTIONS if each != card)
        self._write("alsa.conf", "\n".join([_ALSA.format(root=self.root), *opens]))

    def until_heard(self, card):
        """Returns every card that has made a sound so far."""
        with self._listened:
            assert self._listened.wait_for(lambda: card in self._heard, timeout=20), self._heard
            return set(self._heard)

    def listen(self, stopped):
        """The pause stands for the time that a card takes to play what it is given."""
        while not stopped.wait(0.01):
            for pipe in select.select(self._pipes, [], [], 0)[0]:
                if any(os.read(pipe, 4096)):
                    with self._listened:
                        self._heard.add(self._pipes[pipe])
                        self._listened.notify_all()
        for pipe in self._pipes:
            os.close(pipe)

    def _list(self, cards):
        self._plugged = cards
        lines = (
            f" {number} [{card:15}]: {description}\n{'':22}A longer name\n"
            for number, (card, description) in enumerate(_DESCRIPTIONS.items())
            if card in cards
        )
        self._write("proc/asound/cards", "".join(lines))

    def _write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / "next").write_text(text)
        (self.root / "next").rename(self.root / path)


@pytest.fixture
def cards(tmp_path, monkeypatch):
    made, stopped = SoundCards(tmp_path), threading.Event()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    # The mixer sets these, and they must not outlast the test.
    monkeypatch.setenv("AUDIODEV", "")
    monkeypatch.setenv("SDL_AUDIODRIVER", "")
    monkeypatch.setattr(sounds, "LOOK_AGAIN_S", 0.02)
    listener = threading.Thread(target=made.listen, args=[stopped])
    listener.start()
    yield made
    stopped.set()
    listener.join()
