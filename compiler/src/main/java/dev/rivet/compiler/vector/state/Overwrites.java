package dev.rivet.compiler.vector.state;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.isa.Vtype;
import java.util.Arrays;

/// Lets an instruction overwrite an operand that dies there, which saves a copy: a multiply-add may
/// overwrite a factor in place of its addend, and a `.wv` form its wide source.
public final class Overwrites {
    private static final int LIVES_ON = -2;

    private final Code code;

    /// For each register, its last reader if all readers are in one block of the same loop.
    private final int[] lastReaders;

    private Overwrites(MachineFunction function) {
        code = function.code;
        lastReaders = new int[code.regLimit()];
        Arrays.fill(lastReaders, Code.END);
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
                    if (Reg.isVirtual(code.reg(o)) && code.isUse(o)) {
                        noteReader(code.reg(o), i, block);
                    }
                }
            }
        }
    }

    public static void run(MachineFunction function) {
        var pass = new Overwrites(function);
        for (int i = 0; i < function.code.limit(); i++) {
            if (function.code.isPlaced(i) && VectorCode.isPending(function.code, i)) {
                pass.choose(i);
            }
        }
    }

    private void noteReader(int reg, int reader, Block block) {
        int before = lastReaders[reg];
        boolean isLocal =
                code.op(reader) != Op.PHI
                        && code.block(code.definition(reg)).loopDepth >= block.loopDepth
                        && (before == Code.END
                                || (before != LIVES_ON && code.block(before) == block));
        lastReaders[reg] = isLocal ? reader : LIVES_ON;
    }

    /// Best of all is a loop's variable, which the result probably succeeds.
    private int merit(int reg, int i) {
        if (!Reg.isVirtual(reg) || !code.regClass(reg).isVector() || lastReaders[reg] != i) {
            return 0;
        }
        return code.op(code.definition(reg)) == Op.PHI ? 2 : 1;
    }

    private void choose(int i) {
        Row row = Row.of(code.insn(i));
        int result = code.firstOperand(i);
        int old = code.extraOperand(i, VectorCode.OLD);
        int vtype = VectorCode.vtype(code, i);
        int sew = Vtype.sew(vtype);
        if (row.widens() && row.vs2Bits(sew) == row.resultBits(sew)) {
            if (code.reg(old) == Reg.NONE
                    && code.role(result) == Code.EARLY_DEF
                    && merit(code.rs2(i), i) > 0) {
                code.tie(i, result + 2, result);
            }
            return;
        }
        int agnostic = Vtype.TAIL_AGNOSTIC | Vtype.MASK_AGNOSTIC;
        Row other =
                row.accumulates() && (vtype & agnostic) == agnostic ? row.withOtherTarget() : null;
        if (other == null) {
            return;
        }
        if (row.overwritesAddend() && merit(code.rs1(i), i) > merit(code.rs2(i), i)) {
            exchange(result + 1, result + 2);
        }
        if (merit(code.rs2(i), i) > merit(code.reg(old), i)) {
            exchange(old, result + 2);
            int effects = code.effects(i);
            code.setOperation(i, Op.INSN, other.insn);
            code.setEffects(i, effects);
        }
    }

    private void exchange(int a, int b) {
        int first = code.reg(a);
        code.setReg(a, code.reg(b));
        code.setReg(b, first);
    }
}
