package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Operation legalisation: replaces each operation that the machine lacks by simpler ones of the
/// same type, or by a library call.
///
/// Values are visited in the order of their numbers, so whatever an expansion makes is visited
/// later and expanded in its turn. This ends because each expansion uses only narrower types or
/// simpler operations. Every expansion gives the replacement, the instruction itself if that may
/// stay, or `NONE` if it had no result or has passed its results on.
final class Expander extends Lowering {
    private final Arithmetic arithmetic = new Arithmetic(this);
    private final Divisions divisions = new Divisions(this);
    private final Switches switches = new Switches(this);
    private final Overflows overflows = new Overflows(this);
    private final BitOperations bits = new BitOperations(this);
    private final FloatOperations floats = new FloatOperations(this);
    private final FloatConversions conversions = new FloatConversions(this);
    private final Accesses accesses = new Accesses(this);
    private final BlockOperations blocks = new BlockOperations(this);
    private final Atomics atomics = new Atomics(this);
    private final MachineState state = new MachineState(this);
    private int visited;

    Expander(Lowering shared) {
        super(shared);
    }

    /// Visits the values that are new since the last run.
    void run() {
        for (; visited < body.valueCount(); visited++) {
            int value = visited;
            if (body.block(value) == NONE) {
                continue;
            }
            WideIntegers.checkWidth(this, type(value), value);
            build.before(value);
            int replacement = expand(value, body.op(value));
            if (replacement == NONE) {
                body.remove(value);
            } else if (replacement != value) {
                body.replace(value, replacement);
            }
        }
    }

    private int expand(int value, Op op) {
        return switch (op) {
            case LOAD, STORE ->
                    atomics.needsWork(value)
                            ? atomics.loadOrStore(value)
                            : accesses.loadOrStore(value);
            case GETELEMENTPTR -> accesses.elementPointer(value);
            case ALLOCA -> accesses.alloca(value);
            case PTRTOINT, INTTOPTR, ADDRSPACECAST -> zeroResize(operand(value, 0), type(value));
            case BITCAST -> type(operand(value, 0)).equals(type(value)) ? operand(value, 0) : value;
            case ATOMICRMW -> atomics.readModifyWrite(value);
            case CMPXCHG -> atomics.compareExchange(value);
            case MEMCPY, MEMCPY_INLINE, MEMMOVE, MEMSET, MEMSET_INLINE -> blocks.expand(value, op);
            case ADD, SUB, SHL, LSHR, ASHR ->
                    type(value) == Type.I1 ? arithmetic.onOneBit(value, op) : value;
            case MUL -> arithmetic.multiply(value);
            case MULHS, MULHU -> arithmetic.multiplyHigh(value, op);
            case SDIV, UDIV, SREM, UREM -> divisions.expand(value, op);
            case SMIN, SMAX, UMIN, UMAX -> arithmetic.minimumOrMaximum(value, op);
            case ABS -> arithmetic.absolute(operand(value, 0));
            case SCMP, UCMP -> arithmetic.threeWay(value, op);
            case ICMP -> arithmetic.compare(value);
            case SWITCH -> switches.expand(value);
            case PTRMASK ->
                    build.and(operand(value, 0), zeroResize(operand(value, 1), machine.word));
            case SADD_OVERFLOW,
                    UADD_OVERFLOW,
                    SSUB_OVERFLOW,
                    USUB_OVERFLOW,
                    SMUL_OVERFLOW,
                    UMUL_OVERFLOW ->
                    overflows.checked(value, op);
            case SADD_SAT, UADD_SAT, SSUB_SAT, USUB_SAT, SSHL_SAT, USHL_SAT ->
                    overflows.saturating(value, op);
            case SMUL_FIX,
                    UMUL_FIX,
                    SMUL_FIX_SAT,
                    UMUL_FIX_SAT,
                    SDIV_FIX,
                    UDIV_FIX,
                    SDIV_FIX_SAT,
                    UDIV_FIX_SAT ->
                    overflows.fixedPoint(value, op);
            case CTLZ, CTTZ, CTPOP -> bits.count(value, op);
            case BSWAP, BITREVERSE -> bits.reverse(value, op);
            case FSHL, FSHR -> bits.funnelShift(value, op);
            case CLMUL -> bits.carrylessMultiply(value);
            case FPEXT, FPTRUNC -> conversions.betweenFloats(value);
            case FPTOSI, FPTOUI -> conversions.toInteger(value, op == Op.FPTOSI);
            case SITOFP, UITOFP -> conversions.fromInteger(value, op == Op.SITOFP);
            case FPTOSI_SAT, FPTOUI_SAT -> conversions.saturating(value, op == Op.FPTOSI_SAT);
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, FCMP -> floats.expand(value, op);
            default -> {
                if (!op.isIntrinsic()) {
                    yield value;
                }
                yield op.shape().indexOf('F') >= 0
                        ? floats.expand(value, op)
                        : state.expand(value, op);
            }
        };
    }
}
