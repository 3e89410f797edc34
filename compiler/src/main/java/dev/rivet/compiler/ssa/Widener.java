package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.LOW_WORD;
import static dev.rivet.compiler.ssa.Masks.WORD;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Gives every integer the type of a register, without changing the bits that the register holds:
/// an `i1` stays 0 or 1, and on RV64 an `i32` stays sign-extended.
///
/// A 32-bit addition becomes a full one and a `SEXT_INREG`. Selection folds the two into `addw`,
/// unless the extension has been found needless by then. That `SEXT_INREG` inherits `nsw`, which
/// there means that it changes nothing. Operations that also *read* only a word get word forms.
///
/// Constants go to the right of commutative operations and comparisons, where rules expect them.
public final class Widener {
    private final Body body;
    private final Builder builder;
    private final Type register;
    private final boolean is64;
    private final boolean floatsInIntegerRegisters;

    /// The width of each integer before this pass, and 0 for other values.
    private final byte[] widths;

    private Widener(Body body, Subtarget subtarget) {
        this.body = body;
        this.builder = new Builder(body);
        this.register = body.pointerType();
        this.is64 = subtarget.is64();
        this.floatsInIntegerRegisters = subtarget.has(Extension.ZFINX);
        this.widths = new byte[body.valueCount()];
    }

    public static void run(Body body, Subtarget subtarget) {
        body.markWidened();
        var widener = new Widener(body, subtarget);
        widener.changeTypes();
        widener.rewriteInstructions();
    }

    private void changeTypes() {
        for (int value = 0; value < widths.length; value++) {
            Type type = body.type(value);
            if (type.isInteger()) {
                widths[value] = (byte) type.bits();
                if (type != register && !body.isConstant(value)) {
                    body.setType(value, register);
                }
            }
        }
        for (int i = 0; i < body.parameterCount(); i++) {
            noteWidth(body.parameter(i));
        }
    }

    /// Casts become their operands only at the end, as their users ask how wide they were.
    private void rewriteInstructions() {
        var copies = new IntList();
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block), next; value != NONE; value = next) {
                next = body.next(value);
                int source = body.operandCount(value) == 0 ? 0 : widths[body.operand(value, 0)];
                widenConstants(value);
                rewrite(value, source);
                if (body.op(value) == Op.FREEZE) {
                    copies.add(value);
                }
            }
        }
        while (!copies.isEmpty()) {
            int copy = copies.removeLast();
            body.replace(copy, body.operand(copy, 0));
        }
    }

    private void widenConstants(int value) {
        Op op = body.op(value);
        for (int i = body.operandCount(value) - 1; i >= 0; i--) {
            int operand = body.operand(value, i);
            Type type = body.type(operand);
            if (body.isUndefined(operand)) {
                // These only pass a value on. Anything else might rely on its range.
                boolean passedOn = op == Op.PHI || op == Op.RET || op.isCall();
                if (type.isInteger()) {
                    // A word's users rely on its extension, which only poison frees them of.
                    boolean ranged =
                            type == Type.I1 || (type != register && body.op(operand) == Op.UNDEF);
                    boolean stays = passedOn && !ranged;
                    body.setOperand(value, i, stays ? body.undef(register) : number(0));
                } else if (!passedOn && type.isFloat()) {
                    body.setOperand(value, i, body.real(type, 0));
                }
            } else if (type != register && body.isInt(operand)) {
                body.setOperand(value, i, number(body.intValue(operand)));
            }
        }
        if ((op.isCommutative() || op == Op.ICMP) && body.isInt(body.operand(value, 0))) {
            body.setOperands(value, body.operand(value, 1), body.operand(value, 0));
            if (op == Op.ICMP) {
                body.setPredicate(value, body.predicate(value).swapped());
            }
        }
    }

    /// @param source how wide operand 0 was
    private void rewrite(int value, int source) {
        boolean word = is64 && widths[value] == WORD;
        builder.before(value);
        switch (body.op(value)) {
            case ADD, SUB, MUL -> extendIf(word, value);
            case SHL -> rewriteShift(value, word, Op.SHLW);
            case LSHR -> rewriteShift(value, word, Op.LSHRW);
            case ASHR -> rewriteShift(value, word, Op.ASHRW);
            case ROTL -> renameIf(word, value, Op.ROTLW);
            case ROTR -> renameIf(word, value, Op.ROTRW);
            case SDIV -> renameIf(word, value, Op.SDIVW);
            case UDIV -> renameIf(word, value, Op.UDIVW);
            case SREM -> renameIf(word, value, Op.SREMW);
            case UREM -> renameIf(word, value, Op.UREMW);
            case CTLZ -> rewriteCount(value, word, Op.CTLZW);
            case CTTZ -> rewriteCount(value, word, Op.CTTZW);
            case CTPOP -> rewriteCount(value, word, Op.CTPOPW);
            case FPTOSI -> renameIf(widths[value] == WORD, value, Op.FPTOSIW);
            case FPTOUI -> renameIf(widths[value] == WORD, value, Op.FPTOUIW);
            case SITOFP -> renameIf(source == WORD, value, Op.SITOFPW);
            case UITOFP -> renameIf(source == WORD, value, Op.UITOFPW);
            case ZEXT, SEXT, TRUNC, FREEZE -> rewriteCast(value, source, word);
            case BITCAST -> {
                // A float in an integer register may have anything above it.
                extendIf(word && floatsInIntegerRegisters, value);
                noteWidth(value);
            }
            case LOAD -> rewriteLoad(value, word);
            case STORE -> rewriteStore(value);
            case AND, OR, XOR, SELECT, PHI, ICMP, FCMP, SEXT_INREG, SMIN, SMAX, UMIN, UMAX -> {}
            default -> noteWidth(value);
        }
    }

    private void rewriteCast(int value, int source, boolean word) {
        Op op = body.op(value);
        int operand = body.operand(value, 0);
        if (widths[value] == 1) {
            become(value, Op.AND, operand, number(1));
        } else if (op == Op.SEXT && source == 1) {
            become(value, Op.SUB, number(0), operand);
        } else if (op == Op.ZEXT && source == WORD && !body.has(value, Flags.NNEG)) {
            become(value, Op.AND, operand, number(LOW_WORD));
        } else if (word && (op == Op.FREEZE || (op == Op.TRUNC && !body.has(value, Flags.NSW)))) {
            become(value, Op.SEXT_INREG, operand, number(WORD));
        } else {
            body.setOp(value, Op.FREEZE);
        }
    }

    private void rewriteShift(int value, boolean word, Op wordForm) {
        int operand = body.operand(value, 0);
        if (!body.isInt(body.operand(value, 1))) {
            renameIf(word, value, wordForm);
            return;
        }
        long amount = body.intValue(body.operand(value, 1)) & (widths[value] - 1);
        body.setOperand(value, 1, number(amount));
        if (word && wordForm == Op.LSHRW && amount != 0) {
            become(value, Op.AND, builder.lshr(operand, amount), number(LOW_WORD >>> amount));
        } else {
            extendIf(word && wordForm == Op.SHLW, value);
        }
    }

    private void rewriteCount(int value, boolean word, Op wordForm) {
        body.truncateOperands(value, 1);
        renameIf(word, value, wordForm);
    }

    private void rewriteLoad(int value, boolean word) {
        Type type = body.type(value);
        if (word && body.accessType(value) == Type.I32) {
            body.setFlags(value, body.flags(value) | Flags.SIGNED);
        } else if (type.isFloat() && floatsInIntegerRegisters) {
            int address = body.addressOperand(value);
            int low = integerAccess(value, register, 0, address);
            if (type.bits() > register.bits()) {
                int high = integerAccess(value, register, Integer.BYTES, address);
                become(value, Op.DOUBLE_FROM_WORDS, low, high);
            } else {
                become(value, Op.BITCAST, low);
            }
        }
    }

    private void rewriteStore(int store) {
        int stored = body.operand(store, 0);
        if (!body.type(stored).isFloat() || !floatsInIntegerRegisters) {
            return;
        }
        int address = body.addressOperand(store);
        if (body.type(stored).bits() > register.bits()) {
            int low = builder.emit(Op.DOUBLE_LOW, register, stored);
            int high = builder.emit(Op.DOUBLE_HIGH, register, stored);
            integerAccess(store, Type.VOID, 0, low, address);
            integerAccess(store, Type.VOID, Integer.BYTES, high, address);
        } else {
            integerAccess(store, Type.VOID, 0, builder.emit(Op.BITCAST, register, stored), address);
        }
        body.remove(store);
    }

    /// An access like `model` to at most one register of the float at the last operand.
    private int integerAccess(int model, Type result, int offset, int... operands) {
        int last = operands.length - 1;
        operands[last] = builder.offset(operands[last], offset);
        int access = builder.emitLike(model, result, operands);
        int bits = Math.min(body.accessType(model).bits(), register.bits());
        body.setAccessType(access, Type.integer(bits));
        body.setAlignment(access, DataLayout.alignmentAt(body.alignment(model), offset));
        body.setFlags(access, body.flags(access) | Flags.SIGNED);
        return access;
    }

    private void extendIf(boolean word, int value) {
        if (word) {
            int noWrap = body.flags(value) & Flags.NSW;
            int inner = builder.emitLike(value, register, body.operands(value, 0));
            body.setFlags(inner, 0);
            become(value, Op.SEXT_INREG, inner, number(WORD));
            body.setFlags(value, noWrap);
        }
    }

    private void renameIf(boolean word, int value, Op wordForm) {
        if (word) {
            body.setOp(value, wordForm);
        }
    }

    private void become(int value, Op op, int... operands) {
        body.setOp(value, op);
        body.setFlags(value, 0);
        body.setOperands(value, operands);
    }

    /// Keeps what the type said about a value whose bits no analysis could work out.
    private void noteWidth(int value) {
        int flag = widths[value] == 1 ? Flags.BOOLEAN : widths[value] == WORD ? Flags.WORD : 0;
        body.setFlags(value, body.flags(value) | flag);
    }

    private int number(long value) {
        return body.integer(register, value);
    }
}
