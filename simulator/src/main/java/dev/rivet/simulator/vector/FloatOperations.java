package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.IntegerOperations.bit;
import static dev.rivet.simulator.vector.IntegerOperations.merge;
import static dev.rivet.simulator.vector.IntegerOperations.same;
import static dev.rivet.simulator.vector.IntegerOperations.test;
import static dev.rivet.simulator.vector.IntegerOperations.unary;
import static dev.rivet.simulator.vector.Role.FLOAT;
import static dev.rivet.simulator.vector.Role.SIGNED;
import static dev.rivet.simulator.vector.Role.STORED_FLOAT;
import static dev.rivet.simulator.vector.Role.UNSIGNED;
import static dev.rivet.simulator.vector.Signature.ACCUMULATES;

import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.core.softfloat.RoundingMode;
import dev.rivet.simulator.vector.Lanewise.Function;
import org.jspecify.annotations.Nullable;

/// Floating-point arithmetic, comparisons, reductions and conversions.
final class FloatOperations {
    private static final long PLUS = 0;
    private static final long MINUS = -1;

    private FloatOperations() {}

    static @Nullable Operation find(Mnemonic name) {
        // spotless:off
        return switch (name.stem()) {
            case "vfadd"      -> same(FLOAT, (a, b, _, v) -> v.fp.add(v.format(), a, b));
            case "vfsub"      -> same(FLOAT, (a, b, _, v) -> v.fp.subtract(v.format(), a, b));
            case "vfrsub"     -> same(FLOAT, (a, b, _, v) -> v.fp.subtract(v.format(), b, a));
            case "vfmul"      -> same(FLOAT, (a, b, _, v) -> v.fp.multiply(v.format(), a, b));
            case "vfdiv"      -> same(FLOAT, (a, b, _, v) -> v.fp.divide(v.format(), a, b));
            case "vfrdiv"     -> same(FLOAT, (a, b, _, v) -> v.fp.divide(v.format(), b, a));
            case "vfmin"      -> same(FLOAT, (a, b, _, v) -> v.fp.minimumNumber(v.format(), a, b));
            case "vfmax"      -> same(FLOAT, (a, b, _, v) -> v.fp.maximumNumber(v.format(), a, b));
            case "vfsgnj"     -> same(FLOAT, (a, b, _, v) -> v.format().copySign(a, b));
            case "vfsgnjn"    -> same(FLOAT, (a, b, _, v) -> v.format().copySign(a, ~b));
            case "vfsgnjx"    -> same(FLOAT, (a, b, _, v) -> v.format().copySign(a, a ^ b));
            case "vfmerge"    -> merge(FLOAT);

            case "vfsqrt"     -> unary(FLOAT, FLOAT, (a, _, _, v) -> v.fp.squareRoot(v.format(), a));
            case "vfrec7"     -> unary(FLOAT, FLOAT, (a, _, _, v) -> v.fp.reciprocalEstimate(v.format(), a));
            case "vfrsqrt7"   -> unary(FLOAT, FLOAT, (a, _, _, v) -> v.fp.reciprocalSquareRootEstimate(v.format(), a));
            case "vfclass"    -> unary(UNSIGNED, FLOAT, (a, _, _, v) -> v.format().classify(a));

            case "vfmacc"     -> fused((a, b, c, v) -> fuse(v, v.format(), PLUS,  b, a, PLUS,  c));
            case "vfnmacc"    -> fused((a, b, c, v) -> fuse(v, v.format(), MINUS, b, a, MINUS, c));
            case "vfmsac"     -> fused((a, b, c, v) -> fuse(v, v.format(), PLUS,  b, a, MINUS, c));
            case "vfnmsac"    -> fused((a, b, c, v) -> fuse(v, v.format(), MINUS, b, a, PLUS,  c));
            case "vfmadd"     -> fused((a, b, c, v) -> fuse(v, v.format(), PLUS,  b, c, PLUS,  a));
            case "vfnmadd"    -> fused((a, b, c, v) -> fuse(v, v.format(), MINUS, b, c, MINUS, a));
            case "vfmsub"     -> fused((a, b, c, v) -> fuse(v, v.format(), PLUS,  b, c, MINUS, a));
            case "vfnmsub"    -> fused((a, b, c, v) -> fuse(v, v.format(), MINUS, b, c, PLUS,  a));

            case "vfwadd"     -> widening(name, (a, b, _, v) -> v.fp.add(v.wideFormat(), a, b));
            case "vfwsub"     -> widening(name, (a, b, _, v) -> v.fp.subtract(v.wideFormat(), a, b));
            case "vfwmul"     -> widening(name, (a, b, _, v) -> v.fp.multiply(v.wideFormat(), a, b));
            case "vfwmacc"    -> wideningFused(name, PLUS,  PLUS);
            case "vfwnmacc"   -> wideningFused(name, MINUS, MINUS);
            case "vfwmsac"    -> wideningFused(name, PLUS,  MINUS);
            case "vfwnmsac"   -> wideningFused(name, MINUS, PLUS);

            case "vmfeq"      -> test(FLOAT, (a, b, _, v) -> bit(v.fp.equal(v.format(), a, b)));
            case "vmfne"      -> test(FLOAT, (a, b, _, v) -> bit(!v.fp.equal(v.format(), a, b)));
            case "vmflt"      -> test(FLOAT, (a, b, _, v) -> bit(v.fp.less(v.format(), a, b, false)));
            case "vmfgt"      -> test(FLOAT, (a, b, _, v) -> bit(v.fp.less(v.format(), b, a, false)));
            case "vmfle"      -> test(FLOAT, (a, b, _, v) -> bit(v.fp.lessOrEqual(v.format(), a, b, false)));
            case "vmfge"      -> test(FLOAT, (a, b, _, v) -> bit(v.fp.lessOrEqual(v.format(), b, a, false)));

            case "vfredosum"  -> new Reduction(FLOAT, FLOAT, false, (a, b, _, v) -> v.fp.add(v.format(), a, b));
            case "vfredusum"  -> new Reduction(FLOAT, FLOAT, true,  (a, b, _, v) -> v.fp.add(v.format(), a, b));
            case "vfredmin"   -> new Reduction(FLOAT, FLOAT, false, (a, b, _, v) -> v.fp.minimumNumber(v.format(), a, b));
            case "vfredmax"   -> new Reduction(FLOAT, FLOAT, false, (a, b, _, v) -> v.fp.maximumNumber(v.format(), a, b));
            case "vfwredosum" -> new Reduction(FLOAT, FLOAT.wide(), false, (a, b, _, v) -> v.fp.add(v.wideFormat(), a, b));
            case "vfwredusum" -> new Reduction(FLOAT, FLOAT.wide(), true,  (a, b, _, v) -> v.fp.add(v.wideFormat(), a, b));

            case "vfcvt"      -> conversion(name.suffix(), 0, 0);
            case "vfwcvt"     -> conversion(name.suffix(), 1, 0);
            case "vfncvt"     -> conversion(name.suffix(), 0, 1);
            default -> null;
        };
        // spotless:on
    }

    /// Converts an element to twice its width, which is exact.
    static long widen(long element, Lanes lanes) {
        return lanes.fp.convert(lanes.format(), lanes.wideFormat(), element);
    }

    private static Lanewise fused(Function function) {
        return same(FLOAT, function).with(ACCUMULATES);
    }

    /// `x * y + z`, with the product and the addend each negated if its sign is [#MINUS].
    private static long fuse(
            Lanes lanes,
            FloatFormat format,
            long productSign,
            long x,
            long y,
            long addendSign,
            long z) {
        long sign = format.signBit();
        return lanes.fp.multiplyAdd(format, x ^ (productSign & sign), y, z ^ (addendSign & sign));
    }

    /// The function gets its operands in the wide format.
    private static Lanewise widening(Mnemonic name, Function function) {
        boolean wideVs2 = name.hasWideVs2();
        return IntegerOperations.widening(
                name,
                FLOAT,
                FLOAT,
                (a, b, c, v) -> function.apply(wideVs2 ? a : widen(a, v), widen(b, v), c, v));
    }

    private static Lanewise wideningFused(Mnemonic name, long productSign, long addendSign) {
        return widening(
                        name,
                        (a, b, c, v) -> fuse(v, v.wideFormat(), productSign, b, a, addendSign, c))
                .with(ACCUMULATES);
    }

    /// The suffix is a rounding mode if any, then the result's kind and the source's, as in
    /// `rtz.xu.f.v`. Their widths are SEW shifted by `resultScale` and `sourceScale`.
    private static Lanewise conversion(String suffix, int resultScale, int sourceScale) {
        RoundingMode fixed =
                suffix.startsWith("rtz")
                        ? RoundingMode.TOWARD_ZERO
                        : suffix.startsWith("rod") ? RoundingMode.ODD : null;
        String kinds = fixed == null ? suffix : suffix.substring("rtz.".length());
        Role integer = kinds.contains("xu") ? UNSIGNED : SIGNED;
        boolean signed = integer.domain() == Role.Domain.SIGNED;
        Role result = FLOAT;
        Role source = FLOAT;
        Function function;
        if (kinds.startsWith("x")) {
            result = integer;
            function =
                    (a, _, _, v) ->
                            v.fp.toInteger(format(v, sourceScale), a, v.sew << resultScale, signed);
        } else if (kinds.startsWith("f.x")) {
            source = integer;
            function = (a, _, _, v) -> v.fp.fromInteger(format(v, resultScale), a, signed);
        } else {
            // Zvfhmin has the two conversions between formats that round as frm says.
            result = fixed == null ? STORED_FLOAT : FLOAT;
            source = result;
            function =
                    (a, _, _, v) -> v.fp.convert(format(v, sourceScale), format(v, resultScale), a);
        }
        return unary(
                result.scaled(resultScale),
                source.scaled(sourceScale),
                fixed == null ? function : rounding(fixed, function));
    }

    private static Function rounding(RoundingMode mode, Function function) {
        return (a, b, c, v) -> {
            v.fp.setRounding(mode);
            return function.apply(a, b, c, v);
        };
    }

    private static FloatFormat format(Lanes lanes, int scale) {
        return FloatFormat.ofWidth(lanes.sew << scale);
    }
}
