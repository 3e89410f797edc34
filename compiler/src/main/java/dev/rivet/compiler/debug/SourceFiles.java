package dev.rivet.compiler.debug;

import dev.rivet.assembler.object.LineTable;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Numbers source files, and tells the assembler of each as it is first named.
final class SourceFiles {
    private static final int MD5_DIGITS = 32;

    /// The number of the file that was compiled.
    final int primary;

    private final Lines lines;
    private final boolean hasDigests;
    private final String folder;
    private final Map<Node, Integer> byNode = new HashMap<>();
    private final Map<String, Integer> byPath = new HashMap<>();

    SourceFiles(Lines lines, int version, @Nullable Node compiled) {
        this.lines = lines;
        hasDigests = version >= 5;
        primary = version >= 5 ? 0 : 1;
        folder = Di.text(compiled, "directory");
        number(describe(compiled));
    }

    /// The number of the file of a scope, a type or a variable.
    int of(@Nullable Node owner) {
        Node file = Di.is(owner, "DIFile") ? owner : Di.node(owner, "file");
        return file == null ? primary : byNode.computeIfAbsent(file, _ -> number(describe(file)));
    }

    private int number(LineTable.File file) {
        int next = primary + byPath.size();
        Integer known = byPath.putIfAbsent(path(file), next);
        if (known == null) {
            lines.file(
                    next,
                    next == 0 ? new LineTable.File(folder, file.name(), file.digest()) : file);
        }
        return known == null ? next : known;
    }

    private String path(LineTable.File file) {
        String parent = file.folder().isEmpty() ? folder : file.folder();
        String path = file.name().startsWith("/") ? file.name() : parent + "/" + file.name();
        return path.replace("/./", "/");
    }

    /// A name without a folder is relative to the unit's.
    private LineTable.File describe(@Nullable Node file) {
        String name = Di.text(file, "filename");
        String directory = Di.text(file, "directory");
        String digest = Di.text(file, "checksum");
        boolean isMd5 = digest.length() == MD5_DIGITS;
        for (int i = 0; isMd5 && i < MD5_DIGITS; i++) {
            isMd5 = HexFormat.isHexDigit(digest.charAt(i));
        }
        return new LineTable.File(
                directory.equals(folder) || name.startsWith("/") ? "" : directory,
                name.isEmpty() ? "<unknown>" : name,
                hasDigests && isMd5 ? digest : "");
    }
}
