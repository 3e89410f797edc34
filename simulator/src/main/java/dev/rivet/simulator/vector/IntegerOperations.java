package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.Lanewise.Dependence.CHOICE;
import static dev.rivet.simulator.vector.Lanewise.Dependence.EQUALITY;
import static dev.rivet.simulator.vector.Lanewise.Dependence.MOVED_BIT;
import static dev.rivet.simulator.vector.Lanewise.Dependence.ORDER;
import static dev.rivet.simulator.vector.Lanewise.Dependence.SAME_BIT;
import static dev.rivet.simulator.vector.Role.MASK;
import static dev.rivet.simulator.vector.Role.NONE;
import static dev.rivet.simulator.vector.Role.SIGNED;
import static dev.rivet.simulator.vector.Role.UNSIGNED;
import static dev.rivet.simulator.vector.Signature.ACCUMULATES;
import static dev.rivet.simulator.vector.Signature.HIGH_PRODUCT;
import static dev.rivet.simulator.vector.Signature.V0_IS_DATA;
import static java.lang.Long.compareUnsigned;

import dev.rivet.simulator.vector.Lanewise.Function;
import org.jspecify.annotations.Nullable;

/// Integer arithmetic and reductions. Elements arrive extended to 64 bits as their roles say.
final class IntegerOperations {
    private IntegerOperations() {}

    static @Nullable Operation find(Mnemonic name) {
        // spotless:off
        return switch (name.stem()) {
            case "vadd"      -> same(SIGNED,   (a, b, _, _) -> a + b);
            case "vsub"      -> same(SIGNED,   (a, b, _, _) -> a - b);
            case "vrsub"     -> same(SIGNED,   (a, b, _, _) -> b - a);
            case "vand"      -> same(SIGNED,   (a, b, _, _) -> a & b).by(SAME_BIT);
            case "vor"       -> same(SIGNED,   (a, b, _, _) -> a | b).by(SAME_BIT);
            case "vxor"      -> same(SIGNED,   (a, b, _, _) -> a ^ b).by(SAME_BIT);
            case "vsll"      -> same(UNSIGNED, (a, b, _, v) -> a << (b & (v.sew - 1))).by(MOVED_BIT);
            case "vsrl"      -> same(UNSIGNED, (a, b, _, v) -> a >>> (b & (v.sew - 1))).by(MOVED_BIT);
            case "vsra"      -> same(SIGNED,   (a, b, _, v) -> a >> (b & (v.sew - 1))).by(MOVED_BIT);
            case "vmin"      -> same(SIGNED,   (a, b, _, _) -> Math.min(a, b));
            case "vmax"      -> same(SIGNED,   (a, b, _, _) -> Math.max(a, b));
            case "vminu"     -> same(UNSIGNED, (a, b, _, _) -> below(a, b) ? a : b);
            case "vmaxu"     -> same(UNSIGNED, (a, b, _, _) -> below(a, b) ? b : a);
            case "vmul"      -> same(SIGNED,   (a, b, _, _) -> a * b);
            case "vdiv"      -> same(SIGNED,   (a, b, _, _) -> b == 0 ? -1 : a / b);
            case "vrem"      -> same(SIGNED,   (a, b, _, _) -> b == 0 ? a : a % b);
            case "vdivu"     -> same(UNSIGNED, (a, b, _, _) -> b == 0 ? -1 : Long.divideUnsigned(a, b));
            case "vremu"     -> same(UNSIGNED, (a, b, _, _) -> b == 0 ? a : Long.remainderUnsigned(a, b));

            case "vmulh"     -> high(SIGNED,   (a, b, _, v) -> Math.multiplyHigh(v.toTop(a), b));
            case "vmulhu"    -> high(UNSIGNED, (a, b, _, v) -> Math.unsignedMultiplyHigh(v.toTop(a), b));
            case "vmulhsu"   -> high(UNSIGNED, (a, b, _, v) -> mixedMultiplyHigh(v.toTop(a), b));

            case "vmacc"     -> same(SIGNED,   (a, b, c, _) -> c + b * a).with(ACCUMULATES);
            case "vnmsac"    -> same(SIGNED,   (a, b, c, _) -> c - b * a).with(ACCUMULATES);
            case "vmadd"     -> same(SIGNED,   (a, b, c, _) -> a + b * c).with(ACCUMULATES);
            case "vnmsub"    -> same(SIGNED,   (a, b, c, _) -> a - b * c).with(ACCUMULATES);

            case "vadc"      -> same(UNSIGNED, (a, b, c, _) -> a + b + c).with(V0_IS_DATA);
            case "vsbc"      -> same(UNSIGNED, (a, b, c, _) -> a - b - c).with(V0_IS_DATA);
            case "vmadc"     -> test(UNSIGNED, (a, b, c, v) -> borrow(v.truncate(~a), b, c)).with(V0_IS_DATA);
            case "vmsbc"     -> test(UNSIGNED, (a, b, c, _) -> borrow(a, b, c)).with(V0_IS_DATA);
            case "vmerge"    -> merge(SIGNED);

            case "vmseq"     -> test(SIGNED,   (a, b, _, _) -> bit(a == b)).by(EQUALITY);
            case "vmsne"     -> test(SIGNED,   (a, b, _, _) -> bit(a != b)).by(EQUALITY);
            case "vmslt"     -> test(SIGNED,   (a, b, _, _) -> bit(a < b)).by(ORDER);
            case "vmsle"     -> test(SIGNED,   (a, b, _, _) -> bit(a <= b)).by(ORDER);
            case "vmsgt"     -> test(SIGNED,   (a, b, _, _) -> bit(a > b)).by(ORDER);
            case "vmsltu"    -> test(UNSIGNED, (a, b, _, _) -> bit(below(a, b))).by(ORDER);
            case "vmsleu"    -> test(UNSIGNED, (a, b, _, _) -> bit(!below(b, a))).by(ORDER);
            case "vmsgtu"    -> test(UNSIGNED, (a, b, _, _) -> bit(below(b, a))).by(ORDER);

            case "vwadd"     -> widening(name, SIGNED,   SIGNED,   (a, b, _, _) -> a + b);
            case "vwaddu"    -> widening(name, UNSIGNED, UNSIGNED, (a, b, _, _) -> a + b);
            case "vwsub"     -> widening(name, SIGNED,   SIGNED,   (a, b, _, _) -> a - b);
            case "vwsubu"    -> widening(name, UNSIGNED, UNSIGNED, (a, b, _, _) -> a - b);
            case "vwmul"     -> widening(name, SIGNED,   SIGNED,   (a, b, _, _) -> a * b);
            case "vwmulu"    -> widening(name, UNSIGNED, UNSIGNED, (a, b, _, _) -> a * b);
            case "vwmulsu"   -> widening(name, SIGNED,   UNSIGNED, (a, b, _, _) -> a * b);
            case "vwmacc"    -> wideningMultiplyAdd(name, SIGNED,   SIGNED);
            case "vwmaccu"   -> wideningMultiplyAdd(name, UNSIGNED, UNSIGNED);
            case "vwmaccsu"  -> wideningMultiplyAdd(name, UNSIGNED, SIGNED);
            case "vwmaccus"  -> wideningMultiplyAdd(name, SIGNED,   UNSIGNED);

            case "vnsrl"     -> narrowing(UNSIGNED, (a, b, _, v) -> a >>> wideShift(b, v)).by(MOVED_BIT);
            case "vnsra"     -> narrowing(SIGNED,   (a, b, _, v) -> a >> wideShift(b, v)).by(MOVED_BIT);
            case "vzext"     -> extension(name, UNSIGNED);
            case "vsext"     -> extension(name, SIGNED);

            case "vredsum"   -> reduce(SIGNED,   SIGNED,   (a, b, _, _) -> a + b);
            case "vredand"   -> reduce(SIGNED,   SIGNED,   (a, b, _, _) -> a & b);
            case "vredor"    -> reduce(SIGNED,   SIGNED,   (a, b, _, _) -> a | b);
            case "vredxor"   -> reduce(SIGNED,   SIGNED,   (a, b, _, _) -> a ^ b);
            case "vredmin"   -> reduce(SIGNED,   SIGNED,   (a, b, _, _) -> Math.min(a, b));
            case "vredmax"   -> reduce(SIGNED,   SIGNED,   (a, b, _, _) -> Math.max(a, b));
            case "vredminu"  -> reduce(UNSIGNED, UNSIGNED, (a, b, _, _) -> below(a, b) ? a : b);
            case "vredmaxu"  -> reduce(UNSIGNED, UNSIGNED, (a, b, _, _) -> below(a, b) ? b : a);
            case "vwredsum"  -> reduce(SIGNED,   SIGNED.wide(),   (a, b, _, _) -> a + b);
            case "vwredsumu" -> reduce(UNSIGNED, UNSIGNED.wide(), (a, b, _, _) -> a + b);
            default -> null;
        };
        // spotless:on
    }

    /// All three operands are SEW wide.
    static Lanewise same(Role role, Function function) {
        return new Lanewise(new Signature(role, role, role), function);
    }

    static Lanewise unary(Role result, Role source, Function function) {
        return new Lanewise(new Signature(result, source, NONE), function);
    }

    /// The result is a mask.
    static Lanewise test(Role role, Function function) {
        return new Lanewise(new Signature(MASK, role, role), function);
    }

    static Lanewise merge(Role role) {
        return same(role, (a, b, c, _) -> c != 0 ? b : a).with(V0_IS_DATA).by(CHOICE);
    }

    static Lanewise widening(Mnemonic name, Role vs2, Role vs1, Function function) {
        return new Lanewise(
                new Signature(vs2.wide(), name.hasWideVs2() ? vs2.wide() : vs2, vs1), function);
    }

    static Lanewise narrowing(Role role, Function function) {
        return new Lanewise(new Signature(role, role.wide(), UNSIGNED), function);
    }

    /// The shift amount for an element of twice SEW.
    static int wideShift(long amount, Lanes lanes) {
        return (int) amount & (2 * lanes.sew - 1);
    }

    static long bit(boolean condition) {
        return condition ? 1 : 0;
    }

    static boolean below(long a, long b) {
        return compareUnsigned(a, b) < 0;
    }

    private static Lanewise high(Role role, Function function) {
        return same(role, function).with(HIGH_PRODUCT);
    }

    private static Lanewise wideningMultiplyAdd(Mnemonic name, Role vs2, Role vs1) {
        return widening(name, vs2, vs1, (a, b, c, _) -> c + a * b).with(ACCUMULATES);
    }

    /// The suffix is `vf2`, `vf4` or `vf8`.
    private static Lanewise extension(Mnemonic name, Role role) {
        int factor = Integer.parseInt(name.suffix().substring("vf".length()));
        return unary(role, role.scaled(-Integer.numberOfTrailingZeros(factor)), (a, _, _, _) -> a)
                .by(MOVED_BIT);
    }

    private static Reduction reduce(Role element, Role total, Function combine) {
        return new Reduction(element, total, false, combine);
    }

    private static long mixedMultiplyHigh(long signed, long unsigned) {
        return Math.multiplyHigh(signed, unsigned) + (unsigned < 0 ? signed : 0);
    }

    /// Whether `a - b - c` is negative. `a + b + c` carries exactly when `~a - b - c` is.
    private static long borrow(long a, long b, long c) {
        return bit(below(a, b) || (a == b && c != 0));
    }
}
