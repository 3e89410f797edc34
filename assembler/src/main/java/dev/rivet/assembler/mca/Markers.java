package dev.rivet.assembler.mca;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// The comments with which llvm-mca's users mark code, such as `# LLVM-MCA-BEGIN name`. Each
/// becomes a label, so that the assembler reports it in its place among the instructions.
final class Markers {
    private static final String LABEL = ".Lmca.marker.";
    private static final Pattern COMMENT =
            Pattern.compile(
                    "^([^\"#\\n]*+)#[ \\t]*+LLVM-MCA-(BEGIN|END|RISCV-LMUL|RISCV-SEW)\\b(.*)",
                    Pattern.MULTILINE | Pattern.UNIX_LINES);

    /// @param offset where it is in the file
    record Marker(String kind, String argument, int offset) {}

    /// The text to assemble. Its lines have the numbers that they had.
    final SourceFile labelled;

    private final SourceFile original;
    private final List<Marker> markers = new ArrayList<>();

    Markers(SourceFile source) {
        original = source;
        // One character for each byte, so that offsets hold and no encoding is assumed.
        Matcher comment = COMMENT.matcher(new String(source.bytes(), ISO_8859_1));
        String text =
                comment.replaceAll(
                        found -> {
                            String argument =
                                    new String(found.group(3).getBytes(ISO_8859_1), UTF_8);
                            markers.add(new Marker(found.group(2), argument.strip(), found.end(1)));
                            return "$1;" + LABEL + (markers.size() - 1) + ":";
                        });
        labelled = new SourceFile(source.name(), text.getBytes(ISO_8859_1));
    }

    boolean hasRegions() {
        return markers.stream().anyMatch(marker -> marker.kind().equals("BEGIN"));
    }

    /// The marker that `label` stands for, if any.
    @Nullable Marker find(String label) {
        String number = label.startsWith(LABEL) ? label.substring(LABEL.length()) : "";
        int index = number.matches("\\d{1,9}") ? Integer.parseInt(number) : markers.size();
        return index < markers.size() ? markers.get(index) : null;
    }

    RivetException error(Marker marker, String message) {
        return new RivetException(original.locate(marker.offset(), Integer.MAX_VALUE), message);
    }
}
