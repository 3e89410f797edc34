package dev.rivet.core.isa;

/// Zcmp's `rlist` operand, which names `ra` and the first few of `s0` to `s11`.
public final class RegisterList {
    /// The least list, `{ra}`.
    public static final int RA_ONLY = 4;

    /// The greatest list, `{ra, s0-s11}`. No list ends at `s10`.
    public static final int ALL = 15;

    private RegisterList() {}

    /// The least list that holds `ra` and `count` of the `s` registers.
    public static int holding(int count) {
        return Math.min(RA_ONLY + count, ALL);
    }

    /// The number of registers, `ra` included.
    public static int size(int rlist) {
        return rlist == ALL ? 13 : rlist - RA_ONLY + 1;
    }

    /// The register at `index` of any list: `ra`, `s0`, `s1` and so on. The last one of a list is
    /// stored at the highest address.
    public static int register(int index) {
        return index == 0 ? Registers.RA : Registers.saved(index - 1);
    }

    public static int last(int rlist) {
        return register(size(rlist) - 1);
    }

    /// The stack bytes that the list takes. The instruction's immediate adds to this.
    public static int stackBytes(int rlist, int xlen) {
        return (size(rlist) * (xlen / 8) + 15) & -16;
    }

    static String spell(int rlist) {
        return switch (size(rlist)) {
            case 1 -> "{ra}";
            case 2 -> "{ra, s0}";
            default -> "{ra, s0-" + RegisterClass.X.name(last(rlist)) + "}";
        };
    }
}
