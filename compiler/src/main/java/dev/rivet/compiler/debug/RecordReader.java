package dev.rivet.compiler.debug;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.compiler.mir.ValueTags;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata.DebugRecord;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.debug.Di;
import dev.rivet.ir.debug.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Turns a debug record into [Assignment]s in the terms of the machine function.
final class RecordReader {
    private final IrModule module;
    private final SourceMap sources;
    private final ValueTags tags;
    private final Body body;

    /// The function before any pass, whose values still have their own types.
    private final Body original;

    private final int wordBits;

    RecordReader(Listing listing, IrModule module) {
        this.module = module;
        sources = listing.sources;
        tags = listing.tags;
        body = sources.body;
        original = body.function().body();
        wordBits = listing.function.subtarget.xlen();
    }

    /// One assignment, or one for each word of a wide integer.
    List<Assignment> read(DebugRecord record, Local variable) {
        Expression expression = Expression.of(record.node(1));
        boolean isDeclaration = record.kind().equals("declare");
        if (!isDeclaration && expression.operations().isEmpty() && record.values().size() == 1) {
            return plain(record.values().getFirst(), expression, variable);
        }
        boolean isAddress = isDeclaration || !expression.has(Expression.STACK_VALUE);
        var operations = new ArrayList<>(expression.operations());
        if (!isDeclaration && isAddress) {
            // In a value record, only a final dereference names memory.
            isAddress = !operations.isEmpty() && operations.getLast().code() == Expression.DEREF;
            if (isAddress) {
                operations.removeLast();
            }
        }
        operations.removeIf(operation -> operation.code() == Expression.STACK_VALUE);
        var operands = new ArrayList<Operand>();
        for (int value : record.values()) {
            long bits = bitsOf(value);
            long wanted = isAddress ? wordBits : size(expression, variable);
            boolean isSound =
                    bits <= wordBits
                            && wanted <= wordBits
                            && Evaluation.isSound(operations, bits, wanted, wordBits);
            Operand operand =
                    isSound ? operand(body.debugTrail().holders(value, bits, wordBits)[0]) : null;
            Integer copy = isDeclaration ? sources.copies.get(body.current(value)) : null;
            if (copy != null) {
                operand = new Operand(Operand.Kind.SLOT, copy, "", 0);
                operations.addFirst(new Expression.Operation(Expression.DEREF, 0, 0));
            } else if (operand == null) {
                operands.clear();
                break;
            }
            operands.add(operand);
        }
        return List.of(
                new Assignment(
                        variable,
                        expression.fragmentOffset(),
                        expression.fragmentBits(),
                        operands,
                        operations,
                        isAddress));
    }

    private List<Assignment> plain(int value, Expression expression, Local variable) {
        long size = size(expression, variable);
        long bits = bitsOf(value);
        // A register may have anything above a narrow value, but an i1 is 0 or 1.
        int[] words =
                bits == 1 || bits >= size
                        ? body.debugTrail().holders(value, size, wordBits)
                        : new int[] {NONE};
        var assignments = new ArrayList<Assignment>();
        for (int k = 0; k < words.length; k++) {
            Operand operand =
                    size > wordBits && words.length == 1 && !fitsOneRegister(words[k], size)
                            ? null
                            : operand(words[k]);
            long offset = (long) k * wordBits;
            assignments.add(
                    new Assignment(
                            variable,
                            expression.fragmentOffset() + offset,
                            words.length == 1
                                    ? expression.fragmentBits()
                                    : Math.min(wordBits, size - offset),
                            operand == null ? List.of() : List.of(operand),
                            List.of(),
                            false));
        }
        return assignments;
    }

    /// Whether a value wider than a word is a constant or a float that can be described whole.
    private boolean fitsOneRegister(int value, long bits) {
        return value != NONE && bits <= Long.SIZE && body.type(value).bits() >= bits;
    }

    private static long size(Expression expression, Local variable) {
        return expression.fragmentBits() != 0
                ? expression.fragmentBits()
                : Di.bitsOf(variable.node);
    }

    private long bitsOf(int value) {
        Type type = (value < original.valueCount() ? original : body).type(value);
        return type.isPointer() ? wordBits : type.isInteger() || type.isFloat() ? type.bits() : 0;
    }

    /// An addition that was folded into its users has no register, but is easily redone.
    private @Nullable Operand operand(int value) {
        Operand direct = value == NONE ? null : direct(value);
        if (direct == null
                && value != NONE
                && body.op(value) == Op.ADD
                && body.isInt(body.operand(value, 1))) {
            Operand base = direct(body.operand(value, 0));
            return base == null ? null : base.plus(body.intValue(body.operand(value, 1)));
        }
        return direct;
    }

    private @Nullable Operand direct(int value) {
        return switch (body.op(value)) {
            case INT -> number(body.intValue(value));
            case FLOAT -> number(body.floatBits(value));
            case GLOBAL -> address(body.global(value), body.globalOffset(value));
            case CONSTANT ->
                    body.constantOf(value) instanceof Constant.Int wide
                                    && body.type(value).bits() <= Long.SIZE
                            ? number(wide.value().longValue())
                            : null;
            case EXTRACTVALUE ->
                    inRegister(sources.register(body.operand(value, 0)), body.indices(value)[0]);
            default -> inRegister(sources.register(value), 0);
        };
    }

    private static Operand number(long value) {
        return new Operand(Operand.Kind.NUMBER, 0, "", value);
    }

    /// Debug information must not make the linker look for a symbol that the code does not need.
    private @Nullable Operand address(Global global, long offset) {
        return global.equals(module.global(global.name()))
                        && ModuleDebug.isDefinedHere(global)
                        && !global.isThreadLocal()
                ? new Operand(Operand.Kind.ADDRESS, 0, global.symbol(), offset)
                : null;
    }

    private @Nullable Operand inRegister(int register, int member) {
        if (Reg.isSlot(register)) {
            return new Operand(Operand.Kind.SLOT, register, "", 0);
        }
        return Reg.isVirtual(register)
                ? new Operand(Operand.Kind.VALUE, tags.root(register + member), "", 0)
                : null;
    }
}
