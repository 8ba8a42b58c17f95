"""Write the package's form for bundlers, which has the engine and the worker inside it."""

import base64
import json
import re
from graphlib import TopologicalSorter
from pathlib import Path

# Its groups are what comes before the quoted path, and the path.
IMPORT = re.compile(r'^((?:(?:import|export) [\w\s{},*]+ from|import) ")(\.[^"]+)', re.MULTILINE)


def write_inline(package: Path) -> None:
    """`package` is whole, and its folder `inline` has the modules that differ in that form."""
    inline = package.resolve() / "inline"
    engine = base64.b64encode((package / "engine.wasm").read_bytes()).decode()
    (inline / "wasm.js").write_text(f'export default "{engine}";\n', encoding="utf-8")
    for entry in ("element.js", "worker.js"):
        for module in needed_by(inline.parent / entry):
            _copy_if_affected(module, inline)
    (inline / "modules.js").write_text(_as_text(inline / "worker.js"), encoding="utf-8")
    (inline / "worker.js").unlink()


def _imports(module: Path) -> list[Path]:
    found = IMPORT.findall(module.read_text(encoding="utf-8"))
    return [(module.parent / path).resolve() for _, path in found]


def needed_by(entry: Path) -> list[Path]:
    """The module and all that it needs, each after its own imports."""
    graph: dict[Path, list[Path]] = {}
    waiting = [entry]
    while waiting:
        module = waiting.pop()
        if module not in graph:
            graph[module] = _imports(module)
            waiting += graph[module]
    return list(TopologicalSorter(graph).static_order())


def _copy_if_affected(module: Path, inline: Path) -> None:
    """A module that imports one of `inline`'s needs a copy there. The two forms share the rest."""
    if module.parent != inline.parent or (inline / module.name).exists():
        return

    def redirected(found: re.Match[str]) -> str:
        return found[0] if (inline / found[2]).exists() else f"{found[1]}.{found[2]}"

    text = module.read_text(encoding="utf-8")
    if any((inline / path).exists() for _, path in IMPORT.findall(text)):
        (inline / module.name).write_text(IMPORT.sub(redirected, text), encoding="utf-8")


def _as_text(worker: Path) -> str:
    """The table that modules.d.ts describes. It shares the engine's text with `load`."""
    modules = needed_by(worker)
    rows = []
    for module in modules:
        parts: list[str | int] = list(IMPORT.split(module.read_text(encoding="utf-8")))
        parts[2::3] = [modules.index(other) for other in _imports(module)]
        is_engine = module == worker.with_name("wasm.js")
        rows.append("""['export default "', ENGINE, '";']""" if is_engine else json.dumps(parts))
    return 'import ENGINE from "./wasm.js";\n\nexport default [\n' + ",\n".join(rows) + "\n];\n"
