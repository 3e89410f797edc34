package dev.rivet.compiler.debug;

import dev.rivet.ir.debug.DwarfNames;
import dev.rivet.ir.debug.Expression;
import dev.rivet.ir.debug.Expression.Operation;
import java.util.List;
import java.util.function.IntPredicate;

/// Translates the operations of a `!DIExpression` for DWARF's stack of plain words.
final class Evaluation {
    // From DWARF 5, section 7.7.1.
    private static final int AND = 0x1a;
    private static final int MINUS = 0x1c;
    private static final int MUL = 0x1e;
    private static final int PLUS = 0x22;
    private static final int XOR = 0x27;
    private static final int DUP = 0x12;
    private static final int PICK = 0x15;
    private static final int XDEREF = 0x18;
    private static final int BRA = 0x28;
    private static final int SKIP = 0x2f;
    private static final int LIT0 = 0x30;
    private static final int LIT31 = 0x4f;
    private static final int PUSH_OBJECT_ADDRESS = 0x97;

    private Evaluation() {}

    /// Whether the low `wanted` bits of the result are right, though an operand's register may have
    /// anything above its low `bits`.
    static boolean isSound(List<Operation> operations, long bits, long wanted, int wordBits) {
        long exact = bits == 1 ? wordBits : bits;
        for (int k = 0; k < operations.size() && exact < wordBits; k++) {
            Operation operation = operations.get(k);
            if (operation.code() == Expression.CONVERT
                    && operation.first() <= exact
                    && isOnlyOperand(operations)) {
                exact = wordBits;
            } else if (!looksOnlyDown(operation.code())) {
                return false;
            }
        }
        return exact >= wanted;
    }

    private static boolean isOnlyOperand(List<Operation> operations) {
        int count = 0;
        for (Operation operation : operations) {
            count += operation.code() == Expression.ARG ? 1 : 0;
        }
        return count <= 1;
    }

    /// Whether each bit of the result depends only on the bits at or below it.
    private static boolean looksOnlyDown(int code) {
        return switch (code) {
            case Expression.ARG, Expression.CONSTU, Expression.CONSTS, Expression.PLUS_UCONST ->
                    true;
            case AND, MINUS, MUL, PLUS, XOR -> true;
            default -> code >= LIT0 && code <= LIT31;
        };
    }

    /// Appends `operations`, and says whether all could be expressed.
    ///
    /// @param operand pushes the operand with a given number, if there is one
    static boolean append(
            Data out, List<Operation> operations, int wordBits, IntPredicate operand) {
        for (Operation operation : operations) {
            int code = operation.code();
            switch (code) {
                case Expression.ARG -> {
                    if (!operand.test((int) operation.first())) {
                        return false;
                    }
                }
                case Expression.CONSTU, Expression.PLUS_UCONST ->
                        out.bytes.u8(code).uleb128(operation.first());
                case Expression.CONSTS -> out.bytes.u8(code).sleb128(operation.first());
                case Expression.DEREF_SIZE -> out.bytes.u8(code).u8((int) operation.first());
                case Expression.CONVERT -> {
                    if (operation.first() > wordBits) {
                        return false;
                    }
                    extend(out, wordBits - operation.first(), operation.second());
                }
                default -> {
                    if (!standsAlone(code)) {
                        return false;
                    }
                    out.bytes.u8(code);
                }
            }
        }
        return true;
    }

    private static boolean standsAlone(int code) {
        return code == Expression.DEREF
                || code == PUSH_OBJECT_ADDRESS
                || (code >= DUP
                        && code <= LIT31
                        && code != PICK
                        && code != XDEREF
                        && code != BRA
                        && code != SKIP);
    }

    /// A conversion to a narrower type, written as the extension back to a word.
    private static void extend(Data out, long spareBits, long encoding) {
        if (spareBits > 0) {
            out.op("DW_OP_constu").uleb128(spareBits);
            out.op("DW_OP_shl");
            out.op("DW_OP_constu").uleb128(spareBits);
            out.op(encoding == DwarfNames.value("DW_ATE_signed") ? "DW_OP_shra" : "DW_OP_shr");
        }
    }
}
