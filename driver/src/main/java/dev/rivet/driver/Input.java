package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.core.io.InputFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/// One file of a program, in memory.
///
/// @param name what diagnostics call it; includes are found beside it
public record Input(String name, Kind kind, byte[] bytes) {
    /// How many leading bytes [#kindOf] looks at.
    public static final int MAGIC_LENGTH = 20;

    private static final int ELF_TYPE_OFFSET = 16;
    private static final int ET_REL = 1;

    /// What a file holds.
    public enum Kind {
        IR,
        ASSEMBLY,
        /// C, C++ or assembly with `#include`, which a clang on `PATH` turns into IR or assembly.
        CLANG,
        OBJECT,
        ARCHIVE,
        EXECUTABLE;

        public boolean isText() {
            return this == IR || this == ASSEMBLY || this == CLANG;
        }
    }

    public static Input ir(String text) {
        return new Input("input.ll", Kind.IR, text.getBytes(UTF_8));
    }

    public static Input assembly(String text) {
        return new Input("input.s", Kind.ASSEMBLY, text.getBytes(UTF_8));
    }

    public static Input read(Path file) {
        try {
            return of(file.toString(), InputFiles.read(file));
        } catch (IOException e) {
            throw RivetException.of("cannot read", file, e);
        }
    }

    /// An input of the kind that its first bytes show, or else its name.
    public static Input of(String name, byte[] bytes) {
        Optional<Kind> kind = kindOf(name, bytes);
        if (kind.isEmpty()) {
            throw new RivetException(
                    Location.of(name),
                    "cannot tell what kind of file this is",
                    "rivet takes .ll, .bc, .s, .S, .c and .cpp files, and RISC-V objects, archives and"
                            + " executables");
        }
        return new Input(name, kind.get(), bytes);
    }

    public static Optional<Kind> kindOf(String name, byte[] start) {
        String magic = new String(start, 0, Math.min(start.length, MAGIC_LENGTH), ISO_8859_1);
        if (magic.startsWith("\177ELF")) {
            boolean object = magic.length() == MAGIC_LENGTH && start[ELF_TYPE_OFFSET] == ET_REL;
            return Optional.of(object ? Kind.OBJECT : Kind.EXECUTABLE);
        }
        if (Bitcode.hasMagic(start)) {
            return Optional.of(Kind.IR);
        }
        if (magic.startsWith("!<arch>\n") || magic.startsWith("!<thin>\n")) {
            return Optional.of(Kind.ARCHIVE);
        }
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "ll", "bc" -> Optional.of(Kind.IR);
            case "s", "asm" -> Optional.of(Kind.ASSEMBLY);
            case "c", "cpp", "cc", "cxx", "S" -> Optional.of(Kind.CLANG);
            default -> Optional.empty();
        };
    }

    public SourceFile source() {
        return new SourceFile(name, bytes);
    }
}
