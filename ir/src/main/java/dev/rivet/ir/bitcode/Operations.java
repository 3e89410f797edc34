package dev.rivet.ir.bitcode;

import dev.rivet.ir.AtomicOp;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// The numbers of operations, predicates, orderings and flags, which constants and instructions
/// share.
final class Operations {
    // spotless:off
    private static final Op[] BINARY = {
        Op.ADD, Op.SUB, Op.MUL, Op.UDIV, Op.SDIV, Op.UREM, Op.SREM, Op.SHL, Op.LSHR, Op.ASHR, Op.AND, Op.OR, Op.XOR};

    /// The last is `ptrtoaddr`, which on RISC-V is the same as `ptrtoint`.
    private static final Op[] CASTS = {
        Op.TRUNC, Op.ZEXT, Op.SEXT, Op.FPTOUI, Op.FPTOSI, Op.UITOFP, Op.SITOFP, Op.FPTRUNC, Op.FPEXT,
        Op.PTRTOINT, Op.INTTOPTR, Op.BITCAST, Op.ADDRSPACECAST, Op.PTRTOINT};

    private static final Predicate[] INTEGER_PREDICATES = {
        Predicate.EQ, Predicate.NE, Predicate.UGT, Predicate.UGE, Predicate.ULT, Predicate.ULE,
        Predicate.SGT, Predicate.SGE, Predicate.SLT, Predicate.SLE};

    private static final AtomicOp[] ATOMIC = {
        AtomicOp.XCHG, AtomicOp.ADD, AtomicOp.SUB, AtomicOp.AND, AtomicOp.NAND, AtomicOp.OR, AtomicOp.XOR,
        AtomicOp.MAX, AtomicOp.MIN, AtomicOp.UMAX, AtomicOp.UMIN, AtomicOp.FADD, AtomicOp.FSUB,
        AtomicOp.FMAX, AtomicOp.FMIN, AtomicOp.UINC_WRAP, AtomicOp.UDEC_WRAP, AtomicOp.USUB_COND,
        AtomicOp.USUB_SAT, AtomicOp.FMAXIMUM, AtomicOp.FMINIMUM};

    // What each bit of an instruction's flags means, by its kind.
    private static final int[] FAST_MATH = {
        Flags.FAST_MATH, Flags.NNAN, Flags.NINF, Flags.NSZ, Flags.ARCP, Flags.CONTRACT, Flags.AFN, Flags.REASSOC};
    // spotless:on
    private static final int[] WRAPPING = {Flags.NUW, Flags.NSW};
    private static final int[] ADDRESSING = {Flags.INBOUNDS, Flags.NUSW, Flags.NUW};

    private static final int FLOAT_PREDICATES = 16;
    private static final int FIRST_INTEGER_PREDICATE = 32;
    private static final int MAX_LOG_ALIGNMENT = 32;
    private static final Predicate[] PREDICATES = Predicate.values();
    private static final Ordering[] ORDERINGS = Ordering.values();

    private Operations() {}

    static Op binary(Bitstream in, long code, Type type) {
        Op op = BINARY[in.check(code, BINARY.length, "binary operation")];
        if (!type.scalar().isFloat()) {
            return op;
        }
        return switch (op) {
            case ADD -> Op.FADD;
            case SUB -> Op.FSUB;
            case MUL -> Op.FMUL;
            case SDIV -> Op.FDIV;
            case SREM -> Op.FREM;
            default -> op;
        };
    }

    static Op cast(Bitstream in, long code) {
        return CASTS[in.check(code, CASTS.length, "cast")];
    }

    static Predicate predicate(Bitstream in, long code) {
        if (code >= 0 && code < FLOAT_PREDICATES) {
            return PREDICATES[Predicate.FALSE.ordinal() + (int) code];
        }
        return INTEGER_PREDICATES[
                in.check(code - FIRST_INTEGER_PREDICATE, INTEGER_PREDICATES.length, "predicate")];
    }

    static AtomicOp atomic(Bitstream in) {
        return ATOMIC[in.index(ATOMIC.length, "atomic operation")];
    }

    /// That of an atomic access.
    static Ordering ordering(Bitstream in) {
        return ORDERINGS[1 + in.check(in.take() - 1, ORDERINGS.length - 1, "ordering")];
    }

    /// In bytes, from its logarithm plus one; 0 if none is given.
    static long alignment(Bitstream in, long encoded) {
        return (1L << in.check(encoded, MAX_LOG_ALIGNMENT + 2, "alignment")) >>> 1;
    }

    static int flags(Op op, long bits) {
        if (bits == 0) {
            return 0;
        }
        return switch (op) {
            case ADD, SUB, MUL, SHL, TRUNC -> translate(bits, WRAPPING);
            case UDIV, SDIV, LSHR, ASHR -> translate(bits, Flags.EXACT);
            case OR -> translate(bits, Flags.DISJOINT);
            case ZEXT, UITOFP -> translate(bits, Flags.NNEG);
            case ICMP -> translate(bits, Flags.SAMESIGN);
            // Text leaves out the `nusw` that `inbounds` implies.
            case GETELEMENTPTR -> translate((bits & 1) != 0 ? bits & ~2 : bits, ADDRESSING);
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, FCMP, FPTRUNC, FPEXT, SELECT, PHI, CALL ->
                    translate(bits, FAST_MATH);
            default -> 0;
        };
    }

    private static int translate(long bits, int... meanings) {
        int flags = 0;
        for (int bit = 0; bit < meanings.length; bit++) {
            flags |= (bits >>> bit & 1) != 0 ? meanings[bit] : 0;
        }
        return flags;
    }
}
