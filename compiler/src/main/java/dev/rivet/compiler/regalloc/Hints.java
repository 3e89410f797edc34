package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Bits;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Compression;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import org.jspecify.annotations.Nullable;

/// Finds the registers in which an interval would make copies vanish, and what each would save.
final class Hints {
    /// What sharing a register with an instruction's other operand saves, beside a whole copy: it
    /// may let the instruction compress.
    private static final float COMPRESSION_GAIN = 1e-5f;

    /// Two accesses in a pair of registers may still not be aligned for joining.
    private static final float PAIR_SHARE = 0.5f;

    private final boolean pairsAccesses;
    private final Numbering numbering;
    private final Code code;
    private final Interval[] owners;

    /// Present where size counts, and compressing an instruction is as good as removing a copy.
    private final @Nullable Compression compression;

    private final float[] gains = new float[Reg.UNITS];
    private final int[] regs = new int[Reg.UNITS];
    private int count;

    /// `owners` holds the interval of each mention.
    Hints(MachineFunction function, Numbering numbering, Interval[] owners) {
        compression = function.subtarget.optSize() ? new Compression(function) : null;
        pairsAccesses = function.subtarget.has(Extension.ZILSD) && !function.subtarget.is64();
        this.numbering = numbering;
        this.owners = owners;
        code = numbering.code;
    }

    /// Looks at `interval`; the other methods then speak of it.
    void collect(Interval interval) {
        for (int k = 0; k < count; k++) {
            gains[regs[k]] = 0;
        }
        count = 0;
        add(interval.hint, 2 * COMPRESSION_GAIN);
        for (int k = 0; k < interval.mentionCount; k++) {
            collect(interval.mentions[k]);
        }
    }

    private void collect(int mention) {
        int i = numbering.instruction(mention);
        int position = numbering.position(mention);
        int operand = numbering.operand(mention);
        int rd = code.firstOperand(i);
        float copy = numbering.weightAt(position);
        switch (code.op(i)) {
            case INSN -> {
                float gain =
                        compression == null
                                ? COMPRESSION_GAIN
                                : compression.gainIfInPlace(i)
                                        * numbering.weightAt(position)
                                        / Short.BYTES;
                boolean eitherSource = Bits.commutes(code.insn(i));
                pair(position, operand, rd, rd + 1, 0, gain);
                if (eitherSource) {
                    pair(position, operand, rd, rd + 2, 0, gain);
                }
                if (pairsAccesses && operand == wordOperand(i)) {
                    besideNeighbour(i, position, -2);
                    besideNeighbour(i, position, 2);
                }
            }
            case COPY -> pair(position, operand, rd + 1, rd, 0, copy);
            case EXTRACT -> pair(position, operand, rd + 1, rd, (int) code.imm(i), copy);
            case INSERT -> pair(position, operand, rd, rd + 2, (int) code.imm(i), copy);
            case COMBINE, SPLIT -> {
                int whole = code.op(i) == Op.SPLIT ? rd + 1 : rd;
                for (int o = code.extraOperand(i, 0), offset = 0; o < code.endOperand(i); o++) {
                    pair(position, operand, whole, o, offset, copy);
                    if (o == operand && regOf(position, whole) < 0) {
                        besideSiblings(i, position, offset, copy);
                    }
                    offset += code.width(o);
                }
            }
            default -> {}
        }
    }

    /// Until a whole has its register, its part at `offset` goes by the other parts.
    private void besideSiblings(int i, int position, int offset, float gain) {
        for (int o = code.extraOperand(i, 0), at = 0;
                o < code.endOperand(i);
                at += code.width(o++)) {
            int sibling = regOf(position, o);
            if (sibling >= Reg.V0) {
                add(sibling - at + offset, gain);
            }
        }
    }

    /// The operand that `i` loads or stores if it is `lw` or `sw`, and otherwise [Code#END].
    private int wordOperand(int i) {
        if (i != Code.END && (code.is(i, Insn.LW) || code.is(i, Insn.SW))) {
            return code.firstOperand(i) + (code.is(i, Insn.LW) ? 0 : 2);
        }
        return Code.END;
    }

    /// Zilsd joins `i` and an access to the next or previous word, if their registers make a pair.
    private void besideNeighbour(int i, int position, int distance) {
        int other = numbering.instructionAt(position + distance);
        if (wordOperand(other) == Code.END
                || code.insn(other) != code.insn(i)
                || code.rs1(other) != code.rs1(i)
                || Math.abs(code.imm(other) - code.imm(i)) != Integer.BYTES) {
            return;
        }
        int parity = code.imm(i) < code.imm(other) ? 0 : 1;
        int partner = regOf(position + distance, wordOperand(other));
        if (partner >= 0) {
            add(
                    partner ^ 1,
                    (partner & 1) == parity ? 0 : PAIR_SHARE * numbering.weightAt(position));
        }
        for (int reg = Reg.A0 + parity; partner < 0 && reg <= Registers.A7; reg += 2) {
            add(reg, 2 * COMPRESSION_GAIN);
        }
    }

    /// No move is needed if the operand `part` lies `offset` units into the operand `whole`.
    private void pair(int position, int operand, int whole, int part, int offset, float gain) {
        int other = operand == whole ? part : operand == part ? whole : Code.END;
        int reg = other == Code.END ? Reg.NONE : regOf(position, other);
        if (reg >= 0) {
            add(operand == whole ? reg - offset : reg + offset, gain);
        }
    }

    /// The register that `operand` has so far, or a negative number.
    private int regOf(int position, int operand) {
        int reg = code.reg(operand);
        return Reg.isVirtual(reg) ? owners[numbering.mentionOf(position, operand)].assigned : reg;
    }

    private void add(int reg, float gain) {
        if (Reg.isPhysical(reg) && gain > 0) {
            if (gains[reg] == 0) {
                regs[count++] = reg;
            }
            gains[reg] += gain;
        }
    }

    int count() {
        return count;
    }

    int reg(int index) {
        return regs[index];
    }

    float gain(int reg) {
        return gains[reg];
    }

    /// Whether the instruction of `mention` copies to or from a physical register. In memory the
    /// value would turn that copy into a store or a load, at no further cost.
    static boolean isFixedCopy(Numbering numbering, int mention) {
        Code code = numbering.code;
        int i = numbering.instruction(mention);
        return code.op(i) == Op.COPY && (code.rd(i) < Reg.UNITS || code.rs1(i) < Reg.UNITS);
    }
}
