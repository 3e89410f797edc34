package dev.rivet.simulator.floating;

import static dev.rivet.core.softfloat.FloatFormat.BINARY16;
import static dev.rivet.core.softfloat.FloatFormat.BINARY32;
import static dev.rivet.core.softfloat.FloatFormat.BINARY64;

import dev.rivet.core.isa.Keywords;
import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.core.softfloat.SoftFloat;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import org.jspecify.annotations.Nullable;

/// The meaning of every scalar floating-point instruction, for one hart. A mnemonic is an operation
/// followed by the types of its result and source, as in `fadd.d` and `fcvt.wu.s`.
public final class FloatInstructions {
    private final Hart hart;
    private final FloatUnit unit;

    public FloatInstructions(Hart hart) {
        this.hart = hart;
        unit = new FloatUnit(hart);
    }

    /// Each operation is a lambda of its own, so that HotSpot compiles it as straight code.
    public @Nullable Semantics bind(Op decoded) {
        String[] parts = decoded.insn.mnemonic().split("\\.", -1);
        if (parts.length == 1) {
            return transfer(decoded);
        }
        if (parts.length == 3) {
            return betweenTypes(parts[0], parts[1], parts[2]);
        }
        FloatFormat f = format(parts[1]);
        // spotless:off
        return switch (parts[0]) {
            case "fadd"     -> (_, op) -> result(f, op, fp(op).add(f, rs1(f, op), rs2(f, op)));
            case "fsub"     -> (_, op) -> result(f, op, fp(op).subtract(f, rs1(f, op), rs2(f, op)));
            case "fmul"     -> (_, op) -> result(f, op, fp(op).multiply(f, rs1(f, op), rs2(f, op)));
            case "fdiv"     -> (_, op) -> result(f, op, fp(op).divide(f, rs1(f, op), rs2(f, op)));
            case "fsqrt"    -> (_, op) -> result(f, op, fp(op).squareRoot(f, rs1(f, op)));
            case "fmin"     -> (_, op) -> result(f, op, fp(op).minimumNumber(f, rs1(f, op), rs2(f, op)));
            case "fmax"     -> (_, op) -> result(f, op, fp(op).maximumNumber(f, rs1(f, op), rs2(f, op)));
            case "fminm"    -> (_, op) -> result(f, op, fp(op).minimum(f, rs1(f, op), rs2(f, op)));
            case "fmaxm"    -> (_, op) -> result(f, op, fp(op).maximum(f, rs1(f, op), rs2(f, op)));
            case "fround"   -> (_, op) -> result(f, op, fp(op).roundToIntegral(f, rs1(f, op), false));
            case "froundnx" -> (_, op) -> result(f, op, fp(op).roundToIntegral(f, rs1(f, op), true));

            case "fmadd"    -> fused(f, false, false);
            case "fmsub"    -> fused(f, false, true);
            case "fnmsub"   -> fused(f, true,  false);
            case "fnmadd"   -> fused(f, true,  true);

            case "feq"      -> (_, op) -> truth(op, fp(op).equal(f, rs1(f, op), rs2(f, op)));
            case "flt"      -> (_, op) -> truth(op, fp(op).less(f, rs1(f, op), rs2(f, op), false));
            case "fltq"     -> (_, op) -> truth(op, fp(op).less(f, rs1(f, op), rs2(f, op), true));
            case "fle"      -> (_, op) -> truth(op, fp(op).lessOrEqual(f, rs1(f, op), rs2(f, op), false));
            case "fleq"     -> (_, op) -> truth(op, fp(op).lessOrEqual(f, rs1(f, op), rs2(f, op), true));

            case "fsgnj"    -> (_, op) -> unit.write(f, op.rd, f.copySign(rs1(f, op), rs2(f, op)));
            case "fsgnjn"   -> (_, op) -> unit.write(f, op.rd, f.copySign(rs1(f, op), ~rs2(f, op)));
            case "fsgnjx"   -> (_, op) -> unit.write(f, op.rd, rs1(f, op) ^ (rs2(f, op) & f.signBit()));
            case "fclass"   -> (_, op) -> hart.setX(op.rd, f.classify(rs1(f, op)));
            case "fli"      -> constant(f, (int) decoded.imm);
            default -> null;
        };
        // spotless:on
    }

    /// Loads and stores, like moves, carry bits without looking at them or at their NaN box.
    private @Nullable Semantics transfer(Op decoded) {
        // spotless:off
        return switch (decoded.insn) {
            case FLH -> (_, op) -> unit.write(BINARY16, op.rd, hart.memory().load16(address(op)));
            case FLW -> (_, op) -> unit.write(BINARY32, op.rd, hart.memory().load32(address(op)));
            case FLD -> (_, op) -> hart.setF(op.rd, hart.memory().load64(address(op)));
            case FSH -> (_, op) -> hart.memory().store16(address(op), hart.f(op.rs2));
            case FSW -> (_, op) -> hart.memory().store32(address(op), hart.f(op.rs2));
            case FSD -> (_, op) -> hart.memory().store64(address(op), hart.f(op.rs2));
            default -> null;
        };
        // spotless:on
    }

    private @Nullable Semantics betweenTypes(String operation, String to, String from) {
        // spotless:off
        return switch (operation) {
            case "fcvt"    -> conversion(to, from);
            case "fcvtmod" -> (_, op) -> integer(op, fp(op).toIntModular(BINARY64, rs1(BINARY64, op)));
            case "fmv"     -> to.equals("x") ? moveToInteger(format(from)) : moveFromInteger(format(to));
            case "fmvh"    -> (_, op) -> hart.setX(op.rd, hart.f(op.rs1) >> Integer.SIZE);
            case "fmvp"    -> (_, op) -> hart.setF(op.rd, hart.x(op.rs2) << Integer.SIZE | hart.unsignedX(op.rs1));
            default -> null;
        };
        // spotless:on
    }

    private Semantics fused(FloatFormat f, boolean negateProduct, boolean negateAddend) {
        long productSign = f.zero(negateProduct);
        long addendSign = f.zero(negateAddend);
        return (_, op) -> {
            long addend = unit.read(f, op.rs3) ^ addendSign;
            result(f, op, fp(op).multiplyAdd(f, rs1(f, op) ^ productSign, rs2(f, op), addend));
        };
    }

    private Semantics constant(FloatFormat format, int index) {
        double value = Keywords.fliValue(index, format.toDouble(format.smallestNormal()));
        // In binary16, 2^16 overflows to infinity, just as Zfa wants.
        long bits = new SoftFloat().convert(BINARY64, format, Double.doubleToRawLongBits(value));
        return (_, op) -> unit.write(format, op.rd, bits);
    }

    private Semantics conversion(String to, String from) {
        if (integerBits(to) != 0) {
            return toInteger(format(from), integerBits(to), !to.endsWith("u"));
        }
        if (integerBits(from) != 0) {
            return fromInteger(format(to), integerBits(from), !from.endsWith("u"));
        }
        FloatFormat source = format(from);
        FloatFormat target = format(to);
        return (_, op) -> result(target, op, fp(op).convert(source, target, rs1(source, op)));
    }

    /// A 32-bit result is sign-extended even if it is unsigned.
    private Semantics toInteger(FloatFormat f, int bits, boolean signed) {
        return (_, op) ->
                integer(op, fp(op).toInteger(f, rs1(f, op), bits, signed) << -bits >> -bits);
    }

    private Semantics fromInteger(FloatFormat f, int bits, boolean signed) {
        return (_, op) -> {
            long top = hart.x(op.rs1) << -bits;
            result(f, op, fp(op).fromInteger(f, signed ? top >> -bits : top >>> -bits, signed));
        };
    }

    private Semantics moveToInteger(FloatFormat format) {
        int unused = Long.SIZE - format.width();
        return (_, op) -> hart.setX(op.rd, hart.f(op.rs1) << unused >> unused);
    }

    private Semantics moveFromInteger(FloatFormat format) {
        return (_, op) -> unit.write(format, op.rd, hart.x(op.rs1));
    }

    /// In the moves, `w` stands for single precision.
    private static FloatFormat format(String type) {
        return type.equals("d") ? BINARY64 : type.equals("h") ? BINARY16 : BINARY32;
    }

    /// The width of `w`, `wu`, `l` or `lu`, and 0 for a floating-point type.
    private static int integerBits(String type) {
        return type.startsWith("w") ? Integer.SIZE : type.startsWith("l") ? Long.SIZE : 0;
    }

    private SoftFloat fp(Op op) {
        return unit.begin(op.rm);
    }

    private long rs1(FloatFormat format, Op op) {
        return unit.read(format, op.rs1);
    }

    private long rs2(FloatFormat format, Op op) {
        return unit.read(format, op.rs2);
    }

    private long address(Op op) {
        return hart.address(hart.x(op.rs1) + op.imm);
    }

    private void result(FloatFormat format, Op op, long value) {
        unit.write(format, op.rd, value);
        unit.accrue();
    }

    private void integer(Op op, long value) {
        hart.setX(op.rd, value);
        unit.accrue();
    }

    private void truth(Op op, boolean value) {
        integer(op, value ? 1 : 0);
    }
}
