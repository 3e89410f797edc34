package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VSETVLI;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import dev.rivet.ir.VectorCall.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Recognises loads and stores in all their spellings, and those among them that move segments: a
/// load that is only deinterleaved, and a store of what was just interleaved.
final class Accesses extends Operands {
    private final Memory memory;

    Accesses(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
    }

    int lower(int value) {
        boolean loads = type(value) != Type.VOID;
        Type type = type(loads ? value : is(value, Op.CALL) ? right(value) : left(value));
        if (!is(value, Op.CALL) && body.ordering(value) != Ordering.NOT_ATOMIC) {
            return NONE;
        } else if (!type.isVector() && loads) {
            return memory.loadValue(type, left(value), body.alignment(value), value);
        } else if (!type.isVector()) {
            memory.storeValue(left(value), right(value), body.alignment(value), value);
            return body.poison(Type.VOID);
        }
        Access access = Objects.requireNonNull(describe(value));
        if (unit.bits(type) == Row.MASK_BITS && !isWholeMask(access)) {
            return NONE;
        } else if (loads) {
            loadFields(value, access);
            return define(value, memory.load(access));
        }
        Interleaving interleaving = storedFields(access);
        if (interleaving == null) {
            memory.store(access);
        } else {
            memory.store(
                    Objects.requireNonNull(byFields(access, interleaving.sources().size())),
                    interleaving.sources().size(),
                    field ->
                            runOf(
                                    interleaving.sources().get(field),
                                    interleaving.starts().get(field) + slice().first()));
        }
        return body.poison(Type.VOID);
    }

    private boolean isWholeMask(Access access) {
        return (access.mask() == NONE || isConstant(access.mask(), -1))
                && access.stride() == NONE
                && !type(access.pointer()).isVector();
    }

    private @Nullable Access describe(int value) {
        int[] given = body.operands(value, is(value, Op.CALL) ? 1 : 0);
        VectorCall known = known(value);
        Kind kind = known == null ? Kind.LANEWISE : known.kind();
        boolean isStrided = kind == Kind.STRIDED_LOAD || kind == Kind.STRIDED_STORE;
        if (isStrided
                || kind == Kind.LOAD
                || kind == Kind.STORE
                || kind == Kind.GATHER
                || kind == Kind.SCATTER) {
            int pointer = type(value) == Type.VOID ? 1 : 0;
            Type type = type(pointer == 0 ? value : given[0]);
            int length = given[given.length - 1];
            return new Access(
                    type,
                    given[pointer],
                    isStrided ? given[pointer + 1] : NONE,
                    given[given.length - 2],
                    !type.isScalable() && body.isInt(length, type.lanes()) ? NONE : length,
                    pointer == 0 ? NONE : given[0],
                    alignmentOf(value, pointer, type),
                    NONE);
        }
        return switch (body.op(value)) {
            case LOAD ->
                    new Access(
                            type(value),
                            given[0],
                            NONE,
                            NONE,
                            NONE,
                            NONE,
                            body.alignment(value),
                            value);
            case STORE ->
                    new Access(
                            type(given[0]),
                            given[1],
                            NONE,
                            NONE,
                            NONE,
                            given[0],
                            body.alignment(value),
                            value);
            case MASKED_LOAD, MASKED_GATHER ->
                    new Access(
                            type(value),
                            given[0],
                            NONE,
                            given[1],
                            NONE,
                            given[2],
                            body.alignment(value),
                            NONE);
            case MASKED_STORE, MASKED_SCATTER ->
                    new Access(
                            type(given[0]),
                            given[1],
                            NONE,
                            given[2],
                            NONE,
                            given[0],
                            body.alignment(value),
                            NONE);
            default -> null;
        };
    }

    /// The access as one to segments of `count` fields, if its mask and length cover whole ones.
    private @Nullable Access byFields(Access access, int count) {
        Type type = access.type();
        if (count < 2
                || count > Groups.LARGEST
                || type.lanes() % count != 0
                || unit.bits(type) < Byte.SIZE
                || access.stride() != NONE
                || type(access.pointer()).isVector()
                || !memory.isAligned(access)
                || (access.model() != NONE && !body.isPlainAccess(access.model()))
                || Groups.LARGEST * unit.registerBits(type.isScalable())
                        < unit.bits(type) * Integer.highestOneBit(2 * count - 1)) {
            return null;
        }
        boolean isMasked = access.mask() != NONE && !isConstant(access.mask(), -1);
        int mask = isMasked ? repeatedMask(access.mask(), count) : NONE;
        int length = access.length() == NONE ? NONE : quotient(access.length(), count);
        if ((isMasked && mask == NONE) || (access.length() != NONE && length == NONE)) {
            return null;
        }
        return access.asFields(
                Type.vector(type.element(), type.lanes() / count, type.isScalable()), mask, length);
    }

    private int quotient(int length, int divisor) {
        if (body.isInt(length)) {
            return body.unsignedValue(length) % divisor == 0
                    ? build.like(length, body.unsignedValue(length) / divisor)
                    : NONE;
        }
        // The product must not have wrapped, which a length from the machine cannot make it do.
        boolean isExact =
                body.operandCount(length) == 2
                        && (body.has(length, Flags.NUW | Flags.NSW)
                                || isMachineLength(left(length)));
        boolean multiplies =
                (is(length, Op.MUL) && body.isInt(right(length), divisor))
                        || (is(length, Op.SHL)
                                && Integer.bitCount(divisor) == 1
                                && body.isInt(
                                        right(length), Integer.numberOfTrailingZeros(divisor)));
        return isExact && multiplies ? left(length) : NONE;
    }

    private boolean isMachineLength(int length) {
        Form form = Form.of(body, is(length, Op.TRUNC) ? left(length) : length);
        return form != null && form.insn() == VSETVLI;
    }

    /// The mask of which `mask` has each lane `count` times. Masks are moved as bytes by now.
    private int repeatedMask(int mask, int count) {
        if (!is(mask, Op.ICMP)
                || body.predicate(mask) != Predicate.NE
                || !isConstant(right(mask), 0)) {
            return NONE;
        }
        Interleaving copies = interleaving(left(mask));
        if (copies == null || copies.sources().size() != count) {
            return NONE;
        }
        for (int i = 0; i < count; i++) {
            int copy = copies.sources().get(i);
            if (!is(copy, Op.ZEXT)
                    || bits(left(copy)) != Row.MASK_BITS
                    || copies.starts().get(i) != 0
                    || left(copy) != left(copies.sources().get(0))
                    || type(copy).lanes() * count != type(mask).lanes()) {
                return NONE;
            }
        }
        return left(copies.sources().get(0));
    }

    /// Gives the users of a load their fields, if that is all they want.
    private void loadFields(int load, Access access) {
        if (!body.isUsed(load) || (access.data() != NONE && !body.isUndefined(access.data()))) {
            return;
        }
        int first = body.user(body.firstUse(load));
        int count =
                is(first, Op.SHUFFLEVECTOR)
                        ? type(load).lanes() / type(first).lanes()
                        : factorOf(first, Kind.DEINTERLEAVE);
        var users = new IntList();
        for (int use = body.firstUse(load); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            if (is(user, Op.SHUFFLEVECTOR)
                    ? fieldOf(user, load, count) == NONE
                    : factorOf(user, Kind.DEINTERLEAVE) != count) {
                return;
            }
            users.add(user);
        }
        Access segments = byFields(access, count);
        if (segments == null) {
            return;
        }
        Pieces[] fields = memory.load(segments, count);
        var held = new int[count];
        Arrays.setAll(held, i -> hold(segments.type(), fields[i]));
        for (int user : users.toArray()) {
            body.replaceUses(
                    user,
                    is(user, Op.CALL)
                            ? struct(type(user), held)
                            : held[fieldOf(user, load, count)]);
        }
    }

    /// Which of `count` interleaved fields of `source` the shuffle picks, or `NONE`.
    private int fieldOf(int shuffle, int source, int count) {
        int[] indices = body.indices(shuffle);
        int field = Shuffles.startOf(indices, 0, 1, count);
        return left(shuffle) == source
                        && !type(source).isScalable()
                        && indices.length * count == type(source).lanes()
                        && field >= 0
                        && field < count
                ? field
                : NONE;
    }

    private @Nullable Interleaving storedFields(Access access) {
        Interleaving interleaving = interleaving(access.data());
        return interleaving != null && byFields(access, interleaving.sources().size()) != null
                ? interleaving
                : null;
    }

    /// Each field is the lanes of a source from a start on.
    private record Interleaving(List<Integer> sources, List<Integer> starts) {}

    private @Nullable Interleaving interleaving(int value) {
        int factor = factorOf(value, Kind.INTERLEAVE);
        if (factor > 0) {
            var sources = new ArrayList<Integer>();
            for (int source : arguments(value)) {
                sources.add(source);
            }
            return new Interleaving(sources, Collections.nCopies(factor, 0));
        }
        Interleaving found = null;
        for (int count = 2;
                is(value, Op.SHUFFLEVECTOR)
                        && !isSplat(value)
                        && count <= Groups.LARGEST
                        && found == null;
                count++) {
            found = interleaving(value, count);
        }
        return found;
    }

    private @Nullable Interleaving interleaving(int shuffle, int count) {
        int[] indices = body.indices(shuffle);
        int lanes = indices.length / count;
        int width = type(left(shuffle)).lanes();
        var found = new Interleaving(new ArrayList<>(), new ArrayList<>());
        for (int field = 0; field < count && lanes > 1 && indices.length % count == 0; field++) {
            int start = Shuffles.startOf(indices, field, count, 1);
            if (start < 0 || start % width + lanes > width) {
                return null;
            }
            found.sources().add(body.operand(shuffle, start / width));
            found.starts().add(start % width);
        }
        return found.sources().isEmpty() ? null : found;
    }

    /// The current slice's worth of lanes from `first` on, taken from before any concatenation.
    private int runOf(int value, int first) {
        int source = value;
        int start = first;
        while (is(source, Op.SHUFFLEVECTOR) && !isSplat(source) && !type(source).isScalable()) {
            int width = type(left(source)).lanes();
            int inner =
                    Shuffles.startOf(
                            Arrays.copyOfRange(
                                    body.indices(source), start, start + slice().lanes()),
                            0,
                            1,
                            1);
            if (inner < 0 || inner % width + slice().lanes() > width) {
                break;
            }
            source = body.operand(source, inner / width);
            start = inner % width;
        }
        return lanesOf(source, start);
    }

    /// `vp.load.ff` may load fewer lanes than it is asked to, so one group is always enough.
    int loadFirst(int call) {
        int[] given = arguments(call);
        Type type = type(call).member(0);
        int bits = unit.bits(type);
        if (!unit.holds(type)
                || bits < Byte.SIZE
                || alignmentOf(call, 0, type) * Byte.SIZE < bits) {
            return NONE;
        }
        Slice first = Slice.cut(unit, type, bits).getFirst();
        int loaded =
                within(
                        first,
                        () ->
                                op(Row.access("vle", bits, "ff"), bits)
                                        .vs1(given[0])
                                        .mask(maskOf(given[1]))
                                        .length(lengthIn(type, given[2]))
                                        .emit());
        int length =
                build.resize(
                        pseudo(Pseudo.Kind.LOADED_LENGTH, 0, word, loaded),
                        type(call).member(1),
                        false);
        return struct(type(call), hold(type, new Pieces(List.of(first), loaded)), length);
    }

    /// An object of scalable size goes in the scalable part of the frame, if its place is fixed.
    int alloca(int value) {
        Type type = body.accessType(value);
        if (!type.hasScalableSize()) {
            return value;
        }
        for (int use = body.firstUse(value), next; use != NONE; use = next) {
            next = body.nextUse(use);
            if (is(body.user(use), Op.LIFETIME_START) || is(body.user(use), Op.LIFETIME_END)) {
                body.remove(body.user(use));
            }
        }
        long size = body.layout().size(type);
        if (!body.isStaticAlloca(value)
                || Math.max(size, body.unsignedValue(left(value))) > Short.MAX_VALUE) {
            body.setOperand(value, 0, build.mul(toWord(left(value)), count(size, true)));
            body.setAccessType(value, Type.I8);
            return value;
        }
        int registerBytes = unit.minVlen / Byte.SIZE;
        long alignment = body.alignment(value);
        // The scalable part is aligned as the stack is, and each slot in it as a register is.
        long padding =
                alignment > Math.min(registerBytes, body.layout().stackAlignment())
                        ? Math.ceilDiv(alignment, registerBytes)
                        : 0;
        long registers =
                Math.max(1, Math.ceilDiv(size * body.unsignedValue(left(value)), Long.BYTES))
                        + padding;
        int slot = pseudo(Pseudo.Kind.SLOT, Math.toIntExact(registers), Type.PTR);
        if (padding == 0) {
            return slot;
        }
        return build.cast(
                Op.INTTOPTR,
                build.immediate(
                        Op.AND, build.immediate(Op.ADD, toWord(slot), alignment - 1), -alignment),
                Type.PTR);
    }
}
