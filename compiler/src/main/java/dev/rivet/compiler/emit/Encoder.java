package dev.rivet.compiler.emit;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.Sink;
import dev.rivet.compiler.mir.Bits;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.Sizes;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Insn;
import java.util.Objects;

/// Writes the instructions that do not transfer control, expanding pseudo-operations.
final class Encoder {

    private final Sink sink;
    private final Labels labels;
    private final Code code;
    private final Subtarget subtarget;

    Encoder(Sink sink, Labels labels, MachineFunction function) {
        this.sink = sink;
        this.labels = labels;
        code = function.code;
        subtarget = function.subtarget;
    }

    /// Writes `insn` with the operands of `i`.
    void instruction(int i) {
        Insn insn = code.insn(i);
        SymbolRef symbol = code.symbol(i);
        if (symbol == null) {
            sink.instruction(insn, Bits.of(code, i, code.rs1(i), code.imm(i)));
        } else {
            sink.instruction(
                    insn, Bits.of(code, i, code.rs1(i), 0), modifier(symbol.part()), target(i));
        }
    }

    /// The symbol of `i` with its addend.
    Expr target(int i) {
        return Expr.of(Objects.requireNonNull(code.symbol(i)).name(), code.imm(i));
    }

    private static Modifier modifier(SymbolRef.Part part) {
        return switch (part) {
            case CALL -> Modifier.NONE;
            case HI -> Modifier.HI;
            case LO -> Modifier.LO;
            case PCREL_HI -> Modifier.PCREL_HI;
            case GOT_PCREL_HI -> Modifier.GOT_PCREL_HI;
            case TLS_IE_PCREL_HI -> Modifier.TLS_IE_PCREL_HI;
            case TLS_GD_PCREL_HI -> Modifier.TLS_GD_PCREL_HI;
            case TLSDESC_HI -> Modifier.TLSDESC_HI;
            case TPREL_HI -> Modifier.TPREL_HI;
            case TPREL_LO -> Modifier.TPREL_LO;
            case TPREL_ADD -> Modifier.TPREL_ADD;
        };
    }

    /// Writes `insn` with operands in the order of its row.
    void plain(Insn insn, int... operands) {
        sink.instruction(insn, insn.encode(operands));
    }

    void loadImmediate(int i) {
        int source = Reg.ZERO;
        for (ConstantSequence.Step step : ConstantSequence.of(code.imm(i), subtarget.isa())) {
            sink.instruction(step.insn(), step.encode(code.rd(i), source));
            source = code.rd(i);
        }
    }

    void symbolic(int i) {
        int base = code.extraCount(i) > 0 ? code.extra(i, 0) : code.rd(i);
        SymbolRef.Part part = Objects.requireNonNull(code.symbol(i)).part();
        int low = Bits.of(code, i, base, 0);
        if (part == SymbolRef.Part.HI) {
            Expr target = target(i);
            sink.instruction(Insn.LUI, Insn.LUI.encode(base, 0), Modifier.HI, target);
            sink.instruction(code.insn(i), low, Modifier.LO, target);
        } else {
            sink.instruction(
                    code.insn(i), low, Modifier.PCREL_LO, upperPc(i, base, modifier(part)));
        }
    }

    /// Writes an `auipc`, and returns its label.
    private Expr upperPc(int i, int rd, Modifier modifier) {
        String label = labels.fresh(".Lpcrel_hi");
        sink.label(label);
        sink.instruction(Insn.AUIPC, Insn.AUIPC.encode(rd, 0), modifier, target(i));
        return Expr.of(label);
    }

    /// The psABI's "TLS Descriptors" sequence, with the resolver's address in t0.
    void tlsDescriptor(int i) {
        Expr high = upperPc(i, Reg.A0, Modifier.TLSDESC_HI);
        Insn load = subtarget.is64() ? Insn.LD : Insn.LW;
        sink.instruction(load, load.encode(Reg.T0, 0, Reg.A0), Modifier.TLSDESC_LOAD_LO, high);
        sink.instruction(
                Insn.ADDI, Insn.ADDI.encode(Reg.A0, Reg.A0, 0), Modifier.TLSDESC_ADD_LO, high);
        sink.instruction(
                Insn.JALR, Insn.JALR.encode(Reg.T0, 0, Reg.T0), Modifier.TLSDESC_CALL, high);
    }

    void copy(int i) {
        int width = code.width(code.firstOperand(i));
        int to = Reg.number(code.rd(i));
        int from = Reg.number(code.rs1(i));
        Insn pairMove = width == 2 ? Sizes.pairMove(subtarget) : null;
        if (code.rd(i) >= Reg.V0) {
            copyVectors(to, from, width);
        } else if (code.rd(i) >= Reg.F0) {
            // The widest move also carries a narrower value, with its NaN boxing.
            plain(
                    subtarget.isa().flen() == Long.SIZE ? Insn.FSGNJ_D : Insn.FSGNJ_S,
                    to,
                    from,
                    from);
        } else if (pairMove != null) {
            plain(pairMove, to, from, pairMove == Insn.FSGNJ_D ? from : Reg.ZERO);
        } else {
            for (int part = 0; part < width; part++) {
                plain(Insn.ADDI, to + part, from == Reg.ZERO ? from : from + part, 0);
            }
        }
    }

    /// Moves the largest aligned groups that fit, starting at the end that overlap cannot harm.
    private void copyVectors(int to, int from, int width) {
        for (int left = width, count; left > 0; left -= count) {
            int edge = to > from ? left : width - left;
            int aligned = Integer.lowestOneBit((to + edge) | (from + edge) | Groups.LARGEST);
            count = Math.min(aligned, Integer.highestOneBit(left));
            int part = to > from ? edge - count : edge;
            plain(Insn.VMVR_V, to + part, from + part, count);
        }
    }
}
