"""The engine for WebAssembly. Each `public` function is an export; the linker drops the rest."""

include "_engine/engine.pxi"

include "_engine/wasm/calls.pxi"
include "_engine/wasm/links.pxi"
include "_engine/wasm/seeds.pxi"
include "_engine/wasm/solving.pxi"
include "_engine/wasm/explaining.pxi"
include "_engine/wasm/generating.pxi"
