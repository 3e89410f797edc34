package dev.rivet.ir;

import static dev.rivet.ir.ValueTable.NONE;

/// Constant folding and identities for integers of at most 64 bits. Each method gives an existing
/// value or a constant that equals the operation, or [ValueTable#NONE].
public final class Folder {
    private Folder() {}

    public static int binary(Body body, Op op, int left, int right) {
        if (!body.isInt(right)) {
            boolean shift = op == Op.SHL || op == Op.LSHR || op == Op.ASHR;
            return shift && body.isInt(left, 0) ? left : NONE;
        } else if (body.isInt(left)) {
            return constants(body, op, left, right);
        }
        long number = body.signedValue(right);
        if (body.op(left) == Op.GLOBAL && op == Op.ADD) {
            long offset = body.globalOffset(left) + number;
            return body.address(body.type(left), body.global(left), offset);
        }
        return switch (op) {
            case ADD, SUB, XOR, SHL, LSHR, ASHR, ROTL, ROTR -> number == 0 ? left : NONE;
            case OR -> number == 0 ? left : number == -1 ? right : NONE;
            case AND -> number == 0 ? right : number == -1 ? left : NONE;
            case MUL -> number == 0 ? right : number == 1 ? left : NONE;
            case MULHU, MULHS -> number == 0 ? right : NONE;
            case UDIV, SDIV -> number == 1 ? left : NONE;
            default -> NONE;
        };
    }

    private static int constants(Body body, Op op, int left, int right) {
        Type type = body.type(left);
        long a = body.signedValue(left);
        long b = body.signedValue(right);
        long unsignedA = body.unsignedValue(left);
        long unsignedB = body.unsignedValue(right);
        // A shift that is too far gives poison, or once lowered counts modulo the width.
        long amount = Long.remainderUnsigned(unsignedB, Math.max(1, type.bits()));
        return switch (op) {
            case ADD -> body.integer(type, a + b);
            case SUB -> body.integer(type, a - b);
            case MUL -> body.integer(type, a * b);
            case AND -> body.integer(type, a & b);
            case OR -> body.integer(type, a | b);
            case XOR -> body.integer(type, a ^ b);
            case SHL -> body.integer(type, a << amount);
            case LSHR -> body.integer(type, unsignedA >>> amount);
            case ASHR -> body.integer(type, a >> amount);
            case SDIV -> b == 0 ? NONE : body.integer(type, a / b);
            case SREM -> b == 0 ? NONE : body.integer(type, a % b);
            case UDIV ->
                    b == 0 ? NONE : body.integer(type, Long.divideUnsigned(unsignedA, unsignedB));
            case UREM ->
                    b == 0
                            ? NONE
                            : body.integer(type, Long.remainderUnsigned(unsignedA, unsignedB));
            case SEXT_INREG -> body.integer(type, a << -b >> -b);
            case SMIN -> a < b ? left : right;
            case SMAX -> a > b ? left : right;
            case UMIN -> Long.compareUnsigned(a, b) < 0 ? left : right;
            case UMAX -> Long.compareUnsigned(a, b) > 0 ? left : right;
            default -> NONE;
        };
    }

    public static int cast(Body body, Op op, int value, Type type) {
        if (type.bits() > Long.SIZE || !type.isScalar()) {
            return NONE;
        } else if (op == Op.BITCAST && body.op(value) == Op.FLOAT && type.isInteger()) {
            return body.integer(type, body.floatBits(value));
        } else if (!body.isInt(value)) {
            return NONE;
        }
        return switch (op) {
            case TRUNC, SEXT -> body.integer(type, body.signedValue(value));
            case ZEXT -> body.integer(type, body.unsignedValue(value));
            case BITCAST -> type.isFloat() ? body.real(type, body.intValue(value)) : NONE;
            default -> NONE;
        };
    }
}
