package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// Where the source variables of one body are.
///
/// A *state* is a list of bindings whose subjects do not overlap. It never changes, and many
/// instructions share it. Leaving a binding out is always safe, so that is what each limit does.
public final class Bindings {
    static final List<Binding> NOTHING = List.of();

    /// The most bindings in a state.
    private static final int MAX_STATE = 256;

    /// The steps that may be spent on one function, apart from passes over it that are few.
    private static final long MAX_WORK = 1L << 25;

    final Body body;

    /// The values that some state names.
    final BitSet named = new BitSet();

    /// The variables that are in memory.
    private final List<Binding> declarations = new ArrayList<>();

    private final BitSet forgotten = new BitSet();

    /// By location. Each of these is a copy that only this function has.
    private final Map<Node, List<Binding>> states = new HashMap<>();

    private long work;

    // What [#setState] was last given, and made of it.
    private @Nullable Node lastLocation;
    private @Nullable Node lastCopy;

    /// None at all.
    public Bindings(Body body) {
        this.body = body;
    }

    /// Takes all the records out of `body`.
    public static Bindings takeFrom(Body body) {
        var bindings = new Bindings(body);
        if (!body.debugTrail().isEmpty()) {
            body.debugTrail().follow();
            new RecordTaker(bindings).run();
        }
        return bindings;
    }

    /// Gives the body its records again.
    public void restore() {
        if (!isEmpty()) {
            new RecordWriter(this).run();
        }
    }

    boolean isEmpty() {
        return states.isEmpty() && declarations.isEmpty();
    }

    /// Whether this much more work is within the limit.
    boolean affords(long steps) {
        boolean fits = work + steps <= MAX_WORK;
        work += fits ? steps : 0;
        return fits;
    }

    /// The same, for work that must leave half for what matters more.
    boolean canSpare(long steps) {
        return work + steps <= MAX_WORK / 2 && affords(steps);
    }

    /// The memory of `alloca` no longer holds its variable at all times.
    public void forget(int alloca) {
        if (alloca != NONE && !declarations.isEmpty()) {
            forgotten.set(alloca);
        }
    }

    public void forgetAll() {
        declarations.clear();
        states.clear();
        named.clear();
    }

    void declare(Binding declaration) {
        declarations.add(declaration);
    }

    /// Those that still hold, each with its current value.
    List<Binding> declarations() {
        var holding = new ArrayList<Binding>();
        for (Binding declaration : declarations) {
            Binding current = declaration.current(body);
            if (current != null
                    && current.number() == null
                    && !forgotten.get(declaration.value())
                    && !forgotten.get(objectOf(current.value()))) {
                holding.add(current);
            }
        }
        return holding;
    }

    /// Drops the declarations whose addresses are computed in these blocks.
    void undeclare(BitSet blocks) {
        List<Binding> holding = affords(declarations.size()) ? declarations() : NOTHING;
        declarations.clear();
        for (Binding declaration : holding) {
            int block = body.block(declaration.value());
            if (block == NONE || !blocks.get(block)) {
                declarations.add(declaration);
            }
        }
    }

    private int objectOf(int address) {
        int object = address;
        while (body.op(object) == Op.GETELEMENTPTR && body.operand(object, 0) != object) {
            object = body.operand(object, 0);
        }
        return object;
    }

    /// Null if the instruction has no location.
    @Nullable List<Binding> stateAt(int instruction) {
        Node location = body.debugLocation(instruction);
        return location == null ? null : states.getOrDefault(location, NOTHING);
    }

    /// Gives the instruction a copy of its location that has this state.
    @SuppressWarnings("ReferenceEquality") // equal states need not share a location
    void setState(int instruction, List<Binding> state) {
        Node location = body.debugLocation(instruction);
        if (location == null || states.getOrDefault(location, NOTHING) == state) {
            return;
        }
        List<Binding> last = states.get(lastCopy);
        for (int k = 0; last != state && k < state.size(); k++) {
            if (state.get(k).value() != NONE) {
                named.set(state.get(k).value());
            }
        }
        if (location != lastLocation || last != state) {
            var copy = new Node();
            copy.define(location.kind(), false, location.keys(), location.operands());
            states.put(copy, state);
            lastLocation = location;
            lastCopy = copy;
        }
        body.setDebugLocation(instruction, lastCopy);
    }

    /// `state`, after `subject` is given `binding`, or is lost if that is null.
    static List<Binding> assigned(List<Binding> state, Subject subject, @Nullable Binding binding) {
        var next = new ArrayList<Binding>(state.size() + 1);
        for (Binding old : state) {
            if (!old.subject().overlaps(subject)) {
                next.add(old);
            }
        }
        add(next, binding);
        return next;
    }

    /// Adds to a state that is being made.
    static void add(List<Binding> state, @Nullable Binding binding) {
        if (binding != null && state.size() < MAX_STATE) {
            state.add(binding);
        }
    }

    /// The bindings of two states that have different subjects.
    static List<Binding> joined(List<Binding> first, List<Binding> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first.isEmpty() ? second : first;
        }
        var both = new ArrayList<>(first);
        both.addAll(second.subList(0, Math.min(second.size(), MAX_STATE - first.size())));
        return both;
    }

    /// The same for `copy`, whose instructions have this body's locations.
    ///
    /// @param values gives `NONE` for what the copy lacks
    public Bindings translate(Body copy, IntUnaryOperator values) {
        var translated = new Bindings(copy);
        if (isEmpty()) {
            return translated;
        }
        copy.debugTrail().follow();
        translated.work = work;
        var translation = new Translation(body, values, UnaryOperator.identity());
        for (Binding declaration : declarations()) {
            Binding moved = translation.of(declaration);
            if (moved != null) {
                translated.declare(moved);
            }
        }
        for (int value = 0; value < copy.valueCount(); value++) {
            List<Binding> state = states.get(copy.debugLocation(value));
            if (state != null && copy.block(value) != NONE) {
                translated.setState(value, translation.of(state));
            }
        }
        return translated;
    }
}
