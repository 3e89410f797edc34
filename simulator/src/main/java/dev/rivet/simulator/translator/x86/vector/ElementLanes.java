package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.scalar.LongArithmetic;
import dev.rivet.simulator.translator.x86.vector.Form.Source;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// The integer operations that AVX2 lacks, one element at a time in general registers.
final class ElementLanes extends VectorTemplate {
    private enum Kind {
        QUOTIENT,
        REMAINDER,
        /// Only at SEW 64, here and in the next; [IntegerLanes] has the narrower ones.
        HIGH_PRODUCT,
        HIGH_MIXED_PRODUCT,
        ADD_WITH_CARRY,
        SUBTRACT_WITH_BORROW,
        LEADING_ZEROS,
        TRAILING_ZEROS,
        POPULATION,
        REVERSE_BYTES,
        IOTA
    }

    private static final boolean SIGNED = true;
    private static final boolean UNSIGNED = false;

    private final Kind kind;
    private final boolean signed;

    private ElementLanes(Form form, Kind kind, boolean signed) {
        super(form);
        this.kind = kind;
        this.signed = signed;
    }

    static @Nullable VectorTemplate of(Form form) {
        // spotless:off
        return switch (form.op.insn) {
            case VDIV_VV, VDIV_VX             -> new ElementLanes(form, Kind.QUOTIENT,             SIGNED);
            case VDIVU_VV, VDIVU_VX           -> new ElementLanes(form, Kind.QUOTIENT,             UNSIGNED);
            case VREM_VV, VREM_VX             -> new ElementLanes(form, Kind.REMAINDER,            SIGNED);
            case VREMU_VV, VREMU_VX           -> new ElementLanes(form, Kind.REMAINDER,            UNSIGNED);
            case VMULH_VV, VMULH_VX           -> new ElementLanes(form, Kind.HIGH_PRODUCT,         SIGNED);
            case VMULHU_VV, VMULHU_VX         -> new ElementLanes(form, Kind.HIGH_PRODUCT,         UNSIGNED);
            case VMULHSU_VV, VMULHSU_VX       -> new ElementLanes(form, Kind.HIGH_MIXED_PRODUCT,   UNSIGNED);
            case VADC_VVM, VADC_VXM, VADC_VIM -> new ElementLanes(form, Kind.ADD_WITH_CARRY,       UNSIGNED);
            case VSBC_VVM, VSBC_VXM           -> new ElementLanes(form, Kind.SUBTRACT_WITH_BORROW, UNSIGNED);
            case VCLZ_V                       -> new ElementLanes(form, Kind.LEADING_ZEROS,        UNSIGNED);
            case VCTZ_V                       -> new ElementLanes(form, Kind.TRAILING_ZEROS,       UNSIGNED);
            case VCPOP_V                      -> new ElementLanes(form, Kind.POPULATION,           UNSIGNED);
            case VREV8_V                      -> new ElementLanes(form, Kind.REVERSE_BYTES,        UNSIGNED);
            case VIOTA_M                      -> new ElementLanes(form, Kind.IOTA,                 UNSIGNED);
            default -> null;
        };
        // spotless:on
    }

    @Override
    void write(Emitter emitter) {
        Assembler asm = emitter.asm;
        if (form.source() == Source.VECTOR) {
            asm.op(Opcode.XOR, RAX, RAX);
        } else {
            loadScalar(emitter, signed);
        }
        int a = emitter.borrow();
        // The scalar, an element of vs1, or the count of viota.m.
        int b = emitter.borrow();
        asm.move(WIDE, b, RAX);
        var body = new Body(emitter, form);
        body.forEachElement(
                () -> {
                    if (kind != Kind.IOTA) {
                        asm.load(WIDE, form.size, signed, a, body.element(form.vs2(), form.size));
                    }
                    if (form.operands.vs1().exists()) {
                        asm.load(WIDE, form.size, signed, b, body.element(form.vs1(), form.size));
                    }
                    int result = compute(emitter, body, a, b);
                    asm.store(form.size, body.element(form.vd(), form.size), result);
                });
    }

    /// Returns the register that has the result.
    private int compute(Emitter emitter, Body body, int a, int b) {
        Assembler asm = emitter.asm;
        int unused = Long.SIZE - Byte.SIZE * form.size;
        switch (kind) {
            case QUOTIENT, REMAINDER -> {
                LongArithmetic.divide(emitter, unused == 0 ? WIDE : 0, signed, a, b);
                return kind == Kind.QUOTIENT ? RAX : RDX;
            }
            case HIGH_PRODUCT -> {
                LongArithmetic.multiply(asm, WIDE, signed, a, b);
                return RDX;
            }
            case HIGH_MIXED_PRODUCT -> {
                LongArithmetic.multiplySignedByUnsigned(asm, WIDE, a, b);
                return RDX;
            }
            case ADD_WITH_CARRY, SUBTRACT_WITH_BORROW -> {
                boolean adds = kind == Kind.ADD_WITH_CARRY;
                loadNegatedBit(asm, body, form.register(0));
                asm.op((adds ? Opcode.ADD : Opcode.SUB) | WIDE, a, b);
                asm.op((adds ? Opcode.SUB : Opcode.ADD) | WIDE, a, RAX);
            }
            case LEADING_ZEROS -> {
                asm.op(Opcode.LZCNT | WIDE, a, a);
                asm.opImmediate(Opcode.SUB, a, unused);
            }
            case TRAILING_ZEROS -> {
                if (unused != 0) {
                    asm.opImmediate8(Opcode.BTS_IMMEDIATE | WIDE, a, Long.SIZE - unused);
                }
                asm.op(Opcode.TZCNT | WIDE, a, a);
            }
            case POPULATION -> asm.op(Opcode.POPCNT | WIDE, a, a);
            case REVERSE_BYTES -> {
                asm.move(WIDE, RAX, a);
                asm.op(Opcode.BSWAP_RAX | WIDE);
                asm.opImmediate8(Opcode.SHR | WIDE, RAX, unused);
                return RAX;
            }
            case IOTA -> {
                asm.move(WIDE, a, b);
                loadNegatedBit(asm, body, form.vs2());
                asm.op(Opcode.SUB | WIDE, b, RAX);
            }
        }
        return a;
    }

    /// Sets rax to -1 if the current element's bit of a mask is set, and else to 0.
    private static void loadNegatedBit(Assembler asm, Body body, long mask) {
        body.loadPosition(RAX);
        asm.op(Opcode.BT, RAX, mask);
        asm.op(Opcode.SBB | WIDE, RAX, RAX);
    }
}
