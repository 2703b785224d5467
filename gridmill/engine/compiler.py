"""Compiling all of a kind's kernels as one unit of machine code.

Numba optimises and assembles each function with all that it calls, so a deep call graph is
compiled many times over. Here a kernel is only translated. The entries are then linked together,
and the whole is optimised and assembled once.
"""

import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import llvmlite
import numba
from llvmlite.binding import Linkage
from numba.core import codegen, compiler, config
from numba.core.environment import Environment
from numba.core.registry import cpu_target
from numba.cpython import slicing


class _KernelLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Holds a kernel's code for its callers to link, and never runs it."""

    @property
    def codegen(self) -> Any:
        return SimpleNamespace(set_env=lambda *_: None) if self._finalized else self._codegen

    def _optimize_final_module(self) -> None:
        # LLVM would inline whatever has one caller, and then spend minutes on the huge result.
        own = next(iter(self._final_module.functions))
        if not any(b"alwaysinline" in attributes for attributes in own.attributes):
            own.add_function_attribute("noinline")

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class KernelCompiler(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        state = self.state
        state.library = _KernelLibrary(state.targetctx.codegen(), state.func_id.func_qualname)
        return [compiler.DefaultPassBuilder.define_nopython_pipeline(state)]


def toolchain() -> str:
    """All that shapes the machine code, apart from the sources."""
    processor = cpu_target.target_context.codegen().magic_tuple()
    checks_bounds = bool(config.BOUNDSCHECK)
    return repr((numba.__version__, llvmlite.__version__, processor, config.OPT, checks_bounds))


def compile_unit(entries: Iterable[tuple[Any, tuple[Any, ...]]]) -> bytes:
    """Compile entries, each for the types of its arguments, into bytes for `load_unit`."""
    with _no_negative_indexes():
        results = [_translate(function, types) for function, types in entries]
    descriptors = [result.fndesc for result in results]
    # The unit gets an execution engine of its own, so that only `load_unit` defines its symbols.
    unit = codegen.JITCPUCodegen("gridmill").create_library("kernels")
    unit.enable_object_caching()
    for result in results:
        unit._final_module.link_in(result.library._final_module, preserve=True)
    # A private kernel can be optimised for its callers, and is never taken for another kind's
    # copy of it.
    public = {descriptor.llvm_cpython_wrapper_name for descriptor in descriptors}
    for function in unit._final_module.functions:
        if not function.is_declaration and function.name not in public:
            function.linkage = Linkage.internal
    for descriptor in descriptors:
        # Only the compiler needs these, and they cannot be pickled.
        descriptor.typemap = descriptor.calltypes = None
    return pickle.dumps((unit.serialize_using_object_code(), descriptors))


def load_unit(code: bytes) -> dict[tuple[str, str], Callable[..., Any]]:
    """The unit's entries as Python functions, by module and name."""
    machine_code, descriptors = pickle.loads(code)
    context = cpu_target.target_context
    unit = context.codegen().unserialize_library(machine_code)
    return {
        (descriptor.modname, descriptor.qualname): context.get_executable(
            unit, descriptor, Environment.from_fndesc(descriptor)
        )
        for descriptor in descriptors
    }


def _translate(function: Any, types: tuple[Any, ...]) -> Any:
    function.compile(types)
    return function.overloads[types]


@contextmanager
def _no_negative_indexes() -> Iterator[None]:
    """Never count from an array's end. No kernel means to, and allowing it costs a tenth more."""
    count_from_end = slicing.fix_index
    slicing.fix_index = lambda builder, index, size: index
    try:
        yield
    finally:
        slicing.fix_index = count_from_end
