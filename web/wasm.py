"""Compile the network kernel to WebAssembly: `python -m web.wasm FILE`.

numba turns the kernel into LLVM's instructions, and LLVM retargets them. The module imports a
memory and exports `train(address)`: `train_briefly`, on a group laid out as in page/image.py.
"""

import os
import re
import sys
from pathlib import Path
from typing import Any

from llvmlite import binding, ir

# numba reads these when it is imported. They keep it from tuning the code for this CPU.
UNTUNED = {"NUMBA_OPT": "0", "NUMBA_LOOP_VECTORIZE": "0", "NUMBA_CPU_NAME": "generic"}
TRIPLE = "wasm32-unknown-unknown"
# Not relaxed SIMD, whose results differ between CPUs.
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
# The usual hetero network spends much of its time on loops that go round once. It gets a copy
# of the kernel in which these fields of the group are constants.
SMALL = {"is_wide": 0, "hidden_vectors": 1, "output_vectors": 1}


def _from_numba() -> tuple[str, Any, tuple[str, ...]]:
    """The kernel's instructions, a declaration of it, and the field that each argument is from."""
    os.environ.update(UNTUNED)
    from numba import njit, typeof

    from illusory_lib.data.musca import SIMULATION_HIGH
    from illusory_lib.models.networks.kernel.epochs import train_briefly
    from illusory_lib.models.networks.kernel.group import allocate
    from illusory_lib.models.networks.method import DEFAULT_METHOD

    native: Any = train_briefly
    group = allocate(SIMULATION_HIGH, "hetero", DEFAULT_METHOD, 0, range(1))
    # Afresh, because what comes from numba's cache cannot be inspected.
    options = native.targetoptions | {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    del options["nopython"]
    fresh: Any = njit((typeof(group),), **options)(native.py_func)
    [result] = fresh.overloads.values()
    kernel = result.target_context.declare_function(ir.Module(), result.fndesc)
    fields = tuple(group._fields[int(each.name.split(".")[2])] for each in kernel.args[2:])
    return result.library.get_llvm_str(), kernel, fields


def _function(module: Any, name: str) -> Any:
    """A builder for a function that takes a group's address and says if there is more to do."""
    kind = ir.FunctionType(ir.IntType(32), [ir.IntType(64).as_pointer()])
    return ir.IRBuilder(ir.Function(module, kind, name).append_basic_block())


def _read_arguments(builder: Any, kernel: Any) -> list[Any]:
    [address] = builder.function.args
    return [
        builder.load(builder.bitcast(builder.gep(address, [ir.IntType(32)(i)]), kind.as_pointer()))
        for i, kind in enumerate(kernel.function_type.args[2:])
    ]


def _copy(kernel: Any, fields: tuple[str, ...], name: str, constants: dict[str, int]) -> Any:
    builder = _function(kernel.module, name)
    builder.function.attributes.add("noinline")  # so a browser optimises only the one in use
    more, exception = (builder.alloca(kind.pointee) for kind in kernel.function_type.args[:2])
    arguments = [
        value.type(constants[field]) if field in constants else value
        for field, value in zip(fields, _read_arguments(builder, kernel), strict=True)
    ]
    builder.call(kernel, [more, exception, *arguments], attrs=["alwaysinline"])
    builder.ret(builder.zext(builder.load(more), ir.IntType(32)))
    return builder.function


def _entry(kernel: Any, fields: tuple[str, ...]) -> str:
    """The instructions of `train`, which chooses between two copies of the kernel."""
    general, small = _copy(kernel, fields, "general", {}), _copy(kernel, fields, "small", SMALL)
    builder = _function(kernel.module, "train")
    values = dict(zip(fields, _read_arguments(builder, kernel), strict=True))
    for field, constant in SMALL.items():
        with builder.if_then(
            builder.icmp_signed("!=", values[field], values[field].type(constant))
        ):
            builder.ret(builder.call(general, builder.function.args))
    builder.ret(builder.call(small, builder.function.args))
    # llvmlite has no way to write this attribute.
    return re.sub(r'(@"train"\(.*\))', r'\1 "wasm-export-name"="train"', str(kernel.module))


def compile_kernel() -> bytes:
    """The module. This changes settings of numba and LLVM, so it needs a process of its own."""
    instructions, kernel, fields = _from_numba()
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(TRIPLE).create_target_machine(features=FEATURES, opt=3)
    module, entry = map(binding.parse_assembly, [instructions, _entry(kernel, fields)])
    for part in module, entry:
        part.triple, part.data_layout = TRIPLE, str(machine.target_data)
    module.link_in(entry)
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name != "train":
            value.linkage = "internal"
    # Strength reduction trades offsets, which are free in WebAssembly, for scarce registers.
    binding.set_option("", "-disable-lsr")
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))  # It calls nothing, so it needs no linker.


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(compile_kernel())
