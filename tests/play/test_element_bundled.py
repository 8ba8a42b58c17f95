"""The packed tarball in apps, as each tool chain builds them with no configuration."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from play_hosting import serving

import heyawake as hw

BUNDLERS = Path(__file__).parents[1] / "bundlers"
TOOLS = BUNDLERS / "node_modules"
TSC = BUNDLERS.parents[1] / "node_modules/.bin/tsc"
ESBUILD = TOOLS / "esbuild/bin/esbuild"
PUZZLE = hw.generate(5, seed="app")
STRICT = "<meta http-equiv='Content-Security-Policy' content=\"default-src 'self'{}\">"

pytestmark = pytest.mark.skipif(
    not TOOLS.exists(), reason="the tool chains need `npm ci --prefix tests/bundlers`"
)


def run(*command, cwd):
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def app(site, tmp_path_factory):
    """An app with the tarball installed. It finds the other packages in the folder above."""
    above = tmp_path_factory.mktemp("apps")
    (above / "node_modules").symlink_to(TOOLS)
    app = shutil.copytree(BUNDLERS / "app", above / "app")
    (app / "package.json").write_text(json.dumps({"type": "module"}))
    tarball = run("npm", "pack", "--silent", site / "heyawake", cwd=app).strip()
    run("npm", "install", "--offline", "--no-audit", f"./{tarball}", cwd=app)
    return app


@pytest.fixture
def page(browser):
    """No script may fail in it, and no file may be missing."""
    faults = []
    with browser.new_context() as context:
        context.on("weberror", lambda event: faults.append(str(event.error)))
        context.on("response", lambda reply: reply.status < 400 or faults.append(reply.url))
        yield context.new_page()
    assert [fault for fault in faults if not fault.endswith("favicon.ico")] == []


def plays(page, address):
    page.goto(address)
    page.locator(".paper").wait_for()
    for name in ("Hint", "Name it", "Show it"):
        page.get_by_role("button", name=name).click()
    page.get_by_text(hw.hint(PUZZLE).text).wait_for()
    assert page.locator("heyawake-puzzle").evaluate("it => it.puzzle.url") == PUZZLE.to_url()
    page.evaluate("document.documentElement.lang = 'de'")
    page.get_by_role("button", name="Tipp").wait_for()
    step = page.locator("heyawake-puzzle").evaluate("it => it.hint()")
    assert step["text"] == hw.translate(hw.hint(PUZZLE), "de")


def works(page, out):
    """The element and `load` run from a folder of a site, which tells nothing of the build."""
    with serving(out.parent) as address:
        plays(page, f"{address}{out.name}/")
        assert page.evaluate("made") == PUZZLE.to_url()
    assert [path for path in out.rglob("*.js") if b"/apps" in path.read_bytes()] == []


def plays_under(policy, page, out):
    index = out / "index.html"
    index.write_text(index.read_text().replace("<script", STRICT.format(policy) + "<script"))
    with serving(out.parent) as address:
        plays(page, f"{address}{out.name}/")


def vite(version):
    return "node", TOOLS / f"vite{version}/bin/vite.js"


def test_webpack(app, page, tmp_path):
    run("node", "webpacking.js", tmp_path, "./main.js", "./threaded.js", cwd=app)
    shutil.copy(app / "index.html", tmp_path)
    works(page, tmp_path)
    assert page.evaluate("madeApart") == PUZZLE.to_url()
    plays_under("; script-src 'self' 'wasm-unsafe-eval'", page, tmp_path)


@pytest.mark.parametrize("options", [[], ["--format=esm", "--splitting", "--minify"]], ids=str)
def test_esbuild(app, page, tmp_path, options):
    said = run(ESBUILD, "main.js", "--bundle", f"--outdir={tmp_path}", *options, cwd=app)
    assert "WARNING" not in said
    shutil.copy(app / "index.html", tmp_path)
    works(page, tmp_path)
    plays_under("; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:", page, tmp_path)


def test_esbuild_for_node(app, tmp_path):
    script = tmp_path / "server.cjs"
    run(ESBUILD, "main.js", "--bundle", "--platform=node", f"--outfile={script}", cwd=app)
    said = run("node", "-r", script, "-e", "made.then(console.log)", cwd=tmp_path)
    assert said.strip() == PUZZLE.to_url()


@contextmanager
def developing(version, app):
    command = [*vite(version), "--host", "127.0.0.1", "--force"]
    with subprocess.Popen(command, cwd=app, stdout=subprocess.PIPE, text=True) as server:
        try:
            plain = (re.sub(r"\x1b\[\d+m", "", line) for line in server.stdout)
            yield next(line.split()[-1] for line in plain if "http://127.0.0.1" in line)
        finally:
            server.terminate()


@pytest.mark.parametrize("version", [6, 7])
def test_vites_dev_server(app, page, version):
    with developing(version, app) as address:
        plays(page, address)
        assert page.evaluate("made") == PUZZLE.to_url()
        assert page.evaluate("import('/threaded.js').then(() => madeApart)") == PUZZLE.to_url()


@pytest.mark.parametrize("version", [6, 7])
def test_vites_build(app, page, tmp_path, version):
    root = app / f"vite{version}"
    root.mkdir()
    index = (app / "index.html").read_text().replace("./main.js", "../main.js")
    (root / "index.html").write_text(index + '<script type="module" src="../threaded.js"></script>')
    run(*vite(version), "build", root, "--base", "./", "--outDir", tmp_path, cwd=app)
    works(page, tmp_path)
    assert page.evaluate("madeApart") == PUZZLE.to_url()
    plays_under("; script-src 'self' 'wasm-unsafe-eval'", page, tmp_path)


@pytest.mark.parametrize("version", [6, 7])
def test_vite_with_its_base_on_another_origin(app, page, tmp_path, version):
    assets, out = tmp_path / "assets", tmp_path / "out"
    out.mkdir()
    with serving(assets) as elsewhere:
        run(*vite(version), "build", "--base", elsewhere, "--outDir", assets, cwd=app)
        (assets / "index.html").rename(out / "index.html")
        works(page, out)


def test_react_may_keep_the_marks(app, page, tmp_path):
    run(ESBUILD, "main=react.tsx", "--bundle", "--jsx=automatic", f"--outdir={tmp_path}", cwd=app)
    (tmp_path / "index.html").write_text(
        '<meta charset="utf-8"><body><script src="main.js"></script>'
    )

    def shown(row, *buttons):
        for name in buttons:
            page.get_by_role("button", name=name).click()
        page.wait_for_function("row => document.querySelector('.board').marks?.[0] == row", arg=row)

    with serving(tmp_path) as address:
        page.goto(address)
        shown("#----")
        page.get_by_role("application").focus()
        for key in ("ArrowRight", "d", "ArrowRight", "s"):
            page.keyboard.press(key)
        page.locator("output", has_text="#.#--").wait_for()
        shown("#----", "Undo", "Take back")
        shown("-----", "Start over")
        shown("-----", "Hint")
        page.locator("output", has_text=hw.hint(PUZZLE).technique).wait_for()
        shown("#----", "Take back")
        shown("-------", "Larger")


@pytest.mark.skipif(not TSC.exists(), reason="the types need `npm ci`")
@pytest.mark.parametrize(
    "project",
    [
        "react.tsx listening.ts --jsx react-jsx --module preserve --types react",
        "serving.ts --module nodenext --lib es2023 --types node",
    ],
    ids=["browser", "node"],
)
def test_the_types_serve_a_project(app, project):
    options = "--noEmit", "--strict", "--target", "es2022", "--skipDefaultLibCheck"
    assert run(TSC, *options, *project.split(), cwd=app) == ""
