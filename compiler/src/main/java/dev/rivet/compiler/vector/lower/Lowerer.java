package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Reducing;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Walks a function, and gives each instruction that has vectors to its family.
///
/// A family gives the instruction itself once it has [defined][Operands#define] its pieces, or a
/// generic value to stand for it, or `NONE` if it cannot do it.
public final class Lowerer extends Operands {
    private final Lanewise lanewise = new Lanewise(this);
    private final Memory memory = new Memory(this);
    private final Accesses accesses = new Accesses(this, memory);
    private final Shuffles shuffles = new Shuffles(this);
    private final Permutes permutes = new Permutes(this, memory);
    private final Elements elements = new Elements(this, memory);
    private final Subvectors subvectors = new Subvectors(this, memory);
    private final Bitcasts bitcasts = new Bitcasts(this, memory);
    private final ScalableObjects objects = new ScalableObjects(this);
    private final Reductions reductions = new Reductions(this);
    private final Lengths lengths = new Lengths(this);

    private final Boundaries boundaries = new Boundaries(this, memory);
    private final IntList phis = new IntList();

    private Lowerer(Vocabulary vocabulary) {
        super(vocabulary);
    }

    public static void run(Vocabulary vocabulary) {
        new Lowerer(vocabulary).run();
    }

    private void run() {
        if (unit.minVlen > 0) {
            // Listed first, since lowering adds instructions and splits blocks.
            var generic = new IntList();
            for (int block : new BlockOrder(body).reversePostorder()) {
                for (int value = body.first(block); value != NONE; value = body.next(value)) {
                    generic.add(value);
                }
            }
            boundaries.receiveParameters();
            for (int value : generic.toArray()) {
                Cancellation.check();
                if (body.block(value) != NONE) {
                    visit(value);
                }
            }
            finishPhis();
        }
        new Leftovers(this).run();
    }

    private void visit(int value) {
        build.before(value);
        int result = lower(value);
        if (result == NONE && hasScalable(value) && isAllHeld(value)) {
            result = new LaneLoops(this).lower(value);
        }
        if (result != NONE && result != value) {
            body.replace(value, result);
        }
    }

    private boolean hasScalable(int value) {
        int last = body.operandCount(value) - 1;
        return type(value).hasScalableSize()
                || (last >= 0 && type(body.operand(value, last)).isScalable());
    }

    private int lower(int value) {
        Op op = body.op(value);
        return switch (op) {
            case ALLOCA -> objects.alloca(value);
            case RET -> boundaries.leave(value);
            case CALL, INVOKE, CALLBR ->
                    intrinsic(value).isEmpty()
                            ? boundaries.call(value)
                            : isAllHeld(value) ? lowerIntrinsic(value) : NONE;
            case EXTRACTVALUE ->
                    unit.holdsPartOf(type(left(value))) && body.indices(value).length == 1
                            ? member(left(value), body.indices(value)[0])
                            : value;
            case INSERTVALUE -> value;
            case VECTOR_EXTRACT, VECTOR_INSERT ->
                    unit.holds(type(left(value))) ? subvectors.lower(value) : NONE;
            case READ_REGISTER ->
                    body.registerName(value).equals("vlenb")
                            ? build.resize(registerBytes(), type(value), false)
                            : value;
            default -> hasHeld(value) && isAllHeld(value) ? lowerHeld(value, op) : NONE;
        };
    }

    private boolean hasHeld(int value) {
        for (int i = 0; i < body.operandCount(value); i++) {
            if (unit.holdsPartOf(type(body.operand(value, i)))) {
                return true;
            }
        }
        return unit.holdsPartOf(type(value));
    }

    private int lowerHeld(int value, Op op) {
        return switch (op) {
            case PHI -> startPhi(value);
            case FREEZE -> freeze(value);
            case SELECT ->
                    type(left(value)).isVector() ? lanewise.lower(value) : chooseWhole(value);
            case LOAD, STORE, MASKED_LOAD, MASKED_STORE, MASKED_GATHER, MASKED_SCATTER ->
                    accesses.lower(value);
            case EXPAND_LOAD, COMPRESS_STORE -> permutes.packedAccess(value);
            case SHUFFLEVECTOR -> isSplat(value) ? value : shuffles.lower(value);
            case EXTRACTELEMENT, INSERTELEMENT -> elements.lower(value);
            case BITCAST -> bitcasts.lower(value);
            case VECTOR_REVERSE -> permutes.reverse(value, left(value), NONE);
            case ACTIVE_LANE_MASK -> lengths.activeLanes(value);
            default ->
                    Reducing.stepOrNull(op) != null
                            ? reductions.lower(value)
                            : type(value).isVector() ? lanewise.lower(value) : NONE;
        };
    }

    private int lowerIntrinsic(int call) {
        VectorCall known = known(call);
        if (known == null) {
            return new Intrinsics(this, call).lower();
        }
        return switch (known.kind()) {
            case REDUCE -> reductions.lowerPredicated(call, known.op());
            case VECTOR_LENGTH -> lengths.vectorLength(call);
            case FIRST_SET, VP_FIRST_SET -> lengths.firstSet(call);
            case MERGE -> lanewise.mergeUpTo(call);
            case LOAD, STORE, GATHER, SCATTER, STRIDED_LOAD, STRIDED_STORE -> accesses.lower(call);
            case LOAD_UNTIL_FAULT -> accesses.loadFirst(call);
            default -> permutes.lower(call, known);
        };
    }

    /// Each use of an undefined register may find other bits there.
    private int freeze(int value) {
        int[] registers = whole(left(value)).registers.clone();
        for (int i = 0; i < registers.length; i++) {
            if (body.isUndefined(registers[i])) {
                registers[i] = zeros(Groups.width(type(registers[i])));
            }
        }
        return define(value, asWhole(type(value), registers));
    }

    /// A select on a scalar condition becomes a branch later, as one of floats does.
    private int chooseWhole(int select) {
        int[] chosen = whole(right(select)).registers.clone();
        int[] other = whole(body.operand(select, 2)).registers;
        Arrays.setAll(chosen, i -> build.select(left(select), chosen[i], other[i]));
        return define(select, asWhole(type(select), chosen));
    }

    private int startPhi(int phi) {
        List<Type> types = groupsOf(type(phi));
        var registers = new int[types.size()];
        Arrays.setAll(registers, i -> build.phi(body.block(phi), types.get(i)));
        phis.add(phi);
        return define(phi, asWhole(type(phi), registers));
    }

    private void finishPhis() {
        for (int i = 0; i < phis.size(); i++) {
            int phi = phis.get(i);
            int[] registers = Objects.requireNonNull(state.pieces.get(phi)).registers;
            Map<Integer, Pieces> byBlock = new HashMap<>();
            for (int edge = 0; edge < body.operandCount(phi); edge++) {
                int from = body.predecessor(body.block(phi), edge);
                int input = body.operand(phi, edge);
                build.before(body.last(from));
                int[] inputs = byBlock.computeIfAbsent(from, _ -> whole(input)).registers;
                for (int part = 0; part < registers.length; part++) {
                    body.setOperand(registers[part], edge, inputs[part]);
                }
            }
        }
    }
}
