package dev.rivet.compiler.debug;

import dev.rivet.assembler.object.LineTable;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import org.jspecify.annotations.Nullable;

/// Writes a function's rows of the line table, as its instructions go by.
final class LineRows {
    private final Lines lines;
    private final SourceFiles files;
    private final Listing listing;
    private @Nullable Node location;
    private int file;
    private int line;
    private int column;
    private boolean isStatement = true;
    private boolean inPrologue = true;

    LineRows(Lines lines, SourceFiles files, Listing listing, Node subprogram) {
        this.lines = lines;
        this.files = files;
        this.listing = listing;
        file = files.of(subprogram);
        line = field(subprogram, Di.number(subprogram, "scopeLine") == 0 ? "line" : "scopeLine");
        write(LineTable.IS_STATEMENT);
    }

    /// A debugger breaks and steps only at statements: where a line starts, in its proper place.
    void before(int step) {
        Node next = listing.location(step);
        boolean startsBlock = listing.startsBlock(step);
        if (listing.isPrologue(step)
                || (next == location && next != null && !startsBlock && isStatement)) {
            return;
        }
        int nextFile = next == null ? file : files.of(Di.node(next, "scope"));
        int nextLine = field(next, "line");
        int nextColumn = field(next, "column");
        boolean isNewLine = nextFile != file || nextLine != line;
        boolean canStop =
                nextLine != 0
                        && (listing.isInPlace(step) || (startsBlock && listing.place(step) >= 0));
        boolean stops = canStop && (isNewLine || startsBlock || !isStatement || inPrologue);
        location = next;
        if (isNewLine || stops || nextColumn != column) {
            file = nextFile;
            line = nextLine;
            column = nextColumn;
            isStatement = stops || (isStatement && !isNewLine);
            write(!stops ? 0 : LineTable.IS_STATEMENT | (inPrologue ? LineTable.PROLOGUE_END : 0));
            inPrologue &= !stops;
        }
    }

    private void write(int flags) {
        lines.row(new LineTable.Position(file, line, column, flags, 0, 0));
    }

    private static int field(@Nullable Node node, String key) {
        return Math.clamp(Di.number(node, key), 0, Integer.MAX_VALUE);
    }
}
