"""Boots the guest once, runs the tests of inside/ in it, and reports each as a test here."""

import json
import re
from xml.etree import ElementTree

import pytest

from tests.rigs.kernel.guest import HERE, Guest
from tests.rigs.kernel.tools import with_tools

pytestmark = [pytest.mark.rig, pytest.mark.timeout(900)]

FILES = sorted((HERE / "inside").glob("*.py"))
CASES = [name for file in FILES for name in re.findall(r"^def (test_\w+)", file.read_text(), re.M)]
# With no plug-ins and no conftest.py, because importing is what the guest does slowest.
PYTEST = """env PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 python -m pytest --verbose --noconftest
    --config-file /dev/null --rootdir . --import-mode importlib -p no:cacheprovider
    --junit-xml /out/inside.xml"""
INPUT_DRIVERS = ("evdev", "uinput", "uhid", "hid-sony", "hid-dr", "hid-generic")
USB_HOST = ("xhci-pci", "usbhid")
USB_DEVICES = "-device qemu-xhci -device usb-tablet -device usb-mouse,usb_version=1"


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    out = tmp_path_factory.mktemp("kernel")
    # Status 1 means that a test failed, which that test reports for itself.
    command = ["sh", "-c", '"$@"; [ $? -le 1 ]', "sh", *PYTEST.split(), *FILES]
    modules = (*INPUT_DRIVERS, *USB_HOST)
    guest = Guest(with_tools(command, out), out, USB_DEVICES.split(), modules, counted_time=True)
    guest.run(timeout_s=800)
    return {
        case.get("name"): case for case in ElementTree.parse(out / "inside.xml").iter("testcase")
    }


@pytest.mark.parametrize("case", CASES, ids=lambda name: name.removeprefix("test_"))
def test_on_a_real_kernel(case, outcomes):
    troubles = [f"{trouble.get('message')}\n{trouble.text}" for trouble in outcomes[case]]
    assert not troubles, "\n".join(troubles)


@pytest.mark.long
@pytest.mark.timeout(3600)
def test_5000_mixed_races(tmp_path):
    """The guest's command fails on any mistake. With -s, this prints its figures."""
    command = with_tools(["python", "-m", "tests.rigs.kernel.mixed", "5000"], tmp_path)
    console = Guest(command, tmp_path, modules=INPUT_DRIVERS, counted_time=True).run(3500)
    print(tally := json.loads(re.search(r"^\{.*\}", console, re.M)[0]))
    assert tally["clear"] + tally["ties"] == 5000
