"""What the program is holding on to."""

import ctypes
import gc
import multiprocessing
import re
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

TOLERANCE = 0.05


def read(window):
    """Of the whole process, so the soak's own few things count too."""
    gc.unfreeze()  # Or what start-up made would be left out of the counts.
    gc.collect()
    # What has been freed, but is still lying in the allocator, is nobody's leak.
    ctypes.CDLL(None).malloc_trim(0)
    memory_kb = own_memory_kb()
    objects, instructions = _count_objects()
    gc.freeze()  # As in the program, where that makes full collections come sooner.
    gc.collect()
    return {
        "memory in kB": memory_kb,
        "Python objects": objects,
        "drawn items": len(window.scene.items),
        "canvas instructions": instructions,
        "threads": len(list(Path("/proc/self/task").iterdir())),
        "open files": open_files().total(),
    }


def _count_objects():
    """All of them, and Kivy's instructions.

    A copy of the process counts. The list takes megabytes, and if it lands in another thread's
    arena, `malloc_trim` cannot give them back, so the next reading would take them for growth.
    """
    from kivy.graphics.instructions import Instruction

    def count():
        kinds = list(map(type, gc.get_objects()))
        sender.send((len(kinds), sum(issubclass(kind, Instruction) for kind in kinds)))

    receiver, sender = multiprocessing.Pipe(duplex=False)
    copy = multiprocessing.get_context("fork").Process(target=count)
    with closing(copy), receiver:
        with sender:
            copy.start()
        copy.join()
        return receiver.recv()


def own_memory_kb():
    """Without the libraries' pages, which the kernel may drop at any time, hiding a leak."""
    status = Path("/proc/self/status").read_text()
    return sum(map(int, re.findall(r"(?:RssAnon|RssShmem|VmSwap):\s+(\d+)", status)))


def open_files():
    """By name, so that one that stays open can be traced. Kivy's 64 fonts may be of any weight."""
    names = Counter()
    for link in Path("/proc/self/fd").iterdir():
        with suppress(FileNotFoundError):  # The listing's own descriptor has closed.
            names[re.sub(r"[0-9]+|-(Regular|Bold)(?=\.otf)", "", str(link.readlink()))] += 1
    return names


def drifted(early, late):
    return {
        name: (early[name], late[name])
        for name in early
        if abs(late[name] - early[name]) > TOLERANCE * early[name]
    }


def open_every_font():
    """Kivy keeps a file open for each of the last 64 sizes of type that it has shown."""
    from kiosk.screen.stage import textures

    for pixels in range(1, 33):
        for bold in False, True:
            textures.words("A", pixels, bold, "center", 1000, 1, 1)
