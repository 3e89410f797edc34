package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.debug.Di;
import dev.rivet.ir.debug.DwarfNames;
import dev.rivet.ir.debug.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Writes location descriptions (DWARF 5, section 2.6). The psABI numbers the scalar registers as
/// [Reg] does. The frame base is the canonical frame address, which is right in prologues too.
final class LocationEncoder {
    /// Registers below this have operations of their own.
    private static final int SHORT_REGISTERS = 32;

    private final Frame frame;
    private final int wordBytes;
    private final List<Frame.Slot> spills;

    /// @param spills the slots that are holders
    LocationEncoder(MachineFunction function, List<Frame.Slot> spills) {
        this.frame = function.frame;
        this.wordBytes = function.subtarget.xlenBytes();
        this.spills = spills;
    }

    /// Null if nothing can be said.
    ///
    /// @param parts in order, without overlaps
    /// @param holders the holder of each operand of each part in turn
    @Nullable Data encode(List<Assignment> parts, IntList holders) {
        var out = new Data();
        long covered = 0;
        int first = 0;
        for (Assignment part : parts) {
            var one = new Data();
            if (part.offset() >= covered && describe(one, part, holders, first)) {
                if (part.bits() == 0) {
                    return one;
                }
                piece(out, part.offset() - covered);
                out.append(one);
                piece(out, part.bits());
                covered = part.offset() + part.bits();
            }
            first += part.operands().size();
        }
        if (covered == 0) {
            return null;
        }
        // Debuggers take what a description leaves out at its end for zeros.
        piece(out, Di.bitsOf(parts.getFirst().variable().node) - covered);
        return out;
    }

    private static void piece(Data out, long bits) {
        if (bits > 0 && bits % Byte.SIZE == 0) {
            out.op("DW_OP_piece").uleb128(bits / Byte.SIZE);
        } else if (bits > 0) {
            out.op("DW_OP_bit_piece").uleb128(bits).u8(0);
        }
    }

    private boolean describe(Data out, Assignment part, IntList holders, int first) {
        List<Operand> operands = part.operands();
        if (operands.isEmpty()) {
            return false;
        }
        Operand only = operands.getFirst();
        if (!part.isAddress() && part.operations().isEmpty()) {
            if (only.kind() == Operand.Kind.VALUE && only.addend() == 0) {
                return name(out, holders.get(first));
            } else if (only.kind() == Operand.Kind.NUMBER) {
                out.op("DW_OP_implicit_value").u8(Long.BYTES).number(Long.BYTES, only.addend());
                return true;
            }
        }
        boolean namesOperands = new Expression(part.operations(), 0, 0).has(Expression.ARG);
        boolean isComplete =
                (namesOperands || push(out, only, holders.get(first)))
                        && Evaluation.append(
                                out,
                                part.operations(),
                                wordBytes * Byte.SIZE,
                                k ->
                                        k >= 0
                                                && k < operands.size()
                                                && push(
                                                        out,
                                                        operands.get(k),
                                                        holders.get(first + k)));
        if (!part.isAddress()) {
            out.op("DW_OP_stack_value");
        }
        return isComplete;
    }

    /// Says that the variable is in `holder`.
    private boolean name(Data out, int holder) {
        if (holder >= Holdings.REGISTERS) {
            return pushAddress(out, spills.get(holder - Holdings.REGISTERS), 0);
        } else if (holder < SHORT_REGISTERS) {
            out.bytes.u8((int) DwarfNames.value("DW_OP_reg0") + holder);
        } else {
            out.op("DW_OP_regx").uleb128(holder);
        }
        return true;
    }

    private boolean push(Data out, Operand operand, int holder) {
        switch (operand.kind()) {
            case NUMBER -> out.op("DW_OP_consts").sleb128(operand.addend());
            case ADDRESS -> {
                out.op("DW_OP_addr");
                out.field(wordBytes, Expr.of(operand.symbol(), operand.addend()));
            }
            case SLOT -> {
                return pushAddress(out, frame.slot(operand.id()), operand.addend());
            }
            case VALUE -> {
                return pushHolder(out, holder, operand.addend());
            }
        }
        return true;
    }

    private boolean pushHolder(Data out, int holder, long addend) {
        if (holder < Holdings.REGISTERS) {
            pushRegister(out, holder, addend);
            return holder < Reg.F0;
        }
        boolean isKnown = name(out, holder);
        out.op("DW_OP_deref");
        if (addend != 0) {
            out.op("DW_OP_consts").sleb128(addend);
            out.op("DW_OP_plus");
        }
        return isKnown;
    }

    private static void pushRegister(Data out, int register, long addend) {
        out.bytes.u8((int) DwarfNames.value("DW_OP_breg0") + register).sleb128(addend);
    }

    private boolean pushAddress(Data out, Frame.Slot slot, long addend) {
        if (frame.bytes >= 0) {
            out.op("DW_OP_fbreg").sleb128(slot.offset + addend - frame.bytes);
        } else {
            pushRegister(out, frame.localBase, slot.offset + addend);
        }
        return slot.isPlaced && (frame.bytes >= 0 || frame.localBase != Reg.NONE);
    }
}
