package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.ConstantMemory;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Reinterpreter;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Folds of single loads, stores and block operations.
final class MemoryFolds extends Folds {
    /// An aggregate with more members than this is loaded and stored whole.
    private static final int MAX_MEMBERS = 8;

    MemoryFolds(Routine routine) {
        super(routine);
    }

    @Override
    int fold(int value) {
        if (isPlain(value, Op.LOAD)) {
            return foldLoad(value, left(value));
        } else if (isPlain(value, Op.STORE)) {
            return foldStore(value, left(value));
        }
        return isBlockOperation(value)
                ? foldBlock(value, left(value), right(value), third(value))
                : NONE;
    }

    private static boolean isSplit(Type type) {
        return type.isAggregate()
                && !type.hasScalableSize()
                && type.count() <= MAX_MEMBERS
                && type.depth() <= 3
                && (type.count() == 0 || type.member(0).isScalar() || type.member(0).isAggregate());
    }

    private int foldLoad(int load, int address) {
        Type type = type(load);
        if (isSplit(type)) {
            int whole = body.poison(type);
            for (int i = 0; i < type.count(); i++) {
                long offset = layout.offset(type, i);
                long alignment = DataLayout.alignmentAt(body.alignment(load), offset);
                int member =
                        builder.load(type.member(i), builder.offset(address, offset), alignment);
                whole = builder.insertMember(whole, member, i);
            }
            return whole;
        }
        int choice = Pointers.base(body, address);
        long offset = Pointers.offset(body, address);
        if (is(choice, Op.SELECT)
                && isSafe(right(choice), offset, load)
                && isSafe(third(choice), offset, load)) {
            return builder.select(
                    left(choice),
                    loadLike(load, right(choice), offset),
                    loadLike(load, third(choice), offset));
        }
        return body.isPhi(choice) && choosesLocal(choice) && followsAtOnce(load, choice)
                ? loadEarlier(load, choice, offset)
                : NONE;
    }

    /// Whether an arm of a select may be loaded from where `load` is: it is a local, or was just
    /// accessed in the same way.
    private boolean isSafe(int pointer, long offset, int load) {
        if (offset == 0 && Pointers.isLoadable(body, pointer, load)) {
            return true;
        }
        int earlier = body.previous(load);
        for (int i = 0;
                earlier != NONE && i < 2 * MAX_MEMBERS;
                i++, earlier = body.previous(earlier)) {
            if (isPlain(earlier, Op.LOAD) || isPlain(earlier, Op.STORE)) {
                int address = body.addressOperand(earlier);
                if (Pointers.base(body, address) == Pointers.base(body, pointer)
                        && Pointers.offset(body, address) == Pointers.offset(body, pointer) + offset
                        && body.accessType(earlier) == type(load)
                        && body.alignment(earlier) >= body.alignment(load)) {
                    return true;
                }
            } else if (body.hasEffect(earlier) && !is(earlier, Op.LIFETIME_START)) {
                return false;
            }
        }
        return false;
    }

    private int loadLike(int load, int pointer, long offset) {
        int copy = builder.emitLike(load, type(load), builder.offset(pointer, offset));
        body.setMetadata(copy, Pointers.typeOnly(body, load));
        return copy;
    }

    /// Whether `phi` keeps a local from being promoted, and has an edge of its own for each input.
    private boolean choosesLocal(int phi) {
        boolean local = false;
        for (int i = 0; i < body.operandCount(phi); i++) {
            if (!is(body.last(body.predecessor(body.block(phi), i)), Op.JUMP) || i == MAX_MEMBERS) {
                return false;
            }
            local |= is(body.operand(phi, i), Op.ALLOCA);
        }
        return local;
    }

    private boolean followsAtOnce(int load, int phi) {
        int earlier = body.previous(load);
        for (int i = 0; earlier != NONE && i < MAX_MEMBERS; i++, earlier = body.previous(earlier)) {
            if (body.isPhi(earlier) || body.hasEffect(earlier)) {
                return body.isPhi(earlier) && body.block(phi) == body.block(load);
            }
        }
        return false;
    }

    private int loadEarlier(int load, int choice, long offset) {
        int block = body.block(choice);
        int phi = builder.phi(block, type(load));
        for (int i = 0; i < body.operandCount(choice); i++) {
            builder.before(body.last(body.predecessor(block, i)));
            body.setOperand(phi, i, loadLike(load, body.operand(choice, i), offset));
        }
        return phi;
    }

    private int foldStore(int store, int stored) {
        Type type = type(stored);
        if (body.isUndefined(stored)) {
            return is(stored, Op.POISON) || is(Pointers.base(body, right(store)), Op.ALLOCA)
                    ? REMOVE
                    : NONE;
        } else if (isSplit(type)) {
            for (int i = 0; i < type.count(); i++) {
                long offset = layout.offset(type, i);
                long alignment = DataLayout.alignmentAt(body.alignment(store), offset);
                builder.store(
                        builder.extract(stored, i),
                        builder.offset(right(store), offset),
                        alignment);
            }
            return REMOVE;
        }
        boolean sameBits = is(stored, Op.BITCAST) || (is(stored, Op.PTRTOINT) && type == word);
        if (sameBits && type.isScalar() && type(left(stored)).isScalar()) {
            body.setAccessType(store, type(left(stored)));
            body.setMetadata(store, Pointers.typeOnly(body, store));
            builder.emitLike(store, Type.VOID, left(stored), right(store));
            return REMOVE;
        }
        return NONE;
    }

    private int foldBlock(int operation, int target, int source, int length) {
        boolean sets = is(operation, Op.MEMSET);
        if (body.isInt(length, 0) || target == source) {
            return REMOVE;
        } else if (is(operation, Op.MEMMOVE)
                && is(source, Op.GLOBAL)
                && ConstantMemory.contents(body.global(source)) != null) {
            body.setOp(operation, Op.MEMCPY);
            return operation;
        }
        long size = body.isInt(length) ? body.unsignedValue(length) : 0;
        if (!Masks.isPowerOfTwo(size)
                || !Range.isBelow(size - 1, subtarget.xlenBytes())
                || (sets && !body.isInt(source))) {
            return NONE;
        }
        Type type = Type.integer((int) size * Byte.SIZE);
        int value =
                sets
                        ? new Reinterpreter(routine).before(operation).repeated(source, type)
                        : builder.load(type, source, alignmentOf(operation, 1));
        builder.store(value, target, alignmentOf(operation, 0));
        return REMOVE;
    }
}
