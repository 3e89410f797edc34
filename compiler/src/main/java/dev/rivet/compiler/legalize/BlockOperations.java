package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Expansions of `memcpy`, `memmove` and `memset`: a few loads and stores, or a call.
final class BlockOperations extends Lowering {
    /// The most stores that are faster than a call.
    static final int INLINE_ACCESSES = 12;

    /// The most stores that are no larger than a call.
    private static final int SMALL_ACCESSES = 3;

    private final Accesses accesses = new Accesses(this);

    BlockOperations(Lowering shared) {
        super(shared);
    }

    int expand(int value, Op op) {
        boolean sets = op == Op.MEMSET || op == Op.MEMSET_INLINE;
        int size = zeroResize(operand(value, 2), machine.word);
        IntList pieces = body.isInt(size) ? plan(value, body.unsignedValue(size), sets) : null;
        if (pieces != null && sets) {
            set(value, pieces);
        } else if (pieces != null) {
            copy(value, pieces, op == Op.MEMMOVE);
        } else if (op == Op.MEMCPY_INLINE || op == Op.MEMSET_INLINE) {
            byteLoop(value, size, sets);
        } else {
            int source = sets ? zeroResize(operand(value, 1), Type.I32) : operand(value, 1);
            int call = callLibrary(op.intrinsicName(), Type.VOID, operand(value, 0), source, size);
            body.setFlags(call, body.flags(value) & Flags.TAIL);
        }
        return NONE;
    }

    /// A stack slot can simply be given the alignment that makes the work easy.
    private long alignment(int value, int index) {
        int address = operand(value, index);
        if (body.isStaticAlloca(address) && body.alignment(address) < machine.wordBytes) {
            body.setAlignment(address, machine.wordBytes);
        }
        long stated = body.signature(value).parameter(index).number(Attribute.ALIGN);
        return accesses.knownAlignment(address, stated);
    }

    /// The size of each access; null if there would be too many.
    private @Nullable IntList plan(int value, long size, boolean sets) {
        int limit = optimisesSize() ? SMALL_ACCESSES * (sets ? 2 : 1) : INLINE_ACCESSES;
        if (size < 0 || size > (long) limit * machine.wordBytes) {
            return null;
        }
        long alignment = alignment(value, 0);
        if (!sets && constantBytes(value, size) == null) {
            alignment = Math.min(alignment, alignment(value, 1));
        }
        var pieces = new IntList();
        for (long offset = 0; offset < size; offset += pieces.get(pieces.size() - 1)) {
            pieces.add(
                    accesses.pieceSize(size - offset, DataLayout.alignmentAt(alignment, offset)));
        }
        return pieces.size() <= limit ? pieces : null;
    }

    /// The bytes that are copied, if they are part of a short constant string.
    private byte @Nullable [] constantBytes(int value, long size) {
        int source = operand(value, 1);
        if (body.op(source) == Op.GLOBAL
                && size <= Long.BYTES
                && !isVolatile(value)
                && body.global(source) instanceof Variable variable
                && variable.isConstant()
                && !variable.linkage().isInterposable()
                && variable.initializer() instanceof Constant.Bytes string) {
            long start = body.globalOffset(source);
            if (start >= 0 && start <= string.bytes().length - size) {
                return Arrays.copyOfRange(string.bytes(), (int) start, (int) (start + size));
            }
        }
        return null;
    }

    private boolean isVolatile(int value) {
        return !body.isInt(operand(value, 3), 0);
    }

    private int marked(int access, int value) {
        body.setFlags(access, isVolatile(value) ? Flags.VOLATILE : 0);
        return access;
    }

    private void store(int value, int piece, long offset) {
        long alignment = DataLayout.alignmentAt(alignment(value, 0), offset);
        marked(build.store(piece, build.offset(operand(value, 0), offset), alignment), value);
    }

    private int load(int value, int bytes, int offset, byte @Nullable [] known) {
        Type type = Type.integer(bytes * Byte.SIZE);
        if (known == null) {
            long alignment = DataLayout.alignmentAt(alignment(value, 1), offset);
            return marked(
                    build.load(type, build.offset(operand(value, 1), offset), alignment), value);
        }
        long bits = 0;
        for (int i = bytes - 1; i >= 0; i--) {
            bits = (bits << Byte.SIZE) | (known[offset + i] & 0xff);
        }
        return body.integer(type, bits);
    }

    private void copy(int value, IntList pieces, boolean mayOverlap) {
        byte[] known =
                constantBytes(
                        value, body.unsignedValue(zeroResize(operand(value, 2), machine.word)));
        var loaded = new int[pieces.size()];
        for (int i = 0, offset = 0; i < loaded.length; offset += pieces.get(i++)) {
            loaded[i] = load(value, pieces.get(i), offset, known);
            if (!mayOverlap) {
                store(value, loaded[i], offset);
            }
        }
        for (int i = 0, offset = 0; mayOverlap && i < loaded.length; offset += pieces.get(i++)) {
            store(value, loaded[i], offset);
        }
    }

    private void set(int value, IntList pieces) {
        int pattern = NONE;
        for (int i = 0, offset = 0; i < pieces.size(); offset += pieces.get(i++)) {
            Type type = Type.integer(pieces.get(i) * Byte.SIZE);
            // The first piece is the widest.
            pattern =
                    i == 0
                            ? build.immediate(
                                    Op.MUL,
                                    zeroResize(operand(value, 1), type),
                                    BitTricks.EVERY_BYTE)
                            : pattern;
            store(value, zeroResize(pattern, type), offset);
        }
    }

    /// For the forms that must not call. The loop always runs once, so with nothing to do it is
    /// pointed at a spare byte.
    private void byteLoop(int value, int size, boolean sets) {
        int empty = build.compareTo(Predicate.EQ, size, 0);
        int spare = body.isInt(empty, 0) ? operand(value, 0) : slot(Type.I8);
        int destination = build.select(empty, spare, operand(value, 0));
        int source = sets ? NONE : build.select(empty, spare, operand(value, 1));
        var loop = new Loop(build, value);
        int index = loop.variable(word(0));
        int piece =
                sets
                        ? operand(value, 1)
                        : marked(build.load(Type.I8, build.add(source, index), 1), value);
        marked(build.store(piece, build.add(destination, index), 1), value);
        loop.repeatWhile(
                build.compare(Predicate.ULT, loop.update(index, build.offset(index, 1)), size));
    }
}
