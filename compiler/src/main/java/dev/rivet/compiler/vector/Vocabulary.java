package dev.rivet.compiler.vector;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import dev.rivet.ir.VectorCall.Kind;
import org.jspecify.annotations.Nullable;

/// The questions and the phrases that the stages on generic vector IR share.
public class Vocabulary {
    protected final Body body;
    protected final Builder build;
    protected final VectorUnit unit;
    protected final Type word;
    private final IrModule module;

    public Vocabulary(Body body, IrModule module, VectorUnit unit) {
        this.body = body;
        this.module = module;
        this.unit = unit;
        build = new Builder(body);
        word = body.layout().intPointer();
    }

    /// Shares the builder, and so the place where instructions go.
    protected Vocabulary(Vocabulary shared) {
        body = shared.body;
        module = shared.module;
        unit = shared.unit;
        build = shared.build;
        word = shared.word;
    }

    protected final Type type(int value) {
        return body.type(value);
    }

    protected final int bits(int value) {
        return unit.bits(body.type(value));
    }

    protected final boolean is(int value, Op op) {
        return body.op(value) == op;
    }

    protected final int left(int value) {
        return body.operand(value, 0);
    }

    protected final int right(int value) {
        return body.operand(value, 1);
    }

    /// The arguments of a call.
    protected final int[] arguments(int call) {
        return body.operands(call, 1);
    }

    protected final int word(long number) {
        return body.integer(word, number);
    }

    /// An unsigned integer or a pointer, as an XLEN-bit integer.
    protected final int toWord(int value) {
        return type(value).isPointer()
                ? build.cast(Op.PTRTOINT, value, word)
                : build.resize(value, word, false);
    }

    protected final int times(int value, long factor) {
        return Long.bitCount(factor) == 1 && Long.numberOfTrailingZeros(factor) < bits(value)
                ? build.shl(value, Long.numberOfTrailingZeros(factor))
                : build.immediate(Op.MUL, value, factor);
    }

    /// `number`, times `vscale` if it is scalable.
    protected final int count(long number, boolean scalable) {
        return scalable && number != 0 ? times(build.emit(Op.VSCALE, word), number) : word(number);
    }

    protected final int laneCount(Type vector) {
        return count(vector.lanes(), vector.isScalable());
    }

    /// As many lanes as `type` has, of integers with `bits` bits.
    protected static Type integers(Type type, int bits) {
        return type.withScalar(Type.integer(bits));
    }

    /// The generic intrinsic that `value` calls, if it calls one.
    protected final @Nullable VectorCall known(int value) {
        return is(value, Op.CALL) ? VectorCall.at(body, value) : null;
    }

    protected final boolean calls(int value, Kind kind) {
        VectorCall call = known(value);
        return call != null && call.kind() == kind;
    }

    /// How many vectors `value` interleaves or deinterleaves, as `kind` says; 0 if it does not.
    protected final int factorOf(int value, Kind kind) {
        VectorCall call = known(value);
        return call != null && call.kind() == kind ? call.factor() : 0;
    }

    /// The name of the intrinsic that `value` calls; empty for any other value.
    protected final String intrinsic(int value) {
        Function callee = is(value, Op.CALL) ? body.callee(value) : null;
        return callee != null && callee.isIntrinsic() ? callee.name() : "";
    }

    /// The scalar that is in every lane of `value`, or [Body#NONE].
    protected final int splatOf(int value) {
        if (is(value, Op.CONSTANT) && type(value).isVector()) {
            Constant element = commonElement(body.constantOf(value));
            return element == null ? NONE : body.constant(element);
        } else if (!is(value, Op.SHUFFLEVECTOR)
                || !is(left(value), Op.INSERTELEMENT)
                || !body.isInt(body.operand(left(value), 2), 0)) {
            return NONE;
        }
        for (int index : body.indices(value)) {
            if (index > 0) {
                return NONE;
            }
        }
        return right(left(value));
    }

    private static @Nullable Constant commonElement(Constant vector) {
        if (!(vector instanceof Constant.Aggregate lanes)) {
            return vector instanceof Constant.Expression ? null : vector.member(0);
        }
        Constant common = null;
        for (Constant lane : lanes.members()) {
            if (!(lane instanceof Constant.Undefined)) {
                if (common != null && !isSame(common, lane)) {
                    return null;
                }
                common = lane;
            }
        }
        return common;
    }

    private static boolean isSame(Constant a, Constant b) {
        return (a instanceof Constant.Int x
                        && b instanceof Constant.Int y
                        && x.value().equals(y.value()))
                || (a instanceof Constant.Real p
                        && b instanceof Constant.Real q
                        && p.bits().equals(q.bits()));
    }

    protected final boolean isSplat(int value) {
        return splatOf(value) != NONE;
    }

    /// Whether `insertion` is only the first half of the way to write a splat.
    protected final boolean isOnlySplatted(int insertion) {
        for (int use = body.firstUse(insertion); use != NONE; use = body.nextUse(use)) {
            if (!isSplat(body.user(use))) {
                return false;
            }
        }
        return true;
    }

    /// Whether every lane of `value` is one integer, which [#constant] then gives.
    protected final boolean isConstant(int value) {
        int scalar = splatOf(value);
        return scalar != NONE && body.isInt(scalar);
    }

    /// The integer in every lane, sign-extended.
    protected final long constant(int value) {
        return body.signedValue(splatOf(value));
    }

    protected final long unsignedConstant(int value) {
        return body.unsignedValue(splatOf(value));
    }

    protected final boolean isConstant(int value, long number) {
        return isConstant(value) && constant(value) == number;
    }

    protected final boolean isNot(int value) {
        return is(value, Op.XOR) && isConstant(right(value), -1);
    }

    /// For a phi that grows by a splat on each trip, the edge that brings its start.
    protected final int inductionEntry(int phi) {
        for (int edge = 0; body.operandCount(phi) == 2 && edge < 2; edge++) {
            int next = body.operand(phi, edge);
            if (is(next, Op.ADD) && left(next) == phi && isSplat(right(next))) {
                return 1 - edge;
            }
        }
        return NONE;
    }

    protected final boolean isExtension(int value) {
        return is(value, Op.ZEXT) || is(value, Op.SEXT);
    }

    /// A struct of `type` with these members.
    protected final int struct(Type type, int... members) {
        int whole = body.poison(type);
        for (int i = 0; i < members.length; i++) {
            whole = build.insertMember(whole, members[i], i);
        }
        return whole;
    }

    /// A member of a struct, which is taken from where it was inserted if that can be seen.
    protected final int member(int struct, int index) {
        int whole = struct;
        while (is(whole, Op.INSERTVALUE) && body.indices(whole)[0] != index) {
            whole = left(whole);
        }
        if (is(whole, Op.INSERTVALUE) && body.indices(whole).length == 1) {
            return right(whole);
        }
        return body.isConstant(whole)
                ? body.constant(body.constantOf(whole).member(index))
                : build.extract(whole, index);
    }

    /// The alignment that a call states for argument `index`, or else that of an element of `type`.
    protected final long alignmentOf(int call, int index, Type type) {
        long stated = body.signature(call).parameter(index).number(Attribute.ALIGN);
        return stated > 0 ? stated : body.layout().alignment(type.scalar());
    }

    protected final RivetException error(int value, String message, String hint) {

        return new RivetException(module.locate(body, value), message, hint);
    }
}
