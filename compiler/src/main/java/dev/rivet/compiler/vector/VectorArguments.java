package dev.rivet.compiler.vector;

import dev.rivet.ir.Type;
import java.util.List;

/// Hands out vector registers to arguments or results: the psABI's "Standard Vector Calling
/// Convention Variant".
public final class VectorArguments {
    /// No register is left, so the value goes by reference.
    public static final int IN_MEMORY = -1;

    private static final int FIRST = 8;
    private static final int END = 24;

    private int taken;

    /// The number of the first register for a value of a type from [Groups].
    public int next(Type type) {
        if (type.equals(Groups.MASK) && (taken & 1) == 0) {
            taken |= 1;
            return 0;
        }
        int width = Groups.width(type);
        for (int first = FIRST; first + width <= END; first += Groups.size(type)) {
            int wanted = ((1 << width) - 1) << first;
            if ((taken & wanted) == 0) {
                taken |= wanted;
                return first;
            }
        }
        return IN_MEMORY;
    }

    /// Takes registers for all the parts of one value, or for none.
    public boolean takeAll(List<Type> parts) {
        int before = taken;
        for (Type part : parts) {
            if (next(part) == IN_MEMORY) {
                taken = before;
                return false;
            }
        }
        return true;
    }
}
