"""How kernels are compiled and cached.

Every kernel takes a kind's state record first, and whole numbers or flags after it.

    @kernel   called from other kernels
    @inlined  the same, for the few that sit in the innermost loop
    @hook     a step of the engine that each kind fills in, chosen by the record's type
    @entry    called from Python, and cached on disk with all that it calls
"""

import hashlib
import inspect
import logging
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core import caching, types
from numba.core.registry import CPUDispatcher
from numba.core.types.misc import unliteral
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload

from gridmill.engine.compiler import EntryCompiler, InnerCompiler
from gridmill.model.errors import InputError

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing and never divide by zero, so they need neither runtime nor checks.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# Left unsaid, `forceinline` would be inherited from a kernel's first caller.
_INNER_OPTIONS = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": False}
_INLINED_OPTIONS = {**_INNER_OPTIONS, "forceinline": True}
_LIBRARY = Path(__file__).parent.parent

_implementations: dict[tuple[Callable[..., Any], Any], Callable[..., Any]] = {}


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: tuple[Any, ...], kws: dict[str, Any]) -> Any:
        # Numba would compile one copy for each width of integer and each constant passed.
        plain = map(unliteral, args)
        args = tuple(types.int64 if isinstance(arg, types.Integer) else arg for arg in plain)
        return super().get_call_template(args, kws)


class _Entry(CPUDispatcher):  # type: ignore[misc]
    def __call__(self, state: np.void, *numbers: int) -> Any:
        # Given the record itself, NumPy would describe all its fields anew: 35 µs on each call.
        return self.native(state.base.base, *numbers)  # type: ignore[attr-defined]


def kernel(function: Function) -> Function:
    return cast(Function, _Kernel(function, {}, _INNER_OPTIONS, InnerCompiler))


def inlined(function: Function) -> Function:
    return cast(Function, _Kernel(function, {}, _INLINED_OPTIONS, InnerCompiler))


# The place of a number's lowest set bit. Only kernels can call it.
lowest_bit = cast(Callable[[int], int], trailing_zeros)


def hook(default: Function) -> Function:
    """Declare a step that a kind may replace with `implements`."""

    def choose(*args: Any) -> Callable[..., Any]:
        chosen = _implementations.get((default, args[0])) or inlined(default)
        return lambda *args: chosen(*args)

    options = {**_INLINED_OPTIONS, "pipeline_class": InnerCompiler}
    overload(default, jit_options=options, strict=False)(choose)
    return default


def implements(step: Function, state: np.dtype[Any]) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        compiled = _implementations[step, numba.from_dtype(state)] = inlined(function)
        return compiled

    return register


def entry(function: Function) -> Function:
    return cast(Function, _Entry(function, {}, _OPTIONS, EntryCompiler))


def load(title: str, state: np.dtype[Any], *entries: Any) -> None:
    """Make entry points ready to call: from the cache, or else by compiling them."""
    waiting = [function for function in entries if not function.signatures]
    folder = _cache_folder(_kind_folder(inspect.getfile(entries[0].py_func)))
    if waiting and not folder.exists():
        logging.getLogger("gridmill").warning(
            "Compiling the %s engine. This happens once, and takes up to a minute.", title
        )
    for function in waiting:
        try:
            function._cache = _Cache(function.py_func)
        except RuntimeError:
            raise InputError(
                f"cannot write compiled code to {folder}: set GRIDMILL_CACHE_DIR to another folder"
            ) from None
        numbers = len(inspect.signature(function.py_func).parameters) - 1
        function.native = function.compile((numba.from_dtype(state), *[types.int64] * numbers))
        function.disable_compile()


def _kind_folder(source: str) -> Path:
    return next(folder for folder in Path(source).parents if folder.parent.name == "kinds")


@cache
def _cache_folder(kind_folder: Path) -> Path:
    """Numba misses changes in a callee's file, so the name is a hash of every kernel's source."""
    digest = hashlib.sha256(numba.__version__.encode())
    for folder in (_LIBRARY / "engine", kind_folder):
        for source in map(Path.read_bytes, sorted(folder.rglob("*.py"))):
            if folder.name == "engine" or b"gridmill.engine.jit" in source:
                digest.update(source)
    for name in ("packing.py", "terms.py"):
        digest.update((_LIBRARY / "model" / name).read_bytes())
    root = os.environ.get("GRIDMILL_CACHE_DIR") or platformdirs.user_cache_dir("gridmill")
    return Path(root, f"{kind_folder.name}-{digest.hexdigest()[:16]}")


class _Locator(caching.UserWideCacheLocator):  # type: ignore[misc]
    def get_cache_path(self) -> str:
        return str(_cache_folder(_kind_folder(self._py_file)))


class _CacheImpl(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheImpl

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Numba would first import all of its compiler, for 0.3 s. Cached kernels need none of it.
        return self._load_overload(sig, target_context)
