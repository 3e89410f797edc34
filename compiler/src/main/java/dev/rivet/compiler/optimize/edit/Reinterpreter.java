package dev.rivet.compiler.optimize.edit;

import dev.rivet.compiler.legalize.BitTricks;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// Does in registers what a store and a load of another type or size would do in memory.
public final class Reinterpreter extends Editor {
    /// The widest value whose bits are taken apart.
    private static final int MAX_BITS = 512;

    public Reinterpreter(Routine routine) {
        super(routine);
    }

    /// Whether a value of `type` can be turned into bytes and back.
    public static boolean applies(Type type) {
        if (type.isVector()) {
            int bits = type.element().bits();
            return !type.isScalable()
                    && bits > 0
                    && bits % Byte.SIZE == 0
                    && bits * type.count() <= MAX_BITS;
        }
        return type.isScalar() && type.bits() <= MAX_BITS;
    }

    public Reinterpreter before(int value) {
        builder.before(value);
        return this;
    }

    public static Type bytes(long count) {
        return Type.integer((int) count * Byte.SIZE);
    }

    private int toBytes(int value) {
        Type type = type(value);
        Op op = type.isPointer() ? Op.PTRTOINT : type.isInteger() ? Op.ZEXT : Op.BITCAST;
        return builder.cast(
                op, type.isVector() ? frozen(value) : value, bytes(layout.storeSize(type)));
    }

    /// Poison stays in its own bytes of memory, or its own lane. In an integer it would spread to
    /// all.
    private int frozen(int value) {
        return body.isConstant(value) && !body.isUndefined(value) && !type(value).isVector()
                ? value
                : builder.unary(Op.FREEZE, value);
    }

    private int fromBytes(int bytes, Type type) {
        return builder.cast(
                type.isPointer() ? Op.INTTOPTR : type.isInteger() ? Op.TRUNC : Op.BITCAST,
                bytes,
                type);
    }

    /// The value of `type` that starts `offset` bytes into `whole`.
    public int extract(int whole, long offset, Type type) {
        if (type(whole).equals(type)) {
            return whole;
        } else if (body.isUndefined(whole)) {
            return body.undef(type);
        } else if (isLane(type(whole), offset, type)) {
            return builder.emit(Op.EXTRACTELEMENT, type, whole, lane(offset, type));
        }
        int shifted =
                offset == 0 ? toBytes(whole) : builder.lshr(toBytes(whole), offset * Byte.SIZE);
        return fromBytes(builder.cast(Op.TRUNC, shifted, bytes(layout.storeSize(type))), type);
    }

    /// `whole`, with `part` in place of the bytes from `offset` on.
    public int insert(int whole, long offset, int part) {
        Type type = type(whole);
        long size = layout.storeSize(type(part));
        if (size == layout.storeSize(type)) {
            return extract(part, 0, type);
        } else if (isLane(type, offset, type(part))) {
            return builder.emit(Op.INSERTELEMENT, type, whole, part, lane(offset, type(part)));
        }
        Type wide = bytes(layout.storeSize(type));
        int shift = (int) offset * Byte.SIZE;
        int placed = builder.shl(builder.cast(Op.ZEXT, frozen(toBytes(part)), wide), shift);
        if (body.isUndefined(whole)) {
            return fromBytes(placed, type);
        }
        BigInteger hole = BigInteger.ONE.shiftLeft((int) size * Byte.SIZE).subtract(BigInteger.ONE);
        int kept =
                builder.and(
                        frozen(toBytes(whole)),
                        body.constant(new Constant.Int(wide, hole.shiftLeft(shift).not())));
        return fromBytes(builder.or(kept, placed), type);
    }

    private boolean isLane(Type vector, long offset, Type type) {
        return vector.isVector()
                && vector.element() == type
                && offset % layout.storeSize(type) == 0;
    }

    private int lane(long offset, Type element) {
        return body.integer(Type.I32, offset / layout.storeSize(element));
    }

    /// The value of `type` whose every byte is `fill`.
    public int repeated(int fill, Type type) {
        if (body.isInt(fill, 0)) {
            return body.constant(Constant.zero(type));
        }
        Type wide = bytes(layout.storeSize(type));
        BigInteger ones = BigInteger.valueOf(BitTricks.EVERY_BYTE);
        while (ones.bitLength() < wide.bits()) {
            ones = ones.shiftLeft(Long.SIZE).add(BigInteger.valueOf(BitTricks.EVERY_BYTE));
        }
        int factor = body.constant(new Constant.Int(wide, ones));
        return fromBytes(builder.mul(builder.cast(Op.ZEXT, fill, wide), factor), type);
    }
}
