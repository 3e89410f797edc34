/// Legalisation: rewrites a function, in place and still as SSA, until only what the target can do
/// directly is left. [dev.rivet.compiler.legalize.Legalizer] lists the stages. This is what
/// remains.
///
/// ## Types
///
/// - `i1`, held as 0 or 1; `i32`; and `i64` on RV64. Pointers have become XLEN-bit integers.
/// - **On RV64 every `i32` is held sign-extended**, parameters and call results included. So `SEXT`
///   of an `i32` is free, comparisons need no extension, and `TRUNC` to `i32` is a `sext.w`.
/// - `float` with F or Zfinx, `double` with D or Zdinx, `half` with Zfhmin or Zhinxmin.
/// - A struct of those only as the result of a call or `LANDINGPAD`, read by `EXTRACTVALUE`s that
///   follow it at once (after `INVOKE` and `CALLBR`, at the top of a successor with no other edge).
///
/// ## Operations
///
/// | Kind | What remains |
/// | --- | --- |
/// | leaves | `PARAMETER`, `INT`, `FLOAT`, `GLOBAL` (with an offset), `BLOCK_ADDRESS`, `UNDEF`, `POISON`, `ASM` |
/// | `i1` | `AND`, `OR`, `XOR`, `SELECT`, `PHI`, `FREEZE`; `ZEXT` and `SEXT` from it; `TRUNC` to it |
/// | integer | `ADD`, `SUB`, `AND`, `OR`, `XOR`, `SHL`, `LSHR`, `ASHR` (amounts count modulo the width), `ICMP`, `SELECT`, `PHI`, `FREEZE`, `ZEXT`, `SEXT`, `TRUNC`, `SEXT_INREG` |
/// | M, Zmmul | `MUL`; `MULHS` and `MULHU` at XLEN; with M, `SDIV`, `UDIV`, `SREM`, `UREM` |
/// | Zbb | `SMIN`, `SMAX`, `UMIN`, `UMAX`, `CTLZ` and `CTTZ` (operand 1 is false), `CTPOP`, `ROTL`, `ROTR`; `BSWAP` at XLEN |
/// | float | `FADD`, `FSUB`, `FMUL`, `FDIV`, `FNEG`, `FABS`, `COPYSIGN`, `SQRT`, `FMA`, `MINNUM`, `MAXNUM`, `FCLASS`; `FCMP` with `OEQ`, `OLT`, `OLE` |
/// | conversion | `FPEXT`, `FPTRUNC`; `SITOFP`, `UITOFP`, `FPTOSI`, `FPTOUI` with `i32` or `i64` (the last two saturate as `fcvt` does, and have a `rounding`); `BITCAST` (`half` with the low bits of an `i32`); on RV32, `DOUBLE_FROM_WORDS`, `DOUBLE_LOW`, `DOUBLE_HIGH` |
/// | Zfa | `MINIMUM`, `MAXIMUM`, `FLOOR`, `CEIL`, `FTRUNC`, `ROUND`, `ROUNDEVEN`, `RINT`, `NEARBYINT` |
/// | memory | aligned `LOAD` and `STORE`. The `accessType` may be `i8` or `i16` under an `i32` value: the store truncates, and the load zero-extends, or with `Flags.SIGNED` sign-extends. `PREFETCH` with Zicbop |
/// | stack | `ALLOCA` of a number of bytes, `LIFETIME_START`, `LIFETIME_END`, `STACKSAVE`, `STACKRESTORE`, `FRAMEADDRESS` and `RETURNADDRESS` (depth 0), `VARARGS` |
/// | atomic | `FENCE`; `LOAD` and `STORE` with an ordering; `ATOMICRMW` that is one AMO; `CMPXCHG`, which gives the old value alone. Sub-word ones (sign-extended) need Zabha, and Zacas for `CMPXCHG` |
/// | control | `JUMP`, `BRANCH`, `SWITCH`, `INDIRECTBR`, `RET` (up to two operands), `UNREACHABLE`, `TRAP`, `DEBUGTRAP`, `CALL`, `INVOKE`, `CALLBR`, `LANDINGPAD`, `TYPEID_FOR` |
/// | machine | `THREAD_POINTER`, `READ_CSR`, `WRITE_CSR`, `READ_REGISTER`, `WRITE_REGISTER`; calls of scalar `llvm.riscv.*` intrinsics |
///
/// Lowered vector operations, and the types of their register groups, stay as they are.
///
/// With Zfhmin or Zhinxmin alone, `half` is only loaded, stored, selected, cast and converted to
/// and from other floats.
///
/// ## Calls
///
/// Each argument, parameter and result is one legal value, already extended as its attributes ask.
/// Large values, `byval` copies and results that do not fit go through memory. The low half of a
/// scalar of twice XLEN bits has `Attribute.PAIR`, which decides its alignment on the stack and as
/// a variadic argument. All that is left is to give each value a register or a stack slot.
@NullMarked
package dev.rivet.compiler.legalize;

import org.jspecify.annotations.NullMarked;
