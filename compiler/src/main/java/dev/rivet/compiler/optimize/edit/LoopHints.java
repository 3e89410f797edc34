package dev.rivet.compiler.optimize.edit;

import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The `!llvm.loop` node on the branch that closes a loop, which lists its properties.
///
/// A branch may close an inner loop and an outer one. Its node is then the inner loop's.
public final class LoopHints {
    public static final String KIND = "llvm.loop";

    public static final String NO_UNROLLING = "llvm.loop.unroll.disable";
    public static final String VECTORIZED = "llvm.loop.isvectorized";

    private static final String MUST_PROGRESS = "llvm.loop.mustprogress";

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

    /// Whether it has a property. Debug information alone also makes a node.
    public static boolean any(Body body, int terminator) {
        for (Metadata operand : properties(body, terminator)) {
            if (operand instanceof Metadata.Node property && property.kind().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /// Takes back each loop's promise to end. Passes merge branches and loops in many ways, and
    /// would hand it on to a loop that is endless on purpose.
    public static void allowEndless(Body body) {
        for (int block = body.entry(); block != Body.NONE; block = body.nextBlock(block)) {
            int terminator = body.last(block);
            if (get(body, terminator, MUST_PROGRESS) != null) {
                var kept = new ArrayList<Metadata>();
                for (Metadata operand : properties(body, terminator)) {
                    if (!(operand instanceof Metadata.Node node && isNamed(node, MUST_PROGRESS))) {
                        kept.add(operand);
                    }
                }
                set(body, terminator, kept);
            }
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
        if (properties.isEmpty()) {
            remove(body, terminator);
            return;
        }
        var loop = new Metadata.Node();
        var operands = new ArrayList<>(properties);
        operands.addFirst(loop);
        loop.define("", true, List.of(), operands);
        attach(body, terminator, loop);
    }

    /// Moves the properties to another terminator, unless that has its own.
    public static void move(Body body, int from, int to) {
        Metadata.Node loop = body.metadata(from).get(KIND);
        if (loop != null) {
            remove(body, from);
            if (!any(body, to)) {
                attach(body, to, loop);
            }
        }
    }

    public static void remove(Body body, int terminator) {
        body.setMetadata(terminator, body.metadata(terminator).without(KIND));
    }

    private static void attach(Body body, int terminator, Metadata.Node loop) {
        body.setMetadata(terminator, body.metadata(terminator).without(KIND).with(KIND, loop));
    }
}
