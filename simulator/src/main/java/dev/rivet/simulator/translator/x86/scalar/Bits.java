package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Features;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import org.jspecify.annotations.Nullable;

/// Zbs, Zicond, and the rest of Zbb.
final class Bits extends ScalarTemplate {
    private enum Kind {
        /// `code` is the opcode to apply to the complement of `second`.
        WITH_COMPLEMENT,
        /// Takes `second` if comparing the two gives the condition.
        CHOOSE,
        /// Gives 0 if comparing `second` with 0 gives the condition.
        ZERO_IF,
        /// `code` is the opcode.
        COUNT,
        REVERSE_BYTES,
        OR_COMBINE,
        /// `code` is the opcode, for a bit number in a register or in an immediate.
        CHANGE_BIT,
        /// `code` is the opcode that tests the bit.
        EXTRACT_BIT
    }

    private static final long LOW_SEVEN_BITS = 0x7f7f_7f7f_7f7f_7f7fL;

    private final Kind kind;
    private final int code;
    private final Condition condition;

    private Bits(Kind kind, int code) {
        this.kind = kind;
        this.code = code;
        condition = Condition.EQUAL;
    }

    private Bits(Kind kind, Condition condition) {
        this.kind = kind;
        this.condition = condition;
        code = 0;
    }

    static @Nullable ScalarTemplate of(Op op, Features features) {
        ScalarTemplate row =
                switch (op.insn) {
                    case ANDN -> new Bits(Kind.WITH_COMPLEMENT, Opcode.AND);
                    case ORN -> new Bits(Kind.WITH_COMPLEMENT, Opcode.OR);
                    case XNOR -> new Bits(Kind.WITH_COMPLEMENT, Opcode.XOR);
                    case MIN -> new Bits(Kind.CHOOSE, Condition.GREATER);
                    case MINU -> new Bits(Kind.CHOOSE, Condition.ABOVE);
                    case MAX -> new Bits(Kind.CHOOSE, Condition.LESS);
                    case MAXU -> new Bits(Kind.CHOOSE, Condition.BELOW);
                    case CZERO_EQZ -> new Bits(Kind.ZERO_IF, Condition.EQUAL);
                    case CZERO_NEZ -> new Bits(Kind.ZERO_IF, Condition.NOT_EQUAL);
                    case CLZ -> new Bits(Kind.COUNT, Opcode.LZCNT);
                    case CTZ -> new Bits(Kind.COUNT, Opcode.TZCNT);
                    case CPOP -> new Bits(Kind.COUNT, Opcode.POPCNT);
                    case CLZW -> new Bits(Kind.COUNT, Opcode.LZCNT).word();
                    case CTZW -> new Bits(Kind.COUNT, Opcode.TZCNT).word();
                    case CPOPW -> new Bits(Kind.COUNT, Opcode.POPCNT).word();
                    case REV8, REV8_RV32 -> new Bits(Kind.REVERSE_BYTES, 0);
                    case ORC_B -> new Bits(Kind.OR_COMBINE, 0);
                    case BSET -> new Bits(Kind.CHANGE_BIT, Opcode.BTS);
                    case BCLR -> new Bits(Kind.CHANGE_BIT, Opcode.BTR);
                    case BINV -> new Bits(Kind.CHANGE_BIT, Opcode.BTC);
                    case BSETI -> new Bits(Kind.CHANGE_BIT, Opcode.BTS_IMMEDIATE);
                    case BCLRI -> new Bits(Kind.CHANGE_BIT, Opcode.BTR_IMMEDIATE);
                    case BINVI -> new Bits(Kind.CHANGE_BIT, Opcode.BTC_IMMEDIATE);
                    case BEXT -> new Bits(Kind.EXTRACT_BIT, Opcode.BT);
                    case BEXTI -> new Bits(Kind.EXTRACT_BIT, Opcode.BT_IMMEDIATE);
                    default -> null;
                };
        if (row == null || (((Bits) row).kind == Kind.COUNT && !features.bitManipulation())) {
            return null;
        }
        return row.from(op);
    }

    @Override
    boolean isPure() {
        return true;
    }

    @Override
    public void emit(Emitter emitter) {
        Assembler asm = emitter.asm;
        int width = width(emitter);
        long a = emitter.read(first, width);
        long b = emitter.read(second, width);
        int reach = Reach.UNKNOWN;
        switch (kind) {
            case WITH_COMPLEMENT -> withComplement(emitter, width, a, b);
            case CHOOSE -> {
                reach = Math.max(emitter.reach(first), emitter.reach(second));
                asm.move(width, RAX, a);
                asm.op(Opcode.CMP | width, RAX, b);
                asm.op(Opcode.conditionalMove(condition) | width, RAX, b);
            }
            case ZERO_IF -> {
                reach = emitter.reach(first);
                asm.op(Opcode.XOR, RAX, RAX);
                emitter.compareImmediate(width, b, 0);
                asm.op(Opcode.conditionalMove(condition.negated()) | width, RAX, a);
            }
            case COUNT -> asm.op(code | width, RAX, a);
            case REVERSE_BYTES -> {
                asm.move(width, RAX, a);
                asm.op(Opcode.BSWAP_RAX | width);
            }
            case OR_COMBINE -> orCombine(emitter, width, a);
            case CHANGE_BIT, EXTRACT_BIT -> singleBit(emitter, width, a, b);
        }
        if (kind == Kind.COUNT || kind == Kind.EXTRACT_BIT) {
            emitter.writeExtended(target, RAX, Reach.SMALL);
        } else {
            emitter.write(target, RAX, reach);
        }
    }

    private void withComplement(Emitter emitter, int width, long a, long b) {
        if (code == Opcode.AND && emitter.hasBitManipulation()) {
            emitter.asm.vex(Opcode.ANDN | width, RAX, emitter.inRegister(b, RAX), a);
        } else {
            emitter.asm.move(width, RAX, b);
            emitter.asm.op(Opcode.NOT | width, RAX);
            emitter.asm.op(code | width, RAX, a);
        }
    }

    /// Gathers each byte's bits in its highest one, and spreads that over the byte.
    private static void orCombine(Emitter emitter, int width, long a) {
        Assembler asm = emitter.asm;
        long low = emitter.constants.splat(Long.BYTES, LOW_SEVEN_BITS);
        asm.move(width, RAX, a);
        asm.op(Opcode.AND | width, RAX, low);
        asm.op(Opcode.ADD | width, RAX, low);
        asm.op(Opcode.OR | width, RAX, a);
        asm.op(Opcode.AND | width, RAX, emitter.constants.splat(Long.BYTES, ~LOW_SEVEN_BITS));
        asm.opImmediate8(Opcode.SHR | width, RAX, Byte.SIZE - 1);
        asm.multiplyImmediate(width, RAX, RAX, 0xff);
    }

    private void singleBit(Emitter emitter, int width, long a, long b) {
        Assembler asm = emitter.asm;
        asm.move(width, RAX, a);
        if (Opcode.hasDigit(code)) {
            asm.opImmediate8(code | width, RAX, (int) immediate);
        } else {
            asm.op(code | width, emitter.inRegister(b, RDX), RAX);
        }
        if (kind == Kind.EXTRACT_BIT) {
            asm.set(Condition.BELOW, RAX);
            asm.op(Opcode.MOVZX8, RAX, RAX);
        }
    }
}
