package dev.rivet.ir;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A generic vector intrinsic that has no [Op] of its own, and so stays a call.
///
/// @param op what each lane or each step of a reduction does; [Op#CALL] for the other kinds
/// @param factor how many vectors are (de)interleaved; 0 for the other kinds
public record VectorCall(Kind kind, Op op, int factor) {
    private static final int MAX_FACTOR = 8;
    private static final Map<String, VectorCall> BY_NAME = table();

    /// Each row has the name after `llvm.` or `llvm.experimental.`, and the shape,
    /// `result:operands`.
    ///
    /// | Letter | Type |
    /// | --- | --- |
    /// | `T` | the vector that it works on |
    /// | `e`, `m`, `P` | its element; `i1` or pointers in as many lanes |
    /// | `f` | a struct of it and `i32` |
    /// | `V` | any vector of the same element |
    /// | `v`, `w`, `i`, `p` | `void`, `i32`, any integer, a pointer |
    /// | `B`, `W` | a constant `i1`, `i32` |
    public enum Kind {
        // spotless:off
        VECTOR_LENGTH  ("get.vector.length",          "w:iWB"),
        LOAD           ("vp.load",                    "T:pmw"),
        LOAD_UNTIL_FAULT("vp.load.ff",                "f:pmw"),
        STORE          ("vp.store",                   "v:Tpmw"),
        STRIDED_LOAD   ("vp.strided.load",            "T:pimw"),
        STRIDED_STORE  ("vp.strided.store",           "v:Tpimw"),
        GATHER         ("vp.gather",                  "T:Pmw"),
        SCATTER        ("vp.scatter",                 "v:TPmw"),
        SELECT         ("vp.select",                  "T:mTTw"),
        MERGE          ("vp.merge",                   "T:mTTw"),
        SPLAT          ("vp.splat",                   "T:emw"),
        REVERSE        ("vp.reverse",                 "T:Tmw"),
        VP_SPLICE      ("vp.splice",                  "T:TTWmww"),
        VP_FIRST_SET   ("vp.cttz.elts",               "i:TBmw"),
        FIRST_SET      ("cttz.elts",                  "i:TB"),
        SPLICE         ("vector.splice",              "T:TTW"),
        SPLICE_LEFT    ("vector.splice.left",         "T:TTw"),
        SPLICE_RIGHT   ("vector.splice.right",        "T:TTw"),
        COMPRESS       ("vector.compress",            "T:TmT"),
        LAST_ACTIVE    ("vector.extract.last.active", "e:Tme"),
        PARTIAL_SUM    ("vector.partial.reduce.add",  "T:TV"),
        /// `vp.reduce.*`
        REDUCE         ("", "e:eTmw"),
        /// `vp.add` and so on: the operands of the operation, then a mask and a length.
        LANEWISE       ("", ""),
        INTERLEAVE     ("", ""),
        DEINTERLEAVE   ("", "");
        // spotless:on

        private final String spelling;
        private final String shape;

        Kind(String spelling, String shape) {
            this.spelling = spelling;
            this.shape = shape;
        }

        /// Empty where it depends on the operation or the factor.
        public String shape() {
            return shape;
        }
    }

    private static Map<String, VectorCall> table() {
        var table = new HashMap<String, VectorCall>();
        for (Kind kind : Kind.values()) {
            if (!kind.spelling.isEmpty()) {
                table.put(kind.spelling, new VectorCall(kind, Op.CALL, 0));
            }
        }
        for (int factor = 2; factor <= MAX_FACTOR; factor++) {
            table.put(
                    "vector.interleave" + factor, new VectorCall(Kind.INTERLEAVE, Op.CALL, factor));
            table.put(
                    "vector.deinterleave" + factor,
                    new VectorCall(Kind.DEINTERLEAVE, Op.CALL, factor));
        }
        for (Op op : Op.values()) {
            String name = op.isIntrinsic() ? op.intrinsicName() : op.keyword();
            if (name.startsWith("vector.reduce.")) {
                table.put(name.replace("vector.", "vp."), new VectorCall(Kind.REDUCE, op, 0));
            } else if (hasPredicatedForm(op)) {
                table.put(
                        op == Op.FTRUNC ? "vp.roundtozero" : "vp." + name,
                        new VectorCall(Kind.LANEWISE, op, 0));
            }
        }
        return table;
    }

    private static boolean hasPredicatedForm(Op op) {
        return switch (op) {
            case FNEG, ICMP, FCMP, ABS, SMIN, SMAX, UMIN, UMAX, CTLZ, CTTZ, CTPOP, BSWAP -> true;
            case BITREVERSE, FSHL, FSHR, SADD_SAT, UADD_SAT, SSUB_SAT, USUB_SAT, FABS -> true;
            case COPYSIGN, SQRT, FMA, FMULADD, MINNUM, MAXNUM, MINIMUM, MAXIMUM, FLOOR -> true;
            case CEIL, FTRUNC, ROUND, ROUNDEVEN, RINT, NEARBYINT, LRINT, LLRINT, IS_FPCLASS -> true;
            case BITCAST, ADDRSPACECAST -> false;
            default -> op.isBinary() || op.isCast();
        };
    }

    /// What the instruction `call` is; null if it calls none of these.
    public static @Nullable VectorCall at(Body body, int call) {
        Function callee = body.callee(call);
        if (callee == null || !callee.isIntrinsic() || callee.name().startsWith("llvm.riscv.")) {
            return null;
        }
        String name = callee.name().substring("llvm.".length()).replace("experimental.", "");
        // The longest name wins, and what follows it are type suffixes.
        for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
            VectorCall known = BY_NAME.get(name.substring(0, end));
            if (known != null) {
                return known;
            }
        }
        return null;
    }

    /// What the `vp.icmp` or `vp.fcmp` at `call` tests; null if its third argument names no test.
    public @Nullable Predicate predicate(Body body, int call) {
        int operand = body.operand(call, 3);
        if (body.op(operand) == Op.METADATA
                && body.metadataOf(operand) instanceof Metadata.Text text) {
            for (Predicate predicate : Predicate.values()) {
                if (predicate.isFloat() == (op == Op.FCMP)
                        && predicate.keyword().equals(text.text())) {
                    return predicate;
                }
            }
        }
        return null;
    }
}
