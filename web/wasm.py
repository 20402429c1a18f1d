"""Compile the network kernel to WebAssembly: `python -m web.wasm FILE`.

numba turns the kernel into LLVM's instructions, and LLVM retargets them. The module imports a
memory and exports `train(address)`: `train_briefly`, on a group laid out as in page/image.py.
"""

import os
import re
import sys
from itertools import count
from pathlib import Path
from typing import Any

from llvmlite import binding, ir

from illusory_lib.data.musca import SIMULATION_HIGH
from illusory_lib.models.networks.kernel.group import allocate
from illusory_lib.models.networks.kernel.layout import LANES
from illusory_lib.models.networks.method import DEFAULT_METHOD

# numba reads these when it is imported. They keep it from tuning the code for this CPU.
UNTUNED = {"NUMBA_OPT": "0", "NUMBA_LOOP_VECTORIZE": "0", "NUMBA_CPU_NAME": "generic"}
TRIPLE = "wasm32-unknown-unknown"
# Not relaxed SIMD, whose results differ between CPUs.
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"

# A vector takes four registers here, and the paper's hetero network leaves the last one empty.
# Such small networks get their own copy of the kernel, in which these fields are constants.
SMALL_LANES = 12
SMALL = {"is_wide": 0, "hidden_vectors": 1, "output_vectors": 1}

_INT = ir.IntType(32)


def _from_numba() -> tuple[str, Any]:
    """The kernel's instructions, and a declaration whose arguments are named after their fields."""
    os.environ.update(UNTUNED)
    from numba import njit, typeof

    from illusory_lib.models.networks.kernel.epochs import train_briefly

    native: Any = train_briefly
    group = allocate(SIMULATION_HIGH, "hetero", DEFAULT_METHOD, 0, range(1))
    # Afresh, because what comes from numba's cache cannot be inspected.
    options = native.targetoptions | {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    del options["nopython"]
    fresh: Any = njit((typeof(group),), **options)(native.py_func)
    [result] = fresh.overloads.values()
    kernel = result.target_context.declare_function(ir.Module(), result.fndesc)
    for argument in kernel.args[2:]:
        _, _, field, *part = argument.name.split(".")
        argument.name = ".".join([group._fields[int(field)], *part])
    # numba 0.62, the last for Intel Macs, calls the C library where one instruction will do.
    return result.library.get_llvm_str().replace("@sqrt(", "@llvm.sqrt.f64("), kernel


def _begin(kernel: Any, name: str) -> tuple[Any, dict[str, Any]]:
    """Start a function that takes a group's address, by reading the kernel's arguments there."""
    kind = ir.FunctionType(_INT, [ir.IntType(64).as_pointer()])
    builder = ir.IRBuilder(ir.Function(kernel.module, kind, name).append_basic_block())
    values = {}
    for place, argument in enumerate(kernel.args[2:]):
        word = builder.gep(builder.function.args[0], [_INT(place)])
        pointer = builder.bitcast(word, argument.type.as_pointer())
        values[argument.name] = builder.load(pointer, argument.name)
    return builder, values


def _copy(kernel: Any, name: str, constants: dict[str, int]) -> Any:
    builder, values = _begin(kernel, name)
    builder.function.attributes.add("noinline")  # so that a browser optimises only the one in use
    values |= {field: values[field].type(constant) for field, constant in constants.items()}
    more, exception = (builder.alloca(argument.type.pointee) for argument in kernel.args[:2])
    builder.call(kernel, [more, exception, *values.values()], attrs=["alwaysinline"])
    builder.ret(builder.zext(builder.load(more), _INT))
    return builder.function


def _entry(kernel: Any) -> str:
    """The instructions of `train`, which chooses between the two copies of the kernel."""
    general, small = _copy(kernel, "general", {}), _copy(kernel, "small", SMALL)
    builder, values = _begin(kernel, "train")
    for field, most in (SMALL | {"hidden": SMALL_LANES}).items():
        with builder.if_then(builder.icmp_signed(">", values[field], values[field].type(most))):
            builder.ret(builder.call(general, builder.function.args))
    builder.ret(builder.call(small, builder.function.args))
    # llvmlite has no way to write this attribute.
    return re.sub(r'(@"train"\(.*\))', r'\1 "wasm-export-name"="train"', str(kernel.module))


def _without_padding(small: str) -> str:
    """Store only the lanes in use, and LLVM will not compute the rest, which stay 0.

    The lanes of every vector that narrow.py stores are hidden units, except those of `error`.
    """
    used = ", ".join(f"i32 {lane}" for lane in range(SMALL_LANES))
    whole, numbers = f"<{LANES} x float>", count()

    def shorten(store: re.Match[str]) -> str:
        part = f"%used{next(numbers)}"
        return (
            f"{part} = shufflevector {whole} {store[1]}, {whole} poison, "
            f"<{SMALL_LANES} x i32> <{used}>\n  store <{SMALL_LANES} x float> {part}, "
        )

    errors = r"ptr %error\.\d+,"
    if not re.search(rf"store {whole} %\S+, {errors}", small):
        raise RuntimeError("the store of the errors was not found, so no other can be shortened")
    return re.sub(rf"store {whole} (%\S+), (?!{errors})", shorten, small)


def compile_kernel() -> bytes:
    """The module. This changes numba's settings, so it needs a process of its own."""
    instructions, kernel = _from_numba()
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(TRIPLE).create_target_machine(features=FEATURES, opt=3)
    module, entry = map(binding.parse_assembly, [instructions, _entry(kernel)])
    for part in module, entry:
        part.triple, part.data_layout = TRIPLE, str(machine.target_data)
    module.link_in(entry)
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name != "train":
            value.linkage = "internal"
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(3))
    passes.getModulePassManager().run(module, passes)
    needed = [each.name for each in module.functions if each.is_declaration]
    if outside := [name for name in needed if not name.startswith("llvm.")]:
        raise RuntimeError(f"the kernel calls {outside}, and nothing is linked with it")
    small = r"^define [^\n]*@small\(.*?^}"
    text = re.sub(small, lambda body: _without_padding(body[0]), str(module), flags=re.M | re.S)
    return bytes(machine.emit_object(binding.parse_assembly(text)))


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(compile_kernel())
