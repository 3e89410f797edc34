package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Reducing;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import java.util.Arrays;

/// The `llvm.vp.*` intrinsics.
///
/// The lanes that a predicated computation skips are poison, and no vector instruction traps on its
/// data, so it becomes the plain operation. Its users then shorten it to their own length.
/// Accesses, merges and most reductions stay.
final class Predication extends Vocabulary {
    Predication(Vocabulary shared) {
        super(shared);
    }

    int expand(int call, VectorCall known) {
        int[] given = arguments(call);
        return switch (known.kind()) {
            case SELECT -> build.select(given[0], given[1], given[2]);
            case MERGE -> bits(call) > 1 ? NONE : mergeMasks(call, given);
            case SPLAT -> build.splat(type(call), given[0]);
            case VP_SPLICE -> {
                new Recurrences(this).shorten(call);
                yield NONE;
            }
            case REDUCE -> reduce(call, known.op(), given);
            case LANEWISE -> {
                Predicate predicate =
                        known.op() == Op.ICMP || known.op() == Op.FCMP
                                ? known.predicate(body, call)
                                : null;
                yield withFlagsOf(
                        call,
                        predicate != null
                                ? build.compare(predicate, given[0], given[1])
                                : build.emit(
                                        known.op(),
                                        type(call),
                                        Arrays.copyOf(given, given.length - 2)));
            }
            default -> NONE;
        };
    }

    /// The lanes that both `mask` and `length` enable.
    private int active(int mask, int length) {
        int below = build.emit(Op.ACTIVE_LANE_MASK, type(mask), build.like(length, 0), length);
        return isConstant(mask, -1) ? below : build.and(mask, below);
    }

    /// The tail of a mask cannot be kept, so one that a loop merges into is carried as bytes.
    private int mergeMasks(int call, int[] given) {
        int phi = given[2];
        int back = body.isPhi(phi) && body.operandCount(phi) == 2 && right(phi) == call ? 1 : 0;
        if (!body.isPhi(phi)
                || body.operandCount(phi) != 2
                || body.operand(phi, back) != call
                || !body.hasOneUse(phi)
                || !isConstant(body.operand(phi, 1 - back))) {
            return build.select(active(given[0], given[3]), given[1], given[2]);
        }
        Type bytes = type(call).withScalar(Type.I8);
        int carried = build.phi(body.block(phi), bytes);
        Signature signature = Signature.of(bytes, type(call), bytes, bytes, type(given[3]));
        int merged =
                build.call(
                        signature,
                        left(call),
                        given[0],
                        build.cast(Op.ZEXT, given[1], bytes),
                        carried,
                        given[3]);
        body.setOperand(carried, back, merged);
        body.setOperand(
                carried,
                1 - back,
                body.integer(bytes, unsignedConstant(body.operand(phi, 1 - back))));
        return build.compareTo(Predicate.NE, merged, 0);
    }

    private int withFlagsOf(int call, int value) {
        body.setFlags(value, body.flags(call) & Flags.FAST_MATH);
        return value;
    }

    /// The arguments are the start, the vector, the mask and the length.
    private int reduce(int call, Op op, int[] given) {
        Type type = type(given[1]);
        if (!unit.holds(type)
                || (Reducing.isOneInstruction(op, type, unit) && bits(given[1]) > 1)) {
            return NONE;
        }
        int neutral = build.splat(type, Reducing.neutral(body, op, type.element()));
        int vector = build.select(active(given[2], given[3]), given[1], neutral);
        if (Reducing.hasStart(op)) {
            return withFlagsOf(call, build.emit(op, type(call), given[0], vector));
        }
        return build.binary(
                Reducing.step(op), given[0], withFlagsOf(call, build.emit(op, type(call), vector)));
    }
}
