package dev.rivet.assembler.parse;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.util.IntList;
import java.util.Arrays;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// A text that is being read: a file, or the expansion of a macro.
final class Input {
    /// A line of some file, as a preprocessor's `# 12 "a.S"` or a debugger wants it.
    record Line(String file, int number) {}

    /// The text, which ends in a newline so that no scan has to test for its end.
    final byte[] bytes;

    private final String name;
    private final @Nullable Input caller;
    private final int callOffset;
    private final TreeMap<Integer, @Nullable Line> markers = new TreeMap<>();
    private int @Nullable [] lineStarts;

    Input(SourceFile file) {
        this(file.name(), withLineFeeds(file.bytes()), null, 0);
    }

    /// If lines end in a lone carriage return, the first comment would hide the rest of the file.
    private static byte[] withLineFeeds(byte[] text) {
        for (byte b : text) {
            if (b == '\n') {
                return text;
            }
        }
        byte[] copy = text.clone();
        for (int i = 0; i < copy.length; i++) {
            copy[i] = copy[i] == '\r' ? (byte) '\n' : copy[i];
        }
        return copy;
    }

    /// Text that the statement at `callOffset` of `caller` expands to.
    Input(byte[] text, Input caller, int callOffset) {
        this(caller.name, text, caller, callOffset);
    }

    private Input(String name, byte[] text, @Nullable Input caller, int callOffset) {
        boolean ended = text.length > 0 && text[text.length - 1] == '\n';
        this.bytes = ended ? text : Arrays.copyOf(text, text.length + 1);
        this.bytes[bytes.length - 1] = '\n';
        this.name = name;
        this.caller = caller;
        this.callOffset = callOffset;
    }

    String name() {
        return name;
    }

    /// Says that the line which starts at `offset` is really `line`, or with null, itself.
    void mark(int offset, @Nullable Line line) {
        markers.put(offset, line);
    }

    /// The source line that `offset` comes from. In an expansion, that is the line of its use.
    Line line(int offset) {
        if (caller != null) {
            return caller.line(callOffset);
        }
        Integer start = markers.floorKey(offset);
        Line marked = start == null ? null : markers.get(start);
        if (start == null || marked == null) {
            return new Line(name, lineIndex(offset) + 1);
        }
        return new Line(marked.file, marked.number + lineIndex(offset) - lineIndex(start));
    }

    Location locate(int offset, int length) {
        int at = Math.min(offset, bytes.length - 1);
        int index = lineIndex(at);
        int start = lineStarts()[index];
        byte[] text = Arrays.copyOfRange(bytes, start, lineStarts()[index + 1]);
        Location within = new SourceFile(name, text).locate(at - start, length);
        Line line = line(at);
        return new Location(
                line.file, line.number, within.column(), within.width(), within.sourceLine());
    }

    private int lineIndex(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found : -found - 2;
    }

    private int[] lineStarts() {
        if (lineStarts == null) {
            var starts = new IntList();
            starts.add(0);
            for (int i = 0; i < bytes.length; i++) {
                if (bytes[i] == '\n') {
                    starts.add(i + 1);
                }
            }
            lineStarts = starts.toArray();
        }
        return lineStarts;
    }
}
