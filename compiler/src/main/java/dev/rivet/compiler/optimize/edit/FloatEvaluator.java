package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.core.softfloat.SoftFloat;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// The [Evaluator]'s part for floats, which rounds as the machine does. An operation that gives a
/// NaN is left to the machine.
final class FloatEvaluator {
    private final Body body;
    private final SoftFloat unit = new SoftFloat();

    FloatEvaluator(Body body) {
        this.body = body;
    }

    int evaluate(Body owner, int value, int a, int b) {
        Op op = owner.op(value);
        Type type = owner.type(value);
        if ((op == Op.SITOFP || op == Op.UITOFP) && body.isInt(a)) {
            long number = op == Op.SITOFP ? body.signedValue(a) : body.unsignedValue(a);
            return result(type, unit.fromInteger(type.format(), number, op == Op.SITOFP));
        } else if (body.op(a) != Op.FLOAT || body.op(b) != Op.FLOAT) {
            return NONE;
        }
        FloatFormat format = body.type(a).format();
        long x = body.floatBits(a);
        long y = body.floatBits(b);
        long sign = 1L << (body.type(a).bits() - 1);
        return switch (op) {
            case FREEZE -> a;
            case FNEG -> body.real(type, x ^ sign);
            case FABS -> body.real(type, x & ~sign);
            case COPYSIGN -> body.real(type, (x & ~sign) | (y & sign));
            case FADD -> result(type, unit.add(format, x, y));
            case FSUB -> result(type, unit.subtract(format, x, y));
            case FMUL -> result(type, unit.multiply(format, x, y));
            case FDIV -> result(type, unit.divide(format, x, y));
            case SQRT -> result(type, unit.squareRoot(format, x));
            case FPEXT, FPTRUNC -> result(type, unit.convert(format, type.format(), x));
            case FPTOSI, FPTOUI -> toInteger(type, format.toDouble(x), op == Op.FPTOSI);
            case FCMP -> {
                int outcome = outcome(format.toDouble(x), format.toDouble(y));
                yield body.bool(owner.predicate(value).holdsFor(outcome));
            }
            default -> NONE;
        };
    }

    private int result(Type type, long bits) {
        return Double.isNaN(type.format().toDouble(bits)) ? NONE : body.real(type, bits);
    }

    /// A number out of range gives poison, but programs count on the machine's saturation.
    private int toInteger(Type type, double number, boolean signed) {
        double limit = Math.scalb(1.0, Math.min(Long.SIZE - 1, type.bits() - (signed ? 1 : 0)));
        boolean fits = number < limit && (signed ? number >= -limit : number > -1);
        return fits ? body.integer(type, (long) number) : NONE;
    }

    private static int outcome(double x, double y) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Predicate.Outcome.UNORDERED;
        }
        return Predicate.Outcome.of(x < y ? -1 : x > y ? 1 : 0);
    }
}
