package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.ConstantMemory;
import dev.rivet.compiler.optimize.edit.Library;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Folds calls of the C library's functions on strings and memory.
final class LibraryFolds extends Folds {
    /// A longer string is left to the library.
    private static final int MAX_LENGTH = 4096;

    LibraryFolds(Routine routine) {
        super(routine);
    }

    @Override
    int fold(int call) {
        int count = body.operandCount(call) - 1;
        if (count == 0 || type(right(call)) != Type.PTR) {
            return NONE;
        }
        int first = right(call);
        boolean paired = count >= 2 && type(third(call)) == Type.PTR;
        boolean counted = count == 3 && type(body.operand(call, 3)) == word;
        boolean compares = paired && type(call) == Type.I32;
        boolean givesFirst = type(call) == Type.PTR;
        return switch (Library.calledBy(routine, call)) {
            case "strlen" -> count == 1 && type(call) == word ? foldLength(first) : NONE;
            case "strcmp" -> compares && count == 2 ? foldComparison(call, -1, true) : NONE;
            case "strncmp" -> compares && counted ? foldCounted(call, true) : NONE;
            case "memcmp", "bcmp" -> compares && counted ? foldCounted(call, false) : NONE;
            case "strcpy" ->
                    paired && count == 2 && givesFirst ? foldCopy(first, third(call)) : NONE;
            case "memcpy" -> paired && counted && givesFirst ? asOperation(Op.MEMCPY, call) : NONE;
            case "memmove" ->
                    paired && counted && givesFirst ? asOperation(Op.MEMMOVE, call) : NONE;
            case "memset" ->
                    counted && givesFirst && type(third(call)) == Type.I32
                            ? asOperation(Op.MEMSET, call)
                            : NONE;
            default -> NONE;
        };
    }

    /// Negative unless it is known.
    private int byteAt(int pointer, long index) {
        int loaded =
                is(pointer, Op.GLOBAL)
                        ? ConstantMemory.load(
                                body,
                                body.global(pointer),
                                body.globalOffset(pointer) + index,
                                Type.I8)
                        : NONE;
        return loaded == NONE ? -1 : (int) body.unsignedValue(loaded);
    }

    private int lengthOf(int string) {
        int length = 0;
        while (length < MAX_LENGTH && byteAt(string, length) > 0) {
            length++;
        }
        return byteAt(string, length) == 0 ? length : -1;
    }

    private int foldLength(int string) {
        int length = lengthOf(string);
        return length < 0 ? NONE : body.integer(word, length);
    }

    private int foldCopy(int target, int source) {
        int length = lengthOf(source);
        if (length < 0) {
            return NONE;
        }
        blockOperation(Op.MEMCPY, target, 1, source, 1, body.integer(word, length + 1));
        return target;
    }

    private int asOperation(Op op, int call) {
        int source = op == Op.MEMSET ? builder.cast(Op.TRUNC, third(call), Type.I8) : third(call);
        blockOperation(op, right(call), 1, source, 1, body.operand(call, 3));
        return right(call);
    }

    private int foldCounted(int call, boolean endsAtZero) {
        int limit = body.operand(call, 3);
        if (body.isInt(limit, 1)) {
            return builder.sub(firstByte(right(call)), firstByte(third(call)));
        }
        return body.isInt(limit)
                ? foldComparison(call, body.unsignedValue(limit), endsAtZero)
                : NONE;
    }

    private int firstByte(int pointer) {
        return builder.cast(Op.ZEXT, builder.load(Type.I8, pointer, 1), Type.I32);
    }

    private int foldComparison(int call, long limit, boolean endsAtZero) {
        for (int i = 0; Range.isBelow(i, limit); i++) {
            int a = byteAt(right(call), i);
            int b = byteAt(third(call), i);
            if (a < 0 || b < 0 || i == MAX_LENGTH) {
                return NONE;
            } else if (a != b || (a == 0 && endsAtZero)) {
                return body.integer(Type.I32, a - b);
            }
        }
        return zero(call);
    }
}
