package dev.rivet.compiler.vector.state;

import static dev.rivet.core.isa.Insn.CSRRS;
import static dev.rivet.core.isa.Insn.VSETIVLI;
import static dev.rivet.core.isa.Insn.VSETVLI;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Vtype;
import dev.rivet.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Places `vsetvli`.
///
/// A forward analysis knows, at each point, the length that `vl` was set from and the vtypes that
/// may be in force. Where those do not meet an instruction's [Need], a `vsetvli` goes before it,
/// chosen to serve the longest run of the instructions that follow. If a block needs one only
/// because of its rarer predecessors, as a loop often does because of its entry, those set the
/// state instead and the analysis is repeated.
///
/// A choice looks ahead, also round a loop, so no instruction changes until all are made: the state
/// that a block leaves must be the one that the analysis promised to its successors.
///
/// The choices make the analysis not quite monotonic. It ends because a block whose state keeps
/// changing is given the unknown one.
public final class Configurer {
    private static final int MAX_CHANGES = 6;

    /// Each round can move a `vsetvli` out of one more loop.
    private static final int HOISTING_ROUNDS = 4;

    /// How many blocks further on a run is followed.
    private static final int LOOKAHEAD = 4;

    /// A `vsetvli` moves to the edges if they run at most this share of the time.
    private static final float RARER = 0.75f;

    /// @param length canonical, or [Need#ANY] if it is not known
    private record State(long vtypes, int length) {
        boolean meets(Need need) {
            return Vtypes.contains(need.vtypes(), vtypes) && need.accepts(length);
        }
    }

    /// A `vsetvli` that is to go before `position`.
    ///
    /// @param source the code or register that gives its length
    /// @param rd where the length goes, or x0
    private record Change(int position, State before, State after, int source, int rd) {}

    private static final State UNKNOWN = new State(Vtypes.UNKNOWN, Need.ANY);

    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final Needs needs;

    /// What a block must set at its end, for the sake of its successor.
    private final Map<Block, Need> hoisted = new HashMap<>();

    private @Nullable State[] entries = {};
    private @Nullable State[] exits = {};

    private Configurer(MachineFunction function) {
        this.function = function;
        code = function.code;
        builder = new Builder(function);
        needs = new Needs(function);
        needs.removeUnusedLengths();
    }

    public static void run(MachineFunction function) {
        var configurer = new Configurer(function);
        configurer.solve();
        for (int round = 0;
                function.subtarget.optimizes() && round < HOISTING_ROUNDS && configurer.hoist();
                round++) {
            configurer.solve();
        }
        configurer.rewrite();
    }

    private void rewrite() {
        var changes = new ArrayList<Change>();
        for (Block block : function.reversePostorder()) {
            walk(block, changes);
        }
        for (Change change : changes) {
            write(change);
        }
        for (int i = 0, limit = code.limit(); i < limit; i++) {
            if (needs.of(i) != null && code.isPlaced(i)) {
                settle(i);
            }
        }
    }

    private void solve() {
        entries = new State[function.blockLimit()];
        exits = new State[entries.length];
        var changes = new int[entries.length];
        for (boolean again = true; again; ) {
            Cancellation.check();
            again = false;
            for (Block block : function.reversePostorder()) {
                State before = entries[block.id];
                State entry = changes[block.id] >= MAX_CHANGES ? UNKNOWN : meet(block);
                if (before == null
                        || before.vtypes != entry.vtypes
                        || before.length != entry.length) {
                    changes[block.id]++;
                    entries[block.id] = entry;
                    exits[block.id] = walk(block, null);
                    again = true;
                }
            }
        }
    }

    /// What holds on all the edges into `block` that have been seen.
    private State meet(Block block) {
        State common = null;
        for (int p = 0; p < block.predecessorCount(); p++) {
            State exit = exits[block.predecessor(p).id];
            if (exit != null) {
                common =
                        common == null
                                ? exit
                                : new State(
                                        common.vtypes | exit.vtypes,
                                        common.length == exit.length ? exit.length : Need.ANY);
            }
        }
        if (common == null || common.length != Need.ANY || common.vtypes == Vtypes.UNKNOWN) {
            return common == null ? UNKNOWN : common;
        }
        for (int phi = block.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
            if (isLengthOnEveryEdge(block, phi)) {
                return new State(common.vtypes, code.rd(phi));
            }
        }
        return common;
    }

    private boolean isLengthOnEveryEdge(Block block, int phi) {
        for (int p = 0; p < block.predecessorCount(); p++) {
            State exit = exits[block.predecessor(p).id];
            if (exit != null
                    && exit.length
                            != needs.canonical(code.extra(phi, p), Vtypes.ratio(exit.vtypes))) {
                return false;
            }
        }
        return true;
    }

    /// Gives the state at the end of `block`.
    ///
    /// @param changes gets each `vsetvli` that this takes
    private State walk(Block block, @Nullable List<Change> changes) {
        State state = Objects.requireNonNull(entries[block.id]);
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            Need need = needAt(i);
            boolean computesLength = need != null && code.is(i, VSETVLI);
            if (need != null && (computesLength || !state.meets(need))) {
                Need run = runFrom(i, need);
                State before = state;
                state = choose(run, before);
                if (changes != null) {
                    changes.add(
                            computesLength
                                    ? new Change(i, before, state, need.source(), code.rd(i))
                                    : new Change(i, before, state, run.source(), Reg.ZERO));
                }
            }
            if (VectorCode.losesState(code, i)) {
                state = UNKNOWN;
            } else if (isFirstLoad(i)) {
                int loaded = code.extra(i, VectorCode.LOADED_LENGTH);
                state = new State(state.vtypes, loaded == Reg.NONE ? Need.ANY : loaded);
            }
        }
        return state;
    }

    private @Nullable Need needAt(int i) {
        return code.op(i) == Op.JUMP ? hoisted.get(code.block(i)) : needs.of(i);
    }

    private boolean isFirstLoad(int i) {
        return needs.of(i) != null && code.extraCount(i) > VectorCode.LOADED_LENGTH;
    }

    /// What serves `first`, which has `need`, and as much as may be of the likely way on from it.
    private Need runFrom(int first, Need need) {
        Need run = need;
        int loaded = Reg.NONE;
        int blocks = 0;
        for (int i = first; !VectorCode.losesState(code, i); ) {
            loaded = isFirstLoad(i) ? code.extra(i, VectorCode.LOADED_LENGTH) : loaded;
            Block next = code.next(i) == Code.END ? likelySuccessor(code.block(i)) : null;
            if (code.next(i) == Code.END && (next == null || ++blocks > LOOKAHEAD)) {
                break;
            }
            i = next == null ? code.next(i) : next.first();
            Need later = needAt(i);
            if (later != null) {
                // After a fault-only-first load, the length that it left needs no setting.
                boolean isLeft = loaded != Reg.NONE && later.length() == loaded;
                Need both =
                        code.is(i, VSETVLI)
                                ? null
                                : run.and(
                                        isLeft
                                                ? new Need(
                                                        later.vtypes(),
                                                        later.preferred(),
                                                        Need.ANY,
                                                        1)
                                                : later);
                if (both == null) {
                    break;
                }
                run = both;
            }
        }
        return run;
    }

    private static @Nullable Block likelySuccessor(Block block) {
        int best = 0;
        for (int s = 1; s < block.successorCount(); s++) {
            best = block.probability(s) > block.probability(best) ? s : best;
        }
        return block.successorCount() == 0 ? null : block.successor(best);
    }

    /// Where any length will do, the one in force is kept, as that may serve again later.
    private State choose(Need run, State before) {
        int ratio = Vtypes.ratio(before.vtypes);
        if (run.isFlexible() && ratio != 0 && run.accepts(before.length)) {
            long sameRatio =
                    Vtypes.shapes(
                            function.subtarget.isa().elen(), vtype -> Vtype.ratio(vtype) == ratio);
            long keeping = run.vtypes() & (sameRatio | Vtypes.ANY_TAIL | Vtypes.ANY_MASK);
            if (!Vtypes.isEmpty(keeping)) {
                return new State(
                        Vtypes.only(Vtypes.choose(keeping, run.preferred())), before.length);
            }
        }
        return new State(
                Vtypes.only(Vtypes.choose(run.vtypes(), run.preferred())),
                run.isFlexible() ? run.source() : run.length());
    }

    private void write(Change change) {
        int rd = change.rd;
        int source = change.source;
        int vtype = Vtypes.choose(change.after.vtypes, 0);
        boolean keepsLength =
                rd == Reg.ZERO
                        && change.before.length == change.after.length
                        && Vtypes.ratio(change.before.vtypes) == Vtype.ratio(vtype);
        builder.before(change.position);
        int i;
        if (keepsLength) {
            i = builder.ri(VSETVLI, Reg.ZERO, Reg.ZERO, 0);
        } else if (source == VectorCode.VLMAX) {
            i = builder.ri(VSETVLI, rd == Reg.ZERO ? code.newReg(RegClass.GPR) : rd, Reg.ZERO, 0);
        } else {
            i =
                    Reg.isVirtual(source)
                            ? builder.ri(VSETVLI, rd, source, 0)
                            : builder.ri(VSETIVLI, rd, Reg.NONE, source);
        }
        code.setMode(i, Mode.control(vtype));
    }

    private void settle(int i) {
        if (code.is(i, VSETVLI)) {
            code.remove(i);
            return;
        }
        VectorCode.settle(code, i);
        int loaded = isFirstLoad(i) ? code.extra(i, VectorCode.LOADED_LENGTH) : Reg.NONE;
        if (loaded != Reg.NONE) {
            code.removeExtra(i, VectorCode.LOADED_LENGTH);
            int read = builder.after(i).rr(CSRRS, loaded, Reg.ZERO, Reg.NONE);
            code.setMode(read, Mode.control(Csr.VL));
            code.setEffects(read, Effects.READS_VECTOR_STATE);
        }
    }

    private boolean hoist() {
        var dominators = new Dominators(function.graph());
        boolean any = false;
        for (Block block : function.reversePostorder()) {
            int first = block.predecessorCount() > 1 ? firstNeed(block) : Code.END;
            if (first == Code.END) {
                continue;
            }
            Need need = Objects.requireNonNull(needAt(first));
            Need run = runFrom(first, need);
            if (!Objects.requireNonNull(entries[block.id]).meets(need)
                    && isAvailable(run.source(), block, dominators)) {
                any |=
                        hoistToEdges(
                                block,
                                run,
                                dominators,
                                Math.min(block.frequency, code.block(first).frequency));
            }
        }
        return any;
    }

    /// The first instruction with a need on the likely way from `start`, unless a `vsetvli` that
    /// must stay or a call comes first.
    private int firstNeed(Block start) {
        Block block = start;
        for (int blocks = 0;
                block != null && blocks <= LOOKAHEAD;
                blocks++, block = likelySuccessor(block)) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                if (needAt(i) != null || VectorCode.losesState(code, i)) {
                    return code.is(i, VSETVLI) || VectorCode.losesState(code, i) ? Code.END : i;
                }
            }
        }
        return Code.END;
    }

    private boolean isAvailable(int length, Block block, Dominators dominators) {
        Block home = Reg.isVirtual(length) ? code.block(code.definition(length)) : null;
        return home == null || (home != block && dominators.dominates(home.id, block.id));
    }

    /// @param saved how often the `vsetvli` would run if it stayed
    private boolean hoistToEdges(Block block, Need run, Dominators dominators, float saved) {
        var lacking = new ArrayList<Block>();
        float cost = 0;
        for (int p = 0; p < block.predecessorCount(); p++) {
            Block from = block.predecessor(p);
            State exit = from.id < exits.length ? exits[from.id] : null;
            if (exit == null || hoisted.containsKey(from) || !function.canSplitEdge(from, block)) {
                return false;
            } else if (!exit.meets(run)) {
                if (dominators.dominates(block.id, from.id)) {
                    return false; // the loop itself undoes it
                }
                lacking.add(from);
                cost += from.frequency * from.probabilityOf(block);
            }
        }
        if (lacking.isEmpty()
                || cost > RARER * saved
                || (function.subtarget.optSize() && lacking.size() > 1)) {
            return false;
        }
        for (Block from : lacking) {
            hoisted.put(
                    code.op(from.last()) == Op.JUMP ? from : function.splitEdge(from, block), run);
        }
        return true;
    }
}
