package dev.rivet.compiler.emit;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Operator;
import dev.rivet.assembler.Sink;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Writes constants as bytes, and addresses as expressions for the linker.
final class DataEmitter {
    /// A shorter run of zeros stays among its neighbours.
    private static final int LONG_RUN = 16;

    private final Sink sink;
    private final IrModule module;
    private final DataLayout layout;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /// Zeros that follow `bytes`.
    private long zeros;

    DataEmitter(Sink sink, IrModule module) {
        this.sink = sink;
        this.module = module;
        layout = module.layout();
    }

    static long alignment(DataLayout layout, Variable variable) {
        return variable.alignment() != 0
                ? variable.alignment()
                : layout.alignment(variable.valueType());
    }

    /// The elements of a list such as `llvm.used`.
    static List<Constant> members(@Nullable Global list) {
        return list instanceof Variable variable
                        && variable.initializer() instanceof Constant.Aggregate aggregate
                ? aggregate.members()
                : List.of();
    }

    /// Whether the linker has a part in `value`.
    static boolean hasSymbols(Constant value) {
        if (value instanceof Constant.Aggregate aggregate) {
            for (Constant member : aggregate.members()) {
                if (hasSymbols(member)) {
                    return true;
                }
            }
        }
        return isSymbolic(value)
                || (value instanceof Constant.Splat splat && hasSymbols(splat.element()));
    }

    private static boolean isSymbolic(Constant value) {
        return value instanceof Constant.Address
                || value instanceof Constant.BlockAddress
                || value instanceof Constant.Expression;
    }

    /// Writes `value`, which belongs to `owner`, with its padding.
    void write(Global owner, Constant value) {
        add(owner, value, layout.size(value.type()));
        flush();
    }

    private void flush() {
        if (bytes.size() > 0) {
            sink.bytes(bytes.toByteArray());
            bytes.reset();
        }
        if (zeros > 0) {
            sink.zeros(zeros);
            zeros = 0;
        }
    }

    /// Makes ready for bytes that may not be zero.
    private void settleZeros() {
        if (zeros >= LONG_RUN) {
            flush();
        }
        for (; zeros > 0; zeros--) {
            bytes.write(0);
        }
    }

    /// Adds `value`, and zeros up to `size` bytes.
    private void add(Global owner, Constant value, long size) {
        Type type = value.type();
        boolean isComposite = value instanceof Constant.Aggregate;
        if (!isComposite && value.isZero()) {
            zeros += size;
        } else if (value instanceof Constant.Bytes string) {
            settleZeros();
            bytes.writeBytes(string.bytes());
            zeros += size - string.bytes().length;
        } else if (isSymbolic(value)) {
            addSymbolic(owner, value, size);
        } else if (type.isVector()
                && layout.bits(type.element()) != Byte.SIZE * layout.size(type.element())) {
            addNumber(packed(owner, value), layout.storeSize(type), size);
        } else if (type.isVector() || type.isAggregate()) {
            addMembers(owner, value, size);
        } else {
            addNumber(bitsOf(owner, value), layout.storeSize(type), size);
        }
    }

    private void addMembers(Global owner, Constant value, long size) {
        Type type = value.type();
        long count = type.isStruct() ? type.fields().size() : type.count();
        long offset = 0;
        for (long k = 0; k < count; k++) {
            long end = k + 1 < count ? layout.offset(type, k + 1) : size;
            add(owner, value.member(k), end - offset);
            offset = end;
        }
        zeros += size - offset;
    }

    /// A vector whose lanes are not whole bytes is one number, with lane 0 in its lowest bits.
    private BigInteger packed(Global owner, Constant vector) {
        BigInteger bits = BigInteger.ZERO;
        for (int lane = vector.type().lanes() - 1; lane >= 0; lane--) {
            bits =
                    bits.shiftLeft(vector.type().element().bits())
                            .or(bitsOf(owner, vector.member(lane)));
        }
        return bits;
    }

    private BigInteger bitsOf(Global owner, Constant value) {
        if (value instanceof Constant.Int integer) {
            return integer.value().signum() >= 0
                    ? integer.value()
                    : integer.unsigned((int) layout.bits(value.type()));
        } else if (value instanceof Constant.Real real) {
            return real.bits();
        } else if (value.isZero()) {
            return BigInteger.ZERO;
        }
        throw unsupported(owner);
    }

    private void addNumber(BigInteger bits, long length, long size) {
        settleZeros();
        byte[] bigEndian = bits.toByteArray();
        for (int k = 1; k <= length; k++) {
            bytes.write(k <= bigEndian.length ? bigEndian[bigEndian.length - k] : 0);
        }
        zeros += size - length;
    }

    private void addSymbolic(Global owner, Constant value, long size) {
        // An integer wider than an address holds it with zeros above.
        long width = Math.min(layout.storeSize(value.type()), layout.pointerBits() / Byte.SIZE);
        if (!value.type().isScalar() || Long.bitCount(width) != 1) {
            throw unsupported(owner);
        }
        flush();
        sink.data((int) width, expression(owner, value));
        zeros += size - width;
    }

    /// `value`, which belongs to `owner`, as the assembler's expression.
    Expr expression(Global owner, Constant value) {
        if (value instanceof Constant.Address address) {
            return Expr.of(address.global().symbol(), address.offset());
        } else if (value instanceof Constant.BlockAddress address) {
            return Expr.of(Labels.blockAddress(address.function(), address.block()));
        } else if (value instanceof Constant.Expression expression) {
            return operation(owner, expression);
        }
        return Expr.of(
                value instanceof Constant.Int integer
                        ? integer.value().longValue()
                        : bitsOf(owner, value).longValue());
    }

    private Expr operation(Global owner, Constant.Expression value) {
        Expr first = expression(owner, value.operands().getFirst());
        boolean isWide = layout.bits(value.type()) > layout.pointerBits();
        boolean narrowsFirst =
                layout.bits(value.operands().getFirst().type())
                        < Math.min(layout.bits(value.type()), layout.pointerBits());
        return switch (value.op()) {
            case BITCAST, PTRTOINT, TRUNC -> first;
            case INTTOPTR, ZEXT -> {
                if (narrowsFirst) {
                    throw unsupported(owner);
                }
                yield first;
            }
            case ADD, GETELEMENTPTR, SUB -> {
                if (isWide) {
                    throw unsupported(owner);
                }
                Operator operator = value.op() == Op.SUB ? Operator.SUBTRACT : Operator.ADD;
                yield new Expr.Binary(operator, first, expression(owner, value.operands().get(1)));
            }
            default -> throw unsupported(owner);
        };
    }

    private RivetException unsupported(Global owner) {
        return new RivetException(
                module.locate(owner.position()),
                "no relocation can compute a constant expression in '" + owner.name() + "'",
                "data may hold an address plus a number, or the difference of two addresses");
    }
}
