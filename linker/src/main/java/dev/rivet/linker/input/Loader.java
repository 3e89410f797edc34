package dev.rivet.linker.input;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.util.Parallel;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.SharedFile;
import dev.rivet.linker.script.Place;
import dev.rivet.linker.script.ScriptParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Finds and opens the inputs, and hands each to the resolver or the script parser.
public final class Loader {
    private static final int MAGIC_SIZE = 8;
    private static final int MAX_SCRIPT_DEPTH = 16;
    private static final int MANY_FILES = 8;

    /// A few scripts that each name the next many times would take for ever to read.
    private static final int MAX_SCRIPT_MEBIBYTES = 16;

    /// What reading a script costs beyond its text, so that empty ones are limited too.
    private static final int SCRIPT_COST = 1024;

    private final Link link;
    private final Resolver resolver;
    private final List<String> folders = new ArrayList<>();
    private final Map<Path, LinkInput.Source> opened;
    private final StandIns standIns;

    /// The files that descriptions of output sections name.
    private final Map<String, Place> required = new LinkedHashMap<>();

    /// A library that was not found in its turn, but that a later `SEARCH_DIR` may lead to; and, to
    /// keep their order, all that follow it but scripts.
    private final List<Runnable> postponed = new ArrayList<>();

    private boolean hasAllFolders;
    private int scriptDepth;
    private long scriptBytes;

    public Loader(Link link, Resolver resolver, StandIns standIns) {
        this.link = link;
        this.standIns = standIns;
        opened = standIns.opened;
        this.resolver = resolver;
        for (String folder : link.options.get(LinkOptions.LIBRARY_PATHS)) {
            folders.add(underSysroot(folder));
        }
    }

    public void load(List<LinkInput> inputs) {
        for (String definition : link.options.get(LinkOptions.DEFINITIONS)) {
            parseScript(SourceFile.of("--defsym", definition + ";"));
        }
        for (Path path : link.options.get(LinkOptions.VERSION_SCRIPTS)) {
            link.script.versions.parse(readText(path));
        }
        openAhead(inputs);
        for (LinkInput input : inputs) {
            Cancellation.check();
            add(input.source(), input.mode(), "");
        }
        Path fallback = link.options.get(LinkOptions.DEFAULT_SCRIPT).orElse(null);
        if (fallback != null && !link.script.hasSections) {
            addScript(fallback, LinkInput.Mode.DEFAULT);
        }
        hasAllFolders = true;
        for (Runnable input : postponed) {
            input.run();
        }
        if (!required.isEmpty()) {
            addRequiredFiles();
        }
    }

    /// GNU ld manual, Input Section Basics. An object in any folder answers to its own name.
    private void addRequiredFiles() {
        for (InputFile file : link.files) {
            String path = file.memberName();
            for (int start = 0; start >= 0; start = path.indexOf('/', start + 1)) {
                required.remove(path.substring(start == 0 ? 0 : start + 1));
            }
        }
        var read = new HashSet<>(link.pathsRead);
        for (var entry : List.copyOf(required.entrySet())) {
            if (read.add(find(entry.getKey(), entry.getValue()).toString())) {
                addNamedFile(entry.getKey(), LinkInput.Mode.DEFAULT, entry.getValue());
            }
        }
    }

    private void addNamedFile(String name, LinkInput.Mode mode, Place place) {
        Path path = find(name, place);
        link.script.foundFiles.put(name, path.toString());
        addFile(path, mode, name);
    }

    private Path find(String name, Place place) {
        Path found = name.isEmpty() ? null : search(name, Path.of(place.file().name()));
        if (found == null) {
            throw place.error("cannot find '" + name + "'");
        }
        return found;
    }

    /// Reading is independent for each file, unlike resolving.
    private void openAhead(List<LinkInput> inputs) {
        var paths = new ArrayList<Path>();
        for (LinkInput input : inputs) {
            if (input.source() instanceof LinkInput.File file) {
                paths.add(file.path());
            }
        }
        if (paths.size() >= MANY_FILES) {
            Parallel.forEach(paths.size(), link.threads(), () -> index -> open(paths.get(index)));
        }
    }

    @SuppressWarnings("IfChainToSwitch") // a switch on types is slow to start
    private void add(LinkInput.Source source, LinkInput.Mode mode, String sharedName) {
        if (source instanceof LinkInput.File file) {
            addFile(file.path(), mode, file.path().toString());
        } else if (source instanceof LinkInput.Library library) {
            addLibrary(library, mode);
        } else if (source instanceof LinkInput.ScriptFile file) {
            addScript(file.path(), mode);
        } else if (source instanceof LinkInput.Script script) {
            parseScript(charged(script.text()), mode);
        } else if (isPostponing()) {
            postponed.add(() -> add(source, mode, sharedName));
        } else if (source instanceof LinkInput.Members members) {
            resolver.addArchive(members.archive(), mode.wholeArchive());
        } else if (source instanceof LinkInput.Elf elf) {
            addElf(elf.file(), mode, sharedName.isEmpty() ? elf.file().name() : sharedName);
        } else if (source instanceof LinkInput.RawData data) {
            link.noteRead(data.path());
            int xlen =
                    link.files.isEmpty()
                            ? link.options.get(LinkOptions.XLEN)
                            : link.files.getFirst().elf.xlen();
            resolver.addObject(WrappedInputs.ofData(data.path(), xlen));
        } else {
            Path path = ((LinkInput.Symbols) source).path();
            link.noteRead(path);
            resolver.addObject(WrappedInputs.ofSymbols(Executable.read(path)));
        }
    }

    private boolean isPostponing() {
        return !hasAllFolders && !postponed.isEmpty();
    }

    private void addScript(Path path, LinkInput.Mode mode) {
        Path found = search(path.toString(), null);
        parseScript(readText(found == null ? path : found), mode);
    }

    private void addFile(Path path, LinkInput.Mode mode, String sharedName) {
        link.noteRead(path);
        add(open(path), mode, sharedName);
    }

    private void addElf(ElfFile file, LinkInput.Mode mode, String sharedName) {
        if (file instanceof ObjectFile object) {
            resolver.addObject(standIns.of(object));
        } else if (file.type() != Elf.ET_DYN) {
            throw new RivetException(Location.of(file.name()), "an executable cannot be an input");
        } else if (mode.staticOnly() || link.kind == OutputKind.RELOCATABLE) {
            throw new RivetException(
                    Location.of(file.name()), "a shared object cannot be linked statically");
        } else {
            resolver.addShared(new SharedFile((Executable) file, sharedName), mode.asNeeded());
        }
    }

    private LinkInput.Source open(Path path) {
        LinkInput.Source source = opened.get(path);
        if (source == null) {
            source = identify(path);
            opened.put(path, source);
        }
        return source;
    }

    private LinkInput.Source identify(Path path) {
        if (canBeMappedAsArchive(path)) {
            return new LinkInput.Members(Archive.open(path));
        }
        String name = path.toString();
        byte[] bytes = ElfFile.load(path);
        if (Elf.hasMagic(bytes)) {
            return new LinkInput.Elf(ElfFile.parse(name, bytes));
        }
        if (Archive.hasMagic(ByteBuffer.wrap(bytes))) {
            return new LinkInput.Members(Archive.read(name, bytes));
        }
        if (Bitcode.hasMagic(bytes)) {
            return new LinkInput.Elf(standIns.of(name, bytes));
        }
        var text = new SourceFile(name, bytes);
        for (byte character : text.bytes()) {
            if (character == 0) {
                throw new RivetException(
                        Location.of(path.toString()), "not an object, an archive or a script");
            }
        }
        return new LinkInput.Script(text);
    }

    private static boolean canBeMappedAsArchive(Path path) {
        if (!Files.isRegularFile(path)) {
            return false; // peeking into a pipe would use up its bytes
        }
        try (InputStream in = Files.newInputStream(path)) {
            return Archive.hasMagic(ByteBuffer.wrap(in.readNBytes(MAGIC_SIZE)));
        } catch (IOException e) {
            throw RivetException.of("cannot read", path, e);
        }
    }

    private void addLibrary(LinkInput.Library library, LinkInput.Mode mode) {
        String name = library.name();
        List<String> candidates =
                name.startsWith(":")
                        ? List.of(name.substring(1))
                        : mode.staticOnly()
                                ? List.of("lib" + name + ".a")
                                : List.of("lib" + name + ".so", "lib" + name + ".a");
        for (String folder : folders) {
            for (String candidate : candidates) {
                Path path = Path.of(folder, candidate);
                if (Files.isRegularFile(path)) {
                    addFile(path, mode, String.valueOf(path.getFileName()));
                    return;
                }
            }
        }
        if (hasAllFolders) {
            throw new RivetException(
                    Location.NONE,
                    "cannot find -l" + name,
                    "add the folder that holds " + String.join(" or ", candidates) + " with -L");
        }
        postponed.add(() -> addLibrary(library, mode));
    }

    /// Looks in the working folder, beside the script `from`, and in the library folders.
    private @Nullable Path search(String name, @Nullable Path from) {
        var candidates = new ArrayList<>(List.of(Path.of(underSysroot(name))));
        if (from != null) {
            String sysroot = link.options.get(LinkOptions.SYSROOT);
            if (name.startsWith("/") && !sysroot.isEmpty() && isInside(from, Path.of(sysroot))) {
                candidates.addFirst(Path.of(sysroot, name));
            }
            candidates.add(from.resolveSibling(name));
        }
        for (String folder : folders) {
            candidates.add(Path.of(folder).resolve(name));
        }
        for (Path candidate : candidates) {
            if (Files.exists(candidate)) {
                return candidate;
            }
        }
        return null;
    }

    private static boolean isInside(Path file, Path folder) {
        return file.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize());
    }

    private String underSysroot(String path) {
        int prefix = path.startsWith("=") ? 1 : path.startsWith("$SYSROOT") ? 8 : 0;
        return prefix == 0 ? path : link.options.get(LinkOptions.SYSROOT) + path.substring(prefix);
    }

    /// Reads a script, and notes that the link depends on it.
    public SourceFile readText(Path path) {
        link.noteRead(path);
        return charged(SourceFile.read(path));
    }

    private SourceFile charged(SourceFile script) {
        scriptBytes += script.bytes().length + SCRIPT_COST;
        if (scriptBytes > MAX_SCRIPT_MEBIBYTES << 20) {
            throw new RivetException(
                    Location.of(script.name()),
                    "the scripts of this link come to more than " + MAX_SCRIPT_MEBIBYTES + " MiB",
                    "a script counts each time that it is read");
        }
        return script;
    }

    public void parseScript(SourceFile text) {
        parseScript(text, LinkInput.Mode.DEFAULT);
    }

    private void parseScript(SourceFile text, LinkInput.Mode mode) {
        if (++scriptDepth > MAX_SCRIPT_DEPTH) {
            throw new RivetException(
                    Location.of(text.name()),
                    "scripts name each other more than " + MAX_SCRIPT_DEPTH + " deep");
        }
        ScriptParser.parse(text, link.script, new ScriptHost(mode));
        scriptDepth--;
    }

    private final class ScriptHost implements ScriptParser.Host {
        private final LinkInput.Mode mode;

        ScriptHost(LinkInput.Mode mode) {
            this.mode = mode;
        }

        @Override
        public SourceFile include(String name, Place place) {
            return readText(find(name, place));
        }

        @Override
        public void addInput(String name, boolean asNeeded, Place place) {
            var own =
                    new LinkInput.Mode(
                            mode.wholeArchive(), asNeeded || mode.asNeeded(), mode.staticOnly());
            if (name.startsWith("-l")) {
                add(new LinkInput.Library(name.substring(2)), own, "");
            } else {
                addNamedFile(name, own, place);
            }
        }

        @Override
        public void addFirstInput(String name, Place place) {
            if (isPostponing()) {
                postponed.add(() -> addFirstInput(name, place));
                return;
            }
            int index = link.files.size();
            addNamedFile(name, mode, place);
            if (index < link.files.size()) {
                InputFile first = link.files.remove(index);
                link.files.addFirst(first);
                link.chunks.sort(
                        (a, b) -> Boolean.compare(b.origin() == first, a.origin() == first));
            }
        }

        @Override
        public void requireInput(String name, Place place) {
            required.putIfAbsent(name, place);
        }

        /// What a script defines is not taken from an archive.
        @Override
        public void define(String symbol) {
            link.intern(symbol).scripted = true;
        }

        @Override
        public void addSearchFolder(String folder) {
            if (link.options.get(LinkOptions.SCRIPT_PATHS)) {
                folders.add(underSysroot(folder));
            }
        }
    }
}
