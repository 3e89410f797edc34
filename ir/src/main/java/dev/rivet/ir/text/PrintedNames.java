package dev.rivet.ir.text;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Names;
import dev.rivet.ir.Type;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A different name, or the next number, for each value and block of one function.
final class PrintedNames {
    private final @Nullable String[] values;
    private final @Nullable String[] blocks;
    private final Set<String> taken = new HashSet<>();
    private final boolean byIndex;
    private int nextNumber;

    /// @param byIndex whether an unnamed value or block shows its index, which an edit elsewhere
    ///   does not change
    PrintedNames(Body body, boolean byIndex) {
        this.byIndex = byIndex;
        values = new String[body.valueCount()];
        blocks = new String[body.blockCount()];
        for (int i = 0; i < body.parameterCount(); i++) {
            values[body.parameter(i)] = fresh(body.name(body.parameter(i)), "v", body.parameter(i));
        }
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            blocks[block] = fresh(body.blockName(block), "b", block);
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                if (body.type(value) != Type.VOID) {
                    values[value] = fresh(body.name(value), "v", value);
                }
            }
        }
    }

    private String fresh(@Nullable String wanted, String prefix, int index) {
        if (wanted != null && taken.add(wanted)) {
            return Names.quote(wanted);
        }
        return byIndex ? prefix + index : Integer.toString(nextNumber++);
    }

    /// A dump of a broken function should still print, so a removed value gets a name too.
    String value(int value) {
        return values[value] == null ? "%removed." + value : "%" + values[value];
    }

    /// Without the `%`.
    String block(int block) {
        String name = blocks[block];
        return name == null ? "removed." + block : name;
    }
}
