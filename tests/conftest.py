import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# A shell's background job inherits an ignored Ctrl-C, which the tests that press it would wait on.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The static game, with the npm package in `heyawake`."""
    pytest.importorskip("ziglang", reason="the WebAssembly toolchain is not installed")
    out = tmp_path_factory.mktemp("host") / "games" / "rooms"
    builder = Path(__file__).parents[1] / "js" / "tools" / "build.py"
    subprocess.run([sys.executable, builder, out], check=True)
    return out
