package dev.rivet.compiler.optimize.scalar;

import dev.rivet.compiler.optimize.edit.ConstantMemory;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Arrays;

/// Turns a switch that only chooses between constants into a load from a table of them.
public final class SwitchTables extends Editor {
    private static final int MIN_CASES = 4;

    /// A table may have this many entries for each case.
    private static final int MAX_SPREAD = 3;

    private SwitchTables(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        var pass = new SwitchTables(routine);
        Body body = pass.body;
        boolean allowed = !"true".equals(routine.function().attributes().string("no-jump-tables"));
        for (int block = 0, end = body.blockCount(); allowed && block < end; block++) {
            if (body.isPlaced(block)
                    && pass.is(body.last(block), Op.SWITCH)
                    && body.successorCount(block) > MIN_CASES) {
                pass.convert(block, body.last(block));
            }
        }
        if (pass.changed) {
            routine.removeUnreachable();
        }
        return pass.changed;
    }

    /// The block that successor `index` leads to, past one that only jumps.
    private int destination(int block, int index) {
        int target = body.successor(block, index);
        return is(body.first(target), Op.JUMP) ? body.successor(target, 0) : target;
    }

    private int inputFor(int phi, int block, int index) {
        int target = body.successor(block, index);
        return target == body.block(phi)
                ? inputAlong(phi, block, index)
                : inputAlong(phi, target, 0);
    }

    private boolean bringsConstants(int block, int index, int join) {
        for (int phi = body.first(join);
                destination(block, index) == join && body.isPhi(phi);
                phi = body.next(phi)) {
            int input = inputFor(phi, block, index);
            int first = inputFor(phi, block, 1);
            if (input != first && !(isFixed(input) && isFixed(first))) {
                return false;
            }
        }
        return destination(block, index) == join;
    }

    /// Alias analysis counts on an unexposed variable's address never being loaded from memory.
    private boolean isFixed(int value) {
        if (is(value, Op.GLOBAL)) {
            Global global = body.global(value);
            return !global.isThreadLocal()
                    && (ConstantMemory.contents(global) != null
                            || !routine.neighbours().isUnexposed(global));
        }
        return Evaluator.isKnown(body, value);
    }

    private void convert(int block, int terminator) {
        int join = destination(block, 1);
        int cases = body.successorCount(block) - 1;
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        for (int i = 1; i <= cases; i++) {
            if (!isNumber(left(terminator)) || !bringsConstants(block, i, join)) {
                return;
            }
            least = Math.min(least, body.signedValue(body.operand(terminator, i)));
            most = Math.max(most, body.signedValue(body.operand(terminator, i)));
        }
        boolean neverOther = is(body.first(body.successor(block, 0)), Op.UNREACHABLE);
        boolean filled = most - least == cases - 1 || neverOther || bringsConstants(block, 0, join);
        if (filled
                && body.isPhi(body.first(join))
                && Range.isBelow(most - least, (long) MAX_SPREAD * cases)) {
            lookUp(
                    block,
                    join,
                    least,
                    (int) (most - least) + 1,
                    !neverOther && most - least >= cases);
        }
    }

    /// @param fillsGaps whether the entries without a case are the default's
    private void lookUp(int block, int join, long least, int size, boolean fillsGaps) {
        int terminator = body.last(block);
        int index = builder.before(terminator).immediate(Op.ADD, left(terminator), -least);
        int within = builder.compareTo(Predicate.ULE, index, size - 1L);
        int reader = body.addBlockAfter(block);
        builder.before(builder.atEnd(reader).jump(join));
        for (int phi = body.first(join); body.isPhi(phi); phi = body.next(phi)) {
            var entries = new int[size];
            Arrays.fill(entries, inputFor(phi, block, fillsGaps ? 0 : 1));
            for (int i = 1; i < body.operandCount(terminator); i++) {
                entries[(int) (body.signedValue(body.operand(terminator, i)) - least)] =
                        inputFor(phi, block, i);
            }
            body.setOperand(phi, body.indexInSuccessor(reader, 0), read(entries, index));
        }
        body.keepOnlySuccessor(block, 0);
        body.addEdge(block, reader);
        body.setOp(terminator, Op.BRANCH);
        body.setOperands(terminator, within);
        body.swapSuccessors(block);
        changed = true;
    }

    private int read(int[] entries, int index) {
        Type type = type(entries[0]);
        int width = Byte.SIZE;
        boolean same = true;
        for (int entry : entries) {
            same &= entry == entries[0];
            while (type.isInteger()
                    && body.isInt(entry)
                    && Masks.signedLength(body.signedValue(entry)) > width) {
                width *= 2;
            }
        }
        if (same) {
            return entries[0];
        }
        Type stored = isNumber(entries[0]) ? Type.integer(width) : type;
        var members = new ArrayList<Constant>();
        for (int entry : entries) {
            members.add(
                    body.isInt(entry)
                            ? new Constant.Int(stored, body.signedValue(entry))
                            : body.constantOf(entry));
        }
        int table =
                body.address(
                        Type.PTR,
                        routine.addTable(
                                new Constant.Aggregate(
                                        Type.array(stored, entries.length), members)),
                        0);
        int address =
                indexed(
                        table,
                        builder.resize(index, word, false),
                        layout.size(stored),
                        Flags.INBOUNDS);
        int loaded = builder.load(stored, address, layout.alignment(stored));
        return type.isInteger() ? builder.resize(loaded, type, true) : loaded;
    }
}
