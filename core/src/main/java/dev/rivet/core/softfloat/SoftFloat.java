package dev.rivet.core.softfloat;

import static dev.rivet.core.softfloat.FloatFlags.INEXACT;
import static dev.rivet.core.softfloat.FloatFlags.INVALID;
import static dev.rivet.core.softfloat.FloatFormat.BINARY32;
import static dev.rivet.core.softfloat.FloatFormat.BINARY64;
import static dev.rivet.core.softfloat.RoundingMode.NEAREST_EVEN;
import static dev.rivet.core.softfloat.RoundingMode.TOWARD_ZERO;

/// A floating-point environment (a rounding mode and accrued flags) and every operation under it.
/// Operands and results are bit patterns, as [FloatFormat] describes. Not for sharing among
/// threads.
///
/// Java rounds `float` and `double` to nearest even, so in that mode its result is the right one
/// and only the flags are missing. A result well inside the normal range can raise none but
/// inexact. That flag is usually set already; if not, the rounding error is computed exactly.
/// Everything else takes the integer definitions.
public final class SoftFloat {
    /// Above this, the rounding error of a `double` product or quotient cannot underflow to zero.
    private static final double SMALLEST_SAFE = 0x1p-900;

    private RoundingMode rounding;
    private int flags;

    /// Rounds to nearest even, with no flag set.
    public SoftFloat() {
        this(NEAREST_EVEN);
    }

    public SoftFloat(RoundingMode rounding) {
        this.rounding = rounding;
    }

    public RoundingMode rounding() {
        return rounding;
    }

    public void setRounding(RoundingMode rounding) {
        // Storing a reference costs a collector barrier, and the mode seldom changes.
        if (this.rounding != rounding) {
            this.rounding = rounding;
        }
    }

    /// The accrued [FloatFlags].
    public int flags() {
        return flags;
    }

    public void setFlags(int flags) {
        this.flags = flags;
    }

    public long add(FloatFormat format, long a, long b) {
        if (rounding == NEAREST_EVEN && format == BINARY64) {
            double sum = asDouble(a) + asDouble(b);
            if (Math.abs(sum) <= Double.MAX_VALUE) {
                return rounded(sum, isInexact() || !isExactSum(asDouble(a), asDouble(b), sum));
            }
        } else if (rounding == NEAREST_EVEN && format == BINARY32) {
            float sum = asFloat(a) + asFloat(b);
            if (Math.abs(sum) <= Float.MAX_VALUE) {
                return rounded(sum, isInexact() || !isExactSum(asFloat(a), asFloat(b), sum));
            }
        }
        return Arithmetic.add(this, format, a, b);
    }

    public long subtract(FloatFormat format, long a, long b) {
        return add(format, a, format.negate(b));
    }

    public long multiply(FloatFormat format, long a, long b) {
        if (rounding == NEAREST_EVEN && format == BINARY64) {
            double x = asDouble(a);
            double y = asDouble(b);
            double product = x * y;
            if (isSafe(product) || (product == 0 && (x == 0 || y == 0))) {
                return rounded(product, isInexact() || Math.fma(x, y, -product) != 0);
            }
        } else if (rounding == NEAREST_EVEN && format == BINARY32) {
            double exact = (double) asFloat(a) * asFloat(b);
            float product = asFloat(a) * asFloat(b);
            if (isSafe(product) || exact == 0) {
                return rounded(product, product != exact);
            }
        }
        return Arithmetic.multiply(this, format, a, b);
    }

    /// `a * b + c`, rounded once.
    public long multiplyAdd(FloatFormat format, long a, long b, long c) {
        if (rounding == NEAREST_EVEN && isInexact()) {
            if (format == BINARY64) {
                double result = Math.fma(asDouble(a), asDouble(b), asDouble(c));
                if (isSafe(result)) {
                    return Double.doubleToRawLongBits(result);
                }
            } else if (format == BINARY32) {
                float result = Math.fma(asFloat(a), asFloat(b), asFloat(c));
                if (isSafe(result)) {
                    return bitsOf(result);
                }
            }
        }
        return multiplyAddUnlessExact(format, a, b, c);
    }

    /// Programs that compute with small integers never set inexact, and must be quick as well.
    private long multiplyAddUnlessExact(FloatFormat format, long a, long b, long c) {
        if (rounding == NEAREST_EVEN && (format == BINARY64 || format == BINARY32)) {
            double x = format.toDouble(a);
            double y = format.toDouble(b);
            double product = x * y;
            double sum = product + format.toDouble(c);
            if ((isSafe(product) || x == 0 || y == 0)
                    && Math.fma(x, y, -product) == 0
                    && isExactSum(product, format.toDouble(c), sum)) {
                if (format == BINARY64) {
                    return Double.doubleToRawLongBits(sum);
                }
                if ((float) sum == sum) {
                    return bitsOf((float) sum);
                }
            }
        }
        return Arithmetic.multiplyAdd(this, format, a, b, c);
    }

    public long divide(FloatFormat format, long a, long b) {
        if (rounding == NEAREST_EVEN && format == BINARY64) {
            double x = asDouble(a);
            double y = asDouble(b);
            double quotient = x / y;
            if (isSafe(quotient) && isSafe(x)) {
                return rounded(quotient, isInexact() || Math.fma(quotient, y, -x) != 0);
            }
        } else if (rounding == NEAREST_EVEN && format == BINARY32) {
            float quotient = asFloat(a) / asFloat(b);
            if (isSafe(quotient)) {
                return rounded(quotient, (double) quotient * asFloat(b) != asFloat(a));
            }
        }
        return Arithmetic.divide(this, format, a, b);
    }

    public long squareRoot(FloatFormat format, long a) {
        if (rounding == NEAREST_EVEN && format == BINARY64) {
            double x = asDouble(a);
            if (x > 0 && isSafe(x)) {
                double root = Math.sqrt(x);
                return rounded(root, isInexact() || Math.fma(root, root, -x) != 0);
            }
        } else if (rounding == NEAREST_EVEN && format == BINARY32) {
            float x = asFloat(a);
            if (x > 0 && isSafe(x)) {
                // A double has more than twice the precision, so rounding twice does no harm.
                float root = (float) Math.sqrt(x);
                return rounded(root, (double) root * root != x);
            }
        }
        return Arithmetic.squareRoot(this, format, a);
    }

    /// `vfrec7.v`, for the formats that vectors compute in.
    public long reciprocalEstimate(FloatFormat format, long a) {
        return Estimates.reciprocal(this, format, a);
    }

    /// `vfrsqrt7.v`, for the formats that vectors compute in.
    public long reciprocalSquareRootEstimate(FloatFormat format, long a) {
        return Estimates.reciprocalSquareRoot(this, format, a);
    }

    public long convert(FloatFormat from, FloatFormat to, long a) {
        double value = from.toDouble(a);
        if (to == BINARY64 && !Double.isNaN(value)) {
            return Double.doubleToRawLongBits(value);
        }
        if (to == BINARY32 && rounding == NEAREST_EVEN && isSafe((float) value)) {
            return rounded((float) value, (float) value != value);
        }
        return Conversions.convert(this, from, to, a);
    }

    /// Converts a 64-bit integer. Extend a narrower one first.
    public long fromInteger(FloatFormat format, long value, boolean signed) {
        if (value == (int) value && (signed || value >= 0)) {
            if (format == BINARY64) {
                return Double.doubleToRawLongBits((double) value);
            }
            if (format == BINARY32 && rounding == NEAREST_EVEN) {
                return rounded((float) value, (long) (float) value != value);
            }
        }
        boolean negative = signed && value < 0;
        return Conversions.fromInteger(this, format, negative, negative ? -value : value);
    }

    /// Rounds to an integer of `bits` bits, extended to 64 as its signedness says. A value out of
    /// range saturates, and a NaN gives the largest integer; both raise invalid and not inexact.
    public long toInteger(FloatFormat format, long a, int bits, boolean signed) {
        double value = format.toDouble(a);
        if (rounding == TOWARD_ZERO
                && bits >= Integer.SIZE
                && Math.abs(value) <= Integer.MAX_VALUE
                && (signed || value >= 0)) {
            int truncated = (int) value;
            raise(truncated == value ? 0 : INEXACT);
            return truncated;
        }
        return Conversions.toInteger(this, format, a, bits, signed);
    }

    /// `fcvtmod.w.d`: truncates, and keeps the low 32 bits. The flags are those of [#toInteger].
    public int toIntModular(FloatFormat format, long a) {
        return Conversions.toIntModular(this, format, a);
    }

    /// Rounds to a whole number in the same format. Only the `exact` form may raise inexact.
    public long roundToIntegral(FloatFormat format, long a, boolean exact) {
        return Conversions.roundToIntegral(this, format, a, exact);
    }

    /// A quiet comparison: only a signaling NaN is invalid.
    public boolean equal(FloatFormat format, long a, long b) {
        checkOrdered(format, a, b, true);
        return format.toDouble(a) == format.toDouble(b);
    }

    /// Any NaN is invalid, or only a signaling one if the comparison is `quiet`.
    public boolean less(FloatFormat format, long a, long b, boolean quiet) {
        checkOrdered(format, a, b, quiet);
        return format.toDouble(a) < format.toDouble(b);
    }

    public boolean lessOrEqual(FloatFormat format, long a, long b, boolean quiet) {
        checkOrdered(format, a, b, quiet);
        return format.toDouble(a) <= format.toDouble(b);
    }

    /// `fmin`: a number wins over a NaN, and minus zero is less than plus zero.
    public long minimumNumber(FloatFormat format, long a, long b) {
        if (format.isNaN(a) || format.isNaN(b)) {
            return numberAmong(format, a, b);
        }
        return precedes(format, a, b) ? a : b;
    }

    /// `fmax`.
    public long maximumNumber(FloatFormat format, long a, long b) {
        if (format.isNaN(a) || format.isNaN(b)) {
            return numberAmong(format, a, b);
        }
        return precedes(format, a, b) ? b : a;
    }

    /// `fminm`: a NaN wins over a number.
    public long minimum(FloatFormat format, long a, long b) {
        long number = minimumNumber(format, a, b);
        return format.isNaN(a) || format.isNaN(b) ? format.canonicalNaN() : number;
    }

    /// `fmaxm`.
    public long maximum(FloatFormat format, long a, long b) {
        long number = maximumNumber(format, a, b);
        return format.isNaN(a) || format.isNaN(b) ? format.canonicalNaN() : number;
    }

    void raise(int raised) {
        flags |= raised;
    }

    /// The result of an operation that has none.
    long invalid(FloatFormat format) {
        raise(INVALID);
        return format.canonicalNaN();
    }

    /// The result of an operation that has a NaN among its operands.
    long propagateNaN(FloatFormat format, long a, long b) {
        checkOrdered(format, a, b, true);
        return format.canonicalNaN();
    }

    private void checkOrdered(FloatFormat format, long a, long b, boolean quiet) {
        if ((format.isNaN(a) || format.isNaN(b))
                && (!quiet || format.isSignalingNaN(a) || format.isSignalingNaN(b))) {
            raise(INVALID);
        }
    }

    private long numberAmong(FloatFormat format, long a, long b) {
        long nan = propagateNaN(format, a, b);
        return !format.isNaN(a) ? a : !format.isNaN(b) ? b : nan;
    }

    private static boolean precedes(FloatFormat format, long a, long b) {
        if (format.isNegative(a ^ b)) {
            return format.isNegative(a);
        }
        return format.isNegative(a) ? a > b : a < b;
    }

    private boolean isInexact() {
        return (flags & INEXACT) != 0;
    }

    private long rounded(double result, boolean inexact) {
        raise(inexact ? INEXACT : 0);
        return Double.doubleToRawLongBits(result);
    }

    private long rounded(float result, boolean inexact) {
        raise(inexact ? INEXACT : 0);
        return bitsOf(result);
    }

    /// Taking the larger operand from a rounded sum is exact, so one of these tests finds any
    /// error.
    private static boolean isExactSum(double x, double y, double sum) {
        return sum - x == y && sum - y == x;
    }

    /// Whether an operation that Java rounded to this can have raised no flag but inexact.
    public static boolean isSafe(double result) {
        return Math.abs(result) >= SMALLEST_SAFE && Math.abs(result) <= Double.MAX_VALUE;
    }

    /// The smallest normal number itself may be a tiny result that was rounded up.
    public static boolean isSafe(float result) {
        return Math.abs(result) > Float.MIN_NORMAL && Math.abs(result) <= Float.MAX_VALUE;
    }

    private static double asDouble(long bits) {
        return Double.longBitsToDouble(bits);
    }

    private static float asFloat(long bits) {
        return Float.intBitsToFloat((int) bits);
    }

    private static long bitsOf(float value) {
        return Integer.toUnsignedLong(Float.floatToRawIntBits(value));
    }
}
