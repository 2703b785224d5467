"""How a function becomes a kernel.

Every kernel takes a kind's state record first, and whole numbers or flags after it.

    @kernel   called from other kernels
    @inlined  the same, for the few that sit in the innermost loop
    @hook     a part of the engine that each kind fills in, chosen by the record's type
    @entry    a kind's kernel that Python can call too, once it has been given to `load`
"""

import inspect
import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher
from numba.core.types.misc import unliteral
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload

from gridmill.engine.cache import CacheFile
from gridmill.engine.compiler import KernelCompiler, compile_unit, load_unit, toolchain

Function = TypeVar("Function", bound=Callable[..., Any])

_ENTRY_OPTIONS = {
    "nopython": True,
    # Kernels allocate nothing and never divide by zero, so they need neither runtime nor checks.
    "_nrt": False,
    "error_model": "numpy",
    # Left unsaid, these would be inherited from a kernel's first caller.
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": False,
    "forceinline": False,
}
_KERNEL_OPTIONS = {**_ENTRY_OPTIONS, "no_cpython_wrapper": True}
_INLINED_OPTIONS = {**_KERNEL_OPTIONS, "forceinline": True}
_ARGUMENT_TYPES = {int: types.int64, bool: types.boolean}

_implementations: dict[tuple[Callable[..., Any], Any], Callable[..., Any]] = {}


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: tuple[Any, ...], kws: dict[str, Any]) -> Any:
        keywords = {name: _widened(argument) for name, argument in kws.items()}
        return super().get_call_template(tuple(map(_widened, args)), keywords)

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        raise self._not_callable()

    def _not_callable(self) -> TypeError:
        return TypeError(f"Python cannot call {self.__name__}: it is no entry, or is not loaded")


class _Entry(_Kernel):
    native: Callable[..., Any] | None = None

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Of the parameters after the state."""
        return tuple(inspect.signature(self.py_func).parameters)[1:]

    def argument_types(self, state: np.dtype[Any]) -> tuple[Any, ...]:
        declared = inspect.get_annotations(self.py_func)
        return numba.from_dtype(state), *(_ARGUMENT_TYPES[declared[name]] for name in self.names)

    def __call__(self, state: Any, *args: Any, **keywords: Any) -> Any:
        if self.native is None:
            raise self._not_callable()
        if tuple(keywords) == self.names[len(args) :]:
            args += tuple(keywords.values())
        else:
            # Slow, but it sorts keywords that are out of order, and names any that is wrong.
            args = inspect.signature(self.py_func).bind(state, *args, **keywords).args[1:]
        # These are the bytes under the record. Given the record itself, NumPy would describe all
        # its fields anew: 35 µs on each call.
        return self.native(state.base.base, *args)


def _widened(argument: Any) -> Any:
    """Numba would compile one copy for each width of integer and each constant passed."""
    plain = unliteral(argument)
    return types.int64 if isinstance(plain, types.Integer) else plain


def kernel(function: Function) -> Function:
    return cast(Function, _Kernel(function, {}, _KERNEL_OPTIONS, KernelCompiler))


def inlined(function: Function) -> Function:
    return cast(Function, _Kernel(function, {}, _INLINED_OPTIONS, KernelCompiler))


def entry(function: Function) -> Function:
    return cast(Function, _Entry(function, {}, _ENTRY_OPTIONS, KernelCompiler))


# The place of a number's lowest set bit. Only kernels can call it.
lowest_bit = cast(Callable[[int], int], trailing_zeros)


def hook(default: Function) -> Function:
    """Declare a function that a kind may replace with `implements`."""

    def choose(*args: Any) -> Callable[..., Any]:
        chosen = _implementations.get((default, args[0])) or inlined(default)
        return lambda *args: chosen(*args)

    options = {**_INLINED_OPTIONS, "pipeline_class": KernelCompiler}
    overload(default, jit_options=options, strict=False)(choose)
    return default


def implements(hooked: Function, state: np.dtype[Any]) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        compiled = _implementations[hooked, numba.from_dtype(state)] = inlined(function)
        return compiled

    return register


def load(kind: str, state: np.dtype[Any], entries: Sequence[Any]) -> None:
    """Make all of a kind's entries ready to call: from the cache, or else by compiling them."""
    with global_compiler_lock:
        if all(function.native for function in entries):
            return
        cached = CacheFile(kind, toolchain())
        code = cached.read()
        if code is None:
            cached.require_writable()
            logging.getLogger("gridmill").warning(
                "Compiling the %s engine. This happens once, and takes up to a minute.",
                kind.capitalize(),
            )
            code = compile_unit((function, function.argument_types(state)) for function in entries)
            cached.write(code)
        natives = load_unit(code)
        for function in entries:
            function.native = natives[function.__module__, function.__qualname__]
