import re
import shlex
from pathlib import Path

import pytest
from cli_support import DAMAGED, EASY, HARD, heyawake

import heyawake as hw
from heyawake._cli.group import heyawake as group

MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"


@pytest.mark.parametrize("name", ["", *group.commands])
def test_help_has_examples_that_parse(name):
    done = heyawake(*name.split(), "--help")
    examples = done.out.partition("Examples:\n")[2].splitlines()
    assert done.status == 0 and len(examples) >= 3
    for stage in (stage.strip() for example in examples for stage in example.split("|")):
        if stage.startswith("heyawake") and "--help" not in stage:
            _, command, *arguments = shlex.split(stage)
            group.commands[command].make_context(command, arguments)


def test_no_arguments_shows_help():
    assert heyawake() == heyawake("--help")


def test_version_names_the_generator():
    expected = f"heyawake {hw.__version__}, generator {hw.GENERATOR_VERSION}\n"
    assert heyawake("--version") == (0, expected, "")


@pytest.mark.parametrize("name", group.commands)
def test_manual_has_every_option(name):
    manual = MANUAL.read_text(encoding="utf-8")
    flags = [flag for param in group.commands[name].params for flag in param.opts if flag[0] == "-"]
    assert f"## {name}\n" in manual
    if name in ("print", "book"):
        manual += MANUAL.with_name("printing.md").read_text(encoding="utf-8")
    assert [flag for flag in flags if f"`{flag}" not in manual] == []


def test_manual_shows_real_output():
    manual = MANUAL.read_text(encoding="utf-8")
    shown = re.findall(r"```console\n\$ heyawake (.*?)\n(.*?)```", manual, re.DOTALL)
    assert shown
    for line, out in shown:
        assert heyawake(*shlex.split(line)) == (0, out, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("frobnicate", "no such command"),
        ("--nothing", "no such option"),
        ("solve", "missing argument"),
        ("generate --seed", "requires an argument"),
        ("generate 0", "from 1 to 300, not 0"),
        ("generate 10x301", "height must be from 1 to 300"),
        ("generate ten", "'ten' is not a size"),
        ("generate --difficulty brutal", "'easy', 'medium', 'hard', 'expert'"),
        ("generate --count 0", "x>=1"),
        ("generate --count many", "not a valid whole number"),
        ("generate --timeout nan", "a number of seconds"),
        ("generate --require guess", "unknown technique"),
        ("generate --difficulty easy --require trial", "no easy puzzle uses trial"),
        ("generate 1 --difficulty hard", "hard 1×1 puzzle"),
        ("generate --format url --answer", "cannot hold an answer"),
        ("generate --format url --json", "not both"),
        ("generate --output book.pdf", "heyawake print"),
        ("generate --output nowhere/puzzles.txt", "there is no folder"),
        ("daily 2030-02-30", "not a date"),
        ("solve missing.txt", "missing.txt: the file is missing"),
        ("solve .", "cannot read the file"),
        ("solve -", "standard input: the input is empty"),
        ("hint -", "standard input: the input is empty"),
        (f"solve {DAMAGED}", "puzz.link link"),
        (f"solve {EASY} {HARD} --marks ...", "single puzzle"),
        (f"hint '{EASY}\n{HARD}' --marks ...", "several puzzles"),
        (f"grade {EASY} --workers 0", "1<=x<=256"),
        (f"check {EASY} --marks '#./..'", "the marks are 2 wide and 2 high"),
        (f"check {EASY} --marks '#x.../.....'", "row 1, column 2 is 'x'"),
        (f"check {EASY} --marks marks.txt", "--marks: marks.txt: the file is missing"),
        (f"check {EASY} --marks {HARD}", "another puzzle"),
        (f"check {EASY} --marks -", "holds no marks"),
        (f"check {EASY} --marks ... --drop-marks", "not both"),
        ("check - --marks -", "not both"),
        (f"explain {EASY} --boards --json", "not both"),
        (f"print {EASY}", "missing option"),
        (f"print {EASY} --output sheet.txt", ".svg, .png or .pdf"),
        (f"print {EASY} {HARD} --board-only --output board.svg", "single puzzle"),
        (f"print {DAMAGED} --output sheet.svg", "puzz.link link"),
        ("play --port 65536", "0<=x<=65535"),
        ("play --marks ...", "needs a puzzle"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(line, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = heyawake(*shlex.split(line))
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith("heyawake: ") and done.err.count("\n") == 1
    assert cause in done.err and "load_all" not in done.err
    assert list(tmp_path.iterdir()) == []


def test_control_characters_stay_text():
    seed = "a\x1b[2J\n\x07\x9b\udc80"
    made = heyawake("generate", "6", "--seed", seed, "--json")
    assert made.objects[0]["seed"] == seed
    assert made.out.rstrip("\n").isprintable() and made.err == ""
    assert heyawake("solve", "--\x1b[2J").err.rstrip("\n").isprintable()
