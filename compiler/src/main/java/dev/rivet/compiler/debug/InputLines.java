package dev.rivet.compiler.debug;

import dev.rivet.assembler.Sink;
import dev.rivet.assembler.object.LineTable;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.core.diag.SourceFile;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/// Writes a line table that points into the IR's own text.
public final class InputLines {
    private static final int FILE = 1;

    private final Sink sink;
    private final int[] lineEnds;
    private int line = -1;

    public InputLines(SourceFile text, Sink sink) {
        this.sink = sink;
        byte[] bytes = text.bytes();
        lineEnds = IntStream.range(0, bytes.length).filter(i -> bytes[i] == '\n').toArray();
        sink.sourceFile(FILE, new LineTable.File("", text.name(), ""));
    }

    /// What to call before each of the function's instructions.
    public IntConsumer start(MachineFunction function) {
        SourceMap sources = function.sources;
        line = -1;
        return i -> moveTo(sources == null ? -1 : sources.position(i));
    }

    private void moveTo(int position) {
        int found = Arrays.binarySearch(lineEnds, position);
        int next = position < 0 ? 0 : 1 + (found < 0 ? ~found : found);
        if (next != line) {
            line = next;
            sink.location(new LineTable.Position(FILE, line, 0, LineTable.IS_STATEMENT, 0, 0));
        }
    }
}
