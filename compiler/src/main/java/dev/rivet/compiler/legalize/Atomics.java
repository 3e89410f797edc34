package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.isa.Extension;
import dev.rivet.ir.AtomicOp;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/// Expansions of atomic accesses. What is not one instruction becomes a loop around a
/// compare-and-exchange, of the enclosing word if need be. What the machine cannot do atomically at
/// all goes to libatomic, loads and stores included, since that may use a lock.
final class Atomics extends Lowering {
    /// The bits of a sub-word access within the aligned word that holds it.
    private record Field(int address, int shift, int mask, Type type) {}

    private final Accesses accesses = new Accesses(this);

    Atomics(Lowering shared) {
        super(shared);
    }

    private long size(int access) {
        return layout.storeSize(body.accessType(access));
    }

    private boolean isLockFree(int access) {
        boolean canExchange = machine.has(Extension.ZALRSC) || machine.has(Extension.ZACAS);
        return canExchange
                && size(access) <= machine.wordBytes
                && body.alignment(access) >= size(access);
    }

    /// Whether a load or a store is atomic, and not an instruction as it stands.
    boolean needsWork(int access) {
        return body.ordering(access) != Ordering.NOT_ATOMIC
                && (body.accessType(access).isFloat() || !isLockFree(access));
    }

    int loadOrStore(int access) {
        Type type = body.accessType(access);
        int address = body.addressOperand(access);
        int order = order(body.ordering(access));
        if (type.isFloat()) {
            return accesses.asInteger(access, Type.integer(type.bits()));
        } else if (body.op(access) == Op.STORE) {
            callAtomic(
                    access, "store", Type.VOID, address, passed(access, operand(access, 0)), order);
            return NONE;
        } else if (hasSizedFunction(access)) {
            return callAtomic(access, "load", type, address, order);
        }
        int result = slot(type);
        callAtomic(access, "load", Type.VOID, address, result, order);
        return reload(result, type);
    }

    /// The numbers of C's `memory_order`.
    private int order(Ordering ordering) {
        return body.integer(
                Type.I32,
                switch (ordering) {
                    case ACQUIRE -> 2;
                    case RELEASE -> 3;
                    case ACQ_REL -> 4;
                    case SEQ_CST -> 5;
                    default -> 0;
                });
    }

    /// libatomic has a function for each small size, and a general one that takes values by
    /// address.
    private boolean hasSizedFunction(int access) {
        return size(access) <= 2L * machine.wordBytes && body.alignment(access) >= size(access);
    }

    private int passed(int access, int value) {
        if (!hasSizedFunction(access)) {
            return spill(value);
        }
        return type(value).bits() < Integer.SIZE ? zeroResize(value, Type.I32) : value;
    }

    private int callAtomic(int access, String name, Type result, int... arguments) {
        if (hasSizedFunction(access)) {
            return callLibrary("__atomic_" + name + "_" + size(access), result, arguments);
        }
        var sized = new int[arguments.length + 1];
        sized[0] = word(size(access));
        System.arraycopy(arguments, 0, sized, 1, arguments.length);
        return callLibrary("__atomic_" + name, result, sized);
    }

    int readModifyWrite(int value) {
        AtomicOp op = body.atomicOp(value);
        Type type = type(value);
        int source = operand(value, 1);
        if (op == AtomicOp.XCHG && type.isFloat()) {
            return fromBits(modify(value, op, operand(value, 0), bitsOf(source)), type);
        } else if (!isLockFree(value)) {
            boolean inLibrary = op.compareTo(AtomicOp.XOR) <= 0 && hasSizedFunction(value);
            String name =
                    op == AtomicOp.XCHG
                            ? "exchange"
                            : "fetch_" + op.name().toLowerCase(Locale.ROOT);
            return inLibrary
                    ? callAtomic(
                            value,
                            name,
                            type,
                            operand(value, 0),
                            passed(value, source),
                            order(body.ordering(value)))
                    : inLoop(value);
        }
        boolean hasAmo = machine.has(Extension.ZAAMO);
        boolean wholeUnit = type.bits() >= Integer.SIZE || machine.has(Extension.ZABHA);
        if (hasAmo && wholeUnit && op == AtomicOp.SUB) {
            return modify(value, AtomicOp.ADD, operand(value, 0), build.negate(source));
        } else if (hasAmo && wholeUnit && op != AtomicOp.NAND && op.compareTo(AtomicOp.UMIN) <= 0) {
            return value;
        } else if (hasAmo && (op == AtomicOp.AND || op == AtomicOp.OR || op == AtomicOp.XOR)) {
            Field field = field(value);
            int placed = place(field, source);
            int spared = op == AtomicOp.AND ? build.or(placed, build.not(field.mask)) : placed;
            return extract(field, modify(value, op, field.address, spared));
        }
        return inLoop(value);
    }

    /// Gives a new access what it must keep of `origin`.
    private int ordered(int access, int origin, Type type) {
        body.setAccessType(access, type);
        boolean widened = type.bits() != body.accessType(origin).bits();
        body.setAlignment(access, widened ? Integer.BYTES : body.alignment(origin));
        body.setOrdering(access, body.ordering(origin));
        body.setFlags(access, body.flags(origin) & (Flags.VOLATILE | Flags.SINGLE_THREAD));
        return access;
    }

    private int modify(int origin, AtomicOp op, int address, int source) {
        int access = build.emit(Op.ATOMICRMW, type(source), address, source);
        body.setAtomicOp(access, op);
        return ordered(access, origin, type(source));
    }

    /// A compare-and-exchange in its legal form, which gives the old value alone.
    private int exchange(int origin, int address, int expected, int replacement) {
        int access = build.emit(Op.CMPXCHG, type(expected), address, expected, replacement);
        boolean both = body.op(origin) == Op.CMPXCHG;
        body.setFailureOrdering(access, both ? body.failureOrdering(origin) : Ordering.MONOTONIC);
        return ordered(access, origin, type(expected));
    }

    private boolean needsField(int access) {
        return isLockFree(access)
                && size(access) < Integer.BYTES
                && !(machine.has(Extension.ZABHA) && machine.has(Extension.ZACAS));
    }

    private Field field(int access) {
        int address = operand(access, 0);
        Type type = Type.integer(body.accessType(access).bits());
        int offset =
                body.alignment(access) >= Integer.BYTES
                        ? word(0)
                        : build.immediate(Op.AND, address, Integer.BYTES - 1);
        int shift = build.shl(zeroResize(offset, Type.I32), 3);
        int mask = build.binary(Op.SHL, lowBits(Type.I32, type.bits()), shift);
        return new Field(build.sub(address, offset), shift, mask, type);
    }

    private int place(Field field, int value) {
        return build.binary(Op.SHL, zeroResize(value, Type.I32), field.shift);
    }

    private int extract(Field field, int word) {
        return zeroResize(build.binary(Op.LSHR, word, field.shift), field.type);
    }

    private int insert(Field field, int word, int value) {
        return build.or(build.and(word, build.not(field.mask)), place(field, value));
    }

    /// An update of a vector, as a loop around an ordinary exchange of its bits.
    int updateVector(int value) {
        int address = operand(value, 0);
        Type bits = Type.integer((int) layout.bits(type(value)));
        int first = build.load(bits, address, body.alignment(value));
        body.setFlags(first, Flags.VOLATILE);
        var loop = new Loop(build, value);
        int expected = loop.variable(first);
        int old = fromBits(expected, type(value));
        int exchange =
                exchange(
                        value,
                        address,
                        expected,
                        bitsOf(apply(body.atomicOp(value), old, operand(value, 1))));
        body.setType(exchange, Type.struct(bits, Type.I1));
        body.setAlignment(exchange, body.alignment(value));
        loop.update(expected, build.extract(exchange, 0));
        loop.repeatWhile(build.not(build.extract(exchange, 1)));
        return old;
    }

    private int inLoop(int value) {
        Type type = type(value);
        IntUnaryOperator step =
                old -> bitsOf(apply(body.atomicOp(value), fromBits(old, type), operand(value, 1)));
        if (!needsField(value)) {
            return fromBits(retry(value, operand(value, 0), Type.integer(type.bits()), step), type);
        }
        Field field = field(value);
        int word =
                retry(
                        value,
                        field.address,
                        Type.I32,
                        old -> insert(field, old, step.applyAsInt(extract(field, old))));
        return fromBits(extract(field, word), type);
    }

    /// The first guess may be stale or torn: the exchange then fails, and gives a better one.
    private int guess(int origin, int address, Type type) {
        long alignment =
                type.bits() == body.accessType(origin).bits()
                        ? body.alignment(origin)
                        : Integer.BYTES;
        int load = build.load(type, address, alignment);
        body.setFlags(load, Flags.VOLATILE);
        return load;
    }

    /// Exchanges until nobody else came between, and gives the value that was replaced.
    private int retry(int origin, int address, Type type, IntUnaryOperator step) {
        int first = guess(origin, address, type);
        var loop = new Loop(build, origin);
        int expected = loop.variable(first);
        int seen =
                loop.update(
                        expected, exchange(origin, address, expected, step.applyAsInt(expected)));
        loop.repeatWhile(build.compare(Predicate.NE, seen, expected));
        return seen;
    }

    private int apply(AtomicOp op, int old, int source) {
        return switch (op) {
            case XCHG -> source;
            case NAND -> build.not(build.and(old, source));
            case UINC_WRAP ->
                    build.select(
                            build.compare(Predicate.UGE, old, source),
                            build.like(old, 0),
                            build.immediate(Op.ADD, old, 1));
            case UDEC_WRAP -> {
                int less = build.immediate(Op.ADD, old, -1);
                yield build.select(build.compare(Predicate.UGE, less, source), source, less);
            }
            case USUB_COND ->
                    build.select(
                            build.compare(Predicate.UGE, old, source), build.sub(old, source), old);
            case MAX -> build.binary(Op.SMAX, old, source);
            case MIN -> build.binary(Op.SMIN, old, source);
            case FMAX -> build.binary(Op.MAXNUM, old, source);
            case FMIN -> build.binary(Op.MINNUM, old, source);
            case FMAXIMUM -> build.binary(Op.MAXIMUM, old, source);
            case FMINIMUM -> build.binary(Op.MINIMUM, old, source);
            default -> build.binary(Op.valueOf(op.name()), old, source);
        };
    }

    int compareExchange(int value) {
        int expected = operand(value, 1);
        if (type(value).isStruct()) {
            int old = exchange(value, operand(value, 0), expected, operand(value, 2));
            replaceResults(value, old, build.compare(Predicate.EQ, old, expected));
            return NONE;
        } else if (!isLockFree(value)) {
            int slot = spill(expected);
            int replacement = passed(value, operand(value, 2));
            int failure = order(body.failureOrdering(value));
            callAtomic(
                    value,
                    "compare_exchange",
                    Type.VOID,
                    operand(value, 0),
                    slot,
                    replacement,
                    order(body.ordering(value)),
                    failure);
            return reload(slot, type(value));
        }
        return needsField(value) ? exchangeField(value) : value;
    }

    /// Tries again for as long as it is the rest of the word that has changed.
    private int exchangeField(int value) {
        Field field = field(value);
        int first = guess(value, field.address, Type.I32);
        var loop = new Loop(build, value);
        int around = loop.variable(first);
        int expected = insert(field, around, operand(value, 1));
        int seen =
                loop.update(
                        around,
                        exchange(
                                value,
                                field.address,
                                expected,
                                insert(field, around, operand(value, 2))));
        int changedAround = build.and(build.xor(seen, around), build.not(field.mask));
        loop.repeatWhile(build.compareTo(Predicate.NE, changedAround, 0));
        return extract(field, seen);
    }
}
