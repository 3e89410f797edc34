package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.util.IntList;

/// The virtual registers that are live at some point, and how many units they fill in each bank.
final class LiveSet {
    static final int BANKS = Reg.UNITS / Reg.BANK_SIZE;

    final int[] units = new int[BANKS];

    private final Code code;
    private final boolean[] live;
    private final IntList everLive = new IntList();

    LiveSet(Code code) {
        this.code = code;
        live = new boolean[code.regLimit()];
    }

    static int bank(Code code, int virtual) {
        return code.regClass(virtual).base() / Reg.BANK_SIZE;
    }

    /// Goes to the end of `block`. Only the registers that it mentions can be asked for.
    void reset(Liveness liveness, Block block) {
        IntList registers = liveness.out(block);
        while (!everLive.isEmpty()) {
            live[everLive.removeLast()] = false;
        }
        System.arraycopy(liveness.passing(block), 0, units, 0, BANKS);
        for (int r = 0; r < registers.size(); r++) {
            set(registers.get(r), true);
        }
    }

    boolean contains(int virtual) {
        return live[virtual];
    }

    /// Goes from just after `i` to just before it.
    void retreat(int i) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (Reg.isVirtual(code.reg(o))) {
                set(code.reg(o), code.isUse(o));
            }
        }
    }

    private void set(int virtual, boolean isLive) {
        if (live[virtual] != isLive) {
            live[virtual] = isLive;
            everLive.add(virtual);
            units[bank(code, virtual)] += (isLive ? 1 : -1) * code.regClass(virtual).width();
        }
    }
}
