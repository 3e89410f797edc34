package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VSETVLI;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finds the accesses that move segments: a load that is only deinterleaved, and a store of what
/// was just interleaved.
final class Segments extends Operands {
    private final Memory memory;

    Segments(Vocabulary shared, Memory memory) {
        super(shared);
        this.memory = memory;
    }

    /// Gives the users of a load their fields, if that is all they want.
    void load(int load, Access access) {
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

    /// Stores the fields of an interleaving. Returns false, and does nothing, for any other store.
    boolean store(Access access) {
        Interleaving fields = interleaving(access.data());
        Access segments = fields == null ? null : byFields(access, fields.sources().size());
        if (fields == null || segments == null) {
            return false;
        }
        memory.store(
                segments,
                fields.sources().size(),
                field ->
                        runOf(
                                fields.sources().get(field),
                                fields.starts().get(field) + slice().first()));
        return true;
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
                        < unit.bits(type) * Masks.ceilPowerOfTwo(count)) {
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
}
