package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.List;

/// Promotes each integer that is not native to the next native one. The bits above its width may
/// hold anything, and are cleared or sign-filled only for the operations that read them. What is
/// known about those bits is tracked from operands to results, which makes most extensions
/// needless.
final class NarrowIntegers extends TypeStage {
    // What the bits above a value's width are known to be.
    private static final int ZEROS = 1;
    private static final int SIGNS = 2;

    private final byte[] known;

    NarrowIntegers(Lowering shared) {
        super(shared);
        known = new byte[body.valueCount()];
    }

    @Override
    boolean isIllegal(Type type) {
        return type.isInteger()
                && type != Type.I1
                && type.bits() < machine.xlen
                && type != Type.I32;
    }

    private Type promoted(int value) {
        return machine.nativeInteger(type(value).bits());
    }

    @Override
    List<Type> partTypes(int value) {
        return List.of(promoted(value));
    }

    @Override
    int[] constantParts(int constant) {
        return new int[] {signResize(constant, promoted(constant))};
    }

    /// Bytes are mostly unsigned, and a phi stays clean only if its constants are.
    @Override
    int[] chosenParts(int value) {
        return body.isInt(value) && type(value).bits() <= Byte.SIZE
                ? new int[] {extended(value, false)}
                : parts(value);
    }

    private int any(int value) {
        return isIllegal(type(value)) ? parts(value)[0] : value;
    }

    private boolean is(int value, int extension) {
        return body.isInt(value) || (value < known.length && (known[value] & extension) != 0);
    }

    private int extended(int value, boolean signed) {
        if (!isIllegal(type(value))) {
            return value;
        } else if (body.isInt(value)) {
            return build.resize(value, promoted(value), signed);
        }
        int held = any(value);
        int bits = type(value).bits();
        if (is(value, signed ? SIGNS : ZEROS)) {
            return held;
        }
        return signed
                ? build.immediate(Op.SEXT_INREG, held, bits)
                : build.and(held, lowBits(type(held), bits));
    }

    private int[] result(int value, int promoted, int extensions) {
        known[value] = (byte) extensions;
        return new int[] {promoted};
    }

    @Override
    int[] define(int value) {
        Op op = body.op(value);
        return switch (op) {
            case ADD, SUB, MUL -> arithmetic(value, op);
            case AND, OR, XOR -> bitwise(value, op);
            case SHL -> result(value, build.binary(op, any(operand(value, 0)), amount(value)), 0);
            case LSHR, ASHR -> {
                int shifted = extended(operand(value, 0), op == Op.ASHR);
                yield result(
                        value,
                        build.binary(op, shifted, amount(value)),
                        op == Op.ASHR ? SIGNS : ZEROS);
            }
            case ZEXT, SEXT ->
                    result(
                            value,
                            extension(value, promoted(value)),
                            op == Op.ZEXT ? ZEROS | SIGNS : SIGNS);
            case TRUNC -> truncation(value);
            case SELECT -> select(value);
            case FREEZE -> chooseOrFreeze(value);
            case LOAD -> load(value);
            case ATOMICRMW, CMPXCHG -> result(value, withPromotedOperands(value), SIGNS);
            case BITCAST -> result(value, withPromotedOperands(value), 0);
            default -> throw unexpected(value);
        };
    }

    private int withPromotedOperands(int value) {
        int[] operands = body.operands(value, 0);
        for (int i = 0; i < operands.length; i++) {
            operands[i] = any(operands[i]);
        }
        return build.emitLike(value, promoted(value), operands);
    }

    /// A shift reads only as many bits of its amount as it takes to count the register's.
    private int amount(int shift) {
        int amount = operand(shift, 1);
        boolean wideEnough = type(amount).bits() >= Integer.numberOfTrailingZeros(Long.SIZE);
        return wideEnough && !body.isInt(amount) ? any(amount) : extended(amount, false);
    }

    /// The extension that both operands have, as far as `allowed`; [#ZEROS] if they have both.
    private int common(int left, int right, int allowed) {
        if ((allowed & ZEROS) != 0 && is(left, ZEROS) && is(right, ZEROS)) {
            return ZEROS;
        }
        return (allowed & SIGNS) != 0 && is(left, SIGNS) && is(right, SIGNS) ? SIGNS : 0;
    }

    private int as(int value, int extension) {
        return extension == 0 ? any(value) : extended(value, extension == SIGNS);
    }

    private int[] combine(int value, Op op, int extension) {
        int left = as(operand(value, 0), extension);
        return result(value, build.binary(op, left, as(operand(value, 1), extension)), extension);
    }

    /// An operation that does not wrap keeps the extension of its operands.
    private int[] arithmetic(int value, Op op) {
        int allowed =
                (body.has(value, Flags.NUW) ? ZEROS : 0) | (body.has(value, Flags.NSW) ? SIGNS : 0);
        return combine(value, op, common(operand(value, 0), operand(value, 1), allowed));
    }

    private int[] bitwise(int value, Op op) {
        int left = operand(value, 0);
        int right = operand(value, 1);
        boolean longMask =
                body.isInt(right) && body.intValue(right) < 0 && type(value).bits() > Byte.SIZE;
        if (op == Op.AND && is(right, ZEROS) && !longMask) {
            return result(value, build.and(any(left), extended(right, false)), ZEROS);
        } else if (op == Op.AND && is(left, ZEROS)) {
            return result(value, build.and(extended(left, false), any(right)), ZEROS);
        }
        return combine(value, op, common(left, right, longMask ? SIGNS : ZEROS | SIGNS));
    }

    private int[] select(int value) {
        int extension = common(operand(value, 1), operand(value, 2), ZEROS | SIGNS);
        int ifTrue = as(operand(value, 1), extension);
        return result(
                value,
                build.select(operand(value, 0), ifTrue, as(operand(value, 2), extension)),
                extension);
    }

    private int extension(int value, Type type) {
        int source = operand(value, 0);
        boolean signed =
                body.op(value) == Op.SEXT || (body.has(value, Flags.NNEG) && is(source, SIGNS));
        // With zeros above its width a value's sign bit is clear, and sign extension is free.
        return build.resize(extended(source, signed), type, signed || isIllegal(type(source)));
    }

    private int[] truncation(int value) {
        int source = operand(value, 0);
        boolean whole = !isIllegal(type(source));
        int zeros = body.has(value, Flags.NUW) && (whole || is(source, ZEROS)) ? ZEROS : 0;
        int signs = body.has(value, Flags.NSW) && (whole || is(source, SIGNS)) ? SIGNS : 0;
        int extensions = body.isInt(source) ? 0 : zeros | signs;
        int fits = extensions != 0 ? Flags.NSW : 0;
        return result(value, truncate(any(source), promoted(value), fits), extensions);
    }

    private int[] load(int load) {
        int votes = 0;
        for (int use = body.firstUse(load); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            votes +=
                    switch (body.op(user)) {
                        case SEXT, ASHR -> 1;
                        case ZEXT, LSHR, SWITCH -> body.has(user, Flags.NNEG) ? 0 : -1;
                        case ICMP -> body.predicate(user).isSigned() ? 1 : 0;
                        default -> 0;
                    };
        }
        int promoted = withPromotedOperands(load);
        body.setFlags(promoted, body.flags(load) | (votes > 0 ? Flags.SIGNED : 0));
        body.setMetadata(promoted, body.metadata(load).without("range"));
        return result(load, promoted, votes > 0 ? SIGNS : ZEROS);
    }

    @Override
    int use(int value) {
        Op op = body.op(value);
        if (op == Op.ZEXT || op == Op.SEXT) {
            return extension(value, type(value));
        } else if (op == Op.TRUNC) {
            return zeroResize(any(operand(value, 0)), type(value));
        }
        int extension =
                op == Op.ICMP ? forComparison(value) : op == Op.SWITCH ? forSwitch(value) : 0;
        if (op == Op.ICMP) {
            body.setFlags(value, 0);
        }
        for (int i = 0; i < body.operandCount(value); i++) {
            if (isIllegal(type(operand(value, i)))) {
                body.setOperand(value, i, as(operand(value, i), extension));
            }
        }
        return value;
    }

    /// Sign extension keeps the unsigned order too, so only a signed comparison has no choice.
    private int forComparison(int comparison) {
        Predicate predicate = body.predicate(comparison);
        int left = operand(comparison, 0);
        int right = operand(comparison, 1);
        int free = common(left, right, ZEROS | SIGNS);
        if (predicate.isSigned()) {
            return SIGNS;
        }
        return free != 0
                ? free
                : (!body.isInt(left) && is(left, SIGNS)) || (!body.isInt(right) && is(right, SIGNS))
                        ? SIGNS
                        : ZEROS;
    }

    private int forSwitch(int value) {
        int subject = operand(value, 0);
        return is(subject, SIGNS) && !is(subject, ZEROS) ? SIGNS : ZEROS;
    }
}
