package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import java.util.ArrayList;
import java.util.List;

/// Gives spilled values their stack slots. Values that never live at once share one.
final class SpillSlots {
    /// Only the newest slots are tried, which bounds the work for each value.
    private static final int MOST_TRIES = 64;

    /// A slot, and the positions at which its values live.
    private record Shared(int slot, Interval lifetime) {}

    private final MachineFunction function;
    private final boolean shares;
    private final List<Shared> shared = new ArrayList<>();

    /// `shares` must be false if a call may return twice, and so bring dead values back to life.
    SpillSlots(MachineFunction function, boolean shares) {
        this.function = function;
        this.shares = shares;
    }

    int slotOf(Interval value) {
        if (value.slot == Reg.NONE) {
            value.slot = shares ? share(value) : fresh(value.regClass);
        }
        return value.slot;
    }

    private int share(Interval value) {
        for (int k = Math.max(0, shared.size() - MOST_TRIES); k < shared.size(); k++) {
            Shared candidate = shared.get(k);
            RegClass held = candidate.lifetime.regClass;
            boolean fits =
                    held.isVector() == value.regClass.isVector()
                            && size(held) == size(value.regClass);
            if (fits && !candidate.lifetime.overlaps(value)) {
                candidate.lifetime.addRanges(value);
                return candidate.slot;
            }
        }
        var lifetime = new Interval(value.regClass, 0);
        lifetime.addRanges(value);
        shared.add(new Shared(fresh(value.regClass), lifetime));
        return shared.getLast().slot;
    }

    /// A slot that nothing else uses.
    int fresh(RegClass regClass) {
        int size = size(regClass);
        if (regClass.isVector()) {
            return function.frame.scalable(size);
        }
        int alignment = Math.min(size, function.subtarget.abi().stackAlignment());
        return function.frame.add(Frame.Area.SPILL, size, alignment);
    }

    /// In bytes, or in vector registers.
    private int size(RegClass regClass) {
        if (regClass.isInteger()) {
            return regClass.width() * function.subtarget.xlenBytes();
        }
        // A half is NaN-boxed, so the instructions for a single move it as well.
        return regClass.isFloat() ? Math.max(regClass.floatBytes(), Float.BYTES) : regClass.width();
    }
}
