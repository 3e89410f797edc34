package dev.rivet.compiler.debug;

import dev.rivet.assembler.Sink;
import dev.rivet.assembler.object.LineTable;
import org.jspecify.annotations.Nullable;

/// The line table of a compilation unit, which the assembler writes.
///
/// @param label is at its start
/// @param own null for the one table that assembly text can describe
record Lines(String label, Sink sink, @Nullable LineTable own) {
    void file(int number, LineTable.File file) {
        if (own == null) {
            sink.sourceFile(number, file);
        } else {
            own.defineFile(number, file);
        }
    }

    void row(LineTable.Position position) {
        if (own == null) {
            sink.location(position);
        } else {
            own.add(position);
        }
    }

    /// The next function may be another unit's.
    void endFunction() {
        if (own != null) {
            own.endSequence();
        }
    }
}
