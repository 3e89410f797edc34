package dev.rivet.conformance.reduce;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// The edits of one instruction, the boldest first. An edit need not keep the program's meaning, or
/// even its validity: the candidate is tested for both.
enum CodeEdit implements Edit {
    /// Returns the value at once, in place of all that follows it.
    RETURN,
    /// The same, but returns whether the value differs from one that it had. An exit status shows
    /// only eight bits, and this shows them all.
    RETURN_DIFFERENCE,
    FIRST_SUCCESSOR,
    LAST_SUCCESSOR,
    MIDDLE_SUCCESSOR,
    DELETE,
    /// Replaces the value by one that it had.
    OBSERVED,
    /// The same, but loaded from a variable, so that it is not folded.
    OBSERVED_IN_MEMORY,
    ZERO,
    /// Replaces a load by what the block last stored at that address.
    STORED,
    FIRST_OPERAND,
    SECOND_OPERAND,
    THIRD_OPERAND,
    DROP_CASE,
    INLINE,
    DROP_DETAILS;

    @Override
    public List<Runnable> places(Draft draft) {
        var places = new ArrayList<Runnable>();
        for (Body body : draft.bodies()) {
            for (int value = 0; value < body.valueCount(); value++) {
                int site = value;
                if (applies(body, site)) {
                    places.add(() -> apply(draft, body, site));
                }
            }
        }
        return places;
    }

    private int operandIndex() {
        return this == FIRST_OPERAND ? 0 : this == SECOND_OPERAND ? 1 : 2;
    }

    private boolean applies(Body body, int value) {
        Op op = body.op(value);
        int block = body.block(value);
        boolean replaceable =
                body.isUsed(value) && body.type(value).isSized() && !op.isTerminator();
        if (block == NONE) {
            return op == Op.PARAMETER && replaceable && (this == OBSERVED || this == ZERO);
        }
        int successors = op == Op.BRANCH || op == Op.SWITCH ? body.successorCount(block) : 0;
        return switch (this) {
            case RETURN ->
                    !op.isTerminator() && op != Op.ALLOCA && body.op(body.next(value)) != Op.RET;
            case RETURN_DIFFERENCE ->
                    RETURN.applies(body, value)
                            && body.signature().type().result().isInteger()
                            && (body.type(value).scalar().isInteger()
                                    || body.type(value).scalar().isFloat());
            case STORED -> op == Op.LOAD && stored(body, value) != NONE;
            case FIRST_SUCCESSOR, LAST_SUCCESSOR -> successors > 0;
            case MIDDLE_SUCCESSOR, DROP_CASE -> op == Op.SWITCH && successors > 1;
            case DELETE -> !op.isTerminator() && !body.isUsed(value);
            case OBSERVED, ZERO -> replaceable;
            case OBSERVED_IN_MEMORY ->
                    replaceable && (op != Op.LOAD || body.op(body.operand(value, 0)) != Op.GLOBAL);
            case FIRST_OPERAND, SECOND_OPERAND, THIRD_OPERAND ->
                    replaceable
                            && operandIndex() < body.operandCount(value)
                            && canStandFor(body, body.operand(value, operandIndex()), value);
            case INLINE -> Inliner.canInline(body, value);
            case DROP_DETAILS -> true;
        };
    }

    private static int stored(Body body, int load) {
        for (int store = body.previous(load); store != NONE; store = body.previous(store)) {
            if (body.op(store) == Op.STORE
                    && body.addressOperand(store) == body.addressOperand(load)
                    && body.accessType(store).equals(body.type(load))) {
                return body.operand(store, 0);
            }
        }
        return NONE;
    }

    private static boolean canStandFor(Body body, int operand, int value) {
        return operand != value
                && (body.type(operand).equals(body.type(value))
                        || (body.type(operand).isInteger()
                                && body.type(value).isInteger()
                                && !body.op(value).isCast()));
    }

    private void apply(Draft draft, Body body, int value) {
        if (!applies(body, value)) {
            // An earlier edit has removed this place.
            return;
        }
        int block = body.block(value);
        Constant observed = draft.observed.get(new Draft.Site(body.function().name(), value));
        Type type = body.type(value);
        switch (this) {
            case RETURN -> returnAfter(body, value);
            case RETURN_DIFFERENCE -> {
                if (observed != null) {
                    returnAfter(body, differs(draft, body, value, observed));
                }
            }
            case STORED -> replace(body, value, stored(body, value));
            case FIRST_SUCCESSOR -> body.keepOnlySuccessor(block, 0);
            case LAST_SUCCESSOR -> body.keepOnlySuccessor(block, body.successorCount(block) - 1);
            case MIDDLE_SUCCESSOR -> body.keepOnlySuccessor(block, body.successorCount(block) / 2);
            case DELETE -> body.remove(value);
            case OBSERVED -> {
                // A scalable value is observed as a fixed one, and its only constants are splats.
                Constant constant =
                        observed != null && type.isScalable()
                                ? new Constant.Splat(type, observed.member(0))
                                : observed;
                replace(body, value, constant == null ? value : body.constant(constant));
            }
            case OBSERVED_IN_MEMORY -> {
                if (observed != null) {
                    replace(
                            body,
                            value,
                            load(draft, new Builder(body).after(value), type, observed));
                }
            }
            case ZERO -> replace(body, value, body.constant(Constant.zero(type)));
            case FIRST_OPERAND, SECOND_OPERAND, THIRD_OPERAND ->
                    replace(
                            body,
                            value,
                            new Builder(body)
                                    .after(value)
                                    .resize(body.operand(value, operandIndex()), type, false));
            case DROP_CASE -> {
                body.removeEdge(block, body.successorCount(block) - 1);
                body.truncateOperands(value, body.successorCount(block));
                body.setMetadata(value, Attachments.NONE);
            }
            case INLINE -> Inliner.inline(body, value);
            case DROP_DETAILS -> dropDetails(body, value);
        }
    }

    private static int load(Draft draft, Builder build, Type type, Constant contents) {
        int address = build.body().address(Type.PTR, draft.addVariable(contents), 0);
        return build.load(type, address, build.body().layout().alignment(type));
    }

    private static int differs(Draft draft, Body body, int value, Constant expected) {
        Type type = body.type(value);
        Builder build = new Builder(body).after(value);
        int other =
                type.isScalable() ? load(draft, build, type, expected) : body.constant(expected);
        int differs =
                build.compare(
                        type.scalar().isFloat() ? Predicate.FUNE : Predicate.NE, value, other);
        return type.isVector() ? build.emit(Op.REDUCE_OR, Type.I1, differs) : differs;
    }

    private static void replace(Body body, int value, int replacement) {
        body.replaceUses(value, replacement);
        if (value != replacement && body.block(value) != NONE) {
            body.remove(value);
        }
    }

    private static void returnAfter(Body body, int value) {
        Type type = body.signature().type().result();
        int block = body.block(value);
        // What follows becomes a block that nothing reaches.
        body.splitBefore(body.isPhi(value) ? body.firstAfterPhis(block) : body.next(value));
        Builder build = new Builder(body).atEnd(block);
        if (type == Type.VOID) {
            build.emit(Op.RET, Type.VOID);
            return;
        }
        boolean usable =
                body.type(value).equals(type) || (type.isInteger() && body.type(value).isInteger());
        build.emit(
                Op.RET,
                Type.VOID,
                usable ? build.resize(value, type, false) : body.constant(Constant.zero(type)));
    }

    private static void dropDetails(Body body, int value) {
        body.setFlags(
                value,
                body.flags(value)
                        & ~(Flags.POISON_GENERATING
                                | Flags.FAST_MATH
                                | Flags.VOLATILE
                                | Flags.TAIL));
        body.setMetadata(value, Attachments.NONE);
        body.setDebugLocation(value, null);
        body.setDebugRecords(value, List.of());
        body.setName(value, null);
        if (body.op(value).isCall()) {
            body.setSignature(value, body.signature(value).withFunction(Attributes.NONE));
        }
    }
}
