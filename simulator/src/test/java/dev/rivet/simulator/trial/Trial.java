package dev.rivet.simulator.trial;

import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Vtype;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/// One instruction, and the state in which it starts.
public final class Trial {
    /// The instruction may use `a0` to `a5`, and `fa0` to `fa3`.
    public static final int FIRST_REGISTER = 10;

    static final int SLOTS = 17;

    public final Instruction instruction;
    public final long[] x = new long[6];
    public final long[] f = new long[4];

    /// For each vector register, the address in the [Pool] of its first contents.
    public final int[] v = new int[32];

    public boolean writesMemory;
    public int fcsr;
    public int vcsr;
    public int vl;
    public long vtype;
    public int vstart;

    public Trial(Instruction instruction) {
        this.instruction = instruction;
    }

    void write(ByteBuffer out, int codeOffset, boolean vectors) {
        out.putLong(codeOffset).putLong(writesMemory ? 1 : 0);
        Arrays.stream(x).forEach(out::putLong);
        Arrays.stream(f).forEach(out::putLong);
        out.putLong(fcsr).putLong(vcsr).putLong(vl).putLong(vtype).putLong(vstart);
        if (vectors) {
            Arrays.stream(v).forEach(out::putInt);
        }
    }

    @Override
    public String toString() {
        return "%s  [%s] vl=%d vstart=%d fcsr=%x vcsr=%x a=%s fa=%s"
                .formatted(
                        instruction,
                        Vtype.spell((int) vtype),
                        vl,
                        vstart,
                        fcsr,
                        vcsr,
                        hex(x),
                        hex(f));
    }

    private static List<String> hex(long[] values) {
        return Arrays.stream(values).mapToObj(Long::toHexString).toList();
    }
}
