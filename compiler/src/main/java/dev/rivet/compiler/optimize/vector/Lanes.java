package dev.rivet.compiler.optimize.vector;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// What the vector unit can do lane by lane.
final class Lanes {
    private Lanes() {}

    static boolean mayBeUsed(Routine routine) {
        Attributes attributes = routine.function().attributes();
        return routine.subtarget().has(Extension.ZVE32X)
                && !routine.subtarget().optSize()
                && !attributes.has(Attribute.NOIMPLICITFLOAT)
                && attributes.string("interrupt") == null;
    }

    /// Whether a lane can hold `type`, if it is wide enough.
    static boolean holds(Subtarget subtarget, Type type) {
        if (type.isFloat()) {
            return type == Type.FLOAT
                    ? subtarget.has(Extension.ZVE32F)
                    : type == Type.DOUBLE && subtarget.has(Extension.ZVE64D);
        }
        return type == Type.PTR
                || type == Type.I1
                || type == Type.I8
                || type == Type.I16
                || type == Type.I32
                || type == Type.I64;
    }

    /// Whether a load or a store can be a lane of a vector one.
    static boolean accesses(Subtarget subtarget, Body body, int access) {
        Type type = body.accessType(access);
        return body.isPlainAccess(access)
                && type != Type.I1
                && holds(subtarget, type)
                && body.type(body.addressOperand(access)) == Type.PTR
                && body.alignment(access) >= body.layout().storeSize(type);
    }

    /// Whether `value` has a vector form with the same operation, and that is a few instructions.
    static boolean computes(Subtarget subtarget, Body body, int value) {
        for (int i = 0; i < body.operandCount(value); i++) {
            if (!holds(subtarget, body.type(body.operand(value, i)))) {
                return false;
            }
        }
        boolean truths =
                body.operandCount(value) > 0 && body.type(body.operand(value, 0)) == Type.I1;
        return holds(subtarget, body.type(value))
                && body.isPure(value)
                && switch (body.op(value)) {
                    case AND,
                            OR,
                            XOR,
                            SELECT,
                            FREEZE,
                            ZEXT,
                            SEXT,
                            TRUNC,
                            BITCAST,
                            PTRTOINT,
                            INTTOPTR ->
                            true;
                    case ADD, SUB, MUL, SDIV, UDIV, SREM, UREM, SHL, LSHR, ASHR, ICMP -> !truths;
                    case SMIN, SMAX, UMIN, UMAX, ABS, SADD_SAT, UADD_SAT, SSUB_SAT, USUB_SAT ->
                            !truths;
                    case FSHL, FSHR, BSWAP, CTPOP, SITOFP, UITOFP -> !truths;
                    case FADD, FSUB, FMUL, FDIV, FNEG, FABS, COPYSIGN, SQRT, FMA, FMULADD, FCMP ->
                            true;
                    case MINNUM, MAXNUM, FPEXT, FPTRUNC -> true;
                    case FPTOSI, FPTOUI -> body.type(value) != Type.I1;
                    default -> false;
                };
    }

    /// How many operands have lanes; the rest are flags.
    static int operandCount(Body body, int value) {
        return body.op(value) == Op.ABS ? 1 : body.operandCount(value);
    }

    /// Adds the operation of `model` on vectors. A lane that is not wanted may hold anything, so
    /// the flags that promise something are dropped.
    static int like(Builder builder, int model, Type type, int... operands) {
        Body body = builder.body();
        Op op = body.op(model);
        int value =
                op == Op.ABS
                        ? builder.emit(op, type, operands[0], body.bool(false))
                        : builder.emit(op, type, operands);
        if (op == Op.ICMP || op == Op.FCMP) {
            body.setPredicate(value, body.predicate(model));
        }
        body.setFlags(value, body.flags(model) & Flags.FAST_MATH & ~Flags.POISON_GENERATING);
        return value;
    }

    /// Adds a vector of `type` that has `scalar` in every lane.
    static int splat(Builder builder, Type type, int scalar) {
        Body body = builder.body();
        if (body.isUndefined(scalar)) {
            return body.undef(type);
        } else if (body.isInt(scalar) || body.op(scalar) == Op.FLOAT) {
            return body.constant(new Constant.Splat(type, body.constantOf(scalar)));
        }
        int first =
                builder.emit(
                        Op.INSERTELEMENT,
                        type,
                        body.poison(type),
                        scalar,
                        body.integer(Type.I64, 0));
        int all = builder.emit(Op.SHUFFLEVECTOR, type, first, body.poison(type));
        body.setIndices(all, new int[type.lanes()]);
        return all;
    }
}
