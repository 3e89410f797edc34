/// The code generator: from a verified [dev.rivet.ir.IrModule] to an object or assembly text.
///
/// [Compiler] is the way in, and [Pipeline] lists every pass. A function goes through the packages
/// in this order:
///
/// | Package | What it leaves |
/// | --- | --- |
/// | `optimize` | Better IR. Only a build runs it; the code generator starts below. |
/// | `prepare` | IR with its instrumentation, and with simple operands for inline assembly |
/// | `vector` | One operation for each vector instruction; later, their `vsetvli` |
/// | `legalize` | Only the types and operations that the target has |
/// | `ssa` | One integer type; arithmetic, loops and branches that suit the machine |
/// | `select`, `rules` | Machine IR, which `mir` defines, in SSA form |
/// | `machine`, `schedule` | Each computation where it costs least |
/// | `regalloc` | Physical registers |
/// | `frame` | Prologues, epilogues and the addresses of slots |
/// | `late`, `size` | The final instructions, in their final order |
/// | `emit`, `debug` | Calls on the assembler |
///
/// `target` says what all of them generate code for.
@NullMarked
package dev.rivet.compiler;

import org.jspecify.annotations.NullMarked;
