package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Replaces each aggregate and each vector by its scalars, in memory order. An instruction with
/// several results keeps its struct, and `EXTRACTVALUE` is then its only kind of user.
final class Flattener extends TypeStage {
    /// The most scalars that one value may have.
    private static final int MAX_SCALARS = 4096;

    private final Lanes lanes;

    Flattener(Lowering shared) {
        super(shared);
        lanes = new Lanes(this);
    }

    /// How many members `type` has, once it is known not to be too large to take apart.
    static int checkedCount(Lowering lowering, Type type, int user) {
        if (!type.isSized() || type.count() > MAX_SCALARS || scalarCount(type) > MAX_SCALARS) {
            throw lowering.unsupported(
                    user,
                    type.isSized()
                            ? "a value of more than " + MAX_SCALARS + " scalars"
                            : "a value of type " + type,
                    "keep large values in memory, and copy them with llvm.memcpy");
        }
        return (int) type.count();
    }

    /// Stops counting above [#MAX_SCALARS].
    private static int scalarCount(Type type) {
        if (!type.isStruct()) {
            long each = type.isAggregate() ? scalarCount(type.element()) : 1;
            long count = type.isAggregate() || type.isVector() ? type.count() : 1;
            return (int) Math.min(MAX_SCALARS + 1, each * Math.min(count, MAX_SCALARS + 1));
        }
        int count = 0;
        for (int i = 0; i < type.count() && count <= MAX_SCALARS; i++) {
            count += scalarCount(type.member(i));
        }
        return count;
    }

    @Override
    boolean isIllegal(Type type) {
        return type.isAggregate() || type.isVector();
    }

    @Override
    List<Type> partTypes(int value) {
        var types = new ArrayList<Type>();
        collectTypes(type(value), value, types);
        return types;
    }

    private void collectTypes(Type type, int user, List<Type> types) {
        if (!isIllegal(type)) {
            types.add(type);
            return;
        }
        for (int i = 0, count = checkedCount(this, type, user); i < count; i++) {
            collectTypes(type.member(i), user, types);
        }
    }

    @Override
    int[] constantParts(int value) {
        var scalars = new IntList();
        if (body.isConstant(value)) {
            collectConstants(body.constantOf(value), value, scalars);
        } else {
            // An instruction with several results, used as a whole.
            var after = new Builder(body).after(value);
            for (int i = 0; i < type(value).count(); i++) {
                scalars.add(after.extract(value, i));
            }
        }
        return scalars.toArray();
    }

    private void collectConstants(Constant constant, int user, IntList scalars) {
        if (!isIllegal(constant.type())) {
            scalars.add(body.constant(constant));
            return;
        }
        for (int i = 0, count = checkedCount(this, constant.type(), user); i < count; i++) {
            collectConstants(constant.member(i), user, scalars);
        }
    }

    private boolean hasSeveralResults(int value) {
        Op op = body.op(value);
        return op.isCall()
                || op == Op.LANDINGPAD
                || op == Op.CMPXCHG
                || (op.isIntrinsic() && type(value).isStruct() && type(value).member(0).isScalar());
    }

    @Override
    int @Nullable [] define(int value) {
        if (hasSeveralResults(value)) {
            return null;
        }
        return switch (body.op(value)) {
            case LOAD -> isCopied(value) ? copy(value) : load(value);
            case EXTRACTVALUE -> extract(value);
            case INSERTVALUE -> insert(value);
            case FREEZE -> chooseOrFreeze(value);
            case SELECT ->
                    type(operand(value, 0)).isVector()
                            ? lanes.define(value)
                            : chooseOrFreeze(value);
            default -> lanes.define(value);
        };
    }

    @Override
    int use(int value) {
        return switch (body.op(value)) {
            case STORE -> store(value);
            case EXTRACTVALUE -> hasSeveralResults(operand(value, 0)) ? value : extract(value)[0];
            case LANDINGPAD -> value;
            case IS_CONSTANT -> body.bool(body.isConstant(operand(value, 0)));
            default -> lanes.use(value);
        };
    }

    /// The parts of `value`, which may be a scalar.
    int[] scalars(int value) {
        return isIllegal(type(value)) ? parts(value) : new int[] {value};
    }

    /// The index of the first scalar of the member that an instruction's indices name.
    private int firstScalar(int value) {
        Type type = type(operand(value, 0));
        int first = 0;
        for (int index : body.indices(value)) {
            if (type.isStruct()) {
                for (int i = 0; i < index; i++) {
                    first += scalarCount(type.member(i));
                }
            } else {
                first += index * scalarCount(type.element());
            }
            type = type.member(index);
        }
        return first;
    }

    private int[] extract(int value) {
        int[] whole = parts(operand(value, 0));
        int first = firstScalar(value);
        return Arrays.copyOfRange(whole, first, first + scalarCount(type(value)));
    }

    private int[] insert(int value) {
        int[] whole = parts(operand(value, 0)).clone();
        int[] member = scalars(operand(value, 1));
        System.arraycopy(member, 0, whole, firstScalar(value), member.length);
        return whole;
    }

    private boolean isLarge(Type type) {
        return scalarCount(type) > BlockOperations.INLINE_ACCESSES;
    }

    /// Whether all that happens to a large loaded value is that the next instruction stores it.
    private boolean isCopied(int load) {
        int next = body.next(load);
        return body.op(next) == Op.STORE
                && operand(next, 0) == load
                && body.hasOneUse(load)
                && body.isPlainAccess(load)
                && body.isPlainAccess(next)
                && isLarge(type(load));
    }

    /// Does the store's work too, and leaves it nothing to store.
    private int[] copy(int load) {
        int store = body.next(load);
        long alignment = Math.min(body.alignment(load), body.alignment(store));
        blockOperation(
                Op.MEMMOVE,
                operand(store, 1),
                operand(load, 0),
                layout.storeSize(type(load)),
                alignment);
        body.setOperand(store, 0, body.poison(type(load)));
        return new int[0];
    }

    /// Lanes that are no whole number of bytes are packed, and an atomic access must stay one.
    private boolean movesAsInteger(Type type, int access) {
        return type.isVector()
                && (layout.bits(type.element()) != Byte.SIZE * layout.size(type.element())
                        || body.ordering(access) != Ordering.NOT_ATOMIC);
    }

    private int[] load(int load) {
        var scalars = new IntList();
        load(load, type(load), 0, scalars);
        return scalars.toArray();
    }

    private void load(int load, Type type, long offset, IntList scalars) {
        if (type.isScalar()) {
            scalars.add(accessPart(load, type, offset, NONE));
        } else if (movesAsInteger(type, load)) {
            checkedCount(this, type, load);
            int bits = accessPart(load, Type.integer((int) layout.bits(type)), offset, NONE);
            scalars.addAll(lanes.repack(new int[] {bits}, type));
        } else {
            for (int i = 0, count = checkedCount(this, type, load); i < count; i++) {
                load(load, type.member(i), offset + layout.offset(type, i), scalars);
            }
        }
    }

    private int store(int store) {
        int stored = operand(store, 0);
        Type type = type(stored);
        if (body.has(store, Flags.VOLATILE)
                || !body.isConstant(stored)
                || !isLarge(type)
                || !body.constantOf(stored).isZero()) {
            store(store, type, 0, parts(stored), 0);
        } else if (!body.isUndefined(stored)) {
            int zero = body.integer(Type.I8, 0);
            blockOperation(
                    Op.MEMSET,
                    operand(store, 1),
                    zero,
                    layout.storeSize(type),
                    body.alignment(store));
        }
        return NONE;
    }

    /// Stores the scalars from `first` on, and gives the index of the first that is left.
    private int store(int store, Type type, long offset, int[] scalars, int first) {
        if (type.isScalar()) {
            accessPart(store, type, offset, scalars[first]);
            return first + 1;
        } else if (movesAsInteger(type, store)) {
            Type integer = Type.integer((int) layout.bits(type));
            int[] own = Arrays.copyOfRange(scalars, first, first + type.lanes());
            accessPart(store, integer, offset, lanes.repack(own, integer)[0]);
            return first + own.length;
        }
        int next = first;
        for (int i = 0; i < type.count(); i++) {
            next = store(store, type.member(i), offset + layout.offset(type, i), scalars, next);
        }
        return next;
    }
}
