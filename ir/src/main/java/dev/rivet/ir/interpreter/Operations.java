package dev.rivet.ir.interpreter;

import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/// The instructions whose result depends on their operands alone.
final class Operations {
    /// The most members that one array or vector may have as a value.
    private static final int MAX_MEMBERS = 1 << 20;

    final Scale scale;

    /// Whether each free choice goes the other way.
    final boolean contrary;

    private final DataLayout layout;

    Operations(Scale scale, boolean contrary) {
        this.scale = scale;
        this.layout = scale.layout();
        this.contrary = contrary;
    }

    /// A value of `type` in which each scalar is what `scalars` gives for its type.
    static Value filled(Type written, Scale scale, Function<Type, Value> scalars) {
        Type type = scale.fixed(written);
        if (type.isScalable() || (!type.isScalar() && type.count() > MAX_MEMBERS)) {
            throw Stop.unknown("a value of type " + type);
        } else if (type.isStruct()) {
            return Value.of(
                    type.fields().stream().map(field -> filled(field, scale, scalars)).toList());
        }
        return type.isAggregate() || type.isVector()
                ? Value.of(
                        Collections.nCopies(
                                (int) type.count(), filled(type.element(), scale, scalars)))
                : scalars.apply(type);
    }

    Value evaluate(Body body, int instruction, Value[] operands) {
        Op op = body.op(instruction);
        Type type = body.type(instruction);
        Type first = operands.length == 0 ? type : body.type(body.operand(instruction, 0));
        return switch (op) {
            case VSCALE -> Value.of(scale.vscale(), type.bits());
            case FREEZE -> freeze(operands[0], type);
            case BITCAST ->
                    Casts.bitcast(operands[0], scale.fixed(first), scale.fixed(type), layout);
            case EXTRACTVALUE -> member(operands[0], body.indices(instruction));
            case INSERTVALUE -> replaced(operands[0], operands[1], body.indices(instruction), 0);
            case EXPECT, THREADLOCAL_ADDRESS -> operands[0];
            case SELECT ->
                    first.isVector()
                            ? eachLane(body, instruction, operands)
                            : select(operands, type);
            default -> {
                if (Vectors.crossesLanes(op)) {
                    yield new Vectors(body, instruction, this).apply(op, operands);
                }
                boolean lanes = type.isVector() || first.isVector();
                yield lanes
                        ? eachLane(body, instruction, operands)
                        : scalar(new Operation(body, instruction), type, operands);
            }
        };
    }

    private Value eachLane(Body body, int instruction, Value[] operands) {
        Type type = body.type(instruction);
        boolean two = type.isStruct();
        Type scalar =
                two
                        ? Type.struct(type.member(0).scalar(), type.member(1).scalar())
                        : type.element();
        var lanes = new ArrayList<Value>();
        var operation = new Operation(body, instruction);
        for (int lane = 0; lane < scale.lanes(two ? type.member(0) : type); lane++) {
            lanes.add(scalar(operation, scalar, lane(operands, lane)));
        }
        return two ? Value.of(List.of(column(lanes, 0), column(lanes, 1))) : Value.of(lanes);
    }

    /// One lane of each vector; a scalar stands for all lanes.
    static Value[] lane(Value[] operands, int lane) {
        Value[] own = operands.clone();
        for (int i = 0; i < own.length; i++) {
            own[i] = own[i].members().isEmpty() ? own[i] : own[i].member(lane);
        }
        return own;
    }

    private static Value column(List<Value> pairs, int index) {
        return Value.of(pairs.stream().map(pair -> pair.member(index)).toList());
    }

    Value scalar(Operation operation, Type type, Value[] operands) {
        Body body = operation.body();
        Op op = operation.op();
        if (op == Op.SELECT) {
            return select(operands, type);
        } else if (operands.length == 0) {
            throw Stop.unknown("'" + op.keyword() + "'");
        } else if (op.isLowered() && RegisterOperations.handles(op)) {
            return RegisterOperations.apply(body, operation.instruction(), operands);
        }
        Type first = operation.operandType(0);
        int flags = operation.flags();
        if (first.isFloat()) {
            return new Floats(operation, type).apply(op, operands, !contrary);
        } else if (op.isCast()) {
            return Casts.apply(op, flags, operands[0], first, type, layout);
        }
        var integers = new Integers((int) layout.bits(first), flags, body.isLowered());
        return switch (op) {
            case GETELEMENTPTR -> elementPointer(body, operation.instruction(), operands);
            case ICMP -> integers.compare(operation.predicate(), operands[0], operands[1]);
            case PTRMASK -> integers.apply(op, operands).withOrigin(operands[0].origin());
            case SCMP, UCMP -> {
                Predicate less = op == Op.SCMP ? Predicate.SLT : Predicate.ULT;
                Value above = integers.compare(less, operands[1], operands[0]);
                Value below = integers.compare(less, operands[0], operands[1]);
                yield new Integers(type.bits(), 0, false).apply(Op.SUB, new Value[] {above, below});
            }
            case SADD_OVERFLOW, UADD_OVERFLOW ->
                    integers.withOverflow(Op.ADD, op == Op.SADD_OVERFLOW, operands);
            case SSUB_OVERFLOW, USUB_OVERFLOW ->
                    integers.withOverflow(Op.SUB, op == Op.SSUB_OVERFLOW, operands);
            case SMUL_OVERFLOW, UMUL_OVERFLOW ->
                    integers.withOverflow(Op.MUL, op == Op.SMUL_OVERFLOW, operands);
            default -> integers.apply(op, operands);
        };
    }

    /// A binary operation that has no flags, as a reduction or an atomic access does it.
    Value combine(Op op, Type type, Value left, Value right) {
        if (!type.isFloat()) {
            return new Integers((int) layout.bits(type), 0, false)
                    .apply(op, new Value[] {left, right});
        } else if (!left.isDefined() || !right.isDefined()) {
            return left.poison() || right.poison() ? Value.POISON : Value.undef(type.bits());
        }
        return Value.of(
                Floats.binary(op, Real.decode(left.bits(), type), Real.decode(right.bits(), type))
                        .encode(type));
    }

    Value select(Value[] operands, Type type) {
        Value condition = operands[0];
        if (condition.isDefined()) {
            return operands[condition.bits().signum() != 0 ? 1 : 2];
        } else if (!condition.poison() && operands[1].equals(operands[2])) {
            return operands[1];
        }
        return filled(
                type,
                scale,
                scalar -> condition.poison() ? condition : Value.undef((int) layout.bits(scalar)));
    }

    private Value freeze(Value value, Type type) {
        if (!type.isScalar()) {
            var members = new ArrayList<Value>();
            for (Value member : value.members()) {
                members.add(freeze(member, type.member(members.size())));
            }
            return Value.of(members);
        } else if (value.isDefined()) {
            return value;
        }
        BigInteger free = value.poison() ? Value.mask((int) layout.bits(type)) : value.unknown();
        return Value.of(contrary ? value.bits().or(free) : value.bits().andNot(free));
    }

    private static Value member(Value aggregate, int[] indices) {
        Value member = aggregate;
        for (int index : indices) {
            member = member.member(index);
        }
        return member;
    }

    static Value replaced(Value aggregate, Value member, int[] indices, int depth) {
        if (depth == indices.length) {
            return member;
        }
        var members = new ArrayList<>(aggregate.members());
        members.set(
                indices[depth], replaced(members.get(indices[depth]), member, indices, depth + 1));
        return Value.of(members);
    }

    private Value elementPointer(Body body, int instruction, Value[] operands) {
        Type type = body.accessType(instruction);
        Value base = operands[0];
        long offset = 0;
        boolean known = base.isDefined();
        for (int i = 1; i < operands.length; i++) {
            int width = body.type(body.operand(instruction, i)).scalar().bits();
            long index = Value.signed(operands[i].bits(), width).longValue();
            if (operands[i].poison() || base.poison()) {
                return Value.POISON;
            }
            known &= operands[i].isDefined();
            offset += i == 1 ? index * scale.size(type) : scale.offset(type, index);
            type = i == 1 ? type : type.member(index);
        }
        if (!known) {
            return base.poison() ? base : Value.undef(layout.pointerBits());
        }
        Value sum = Value.of(base.bits().longValue() + offset, layout.pointerBits());
        // The labels of a function are reached from each other, by their differences.
        Allocation object =
                base.origin() == null || base.origin().label >= 0 ? null : base.origin();
        boolean leaves =
                object != null
                        && offset != 0
                        && Long.compareUnsigned(sum.bits().longValue() - object.start, object.size)
                                > 0;
        return leaves && body.has(instruction, Flags.INBOUNDS)
                ? Value.POISON
                : sum.withOrigin(object);
    }
}
