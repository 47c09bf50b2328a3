"""Boots the guest once, runs the tests of inside/ in it, and reports each as a test here."""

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


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    out = tmp_path_factory.mktemp("kernel")
    # Status 1 means that a test failed, which that test reports for itself.
    command = ["sh", "-c", '"$@"; [ $? -le 1 ]', "sh", *PYTEST.split(), *FILES]
    Guest(with_tools(command, out), out, counted_time=True).run(timeout_s=600)
    return {
        case.get("name"): case for case in ElementTree.parse(out / "inside.xml").iter("testcase")
    }


@pytest.mark.parametrize("case", CASES, ids=lambda name: name.removeprefix("test_"))
def test_on_a_real_kernel(case, outcomes):
    troubles = [f"{trouble.get('message')}\n{trouble.text}" for trouble in outcomes[case]]
    assert not troubles, "\n".join(troubles)
