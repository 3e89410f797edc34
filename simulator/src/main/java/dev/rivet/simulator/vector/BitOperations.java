package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.IntegerOperations.same;
import static dev.rivet.simulator.vector.IntegerOperations.unary;
import static dev.rivet.simulator.vector.IntegerOperations.wideShift;
import static dev.rivet.simulator.vector.IntegerOperations.widening;
import static dev.rivet.simulator.vector.Lanewise.Dependence.MOVED_BIT;
import static dev.rivet.simulator.vector.Lanewise.Dependence.SAME_BIT;
import static dev.rivet.simulator.vector.Role.UNSIGNED;

import org.jspecify.annotations.Nullable;

/// The instructions on masks, and Zvbb's on the bits of elements.
final class BitOperations {
    private BitOperations() {}

    static @Nullable Operation find(Mnemonic name) {
        // spotless:off
        return switch (name.stem()) {
            case "vmand"  -> new MaskLogic((a, b, _, _) -> a & b);
            case "vmnand" -> new MaskLogic((a, b, _, _) -> ~(a & b));
            case "vmandn" -> new MaskLogic((a, b, _, _) -> a & ~b);
            case "vmor"   -> new MaskLogic((a, b, _, _) -> a | b);
            case "vmnor"  -> new MaskLogic((a, b, _, _) -> ~(a | b));
            case "vmorn"  -> new MaskLogic((a, b, _, _) -> a | ~b);
            case "vmxor"  -> new MaskLogic((a, b, _, _) -> a ^ b);
            case "vmxnor" -> new MaskLogic((a, b, _, _) -> ~(a ^ b));

            case "vmsbf"  -> new MaskScan(MaskScan.Kind.BEFORE_FIRST);
            case "vmsif"  -> new MaskScan(MaskScan.Kind.INCLUDING_FIRST);
            case "vmsof"  -> new MaskScan(MaskScan.Kind.ONLY_FIRST);
            case "viota"  -> new MaskScan(MaskScan.Kind.COUNT);
            case "vid"    -> new MaskScan(MaskScan.Kind.INDEX);
            case "vfirst" -> new ScalarRead(ScalarRead.Kind.FIRST);
            case "vcpop"  -> name.suffix().equals("m")
                    ? new ScalarRead(ScalarRead.Kind.POPULATION)
                    : ofBits((a, _, _, _) -> Long.bitCount(a));

            case "vclz"   -> ofBits((a, _, _, v) -> Math.min(v.sew, Long.numberOfLeadingZeros(v.toTop(a))));
            case "vctz"   -> ofBits((a, _, _, v) -> Math.min(v.sew, Long.numberOfTrailingZeros(a)));
            case "vbrev"  -> ofBits((a, _, _, v) -> Long.reverse(v.toTop(a))).by(MOVED_BIT);
            case "vbrev8" -> ofBits((a, _, _, _) -> Long.reverse(Long.reverseBytes(a))).by(MOVED_BIT);
            case "vrev8"  -> ofBits((a, _, _, v) -> Long.reverseBytes(v.toTop(a))).by(MOVED_BIT);
            case "vandn"  -> same(UNSIGNED, (a, b, _, _) -> a & ~b).by(SAME_BIT);
            case "vrol"   -> same(UNSIGNED, (a, b, _, v) -> rotateRight(a, -b, v.sew)).by(MOVED_BIT);
            case "vror"   -> same(UNSIGNED, (a, b, _, v) -> rotateRight(a, b, v.sew)).by(MOVED_BIT);
            case "vwsll"  -> widening(name, UNSIGNED, UNSIGNED, (a, b, _, v) -> a << wideShift(b, v)).by(MOVED_BIT);
            default -> null;
        };
        // spotless:on
    }

    private static Lanewise ofBits(Lanewise.Function function) {
        return unary(UNSIGNED, UNSIGNED, function);
    }

    private static long rotateRight(long value, long amount, int sew) {
        return value >>> (amount & (sew - 1)) | value << (-amount & (sew - 1));
    }
}
