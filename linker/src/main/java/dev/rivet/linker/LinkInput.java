package dev.rivet.linker;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ElfFile;
import java.nio.file.Path;

/// One item of a link, with the positional flags that were in force for it.
public record LinkInput(Source source, Mode mode) {
    /// Where the item comes from.
    public sealed interface Source {}

    /// An object or a shared object in memory.
    public record Elf(ElfFile file) implements Source {}

    public record Members(Archive archive) implements Source {}

    /// An object, shared object, archive or linker script, whichever the file holds.
    public record File(Path path) implements Source {}

    /// A file that follows `-b binary`: raw data.
    public record RawData(Path path) implements Source {}

    /// `--just-symbols=FILE`: the addresses of a linked file's symbols, without its contents.
    public record Symbols(Path path) implements Source {}

    /// `-lNAME`, or `-l:FILE`.
    public record Library(String name) implements Source {}

    /// `-T FILE`, looked for in the library folders too.
    public record ScriptFile(Path path) implements Source {}

    /// A linker script in memory, as `-T` would give it.
    public record Script(SourceFile text) implements Source {}

    /// `--whole-archive`, `--as-needed` and `-Bstatic`.
    public record Mode(boolean wholeArchive, boolean asNeeded, boolean staticOnly) {
        public static final Mode DEFAULT = new Mode(false, false, false);
        public static final Mode STATIC = new Mode(false, false, true);
    }

    public static LinkInput of(ElfFile file) {
        return new LinkInput(new Elf(file), Mode.DEFAULT);
    }

    public static LinkInput of(Archive archive) {
        return new LinkInput(new Members(archive), Mode.DEFAULT);
    }

    public static LinkInput of(Path path) {
        return new LinkInput(new File(path), Mode.DEFAULT);
    }

    /// The archive `libNAME.a`, from [LinkOptions#LIBRARY_PATHS].
    public static LinkInput staticLibrary(String name) {
        return new LinkInput(new Library(name), Mode.STATIC);
    }

    public static LinkInput script(Path path) {
        return new LinkInput(new ScriptFile(path), Mode.DEFAULT);
    }

    public static LinkInput script(SourceFile text) {
        return new LinkInput(new Script(text), Mode.DEFAULT);
    }
}
