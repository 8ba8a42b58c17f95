"""Release 1's steps, endings and violations open as today's, with all that they showed."""

import base64
import json
import pickle
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from record_steps import contents

import heyawake as hw

HERE = Path(__file__).parent
STORED = json.loads((HERE / "steps-1.json").read_bytes())
OLD_SENTENCES = json.loads((HERE / "sentences-1.json").read_bytes())


def opened(row):
    return pickle.loads(zlib.decompress(base64.b64decode(row["pickle"])))


def worded_parts(value):
    if not isinstance(value, hw.Report):
        yield value
    for name in ("steps", "chain", "violations"):
        for part in getattr(value, name, ()):
            yield from worded_parts(part)


@pytest.mark.parametrize("row", STORED, ids=range(len(STORED)))
def test_it_opens_whole_and_is_stored_again_as_todays(row):
    value = opened(row)
    again = pickle.dumps(value)
    assert b"_release1" not in again
    assert pickle.loads(again) == value
    for own in (value, pickle.loads(again)):
        assert json.loads(json.dumps(contents(own, OLD_SENTENCES))) == row["holds"]


def test_todays_tables_pictures_and_data_take_them():
    for value in map(opened, STORED):
        assert json.dumps(hw.to_data(value))
        if isinstance(value, hw.Step):
            assert value._repr_svg_().endswith("</svg>\n")
        for part in worded_parts(value):
            assert type(part) in (hw.Step, hw.Violation, hw.Explanation)
            assert part.text.endswith(".")
            assert hw.translate(part, hw.SHORT_SENTENCES).endswith(".")


def test_a_pattern_opens():
    stored = b"cheyawake._patterns\nPattern\n(Vcheckerboard\ntR."
    assert pickle.loads(stored) is hw.Pattern.CHECKERBOARD


def test_start_up_leaves_the_migration_unread():
    code = "import sys, heyawake; print(*(m for m in sys.modules if '_release1' in m))"
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"heyawake._release1"]


def test_a_step_from_a_newer_release_is_refused():
    build, (version, *rest) = hw.hint(hw.daily("2026-01-15")).__reduce__()
    assert version == 2
    with pytest.raises(hw.InputError, match="newer heyawake"):
        build(version + 1, *rest)
