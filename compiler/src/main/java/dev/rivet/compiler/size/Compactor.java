package dev.rivet.compiler.size;

import dev.rivet.compiler.frame.Scavenger;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Compression;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import java.util.ArrayList;
import java.util.List;

/// Spends one instruction to compress several loads and stores. It copies their common base, or the
/// value that they store, to a free register among x8 to x15, moving the base if their offsets are
/// too long.
public final class Compactor {
    private static final long COMPRESSIBLE = RegClass.GPR.compressible().allowed();

    /// How many instructions on from the first access others are looked for.
    private static final int REACH = 48;

    /// A moved base is a multiple of this, which keeps the offsets aligned.
    private static final long STRIDE = 32;

    private static final int SAVING = 2;

    private final Code code;
    private final Builder builder;
    private final Compression compression;
    private final Scavenger scavenger;

    /// What is live before each instruction of the current block.
    private final long[] liveBefore;

    private Compactor(MachineFunction function) {
        code = function.code;
        builder = new Builder(function);
        compression = new Compression(function);
        scavenger = new Scavenger(function);
        liveBefore = new long[code.limit()];
    }

    public static void run(MachineFunction function) {
        if (!function.subtarget.minSize() || !function.subtarget.has(Extension.ZCA)) {
            return;
        }
        var pass = new Compactor(function);
        var liveUnits = new LiveUnits(function);
        for (Block block : function.blocks) {
            long live = liveUnits.out(block);
            for (int i = block.last(); i != Code.END; i = pass.code.previous(i)) {
                live = liveUnits.before(i, live);
                pass.liveBefore[i] = live;
            }
            pass.visit(block);
        }
    }

    private void visit(Block block) {
        FrameState state = block.frameState;
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            state = code.op(i) == Op.UNWIND ? code.frameState(i) : state;
            if (!isLongAccess(i)) {
                continue;
            }
            long free = scavenger.free(liveBefore[i], state) & COMPRESSIBLE;
            boolean storesInteger = code.rs2(i) >= 0 && code.rs2(i) < Reg.F0;
            boolean isDone =
                    tryCopy(i, true, 0, free) || (storesInteger && tryCopy(i, false, 0, free));
            if (!isDone) {
                tryCopy(i, true, code.imm(i) & -STRIDE, free);
            }
        }
    }

    private boolean isLongAccess(int i) {
        return code.op(i) == Op.INSN
                && code.has(i, Effects.LOADS | Effects.STORES)
                && !code.has(i, Effects.WRITES_STATE | Effects.READS_VECTOR_STATE)
                && code.width(code.firstOperand(i) + 2) == 1
                && compression.bytes(i) > SAVING;
    }

    /// Copies the base of `first`, plus `shift`, or else the value that it stores, if that pays.
    private boolean tryCopy(int first, boolean isBase, long shift, long freeAtFirst) {
        int source = isBase ? code.rs1(first) : code.rs2(first);
        List<Integer> accesses = new ArrayList<>();
        long free = freeAtFirst;
        long freeAtLast = 0;
        int i = first;
        for (int steps = 0;
                steps < REACH && i != Code.END && free != 0 && code.op(i) != Op.UNWIND;
                steps++, i = code.next(i)) {
            if (isLongAccess(i)
                    && (isBase ? code.rs1(i) : code.rs2(i)) == source
                    && wouldShrink(i, isBase, shift)) {
                accesses.add(i);
                freeAtLast = free;
            }
            long changed = code.unitsChanged(i);
            free &= (changed & Reg.bit(source)) != 0 ? 0 : ~changed;
        }
        if (accesses.size() * SAVING <= (shift == 0 ? SAVING : 2 * SAVING)) {
            return false;
        }
        int copy = Long.numberOfTrailingZeros(freeAtLast);
        builder.before(first).ri(Insn.ADDI, copy, source, shift);
        for (int access : accesses) {
            code.setReg(code.firstOperand(access) + (isBase ? 1 : 2), copy);
            code.setImm(access, code.imm(access) - shift);
        }
        for (i = first; i != code.next(accesses.getLast()); i = code.next(i)) {
            liveBefore[i] |= Reg.bit(copy);
        }
        return true;
    }

    private boolean wouldShrink(int i, boolean isBase, long shift) {
        return compression.isShort(
                i,
                code.rd(i),
                isBase ? Reg.S0 : code.rs1(i),
                isBase ? code.rs2(i) : Reg.S0,
                code.imm(i) - shift);
    }
}
