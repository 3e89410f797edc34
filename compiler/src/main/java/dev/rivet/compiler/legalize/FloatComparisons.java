package dev.rivet.compiler.legalize;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Predicate.Outcome;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.BitSet;

/// Expansions that compare, classify and choose between floats.
final class FloatComparisons extends FloatLowering {
    // The mask of `llvm.is.fpclass`: two kinds of NaN, then the eight classes of `fclass` in order.
    private static final int SIGNALING_NAN = 1;
    private static final int QUIET_NAN = 2;
    private static final int NAN_BITS = 2;
    private static final int NUMBER_CLASSES = 8;

    /// Marks an `FCMP` made here, which is the instruction as the machine has it.
    private final BitSet finished = new BitSet();

    FloatComparisons(Lowering shared) {
        super(shared);
    }

    int compare(int value) {
        Predicate predicate = body.predicate(value);
        int left = operand(value, 0);
        int right = operand(value, 1);
        boolean basic =
                predicate == Predicate.OEQ
                        || predicate == Predicate.OLT
                        || predicate == Predicate.OLE;
        if (predicate == Predicate.FALSE || predicate == Predicate.TRUE) {
            return body.bool(predicate == Predicate.TRUE);
        } else if (!machine.computes(type(left))) {
            return inLibrary(predicate, left, right);
        } else if (finished.get(value) || (basic && !body.has(value, Flags.STRICT))) {
            return value;
        } else if (predicate.holdsFor(Outcome.UNORDERED)) {
            return build.not(ordered(value, predicate.inverse(), left, right));
        }
        return ordered(value, predicate, left, right);
    }

    private int ordered(int origin, Predicate predicate, int left, int right) {
        return switch (predicate) {
            case OGT, OGE -> basic(origin, predicate.swapped(), right, left);
            case ONE ->
                    build.or(
                            basic(origin, Predicate.OLT, left, right),
                            basic(origin, Predicate.OLT, right, left));
            case ORD -> {
                int first = basic(origin, Predicate.OEQ, left, left);
                boolean plainNumber =
                        body.op(right) == Op.FLOAT
                                && !type(right).format().isNaN(body.floatBits(right));
                yield left == right || plainNumber
                        ? first
                        : build.and(first, basic(origin, Predicate.OEQ, right, right));
            }
            default -> basic(origin, predicate, left, right);
        };
    }

    /// `feq` is quiet, and `flt` and `fle` signal on any NaN; a strict comparison may want the
    /// other.
    private int basic(int origin, Predicate predicate, int left, int right) {
        boolean signals = predicate != Predicate.OEQ;
        if (!body.has(origin, Flags.STRICT) || signals == body.has(origin, Flags.SIGNALING)) {
            return instruction(origin, predicate, left, right);
        } else if (!signals) {
            return build.and(
                    instruction(origin, Predicate.OLE, left, right),
                    instruction(origin, Predicate.OLE, right, left));
        }
        int saved = build.emit(Op.READ_CSR, machine.word, word(Csr.FFLAGS));
        int result = instruction(origin, predicate, left, right);
        build.emit(Op.WRITE_CSR, Type.VOID, word(Csr.FFLAGS), saved);
        instruction(origin, Predicate.OEQ, left, right);
        return result;
    }

    private int instruction(int origin, Predicate predicate, int left, int right) {
        int comparison = like(origin, Op.FCMP, Type.I1, left, right);
        body.setPredicate(comparison, predicate);
        finished.set(comparison);
        return comparison;
    }

    /// Each of libgcc's comparisons gives a number to compare with zero, and makes a NaN fail.
    private int inLibrary(Predicate predicate, int left, int right) {
        return switch (predicate) {
            case OEQ -> call("eq", Predicate.EQ, left, right);
            case OLT -> call("lt", Predicate.SLT, left, right);
            case OLE -> call("le", Predicate.SLE, left, right);
            case OGT -> call("gt", Predicate.SGT, left, right);
            case OGE -> call("ge", Predicate.SGE, left, right);
            case ORD -> call("unord", Predicate.EQ, left, right);
            case ONE ->
                    build.and(
                            inLibrary(Predicate.ORD, left, right),
                            inLibrary(Predicate.FUNE, left, right));
            default -> build.not(inLibrary(predicate.inverse(), left, right));
        };
    }

    private int call(String name, Predicate test, int left, int right) {
        int order = callLibrary("__" + name + mode(type(left)) + "2", Type.I32, left, right);
        return build.compareTo(test, order, 0);
    }

    int classify(int value) {
        int source = operand(value, 0);
        int wanted = (int) body.intValue(operand(value, 1));
        int nans = wanted & (SIGNALING_NAN | QUIET_NAN);
        int numbers = (wanted >> NAN_BITS) & ((1 << NUMBER_CLASSES) - 1);
        if (!machine.computes(type(source))) {
            return classifyBits(source, nans, numbers);
        }
        int classes = build.emit(Op.FCLASS, Type.I32, source);
        return build.compareTo(
                Predicate.NE,
                build.immediate(Op.AND, classes, numbers | (nans << NUMBER_CLASSES)),
                0);
    }

    /// Each class is a range of the bits, read as an unsigned integer.
    private int classifyBits(int source, int nans, int numbers) {
        Type type = type(source);
        BigInteger infinity = infinityBits(type);
        BigInteger normal = BigInteger.ONE.shiftLeft(type.fractionBits());
        BigInteger sign = BigInteger.ONE.shiftLeft(type.bits() - 1);
        // Zero, subnormal, normal, infinite, signalling NaN, quiet NaN.
        BigInteger[] starts = {
            BigInteger.ZERO,
            BigInteger.ONE,
            normal,
            infinity,
            infinity.setBit(0),
            infinity.add(normal.shiftRight(1)),
            sign
        };
        int half = NUMBER_CLASSES / 2;
        int positive = (numbers >> half) | (nans << half);
        int negative = (Integer.reverse(numbers) >>> (Integer.SIZE - half)) | (nans << half);
        int bits = bitsOf(source);
        int magnitude = build.and(bits, lowBits(type(bits), type.bits() - 1));
        int either = inRanges(magnitude, starts, positive & negative);
        int onlyPositive = inRanges(bits, starts, positive & ~negative);
        int onlyNegative =
                inRanges(build.xor(bits, constant(type(bits), sign)), starts, negative & ~positive);
        return build.or(either, build.or(onlyPositive, onlyNegative));
    }

    private int inRanges(int bits, BigInteger[] starts, int classes) {
        int result = body.bool(false);
        for (int rest = classes; rest != 0; ) {
            int first = Integer.numberOfTrailingZeros(rest);
            int end = first + Integer.numberOfTrailingZeros(~(rest >> first));
            int distance = build.sub(bits, constant(type(bits), starts[first]));
            int length = constant(type(bits), starts[end].subtract(starts[first]));
            result = build.or(result, build.compare(Predicate.ULT, distance, length));
            rest &= -1 << end;
        }
        return result;
    }

    int minimumOrMaximum(int value, Op op) {
        Type type = type(value);
        int left = operand(value, 0);
        int right = operand(value, 1);
        boolean least = op == Op.MINNUM || op == Op.MINIMUMNUM || op == Op.MINIMUM;
        Op ignoringNan = least ? Op.MINNUM : Op.MAXNUM;
        if (op == Op.MINIMUM || op == Op.MAXIMUM) {
            if (machine.computes(type) && machine.has(Extension.ZFA)) {
                return value;
            }
            int chosen = like(value, ignoringNan, type, left, right);
            int nan = real(type, infinityBits(type).setBit(type.fractionBits() - 1));
            return body.has(value, Flags.NNAN)
                    ? chosen
                    : build.select(build.compare(Predicate.ORD, left, right), chosen, nan);
        } else if (machine.computes(type)) {
            body.setOp(value, ignoringNan);
            return value;
        }
        int leftWins =
                build.compare(
                        least ? Predicate.SLT : Predicate.SGT, orderKey(left), orderKey(right));
        int keepsLeft = build.or(isNan(right), build.and(leftWins, build.not(isNan(left))));
        return build.select(keepsLeft, left, right);
    }

    private int isNan(int value) {
        return classifyBits(value, SIGNALING_NAN | QUIET_NAN, 0);
    }

    /// An integer that orders numbers as they are ordered, with -0 below +0.
    private int orderKey(int value) {
        int bits = bitsOf(value);
        return build.xor(bits, build.lshr(build.ashr(bits, type(bits).bits() - 1), 1));
    }
}
