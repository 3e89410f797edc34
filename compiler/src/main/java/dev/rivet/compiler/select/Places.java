package dev.rivet.compiler.select;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.mir.Place;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/// Carries the [Place] of each load and store from before legalisation to selection.
public final class Places {
    /// Knows nothing.
    public static final Places UNKNOWN = new Places(0);

    private final @Nullable Place[] places;

    /// The locals that have lifetimes, and so may come to share a slot.
    private final BitSet marked = new BitSet();

    private boolean markedEscapes;

    private Places(int values) {
        places = new Place[values];
    }

    public static Places find(Body body) {
        var found = new Places(body.valueCount());
        var aliasing = new Aliasing(body);
        for (int value = 0; value < found.places.length; value++) {
            if (body.op(value) == Op.LIFETIME_START && body.block(value) != NONE) {
                found.mark(body.operand(value, 0), aliasing);
            }
        }
        boolean shares = found.marked.cardinality() > 1;
        for (int value = 0; value < found.places.length; value++) {
            Op op = body.op(value);
            if ((op == Op.LOAD || op == Op.STORE) && body.block(value) != NONE) {
                Access access = aliasing.of(value);
                boolean shared = shares && found.mayBeMarked(body, access.object);
                found.places[value] = new Place(access, shared);
            }
        }
        return found;
    }

    private void mark(int local, Aliasing aliasing) {
        if (!marked.get(local)) {
            marked.set(local);
            markedEscapes |= aliasing.escapes(local);
        }
    }

    private boolean mayBeMarked(Body body, int object) {
        return switch (body.op(object)) {
            case GLOBAL, PARAMETER -> false;
            case ALLOCA -> marked.get(object);
            case LOAD, CALL, INVOKE, INTTOPTR, EXTRACTVALUE -> markedEscapes;
            default -> true;
        };
    }

    /// Null for an access that is new, or that has since grown to take in its neighbour.
    @Nullable Place of(Body body, int access) {
        Place place = access < places.length ? places[access] : null;
        long bytes = body.accessType(access).bits() / Byte.SIZE;
        return place != null && bytes <= place.access().size ? place : null;
    }
}
