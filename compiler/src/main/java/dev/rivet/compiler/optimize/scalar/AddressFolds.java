package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Puts a `getelementptr` in canonical form.
final class AddressFolds extends Folds {

    /// An address with more users than this is not examined for being only an address.
    private static final int MAX_USES = 16;

    AddressFolds(Routine routine) {
        super(routine);
    }

    @Override
    int fold(int address) {
        Type element = body.accessType(address);
        if (!type(address).isPointer() || element.hasScalableSize()) {
            return NONE;
        } else if (body.operandCount(address) != 2
                || type(right(address)) != word
                || !(element == Type.I8 || (isBytes(element) && !body.isInt(right(address))))) {
            return split(address);
        }
        int base = left(address);
        int index = right(address);
        if (!body.isInt(index)) {
            return foldIndexed(address, base, index, layout.size(element));
        } else if (body.isInt(index, 0)) {
            return base;
        }
        return Pointers.isOffset(body, base)
                ? offset(
                        left(base),
                        signed(base) + signed(address),
                        body.flags(address) & body.flags(base))
                : NONE;
    }

    private static boolean isBytes(Type type) {
        return type.kind() == Type.Kind.ARRAY && type.element() == Type.I8 && type.count() > 1;
    }

    /// One step for each variable index, with the constants between them.
    private int split(int address) {
        int flags = body.flags(address);
        int result = left(address);
        Type type = body.accessType(address);
        long bytes = 0;
        for (int i = 1; i < body.operandCount(address); i++) {
            int index = body.operand(address, i);
            if (i > 1 && type.isStruct()) {
                bytes += layout.offset(type, body.intValue(index));
                type = type.member(body.intValue(index));
                continue;
            }
            type = i == 1 ? type : type.element();
            if (body.isInt(index)) {
                bytes += body.signedValue(index) * layout.size(type);
            } else if (layout.size(type) != 0) {
                int start = offset(result, bytes, flags);
                result =
                        indexed(start, builder.resize(index, word, true), layout.size(type), flags);
                bytes = 0;
            }
        }
        return offset(result, bytes, flags);
    }

    private int offset(int base, long bytes, int flags) {
        return bytes == 0 ? base : indexed(base, body.integer(word, bytes), 1, flags);
    }

    private int foldIndexed(int address, int base, int index, long stride) {
        if (isWithConstant(index, Op.ADD) && (body.hasOneUse(index) || isOnlyAnAddress(address))) {
            return offset(indexed(base, left(index), stride, 0), signed(index) * stride, 0);
        } else if (is(index, Op.SEXT)
                && isWithConstant(left(index), Op.ADD)
                && body.has(left(index), Flags.NSW)
                && isOnlyAnAddress(address)) {
            int extended = builder.cast(Op.SEXT, left(left(index)), word);
            return offset(indexed(base, extended, stride, 0), signed(left(index)) * stride, 0);
        } else if (Pointers.isOffset(body, base)
                && Masks.fitsImmediate(signed(base))
                && (body.hasOneUse(base) || isOnlyAnAddress(address))) {
            return offset(indexed(left(base), index, stride, 0), signed(base), 0);
        } else if (body.has(index, Flags.EXACT) && body.isInt(right(index))) {
            boolean shifts = is(index, Op.ASHR) || is(index, Op.LSHR);
            long divisor = shifts ? 1L << signed(index) : signed(index);
            return divisor == stride ? indexed(base, left(index), 1, 0) : NONE;
        }
        long factor =
                isSoleWithConstant(index, Op.SHL)
                        ? 1L << signed(index)
                        : isSoleWithConstant(index, Op.MUL) ? signed(index) : 0;
        boolean small = factor > 0 && Masks.length(factor) + Masks.length(stride) < Integer.SIZE;
        return small ? indexed(base, left(index), stride * factor, 0) : NONE;
    }

    private boolean isOnlyAnAddress(int value) {
        int uses = 0;
        for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
            if (!(isAddress(use) || is(body.user(use), Op.GETELEMENTPTR)) || ++uses > MAX_USES) {
                return false;
            }
        }
        return true;
    }
}
