package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Field.Role;
import dev.rivet.core.isa.Syntax;
import java.util.List;

/// Writes out the instructions of each long constant, so that others can go between them.
final class ConstantSplitter {
    private ConstantSplitter() {}

    static void run(MachineFunction function) {
        Code code = function.code;
        var builder = new Builder(function);
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                List<ConstantSequence.Step> parts =
                        code.op(i) == Op.LI
                                ? ConstantSequence.of(code.imm(i), function.subtarget.isa())
                                : List.of();
                if (parts.size() > 1) {
                    // The parts cannot show that they were hoisted, so they claim no place.
                    builder.before(i).setSource(0);
                    write(builder, parts, code.rd(i));
                    code.remove(i);
                }
            }
        }
    }

    private static void write(Builder builder, List<ConstantSequence.Step> parts, int rd) {
        int source = Reg.ZERO;
        for (ConstantSequence.Step part : parts) {
            Syntax syntax = part.insn().syntax();
            int rs1 = syntax.operand(Role.RS1) == null ? Reg.NONE : source;
            int second = part.readsSourceTwice() ? source : Reg.ZERO;
            builder.insn(
                    part.insn(),
                    rd,
                    rs1,
                    syntax.operand(Role.RS2) == null ? Reg.NONE : second,
                    part.imm());
            source = rd;
        }
    }
}
