package dev.rivet.compiler.prepare;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Improves on the splitting of misaligned accesses into bytes, before legalisation does that.
///
/// Bytes that are swapped on the way are just moved in the other order. Any other word is read from
/// the two aligned words that hold it. One holds its first byte and one its last, so neither load
/// can touch another page. If the address is aligned after all, they are the same word and both
/// shifts are 0. That is five instructions, and five more that loads at whole words from the same
/// base share; eight bytes would take 22.
public final class MisalignedAccesses {
    /// Two halves are as quick to load and join.
    private static final int MIN_PIECES = 4;

    private static final int LOG_BYTE = 3;

    private final Body body;
    private final Builder builder;
    private final DataLayout layout;

    private MisalignedAccesses(Body body) {
        this.body = body;
        this.builder = new Builder(body);
        this.layout = body.layout();
    }

    public static void run(Body body, Subtarget subtarget) {
        for (int value = body.valueCount() - 1; value >= 0 && !subtarget.fastUnaligned(); value--) {
            Op op = body.op(value);
            if ((op != Op.LOAD && op != Op.STORE)
                    || body.block(value) == NONE
                    || !body.isPlainAccess(value)) {
                continue;
            }
            int swap = body.alignment(value) == 1 ? swapOf(body, value) : NONE;
            if (swap != NONE
                    && !(op == Op.LOAD
                            && subtarget.has(Extension.ZBB)
                            && isCandidate(body, value))) {
                new MisalignedAccesses(body).reverse(value, swap);
            } else if (op == Op.LOAD && isCandidate(body, value)) {
                new MisalignedAccesses(body).realign(value);
            }
        }
    }

    /// The byte swap whose only job is to turn the value of `access` round, or [Body#NONE].
    private static int swapOf(Body body, int access) {
        Type type = body.accessType(access);
        boolean loads = body.op(access) == Op.LOAD;
        int swapped = loads ? access : body.operand(access, 0);
        if (!type.isInteger() || type.bits() > Long.SIZE || !body.hasOneUse(swapped)) {
            return NONE;
        }
        int swap = loads ? body.user(body.firstUse(access)) : swapped;
        return body.op(swap) == Op.BSWAP ? swap : NONE;
    }

    /// Moves the bytes one by one, in the other order.
    private void reverse(int access, int swap) {
        Type type = body.type(swap);
        boolean loads = body.op(access) == Op.LOAD;
        builder.before(access);
        int value = loads ? body.integer(type, 0) : body.operand(swap, 0);
        for (int shift = 0; shift < type.bits(); shift += Byte.SIZE) {
            int address =
                    builder.offset(
                            body.addressOperand(access), (type.bits() - shift) / Byte.SIZE - 1L);
            if (loads) {
                value =
                        builder.or(
                                value,
                                builder.shl(
                                        builder.cast(
                                                Op.ZEXT, builder.load(Type.I8, address, 1), type),
                                        shift));
            } else {
                builder.store(
                        builder.cast(Op.TRUNC, builder.lshr(value, shift), Type.I8), address, 1);
            }
        }
        body.replace(swap, value);
        body.remove(access);
    }

    private static boolean isCandidate(Body body, int load) {
        Type type = body.type(load);
        long bits = type.isScalar() ? body.layout().bits(type) : 0;
        return (bits == Integer.SIZE || bits == Long.SIZE)
                && body.alignment(load) * MIN_PIECES * Byte.SIZE
                        <= Math.min(bits, body.layout().pointerBits());
    }

    private void realign(int load) {
        int base = body.addressOperand(load);
        long offset = 0;
        while (isByteOffset(base)) {
            offset += body.intValue(body.operand(base, 1));
            base = body.operand(base, 0);
        }
        if (body.op(base) == Op.ALLOCA || body.isConstant(base)) {
            return; // where the word lies is known, so fixed pieces serve
        }
        builder.before(load);
        Type type = body.type(load);
        Type whole = Type.integer((int) layout.bits(type));
        int address = builder.cast(Op.PTRTOINT, base, layout.intPointer());
        int value;
        if (whole.bits() > layout.pointerBits()) {
            int low = builder.cast(Op.ZEXT, word(Type.I32, address, offset), whole);
            int high =
                    builder.cast(Op.ZEXT, word(Type.I32, address, offset + Integer.BYTES), whole);
            value = builder.or(low, builder.shl(high, Integer.SIZE));
        } else {
            value = word(whole, address, offset);
        }
        body.replace(load, builder.cast(type.isPointer() ? Op.INTTOPTR : Op.BITCAST, value, type));
    }

    private boolean isByteOffset(int address) {
        return body.op(address) == Op.GETELEMENTPTR
                && body.accessType(address) == Type.I8
                && body.operandCount(address) == 2
                && body.isInt(body.operand(address, 1));
    }

    private int word(Type type, int base, long offset) {
        int bytes = type.bits() / Byte.SIZE;
        long words = offset & -bytes;
        int first = builder.immediate(Op.ADD, base, offset - words);
        int last = builder.immediate(Op.ADD, first, bytes - 1L);
        int position = builder.resize(builder.shl(first, LOG_BYTE), type, false);
        int down = builder.immediate(Op.AND, position, type.bits() - 1L);
        int up = builder.immediate(Op.AND, builder.negate(position), type.bits() - 1L);
        int low = builder.binary(Op.LSHR, aligned(type, first, words), down);
        return builder.or(low, builder.binary(Op.SHL, aligned(type, last, words), up));
    }

    private int aligned(Type type, int address, long offset) {
        int bytes = type.bits() / Byte.SIZE;
        int start = builder.cast(Op.INTTOPTR, builder.immediate(Op.AND, address, -bytes), Type.PTR);
        return builder.load(type, builder.offset(start, offset), bytes);
    }
}
