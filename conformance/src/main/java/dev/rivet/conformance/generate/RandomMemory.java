package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// Random accesses to buffers that are always initialised, and that may alias one another.
final class RandomMemory {
    /// Every buffer has this type, and is aligned to [#ALIGNMENT].
    static final Type BUFFER = Type.array(Type.I64, 32);

    static final int ALIGNMENT = 16;
    static final int BUFFER_BYTES = 256;

    /// The loop counters in scope, each below [RandomFlow#MAX_TRIPS].
    final List<Operand> counters = new ArrayList<>();

    private final List<Operand> buffers;
    private final Code code;
    private final Dice dice;

    RandomMemory(Code code, List<Operand> buffers) {
        this.code = code;
        this.dice = code.dice;
        this.buffers = new ArrayList<>(buffers);
    }

    Operand buffer() {
        return dice.pick(buffers);
    }

    /// A buffer in the frame, which a large one below it may push out of an immediate's reach.
    void addLocalBuffer() {
        if (dice.chance(20)) {
            Operand padding =
                    code.alloca(
                            Type.array(Type.I8, dice.pick(List.of(1800, 2040, 5000, 70_000))),
                            dice.pick(List.of(1, 16, 64)));
            code.line("store volatile i8 1, " + padding);
        }
        Operand local =
                dice.chance(85)
                        ? code.alloca(BUFFER, ALIGNMENT)
                        : code.emit(
                                Type.PTR,
                                "alloca i8, "
                                        + code.binary(
                                                "or",
                                                code.binary("and", code.variable(Type.I32), 63),
                                                BUFFER_BYTES)
                                        + ", align 16");
        code.line(
                "call void @llvm.memcpy(ptr align 16 "
                        + local.text()
                        + ", ptr align 16 "
                        + buffer().text()
                        + ", i32 "
                        + BUFFER_BYTES
                        + ", i1 false)");
        buffers.add(local);
    }

    void statement() {
        Type type = dice.type();
        int bits = type.scalar().bits();
        int size = bits / Byte.SIZE * (type.isVector() ? type.lanes() : 1);
        if (bits < Byte.SIZE
                || Integer.bitCount(bits) != 1
                || type.isScalable()
                || size > (dice.hasVectors() ? BUFFER_BYTES / 2 : 32)
                || dice.chance(10)) {
            throughSlot(dice.chance(50) ? type : dice.typeOrAggregate());
        } else if (dice.chance(12)) {
            blockOperation();
        } else if (type.isVector() && dice.chance(30)) {
            masked(type, address(size, bits / Byte.SIZE));
        } else if (type.isFloat() && dice.chance(5)) {
            floatAtomic(type);
        } else if (type.isInteger() && size <= Long.BYTES && dice.chance(12)) {
            atomic(type, address(size, size));
        } else {
            int alignment =
                    Math.min(
                            ALIGNMENT,
                            dice.chance(80) ? Integer.highestOneBit(size) : 1 << dice.below(3));
            String place = address(size, alignment) + ", align " + alignment;
            String marks = dice.chance(10) ? "volatile " : "";
            if (dice.chance(50)) {
                code.offer(code.emit(type, "load " + marks + type + ", " + place));
            } else {
                code.line("store " + marks + code.withoutNan(code.value(type)) + ", " + place);
            }
        }
    }

    /// The address of `size` bytes: a buffer, a scaled index, and a constant.
    private Operand address(int size, int alignment) {
        Operand address = buffer();
        int stride = alignment * dice.pick(List.of(1, 1, 1, 2, 3));
        int reach = 0;
        if (stride * RandomFlow.MAX_TRIPS + size <= BUFFER_BYTES && dice.chance(70)) {
            Operand index =
                    !counters.isEmpty() && dice.chance(70)
                            ? dice.pick(counters)
                            : code.binary(
                                    "and",
                                    code.variable(dice.pick(List.of(Type.I32, Type.I64))),
                                    RandomFlow.MAX_TRIPS - 1);
            index = dice.chance(50) ? code.resize(index, Type.I64, dice.chance(50)) : index;
            address = elementPointer(Type.array(Type.I8, stride), address, index);
            reach = stride * RandomFlow.MAX_TRIPS;
        }
        int offset = alignment * dice.below((BUFFER_BYTES - reach - size) / alignment + 1);
        return dice.chance(25)
                ? address
                : elementPointer(Type.I8, address, Dice.splat(Type.I32, offset));
    }

    private Operand elementPointer(Type element, Operand base, Operand index) {
        return code.emit(
                Type.PTR,
                "getelementptr "
                        + (dice.chance(70) ? "inbounds " : "")
                        + element
                        + ", "
                        + base
                        + ", "
                        + index);
    }

    /// A type with padding or spare bits may only be read back as itself.
    private void throughSlot(Type type) {
        int alignment = 1 << dice.below(5);
        Operand slot = code.alloca(type, alignment);
        boolean marked = dice.chance(50);
        if (marked) {
            code.line("call void @llvm.lifetime.start(" + slot + ")");
        }
        code.line("store " + code.value(type) + ", " + slot + ", align " + alignment);
        code.offer(code.emit(type, "load " + type + ", " + slot + ", align " + alignment));
        if (marked) {
            code.line("call void @llvm.lifetime.end(" + slot + ")");
        }
    }

    private void blockOperation() {
        int size = dice.between(1, 63);
        int alignment = 1 << dice.below(4);
        Operand length =
                dice.chance(80)
                        ? Dice.splat(Type.I32, size)
                        : code.binary("and", code.variable(Type.I32), size);
        String to = "ptr align " + alignment + " " + address(size, alignment).text();
        boolean sets = dice.chance(40);
        String from =
                sets
                        ? code.value(Type.I8).toString()
                        : "ptr align " + alignment + " " + address(size, alignment).text();
        code.line(
                "call void @llvm."
                        + (sets ? dice.word("memset( memset( memset.inline(") : "memmove(")
                        + to
                        + ", "
                        + from
                        + ", "
                        + length
                        + ", i1 false)");
    }

    private void masked(Type type, Operand address) {
        Operand mask = code.value(type.withScalar(Type.I1));
        Operand data = code.withoutNan(code.value(type));
        boolean packs = dice.chance(30);
        if (dice.chance(50)) {
            code.offer(
                    code.intrinsic(
                            type,
                            packs ? "masked.expandload" : "masked.load",
                            address,
                            mask,
                            data));
        } else {
            code.line(
                    "call void @llvm.masked."
                            + (packs ? "compress" : "")
                            + "store("
                            + Code.list(List.of(data, address, mask))
                            + ")");
        }
    }

    /// The result may be a NaN, so it goes to a slot that is only read as a float.
    private void floatAtomic(Type type) {
        Operand slot = code.alloca(type, ALIGNMENT);
        code.line("store " + code.value(type) + ", " + slot);
        String op = dice.word("xchg fadd fsub fmaximum fminimum");
        code.offer(
                code.emit(
                        type,
                        "atomicrmw " + op + " " + slot + ", " + code.value(type) + " seq_cst"));
        code.offer(code.emit(type, "load " + type + ", " + slot));
    }

    private void atomic(Type type, Operand address) {
        String alignment = ", align " + type.bits() / Byte.SIZE;
        String ordering = " " + dice.word("monotonic acquire release acq_rel seq_cst");
        if (dice.chance(60)) {
            String op =
                    dice.word(
                            "xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat");
            code.offer(
                    code.emit(
                            type,
                            "atomicrmw "
                                    + op
                                    + " "
                                    + address
                                    + ", "
                                    + code.value(type)
                                    + ordering
                                    + alignment));
            return;
        }
        Operand current =
                code.emit(
                        type,
                        "load atomic "
                                + type
                                + ", "
                                + address
                                + " "
                                + dice.word("acquire seq_cst")
                                + alignment);
        Operand expected = dice.chance(50) ? current : code.value(type);
        String exchange =
                "cmpxchg "
                        + address
                        + ", "
                        + expected
                        + ", "
                        + code.value(type)
                        + ordering
                        + " monotonic";
        code.offer(code.emit(Type.struct(type, Type.I1), exchange + alignment));
    }
}
