"""Opens release 1's pickles, which name modules that are gone. Nothing else uses this package.

Only this file runs at start-up. The rest is imported when `pickle` asks for such a module.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_GONE = "checking explaining grading options patterns position records sentences step"
_MODULES = {f"heyawake._{name}" for name in _GONE.split()}


class _GoneModules:
    """A finder and loader that gives `stored` for each of them."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _MODULES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        stored = import_module(".stored", __name__)
        vars(module).update({name: getattr(stored, name) for name in stored.__all__})


sys.meta_path.append(_GoneModules())
