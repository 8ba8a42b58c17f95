"""Turn the game's page and the editor's into static files that keep working offline."""

import hashlib
import json
import re
import shutil
from pathlib import Path

import resvg_py
from compiling import ROOT
from packing import PAGE
from wording import LANGUAGES, OTHERS, WORDING, WORDS, texts_of, write_words

SITE = ROOT / "js/site"
TABLES = ROOT / "src/heyawake/_engine/explain"
KEEPER = "service-worker.js"
MANIFEST = "manifest.webmanifest"
LOCALE = f"static/{WORDING['LOCALE']}"
ICON_SIZES = (192, 512)
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"
HEAD = f"""\
  <meta http-equiv="Content-Security-Policy" content="{POLICY}">
  <meta name="referrer" content="no-referrer">
  <link rel="manifest" href="manifest.webmanifest">
  <link rel="apple-touch-icon" href="static/icon-192.png">
  <script type="module" src="static/early.js" async></script>
"""


def write_game(out: Path) -> None:
    """`out` has the package already."""
    static = out / "static"
    shutil.copytree(PAGE, static, ignore=shutil.ignore_patterns("*.d.ts"))
    shutil.copytree(SITE / "static", static, dirs_exist_ok=True)
    _write_languages(out)
    (out / MANIFEST).write_text(_manifest(), encoding="utf-8")
    for size in ICON_SIZES:
        icon = resvg_py.svg_to_bytes(svg_path=str(PAGE / "icon.svg"), width=size, height=size)
        (static / f"icon-{size}.png").write_bytes(bytes(icon))
    for name in WORDING["PAGES"]:
        (out / name).write_text(_page(static / name), encoding="utf-8")
        (static / name).unlink()
    (out / KEEPER).write_text(_keeper(out), encoding="utf-8")


def _write_languages(out: Path) -> None:
    static = out / "static"
    pages = [static / name for name in WORDING["PAGES"]]
    for page in pages:  # no Penpa+
        html = page.read_text(encoding="utf-8")
        html = _replaced(html, "chooser.link.example", "chooser.link.example.static")
        page.write_text(html, encoding="utf-8")
    sources = [*pages, *static.rglob("*.js")]
    write_words(static, sources, LANGUAGES=LANGUAGES, LEVELS=_levels())
    (static / "locales").mkdir()
    for tag in OTHERS:
        (out / LOCALE.format(tag)).write_text(texts_of(tag, sources), encoding="utf-8")


def _levels() -> dict[str, dict[str, str]]:
    """From the engine's tables as text, since the build has no engine that Python can ask."""
    rows = {
        "technique": r'add_(?:technique|row)\([\w, ]+"(\w+)", (EASY|MEDIUM|HARD|EXPERT)',
        "pattern": r'Pattern\("(\w+)", "[\w.]+", (\w+)',
    }
    tables = "".join(path.read_text(encoding="utf-8") for path in TABLES.glob("*.pxi"))
    return {
        kind: {name: level.lower() for name, level in re.findall(row, tables)}
        for kind, row in rows.items()
    }


def _manifest() -> str:
    keys = {"name": "name", "short_name": "name", "description": "app.description"}
    named = {member: WORDS[key] for member, key in keys.items()}
    for member, key in keys.items():
        named[f"{member}_localized"] = {tag: words["page"][key] for tag, words in OTHERS.items()}
    return json.dumps({**named, **json.loads((SITE / MANIFEST).read_bytes())}, indent=2) + "\n"


def _modules(first: Path) -> list[Path]:
    """This one, and all that it leads to."""
    found = [first.resolve()]
    for module in found:
        names = re.findall(r'^import [^;]*"(\S+)";', module.read_text(encoding="utf-8"), re.M)
        found += {(module.parent / name).resolve() for name in names}.difference(found)
    return sorted(found)


def _page(source: Path) -> str:
    html, out = source.read_text(encoding="utf-8"), source.parents[1].resolve()
    main = re.findall(r'<script type="module" src="(.+?)"', html)[-1]
    # Named here, the modules load side by side and not one level of imports after another.
    scripts = [
        f'  <link rel="modulepreload" href="{path.relative_to(out).as_posix()}">\n'
        for path in _modules(out / main)
    ]
    scripts.append('  <script type="module" src="static/offline.js"></script>\n')
    html = _replaced(html, "  <title", f"{HEAD}  <title")
    html = _replaced(html, "</head>", f"{''.join(scripts)}</head>")
    return str(WORDING["worded"](html, WORDS))


def _keeper(out: Path) -> str:
    """Its text changes with any file's, which is how a browser learns of a release."""
    unused = (".ts", ".md", ".json", "")
    paths = sorted(path for path in out.rglob("*") if path.is_file() and path.suffix not in unused)
    paths = [path for path in paths if path.parent.name not in ("inline", "locales")]  # for apps
    languages = [LOCALE.format(tag) for tag in OTHERS]
    script = (SITE / KEEPER).read_text(encoding="utf-8")
    digest = hashlib.sha256(b"".join([script.encode(), *map(Path.read_bytes, paths)]))
    digest.update(b"".join((out / name).read_bytes() for name in languages))
    files = [path.relative_to(out).as_posix() for path in paths]
    filled = json.dumps(
        {"release": digest.hexdigest()[:16], "files": files, "languages": languages}
    )
    return _replaced(script, '{ release: "", files: [], languages: [] }', filled)


def _replaced(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise ValueError(f"expected {old!r} once in the page's sources")
    return text.replace(old, new)
