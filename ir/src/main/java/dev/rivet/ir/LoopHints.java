package dev.rivet.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The `!llvm.loop` node on the branch that closes a loop, which lists its properties.
///
/// A branch may close an inner loop and an outer one, which may be endless on purpose. Its node is
/// then the inner loop's: it never moves with the outer one, and no longer promises an end once the
/// branch has lost an edge.
public final class LoopHints {
    public static final String KIND = "llvm.loop";
    public static final String MUST_PROGRESS = "llvm.loop.mustprogress";
    public static final String NO_UNROLLING = "llvm.loop.unroll.disable";
    public static final String VECTORIZED = "llvm.loop.isvectorized";

    private LoopHints() {}

    /// The operands of the property `name` after its name; null if the loop lacks it.
    public static @Nullable List<Metadata> get(Body body, int terminator, String name) {
        Metadata.Node loop = body.metadata(terminator).get(KIND);
        for (Metadata operand : loop == null ? List.<Metadata>of() : loop.operands()) {
            if (operand instanceof Metadata.Node property && isNamed(property, name)) {
                return property.operands().subList(1, property.operands().size());
            }
        }
        return null;
    }

    private static boolean isNamed(Metadata.Node property, String name) {
        return !property.operands().isEmpty()
                && property.operands().getFirst() instanceof Metadata.Text text
                && text.text().equals(name);
    }

    /// Takes back the promise that the loop ends, and keeps its other properties.
    public static void allowEndless(Body body, int terminator) {
        if (get(body, terminator, MUST_PROGRESS) != null) {
            List<Metadata> kept = properties(body, terminator);
            kept.removeIf(
                    operand ->
                            operand instanceof Metadata.Node property
                                    && isNamed(property, MUST_PROGRESS));
            set(body, terminator, kept);
        }
    }

    public static void markUnrolled(Body body, int terminator) {
        add(body, terminator, new Metadata.Text(NO_UNROLLING));
    }

    public static void markVectorized(Body body, int terminator) {
        add(
                body,
                terminator,
                new Metadata.Text(VECTORIZED),
                new Metadata.Value(new Constant.Int(Type.I32, 1)));
    }

    private static void add(Body body, int terminator, Metadata... property) {
        List<Metadata> properties = properties(body, terminator);
        properties.add(Metadata.Node.tuple(List.of(property)));
        set(body, terminator, properties);
    }

    private static List<Metadata> properties(Body body, int terminator) {
        Metadata.Node loop = body.metadata(terminator).get(KIND);
        var properties = new ArrayList<Metadata>(loop == null ? List.of() : loop.operands());
        properties.remove(loop);
        return properties;
    }

    public static void set(Body body, int terminator, List<Metadata> properties) {
        var loop = new Metadata.Node();
        var operands = new ArrayList<>(properties);
        operands.addFirst(loop);
        loop.define("", true, List.of(), operands);
        attach(body, terminator, loop);
    }

    /// Moves the properties to another terminator, in place of its own.
    public static void move(Body body, int from, int to) {
        Metadata.Node loop = body.metadata(from).get(KIND);
        if (loop != null) {
            remove(body, from);
            attach(body, to, loop);
        }
    }

    public static void remove(Body body, int terminator) {
        body.setMetadata(terminator, body.metadata(terminator).without(KIND));
    }

    private static void attach(Body body, int terminator, Metadata.Node loop) {
        body.setMetadata(terminator, body.metadata(terminator).without(KIND).with(KIND, loop));
    }
}
