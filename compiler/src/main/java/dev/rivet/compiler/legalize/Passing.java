package dev.rivet.compiler.legalize;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// How values cross a call: as a list of register-sized parts (psABI, "Integer Calling
/// Convention"). An aggregate or a vector crosses member by member. One instance collects one such
/// list.
final class Passing extends Lowering {
    /// As many parts as fit in the registers for results.
    static final int RESULT_PARTS = 2;

    private static final long NAN_BOX = 0xffff0000L;

    final List<Type> types = new ArrayList<>();
    final List<Attributes> attributes = new ArrayList<>();

    /// The parts that were sent.
    final IntList values = new IntList();

    /// Whether some part points into this function's frame.
    boolean usesFrame;

    /// For an operand of inline assembly, which never goes in another kind of register by the ABI.
    private final boolean raw;

    /// Whether what arrives is only returned again, with no promise about its upper bits. It is
    /// then left as it is, so that nothing comes between a tail call and the return.
    boolean passesThrough;

    private int nextPart;

    Passing(Lowering shared, boolean raw) {
        super(shared);
        this.raw = raw;
    }

    /// Whether a result of `type` is too large for registers.
    static boolean returnsInMemory(Type type, Machine machine) {
        return partCount(type, machine) > RESULT_PARTS;
    }

    /// Stops counting soon after [#RESULT_PARTS].
    private static long partCount(Type type, Machine machine) {
        if (type.isScalable()) {
            return 0; // it has vector registers
        } else if (type.isScalar()) {
            return machine.holds(type) ? 1 : Math.max(1, Math.ceilDiv(type.bits(), machine.xlen));
        } else if (!type.isStruct()) {
            return type.isSized()
                    ? Math.min(type.count(), 3) * Math.min(3, partCount(type.element(), machine))
                    : 0;
        }
        long count = 0;
        for (int i = 0; i < type.count() && count <= RESULT_PARTS; i++) {
            count += partCount(type.member(i), machine);
        }
        return count;
    }

    /// The parts' types as a function's result.
    Type resultType() {
        return switch (types.size()) {
            case 0 -> Type.VOID;
            case 1 -> types.getFirst();
            default -> Type.struct("", types, false);
        };
    }

    boolean isIndirect(Type type) {
        return type.bits() > 2 * machine.xlen;
    }

    /// A 16-bit float that the machine lacks still travels in a float register, NaN-boxed.
    private boolean isBoxed(Type type) {
        return !raw
                && type.isFloat()
                && type.bits() == Short.SIZE
                && machine.target.abi().flen() > 0;
    }

    private void declare(Type type, Attributes attached) {
        types.add(type);
        attributes.add(attached);
    }

    private void sendPart(int value, Type type, Attributes attached) {
        values.add(value);
        declare(type, attached);
    }

    /// Adds the parts of `value`.
    void send(int value, Attributes attached) {
        Type type = type(value);
        if (type.isPointer() || type == machine.word) {
            sendPart(value, machine.word, attached);
        } else if (type.isScalable()) {
            sendPart(value, type, attached);
        } else if (!type.isScalar()) {
            for (int i = 0, count = Flattener.checkedCount(this, type, value); i < count; i++) {
                send(member(value, i), Attributes.NONE);
            }
        } else if (machine.holds(type)) {
            sendPart(value, type, attached);
        } else if (isBoxed(type)) {
            int boxed = build.immediate(Op.OR, zeroResize(bitsOf(value), Type.I32), NAN_BOX);
            sendPart(fromBits(boxed, Type.FLOAT), Type.FLOAT, Attributes.NONE);
        } else if (isIndirect(type)) {
            usesFrame = true;
            sendPart(spill(value), machine.word, Attributes.NONE);
        } else {
            sendInteger(bitsOf(value), attached);
        }
    }

    private int member(int whole, int index) {
        Type type = type(whole);
        return type.isVector()
                ? build.emit(Op.EXTRACTELEMENT, type.element(), whole, word(index))
                : build.extract(whole, index);
    }

    private void sendInteger(int value, Attributes attached) {
        int bits = type(value).bits();
        boolean signed = attached.has(Attribute.SIGNEXT);
        boolean unsigned = attached.has(Attribute.ZEROEXT);
        if (bits > machine.xlen) {
            int both = build.resize(value, machine.doubleWord, signed);
            sendPart(zeroResize(both, machine.word), machine.word, Attributes.of(Attribute.PAIR));
            int high = zeroResize(build.lshr(both, machine.xlen), machine.word);
            sendPart(high, machine.word, Attributes.NONE);
            return;
        }
        // Without an attribute the value stays narrow, and is promoted later like any other.
        Type part = bits == 1 && !signed && !raw ? Type.I1 : partType(bits, unsigned);
        boolean extend = signed || unsigned || bits == 1;
        sendPart(extend ? build.resize(value, part, signed) : value, part, attached);
    }

    /// An `i32` register is sign-extended, so it cannot carry a zero-extended `i32`.
    private Type partType(int bits, boolean unsigned) {
        return machine.nativeInteger(unsigned && bits == Integer.SIZE ? bits + 1 : bits);
    }

    /// Declares the parts of a value that arrives.
    void expect(Type type, Attributes attached, int user) {
        if (type == Type.VOID) {
            return;
        } else if (type.isPointer() || type == machine.word || isIndirect(type)) {
            declare(machine.word, isIndirect(type) ? Attributes.NONE : attached);
        } else if (type.isScalable()) {
            declare(type, attached);
        } else if (!type.isScalar()) {
            for (int i = 0, count = Flattener.checkedCount(this, type, user); i < count; i++) {
                expect(type.member(i), Attributes.NONE, user);
            }
        } else if (machine.holds(type) || isBoxed(type)) {
            declare(machine.holds(type) ? type : Type.FLOAT, attached);
        } else if (type.bits() > machine.xlen) {
            declare(machine.word, Attributes.of(Attribute.PAIR));
            declare(machine.word, Attributes.NONE);
        } else if (passesThrough) {
            declare(type == Type.I1 ? type : machine.nativeInteger(type.bits()), Attributes.NONE);
        } else if (attached.has(Attribute.ZEROEXT)) {
            declare(type == Type.I1 ? type : partType(type.bits(), true), attached);
        } else {
            boolean signed = attached.has(Attribute.SIGNEXT);
            declare(signed ? machine.nativeInteger(type.bits()) : machine.word, attached);
        }
    }

    /// Whether the value that was expected last is its own only part.
    boolean arrivesAsItIs(Type type, int firstPart) {
        return types.size() == firstPart + 1 && (type.isPointer() || types.get(firstPart) == type);
    }

    /// Puts together a value that was expected, from its parts, which start at `first`.
    int receive(Type type, Attributes attached, IntList parts, int first) {
        nextPart = first;
        return receive(type, attached, parts);
    }

    private int receive(Type type, Attributes attached, IntList parts) {
        if (!type.isScalar() && !type.isScalable()) {
            int whole = body.poison(type);
            for (int i = 0; i < type.count(); i++) {
                int member = receive(type.member(i), Attributes.NONE, parts);
                whole =
                        type.isVector()
                                ? build.emit(Op.INSERTELEMENT, type, whole, member, word(i))
                                : build.insertMember(whole, member, i);
            }
            return whole;
        }
        int part = parts.get(nextPart++);
        if (type.isScalable()) {
            return part;
        } else if (type.isPointer() || type(part) == type) {
            return fromBits(part, type);
        } else if (isIndirect(type)) {
            return build.load(type, part, machine.wordBytes);
        }
        Type integer = Type.integer(type.bits());
        int bits =
                type.bits() > machine.xlen
                        ? concatenate(part, parts.get(nextPart++), machine.doubleWord)
                        : bitsOf(part);
        int known =
                attached.has(Attribute.SIGNEXT)
                        ? Flags.NSW
                        : attached.has(Attribute.ZEROEXT) ? Flags.NUW : 0;
        return fromBits(truncate(bits, integer, known), type);
    }
}
