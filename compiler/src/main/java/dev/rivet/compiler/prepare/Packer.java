package dev.rivet.compiler.prepare;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.DeadCode;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.BlockOrder;
import org.jspecify.annotations.Nullable;

/// For the P extension: does small vectors' arithmetic in the lanes of integer registers, and on
/// RV32, adds and subtracts `i64` in register pairs. This runs before legalisation would take them
/// apart.
///
/// A packed vector is an integer with a cast on either side. Loads, stores and phis next to packed
/// operations become integers too, so the casts between them cancel.
public final class Packer {
    private static final int MAX_VECTOR_BITS = 128;

    private final Body body;
    private final Builder builder;
    private final Type register;

    /// The phis that have become integers, each followed by the vector phi that it replaces.
    private final IntList phis = new IntList();

    private Packer(Body body) {
        this.body = body;
        this.builder = new Builder(body);
        this.register = body.layout().intPointer();
    }

    public static void run(Body body, Subtarget subtarget) {
        if (!subtarget.has(Extension.P)) {
            return;
        }
        var packer = new Packer(body);
        for (int block : BlockOrder.removeUnreachable(body).reversePostorder()) {
            for (int value = body.first(block), next; value != NONE; value = next) {
                next = body.next(value);
                packer.visit(value);
            }
        }
        packer.completePhis();
        DeadCode.run(body);
    }

    private void visit(int value) {
        Op op = body.op(value);
        Type type = body.type(value);
        builder.before(value);
        Op packed = isPackable(type) ? packedForm(op) : null;
        if (packed != null) {
            body.replace(value, builder.cast(Op.BITCAST, pack(value, packed), type));
        } else if (op == Op.STORE && isCastInteger(body.operand(value, 0))) {
            int bits = bitsOf(body.operand(value, 0));
            body.setOperand(value, 0, bits);
            body.setAccessType(value, body.type(bits));
        } else if ((op == Op.ADD || op == Op.SUB)
                && type == Type.I64
                && register == Type.I32
                && !body.isInt(body.operand(value, 0))
                && !body.isInt(body.operand(value, 1))) {
            body.replace(value, inPairs(value));
        }
    }

    private boolean isPackable(Type type) {
        if (!type.isVector() || type.isScalable() || !type.element().isInteger()) {
            return false;
        }
        int lane = type.element().bits();
        long bits = body.layout().bits(type);
        return lane >= Byte.SIZE
                && lane < register.bits()
                && bits > lane
                && bits <= MAX_VECTOR_BITS
                && Masks.isPowerOfTwo(bits);
    }

    private static @Nullable Op packedForm(Op op) {
        return switch (op) {
            case ADD -> Op.PADD;
            case SUB -> Op.PSUB;
            case SADD_SAT -> Op.PSADD;
            case UADD_SAT -> Op.PSADDU;
            case SSUB_SAT -> Op.PSSUB;
            case USUB_SAT -> Op.PSSUBU;
            case SMIN -> Op.PMIN;
            case UMIN -> Op.PMINU;
            case SMAX -> Op.PMAX;
            case UMAX -> Op.PMAXU;
            default -> null;
        };
    }

    /// The bits of the result, a register at a time.
    private int pack(int value, Op packed) {
        int a = bitsOf(body.operand(value, 0));
        int b = bitsOf(body.operand(value, 1));
        Type whole = body.type(a);
        builder.before(value);
        int lane = body.integer(register, body.type(value).element().bits());
        int result = NONE;
        for (int shift = 0; shift < whole.bits(); shift += register.bits()) {
            int part =
                    builder.resize(
                            builder.emit(packed, register, word(a, shift), word(b, shift), lane),
                            whole,
                            false);
            result = shift == 0 ? part : builder.or(result, builder.shl(part, shift));
        }
        return result;
    }

    private int word(int bits, int shift) {
        return builder.resize(shift == 0 ? bits : builder.lshr(bits, shift), register, true);
    }

    private boolean isCastInteger(int value) {
        return body.op(value) == Op.BITCAST
                && isPackable(body.type(value))
                && body.type(body.operand(value, 0)).isInteger();
    }

    /// The integer that has the bits of `vector`. A load or a phi is changed to give it.
    private int bitsOf(int vector) {
        Type type = body.type(vector);
        Type whole = Type.integer((int) body.layout().bits(type));
        if (isCastInteger(vector)) {
            return body.operand(vector, 0);
        } else if (body.op(vector) != Op.LOAD && !body.isPhi(vector)) {
            return builder.cast(Op.BITCAST, vector, whole);
        }
        var there = new Builder(body).after(vector);
        int bits;
        if (body.isPhi(vector)) {
            bits = there.phi(body.block(vector), whole);
            phis.addAll(bits, vector);
        } else {
            bits = there.emitLike(vector, whole, body.addressOperand(vector));
            body.setAccessType(bits, whole);
        }
        body.replaceUses(vector, there.cast(Op.BITCAST, bits, type));
        if (!body.isPhi(vector)) {
            body.remove(vector);
        }
        return bits;
    }

    /// This may change more phis, which join the list.
    private void completePhis() {
        for (int i = 0; i < phis.size(); i += 2) {
            int old = phis.get(i + 1);
            for (int edge = 0; edge < body.operandCount(old); edge++) {
                int input = body.operand(old, edge);
                int end = body.last(body.predecessor(body.block(old), edge));
                if (input == end) { // an invoke's result exists only on its edge
                    int from = body.block(end);
                    end =
                            body.last(
                                    body.splitEdge(
                                            from, body.indexInPredecessor(body.block(old), edge)));
                }
                builder.before(end);
                body.setOperand(phis.get(i), edge, bitsOf(input));
            }
        }
    }

    private int inPairs(int value) {
        int a = body.operand(value, 0);
        int b = body.operand(value, 1);
        Op op = body.op(value) == Op.ADD ? Op.PAIR_ADD : Op.PAIR_SUB;
        int high =
                builder.emit(
                        op,
                        register,
                        word(a, 0),
                        word(a, Integer.SIZE),
                        word(b, 0),
                        word(b, Integer.SIZE));
        int low = builder.cast(Op.ZEXT, builder.emit(Op.PAIR_LOW, register, high), Type.I64);
        return builder.or(low, builder.shl(builder.cast(Op.ZEXT, high, Type.I64), Integer.SIZE));
    }
}
