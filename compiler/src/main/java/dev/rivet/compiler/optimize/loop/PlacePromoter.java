package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.edit.Variables;
import dev.rivet.compiler.ssa.Frequencies;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attachments;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Keeps in a register a place in memory that one loop alone updates, and stores it on the way out.
final class PlacePromoter extends Editor {
    private final LoopSurvey survey;
    private final Loop loop;
    private final Aliasing aliasing;
    private final Frequencies frequencies;

    PlacePromoter(Routine routine, LoopSurvey survey, Aliasing aliasing, Frequencies frequencies) {
        super(routine);
        this.survey = survey;
        this.loop = survey.loop;
        this.aliasing = aliasing;
        this.frequencies = frequencies;
    }

    /// Returns whether it promoted any, which may add blocks.
    boolean run() {
        var tried = new HashSet<Integer>();
        var promoted = new ArrayList<Place>();
        for (int i = 0; i < survey.writers.size(); i++) {
            int store = survey.writers.get(i);
            if (isPlain(store, Op.STORE)
                    && loop.isInvariant(right(store))
                    && tried.add(right(store))) {
                Place place = examine(store);
                if (place != null) {
                    promoted.add(place);
                }
            }
        }
        if (!promoted.isEmpty()) {
            promote(promoted);
        }
        return !promoted.isEmpty();
    }

    /// The loads and stores of one address in the loop.
    ///
    /// @param sinks whether the stores go too
    /// @param type the `!tbaa` of the accesses that take their place
    private record Place(int store, IntList accesses, boolean sinks, Attachments type) {}

    private @Nullable Place examine(int store) {
        var accesses = new IntList();
        var others = new IntList();
        for (IntList list : List.of(survey.readers, survey.writers)) {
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
        Access access = aliasing.of(store);
        boolean loadable = Pointers.isLoadable(body, right(store), store);
        boolean storable = loadable && access.isPrivate() && is(access.object, Op.ALLOCA);
        boolean stored = false;
        boolean loaded = false;
        boolean typed = true;
        for (int i = 0; i < accesses.size(); i++) {
            int value = accesses.get(i);
            boolean certain = survey.firstStop == NONE && survey.alwaysRuns(body.block(value));
            loadable |= certain;
            stored |= certain && is(value, Op.STORE);
            loaded |=
                    is(value, Op.LOAD)
                            && frequencies.of(body.block(value)) > frequencies.of(loop.preheader);
            typed &= body.metadata(value).get("tbaa") == body.metadata(store).get("tbaa");
        }
        access = typed ? access : access.untyped();
        storable |= stored;
        // If no store need run, the memory that gets its value back may hold another type.
        Access sunk = stored ? access : access.untyped();
        for (int i = 0; i < others.size() && loadable; i++) {
            int other = others.get(i);
            loadable = !aliasing.mayWrite(other, access);
            storable =
                    storable
                            && !aliasing.mayRead(other, sunk)
                            && (stored || !aliasing.mayWrite(other, sunk));
        }
        for (int i = 0; i < survey.exits.size(); i += 2) {
            storable &= hasPlainEdges(survey.exits.get(i));
        }
        storable &= !survey.exits.isEmpty();
        Attachments type =
                typed && (stored || !storable) ? Pointers.typeOnly(body, store) : Attachments.NONE;
        return loadable && (storable || loaded) ? new Place(store, accesses, storable, type) : null;
    }

    private void promote(List<Place> places) {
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
            body.setMetadata(first, place.type);
            variables.write(slots.getLast(), loop.preheader, first);
            sinks |= place.sinks;
        }
        for (int i = 0; sinks && i < survey.exits.size(); i += 2) {
            int exit = body.splitEdge(survey.exits.get(i), survey.exits.get(i + 1));
            for (int j = 0; j < places.size(); j++) {
                storeAtExit(places.get(j), variables, slots.get(j), exit);
            }
        }
        for (int value : loop.instructions()) {
            Integer index = placeOf.get(value);
            if (index != null && is(value, Op.LOAD)) {
                aliasing.forgetUsers(value);
                body.replace(value, variables.read(slots.get(index), body.block(value)));
            } else if (index != null) {
                variables.write(slots.get(index), body.block(value), left(value));
                if (places.get(index).sinks) {
                    body.remove(value);
                }
            }
        }
        variables.finish();
    }

    private void storeAtExit(Place place, Variables variables, Variables.Slot slot, int exit) {
        if (place.sinks) {
            routine.bindings().forget(aliasing.of(place.store).object);
            int store =
                    builder.before(body.last(exit))
                            .store(
                                    variables.read(slot, exit),
                                    right(place.store),
                                    body.alignment(place.store));
            body.setMetadata(store, place.type);
        }
    }
}
