package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.edit.Variables;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attachments;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Effects;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Loop-invariant code motion. What is the same on every trip moves to the preheader, and a place
/// in memory that the loop alone updates is kept in a register, and stored on the way out.
public final class InvariantMover extends LoopPass {
    /// A loop with more accesses than this moves no load but of a constant.
    private static final int MAX_ACCESSES = 400;

    // Of the loop at hand.
    private final IntList writers = new IntList();
    private final IntList readers = new IntList();
    private IntList exits = new IntList();

    /// The first instruction that may not return, or `NONE`.
    private int firstStop;

    private InvariantMover(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        return new InvariantMover(routine).visitLoops();
    }

    @Override
    protected void startRound() {
        frequencies();
    }

    @Override
    protected void visit(Loop loop) {
        int[] instructions = loop.instructions();
        survey(loop, instructions);
        // What follows an inner loop may come before part of that in the order.
        boolean unordered = firstStop != NONE && !loop.isInnermost();
        boolean stopped = false;
        for (int value : instructions) {
            int block = body.block(value);
            stopped |= value == firstStop || (unordered && block != loop.header);
            if (loop.owns(block)
                    && hasInvariantOperands(loop, value)
                    && mayMove(loop, value, stopped)) {
                if (is(value, Op.LOAD) && (stopped || !alwaysRuns(loop, block))) {
                    body.setMetadata(value, Pointers.typeOnly(body, value));
                }
                hoist(value, body.last(loop.preheader));
                changed = true;
            }
        }
        if (writers.size() + readers.size() <= MAX_ACCESSES && !subtarget.minSize()) {
            promoteAll(loop);
        }
    }

    private void survey(Loop loop, int[] instructions) {
        writers.clear();
        readers.clear();
        exits = loop.exits();
        firstStop = NONE;
        for (int value : instructions) {
            Op op = body.op(value);
            if (!op.isPure() && (!op.isTerminator() || op.isCall())) {
                (body.hasEffect(value) ? writers : readers).add(value);
                firstStop = firstStop == NONE && !continues(value, aliasing()) ? value : firstStop;
            }
        }
    }

    private boolean hasInvariantOperands(Loop loop, int value) {
        for (int i = body.operandCount(value) - 1; i >= 0; i--) {
            if (!loop.isInvariant(body.operand(value, i))) {
                return false;
            }
        }
        return !body.isPhi(value);
    }

    /// Whether `block` runs before the loop is left or goes round.
    private boolean alwaysRuns(Loop loop, int block) {
        for (int i = 0; i < exits.size() && block != loop.header; i += 2) {
            if (!dominators().dominates(block, exits.get(i))) {
                return false;
            }
        }
        return dominators().dominates(block, loop.latch);
    }

    /// @param stopped whether something before `value` may not return
    private boolean mayMove(Loop loop, int value, boolean stopped) {
        int block = body.block(value);
        if (frequencies().of(block) < frequencies().of(loop.preheader)) {
            return false;
        } else if (body.isPure(value)) {
            return isSpeculable(value) || (!stopped && alwaysRuns(loop, block));
        } else if (isPlain(value, Op.LOAD)) {
            boolean safe =
                    Pointers.isLoadable(body, left(value), value)
                            || (!stopped && alwaysRuns(loop, block));
            return safe && !isWritten(aliasing().of(value));
        } else if (is(value, Op.CALL) && !stopped && alwaysRuns(loop, block)) {
            Effects effects = aliasing().effects(value);
            return !effects.may(Effects.WRITES)
                    && (!effects.may(Effects.READS) || writers.size() == 1)
                    && !body.signature(value).result().has(Attribute.NOALIAS);
        }
        return false;
    }

    private boolean isWritten(Access access) {
        if (aliasing().isConstant(access) || writers.size() > MAX_ACCESSES) {
            return !aliasing().isConstant(access);
        }
        for (int i = 0; i < writers.size(); i++) {
            if (aliasing().mayWrite(writers.get(i), access)) {
                return true;
            }
        }
        return false;
    }

    private void promoteAll(Loop loop) {
        var tried = new HashSet<Integer>();
        var promoted = new ArrayList<Place>();
        for (int i = 0; i < writers.size(); i++) {
            int store = writers.get(i);
            if (isPlain(store, Op.STORE)
                    && loop.isInvariant(right(store))
                    && tried.add(right(store))) {
                Place place = examine(loop, store);
                if (place != null) {
                    promoted.add(place);
                }
            }
        }
        if (!promoted.isEmpty()) {
            promote(loop, promoted);
        }
    }

    /// The loads and stores of one address in the loop.
    ///
    /// @param sinks whether the stores go too
    private record Place(int store, IntList accesses, boolean sinks) {}

    private @Nullable Place examine(Loop loop, int store) {
        var accesses = new IntList();
        var others = new IntList();
        for (IntList list : List.of(readers, writers)) {
            for (int i = 0; i < list.size(); i++) {
                int value = list.get(i);
                boolean same =
                        (isPlain(value, Op.LOAD) || isPlain(value, Op.STORE))
                                && body.addressOperand(value) == right(store)
                                && body.accessType(value).equals(body.accessType(store))
                                && body.alignment(value) == body.alignment(store);
                if (!loop.isInvariant(value)) {
                    (same ? accesses : others).add(value);
                }
            }
        }
        Access access = aliasing().of(store);
        boolean loadable = Pointers.isLoadable(body, right(store), store);
        boolean storable = loadable && access.isPrivate() && is(access.object, Op.ALLOCA);
        boolean loaded = false;
        for (int i = 0; i < accesses.size(); i++) {
            int value = accesses.get(i);
            boolean certain = firstStop == NONE && alwaysRuns(loop, body.block(value));
            loadable |= certain;
            storable |= certain && is(value, Op.STORE);
            loaded |=
                    is(value, Op.LOAD)
                            && frequencies().of(body.block(value))
                                    > frequencies().of(loop.preheader);
            access =
                    body.metadata(value).get("tbaa") == body.metadata(store).get("tbaa")
                            ? access
                            : access.untyped();
        }
        for (int i = 0; i < others.size() && loadable; i++) {
            loadable = !aliasing().mayWrite(others.get(i), access);
            storable = storable && !aliasing().mayRead(others.get(i), access);
        }
        for (int i = 0; i < exits.size(); i += 2) {
            storable &= hasPlainEdges(exits.get(i));
        }
        storable &= !exits.isEmpty();
        return loadable && (storable || loaded) ? new Place(store, accesses, storable) : null;
    }

    private void promote(Loop loop, List<Place> places) {
        var variables = new Variables(body);
        var slots = new ArrayList<Variables.Slot>();
        var placeOf = new HashMap<Integer, Integer>();
        boolean sinks = false;
        for (Place place : places) {
            for (int i = 0; i < place.accesses.size(); i++) {
                placeOf.put(place.accesses.get(i), slots.size());
            }
            Type type = body.accessType(place.store);
            slots.add(variables.add(type));
            int first =
                    builder.before(body.last(loop.preheader))
                            .load(type, right(place.store), body.alignment(place.store));
            body.setMetadata(first, sharedType(place));
            variables.write(slots.getLast(), loop.preheader, first);
            sinks |= place.sinks;
        }
        for (int i = 0; sinks && i < exits.size(); i += 2) {
            int exit = body.splitEdge(exits.get(i), exits.get(i + 1));
            for (int j = 0; j < places.size(); j++) {
                storeAtExit(places.get(j), variables, slots.get(j), exit);
            }
        }
        for (int value : loop.instructions()) {
            Integer index = placeOf.get(value);
            if (index != null && is(value, Op.LOAD)) {
                aliasing().forgetUsers(value);
                body.replace(value, variables.read(slots.get(index), body.block(value)));
            } else if (index != null) {
                variables.write(slots.get(index), body.block(value), left(value));
                if (places.get(index).sinks) {
                    body.remove(value);
                }
            }
        }
        variables.finish();
        reshaped(loop);
    }

    private void storeAtExit(Place place, Variables variables, Variables.Slot slot, int exit) {
        if (place.sinks) {
            routine.bindings().forget(aliasing().of(place.store).object);
            int store =
                    builder.before(body.last(exit))
                            .store(
                                    variables.read(slot, exit),
                                    right(place.store),
                                    body.alignment(place.store));
            body.setMetadata(store, sharedType(place));
        }
    }

    private Attachments sharedType(Place place) {
        for (int i = 0; i < place.accesses.size(); i++) {
            if (body.metadata(place.accesses.get(i)).get("tbaa")
                    != body.metadata(place.store).get("tbaa")) {
                return Attachments.NONE;
            }
        }
        return Pointers.typeOnly(body, place.store);
    }
}
