package dev.rivet.ir;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// The second layer of a [Body]: its constants. Equal scalar constants are one value, so `==`
/// compares them.
public abstract sealed class LeafTable extends ValueTable permits FlowGraph {
    /// An open hash table of leaves, each stored plus one so that 0 is a free slot.
    private int[] leaves;

    private int leafCount;

    LeafTable(int expectedValues) {
        super(expectedValues);
        leaves = new int[32];
    }

    LeafTable(LeafTable original) {
        super(original);
        leaves = original.leaves.clone();
        leafCount = original.leafCount;
    }

    /// An integer or pointer constant, or a splat of one. `value` is cut or sign-extended to fit.
    public final int integer(Type type, long value) {
        int bits = type.bits();
        if (bits > Long.SIZE || type.isVector()) {
            Constant scalar = new Constant.Int(type.scalar(), value);
            return constant(type.isVector() ? new Constant.Splat(type, scalar) : scalar);
        }
        // A pointer has no width here, and shifts by nothing.
        return leaf(Op.INT, type, bits == 1 ? value & 1 : (value << -bits) >> -bits, null);
    }

    public final int bool(boolean value) {
        return leaf(Op.INT, Type.I1, value ? 1 : 0, null);
    }

    /// A float of at most 64 bits, by its bits.
    public final int real(Type type, long bits) {
        return leaf(Op.FLOAT, type, bits << -type.bits() >>> -type.bits(), null);
    }

    public final int address(Type type, Global global, long offset) {
        return leaf(Op.GLOBAL, type, offset, global);
    }

    public final int undef(Type type) {
        return leaf(Op.UNDEF, type, 0, null);
    }

    public final int poison(Type type) {
        return leaf(Op.POISON, type, 0, null);
    }

    public final int asm(InlineAsm asm) {
        return unshared(Op.ASM, Type.PTR, asm);
    }

    public final int metadataOperand(Metadata metadata) {
        return unshared(Op.METADATA, Type.METADATA, metadata);
    }

    public final Metadata metadataOf(int value) {
        return (Metadata) detail(value);
    }

    /// The value that stands for `constant` in this function.
    public final int constant(Constant constant) {
        Type type = constant.type();
        if (constant instanceof Constant.Int number && type.bits() <= Long.SIZE) {
            return integer(type, number.value().longValue());
        } else if (constant instanceof Constant.Real real && type.bits() <= Long.SIZE) {
            return real(type, real.bits().longValue());
        } else if (constant instanceof Constant.Address address) {
            return address(type, address.global(), address.offset());
        } else if (constant instanceof Constant.Undefined undefined) {
            return undefined.poison() ? poison(type) : undef(type);
        }
        boolean label = constant instanceof Constant.BlockAddress;
        return unshared(label ? Op.BLOCK_ADDRESS : Op.CONSTANT, type, constant);
    }

    /// The reverse of [#constant].
    public final Constant constantOf(int value) {
        Type type = type(value);
        return switch (op(value)) {
            case INT -> new Constant.Int(type, intValue(value));
            case FLOAT -> new Constant.Real(type, Constant.unsigned(floatBits(value)));
            case GLOBAL -> new Constant.Address(type, global(value), globalOffset(value));
            case UNDEF, POISON -> new Constant.Undefined(type, op(value) == Op.POISON);
            default -> (Constant) detail(value);
        };
    }

    /// The number of a struct's field, from a constant or a splat; negative if it is neither.
    public final long fieldIndex(int value) {
        if (isInt(value)) {
            return intValue(value);
        }
        return op(value) == Op.CONSTANT
                        && type(value).isVector()
                        && constantOf(value).member(0) instanceof Constant.Int index
                ? index.value().longValue()
                : -1;
    }

    /// Whether [#constantOf] applies.
    public final boolean isConstant(int value) {
        Op op = op(value);
        return op.isLeaf() && op != Op.PARAMETER && op != Op.ASM && op != Op.METADATA;
    }

    public final boolean isInt(int value) {
        return op(value) == Op.INT;
    }

    public final boolean isInt(int value, long number) {
        return op(value) == Op.INT && immediates[value] == number;
    }

    /// Whether it is `undef` or `poison`.
    public final boolean isUndefined(int value) {
        return op(value) == Op.UNDEF || op(value) == Op.POISON;
    }

    /// An `INT` as a register holds it: sign-extended, but 0 or 1 for an `i1`.
    public final long intValue(int value) {
        return immediates[value];
    }

    /// An `INT`, sign-extended even if it is an `i1`.
    public final long signedValue(int value) {
        return type(value) == Type.I1 ? -immediates[value] : immediates[value];
    }

    /// An `INT`, zero-extended.
    public final long unsignedValue(int value) {
        return immediates[value] & (-1L >>> -type(value).bits());
    }

    /// A `FLOAT`'s bits, zero-extended.
    public final long floatBits(int value) {
        return immediates[value];
    }

    public final Global global(int value) {
        return (Global) detail(value);
    }

    public final long globalOffset(int value) {
        return immediates[value];
    }

    public final InlineAsm inlineAsm(int value) {
        return (InlineAsm) detail(value);
    }

    final Object detail(int value) {
        return Objects.requireNonNull(details[value]);
    }

    /// Different globals must stay different. One that only a debug record names is left as it is.
    final void translateConstants(UnaryOperator<Constant> translate) {
        for (int value = 0; value < valueCount(); value++) {
            Op op = op(value);
            if (isUsed(value) && (op == Op.GLOBAL || op == Op.CONSTANT || op == Op.BLOCK_ADDRESS)) {
                Constant translated = translate.apply(constantOf(value));
                details[value] =
                        translated instanceof Constant.Address address
                                ? address.global()
                                : translated;
            }
        }
        rehash(leaves.length);
    }

    private int unshared(Op op, Type type, Object detail) {
        int value = create(op, type, 0);
        details[value] = detail;
        return value;
    }

    private int leaf(Op op, Type type, long immediate, @Nullable Global global) {
        int mask = leaves.length - 1;
        int slot = hash(type, immediate, global) & mask;
        for (; leaves[slot] != 0; slot = (slot + 1) & mask) {
            int value = leaves[slot] - 1;
            if (immediates[value] == immediate
                    && op(value) == op
                    && details[value] == global
                    && type(value).equals(type)) {
                return value;
            }
        }
        int value = create(op, type, 0);
        immediates[value] = immediate;
        details[value] = global;
        leaves[slot] = value + 1;
        if (++leafCount * 2 > leaves.length) {
            rehash(leaves.length * 4);
        }
        return value;
    }

    private void rehash(int size) {
        int[] old = leaves;
        leaves = new int[size];
        int mask = leaves.length - 1;
        for (int entry : old) {
            if (entry != 0) {
                int value = entry - 1;
                int slot = hash(type(value), immediates[value], (Global) details[value]) & mask;
                while (leaves[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                leaves[slot] = entry;
            }
        }
    }

    private static int hash(Type type, long immediate, @Nullable Global global) {
        long key = immediate + type.hashCode() + (global == null ? 0 : global.name().hashCode());
        return (int) (((key ^ (key >>> 32)) * 0x9e3779b97f4a7c15L) >>> 32);
    }
}
