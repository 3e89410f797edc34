package dev.rivet.compiler.optimize.vector;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.loop.Evolution;
import dev.rivet.compiler.optimize.loop.Loop;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Dominators;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/// The vector form of a loop: three new blocks, which nothing leads to yet. They set up, loop, and
/// compute what the old loop would leave behind.
final class VectorLoop extends Editor {
    /// The bits of a register for each unit of `vscale`.
    static final int BLOCK_BITS = 64;

    final Loop loop;
    final Evolution evolution;
    final Dominators dominators;

    /// For each unit of `vscale`.
    final int lanes;

    final int entry;
    final int done;

    /// For each of the old loop's values that is used after it, the same from this one.
    final Map<Integer, Integer> results = new LinkedHashMap<>();

    private final int repeated;
    private final Builder setup;
    private final Builder after;
    private final VectorCalls calls;
    private final int length;
    private final LaneValues values;

    /// @param laps the number of trips, less one
    VectorLoop(Routine routine, Candidate candidate, int lanes, int laps) {
        super(routine);
        this.loop = candidate.loop();
        this.evolution = candidate.evolution();
        this.dominators = candidate.dominators();
        this.lanes = lanes;
        entry = body.addBlockAfter(loop.preheader);
        repeated = body.addBlockAfter(entry);
        done = body.addBlockAfter(repeated);
        builder.before(body.last(loop.latch));
        setup = new Builder(body).before(builder.atEnd(entry).jump(repeated));
        int end = builder.atEnd(repeated).branch(body.bool(true), repeated, done);
        after = new Builder(body).before(builder.atEnd(done).emit(Op.UNREACHABLE, Type.VOID));
        LoopHints.markVectorized(body, end);
        calls = new VectorCalls(builder.before(end));

        int left = carry(setup.immediate(Op.ADD, laps, 1));
        long cap = candidate.dependences().maxLanes();
        int wanted = cap > Integer.MAX_VALUE ? left : builder.immediate(Op.UMIN, left, cap);
        length =
                calls.pure(
                        "experimental.get.vector.length",
                        Type.I32,
                        wanted,
                        body.integer(Type.I32, lanes),
                        body.bool(true));
        var counters = new LinkedHashMap<Integer, Integer>();
        for (int phi : candidate.counters()) {
            counters.put(phi, carry(loop.start(phi)));
        }
        values = new LaneValues(this, setup, end, length, new HashMap<>(counters));
        fill(candidate, laps);
        int taken = builder.resize(length, word, false);
        counters.forEach((old, phi) -> body.setOperand(phi, 1, advance(old, phi, taken, builder)));
        body.setOperand(left, 1, flagged(Op.SUB, left, taken, Flags.NUW));
        body.setOperand(end, 0, builder.compareTo(Predicate.NE, body.operand(left, 1), 0));
    }

    Routine routine() {
        return routine;
    }

    private int carry(int start) {
        int phi = builder.phi(repeated, type(start));
        body.setOperand(phi, 0, start);
        return phi;
    }

    /// Adds what the old loop's `phi` is `steps` trips after it was `from`.
    private int advance(int phi, int from, int steps, Builder to) {
        Type type = type(phi).isPointer() ? word : type(phi);
        int step = LaneValues.stepOf(Objects.requireNonNull(evolution.strideOf(phi)), type, setup);
        return to.addBytes(from, to.mul(to.resize(steps, type, false), step));
    }

    private void fill(Candidate candidate, int laps) {
        var totals = new IntList();
        for (Reduction reduction : candidate.reductions()) {
            totals.add(begin(reduction));
        }
        var loads = new IntList();
        for (int access : candidate.accesses().toArray()) {
            if (is(access, Op.LOAD)) {
                loads.add(access);
            } else {
                values.store(access, loads);
                loads.clear();
            }
        }
        for (int i = 0; i < totals.size(); i++) {
            conclude(candidate.reductions().get(i), totals.get(i));
        }
        var last = new HashMap<Integer, Integer>();
        for (int phi : candidate.counters()) {
            last.put(phi, advance(phi, loop.start(phi), laps, after));
        }
        for (int value : loop.instructions()) {
            if (loop.isUsedOutside(value) && !results.containsKey(value)) {
                results.put(
                        value,
                        evolution.strideOf(value) != null
                                ? evolution.copy(value, after, last)
                                : after.emit(
                                        Op.EXTRACTELEMENT,
                                        type(value),
                                        values.of(value),
                                        after.immediate(Op.ADD, length, -1)));
            }
        }
    }

    private int begin(Reduction reduction) {
        int start = loop.start(reduction.phi());
        if (reduction.ordered()) {
            return carry(start);
        }
        Type type = type(start);
        int neutral =
                type.isFloat() ? body.real(type, 1L << (type.bits() - 1)) : builder.like(start, 0);
        int total =
                carry(
                        Lanes.splat(
                                setup,
                                values.vectorOf(type),
                                reduction.countsStart() ? neutral : start));
        values.define(reduction.phi(), total);
        return total;
    }

    private void conclude(Reduction reduction, int total) {
        int next = loop.next(reduction.phi());
        int start = loop.start(reduction.phi());
        Type type = type(next);
        if (reduction.ordered()) {
            int sum =
                    calls.pure(
                            "vp.reduce.fadd",
                            type,
                            total,
                            addend(next, reduction.phi()),
                            values.everyLane(),
                            length);
            body.setOperand(total, 1, sum);
            results.put(next, sum);
            return;
        }
        // The lanes past the length keep their totals.
        int merged =
                calls.pure(
                        "vp.merge",
                        type(total),
                        values.everyLane(),
                        values.of(next),
                        total,
                        length);
        body.setOperand(total, 1, merged);
        if (reduction.op() == Op.FADD) {
            int sum = after.emit(Op.REDUCE_FADD, type, start, merged);
            body.setFlags(sum, Flags.REASSOC);
            results.put(next, sum);
        } else {
            int folded = after.emit(reduction.acrossLanes(), type, merged);
            results.put(
                    next,
                    reduction.countsStart() ? after.binary(reduction.op(), folded, start) : folded);
        }
    }

    /// What `step` adds to `phi`.
    private int addend(int step, int phi) {
        if (is(step, Op.FMULADD)) {
            return builder.emit(
                    Op.FMUL,
                    values.vectorOf(type(step)),
                    values.of(left(step)),
                    values.of(right(step)));
        }
        int other = values.of(left(step) == phi ? right(step) : left(step));
        return is(step, Op.FSUB) ? builder.unary(Op.FNEG, other) : other;
    }

    /// The bits of the widest lane.
    int widest() {
        long widest = Byte.SIZE;
        for (int block : new int[] {entry, repeated}) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                widest = Math.max(widest, laneBits(value));
                for (int i = 0; i < body.operandCount(value); i++) {
                    widest = Math.max(widest, laneBits(body.operand(value, i)));
                }
            }
        }
        return (int) widest;
    }

    private long laneBits(int value) {
        return type(value).isVector() ? layout.bits(type(value).element()) : 0;
    }

    /// The most vector registers that would be in use at once with `count` lanes. A value from
    /// before the loop is taken to be a scalar operand.
    long pressure(int count) {
        var live = new HashSet<Integer>();
        long now = 0;
        long most = 0;
        for (int phi = body.first(repeated); body.isPhi(phi); phi = body.next(phi)) {
            now += live.add(right(phi)) ? registers(phi, count) : 0;
        }
        for (int value = body.last(repeated); !body.isPhi(value); value = body.previous(value)) {
            for (int operand : body.operands(value, 0)) {
                now +=
                        body.block(operand) == repeated && live.add(operand)
                                ? registers(operand, count)
                                : 0;
            }
            most = Math.max(most, now);
            now -= live.remove(value) ? registers(value, count) : 0;
        }
        return most;
    }

    private long registers(int value, int count) {
        return Math.ceilDiv(laneBits(value) * count, BLOCK_BITS);
    }

    void discard() {
        for (int block : new int[] {done, repeated, entry}) {
            body.removeBlock(block);
        }
    }
}
