"""Two changes to Numba's compiler, for Gridmill's kernels alone.

Numba optimises and assembles each function with all that it calls, so a deep call graph is
compiled many times over. Here only entry points are.

It also lets a negative index count from the end, at a cost on every access. Here an index into
one of the state's arrays is unsigned.
"""

from types import SimpleNamespace
from typing import Any

from llvmlite.binding import Linkage
from numba.core import codegen, compiler, compiler_machinery, typed_passes, types


class _InnerLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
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


class _EntryLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        # A private kernel can be optimised for its callers, and is never taken for the other
        # kind's copy of it.
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.internal
        super()._optimize_final_module()


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class _UnsignedIndexes(compiler_machinery.LoweringPass):  # type: ignore[misc]
    _name = "gridmill_unsigned_indexes"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for use, signature in list(state.calltypes.items()):
            indexes = getattr(use, "op", type(use).__name__) in ("getitem", "SetItem")
            if indexes and isinstance(signature.args[0], types.NestedArray):
                array, index, *value = signature.args
                if isinstance(index, types.Integer):
                    del state.calltypes[use]
                    state.calltypes[use] = signature.replace(args=(array, types.uint32, *value))
        return True


class InnerCompiler(compiler.CompilerBase):  # type: ignore[misc]
    library_type: type[Any] = _InnerLibrary

    def define_pipelines(self) -> list[Any]:
        state = self.state
        state.library = self.library_type(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(state)
        passes.add_pass_after(_UnsignedIndexes, typed_passes.AnnotateTypes)
        passes.finalize()
        return [passes]


class EntryCompiler(InnerCompiler):
    library_type = _EntryLibrary
