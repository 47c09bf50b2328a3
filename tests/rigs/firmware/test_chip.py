"""What only the real firmware can show."""

import pytest

from kiosk.dealer.flash import sources
from kiosk.dealer.protocol import BAUD, Greeting, MoveOrder, MoveResult
from tests.dealer.bench import OFF
from tests.rigs.firmware.board import HERE, run

pytestmark = pytest.mark.rig

FLASH_BYTES, RAM_BYTES = 32768, 2048


def test_it_takes_under_half_of_the_flash_and_of_the_ram(firmware, wire):
    wire.mechanism.snags = 1
    assert wire.finish() is MoveResult.DEALT
    sizes = run("avr-size", firmware().with_suffix(".elf")).splitlines()[1]
    text, data, bss = map(int, sizes.split()[:3])
    stack = wire.machine.chip.stack_bytes
    print(f"flash {text + data} bytes; RAM {data + bss} bytes, and {stack} of stack")
    assert text + data < FLASH_BYTES / 2
    assert data + bss + stack < RAM_BYTES / 2


def test_it_speaks_at_the_speed_of_the_link(wire):
    assert wire.machine.chip.baud == pytest.approx(BAUD, rel=0.01)


def test_the_watchdog_stops_the_motors_of_a_hung_firmware(wire):
    wire.mechanism.is_slipping = True
    wire.ask(MoveOrder(boot=0, number=1, tenths=0, strength=60))
    wire.until_feeding()
    wire.machine.chip.stop_ticks()
    assert wire.watch(200)[-1].feed == 1
    assert wire.wait(100) == [Greeting(version=1, boot=1)]
    assert set(wire.watch(1000)) == {OFF}
    wire.mechanism.is_slipping = False
    assert wire.finish(boot=1) is MoveResult.DEALT


def test_a_flicker_of_the_barrier_is_no_card(wire):
    wire.mechanism.is_slipping = True
    wire.ask(MoveOrder(boot=0, number=1, tenths=0, strength=60))
    wire.until_feeding()
    wire.machine.chip.tick(wire.mechanism.sense() | 2)
    assert wire.finish() is MoveResult.JAM


def test_the_logic_survives_random_input_under_the_sanitizers(tmp_path, times):
    logic = [sources() / name for name in ("dealer.c", "frame.c", "motion.c")]
    flags = ["-O1", "-g", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
    flags += ["-fsanitize=address,undefined,bounds-strict", "-fno-sanitize-recover=all", "-no-pie"]
    run("gcc", *flags, "-I", sources(), HERE / "fuzz.c", *logic, "-o", tmp_path / "fuzz")
    rounds = times(50_000, 1_000_000)
    for seed in range(3):
        answers, moves = map(int, run(tmp_path / "fuzz", seed, rounds).split())
        assert answers > rounds / 4
        assert moves > rounds / 500
