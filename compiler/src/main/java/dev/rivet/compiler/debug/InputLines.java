package dev.rivet.compiler.debug;

import dev.rivet.assembler.Sink;
import dev.rivet.assembler.object.LineTable;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.ir.IrModule;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/// Writes a line table that points into the IR's own text. In a merged module, positions run
/// through the texts of its origins, one after another.
public final class InputLines {
    private static final int NOWHERE = -1;

    private final Sink sink;

    /// The position at which each line of all the texts starts.
    private final int[] lineStarts;

    /// For each text, the index there of its first line.
    private final int[] firstLines;

    private int current;

    public InputLines(IrModule module, Sink sink) {
        this.sink = sink;
        List<IrModule> origins = module.header().origins();
        List<IrModule> texts = origins.isEmpty() ? List.of(module) : origins;
        firstLines = new int[texts.size()];
        var starts = IntStream.builder();
        for (int file = 0, base = 0, lines = 0; file < texts.size(); file++) {
            byte[] bytes = texts.get(file).source().bytes();
            firstLines[file] = lines;
            for (int at = 0; at < bytes.length; at++) {
                if (at == 0 || bytes[at - 1] == '\n') {
                    starts.add(base + at);
                    lines++;
                }
            }
            base += bytes.length;
            sink.sourceFile(file + 1, new LineTable.File("", texts.get(file).source().name(), ""));
        }
        lineStarts = starts.build().toArray();
    }

    /// What to call before each of the function's instructions.
    public IntConsumer start(MachineFunction function) {
        SourceMap sources = function.sources;
        current = Integer.MIN_VALUE;
        return i -> moveTo(sources == null ? NOWHERE : floor(lineStarts, sources.position(i)));
    }

    private void moveTo(int index) {
        if (index != current) {
            current = index;
            int file = Math.max(0, floor(firstLines, index));
            int line = index == NOWHERE ? 0 : 1 + index - firstLines[file];
            sink.location(new LineTable.Position(file + 1, line, 0, LineTable.IS_STATEMENT, 0, 0));
        }
    }

    /// The index of the last element that is at most `value`, or [#NOWHERE].
    private static int floor(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found < 0 ? ~found - 1 : found;
    }
}
