package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.ResponseFiles;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.core.archive.Archive;
import dev.rivet.core.archive.ArchiveEditor;
import dev.rivet.core.archive.ArchiveWriter;
import dev.rivet.core.archive.ArchiveWriter.Entry;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Bitcode;
import dev.rivet.driver.lto.Lto;
import dev.rivet.driver.lto.ModuleCompiler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;

/// `rivet ar`: GNU ar's job, with its key letters.
final class ArCommand extends Command {
    private static final String OPERATIONS = "dmpqrtx";

    /// `D` is what rivet always does. `u` asks to skip older files, but members have no dates.
    private static final String MODIFIERS = "abcDiPsSTuv";

    private final Deque<String> words = new ArrayDeque<>();
    private String keys = "";
    private String position = "";
    private Path path = Path.of("");
    private boolean thin;

    ArCommand() {
        // The grammar is not picocli's, so this serves only the help.
        options.operands(
                "KEYS [POSITION] ARCHIVE [FILE...]",
                "0..*",
                "KEYS is one of r (replace or add), q (append), d (delete), m (move), t (list),"
                        + " p (print), x (extract) and s (index), with any of: c (create"
                        + " quietly), v (verbose), S (no index), T (thin), P (match whole"
                        + " paths), a and b (after or before the member POSITION), D, u.");
        options.examples("rivet ar rcs libutil.a a.o b.o", "rivet ar tv libutil.a");
    }

    @Override
    List<String> prepare(List<String> arguments) {
        if (arguments.contains("--help") || arguments.contains("--version")) {
            return List.of(arguments.contains("--help") ? "--help" : "--version");
        }
        words.addAll(arguments);
        return List.of();
    }

    @Override
    int run(Console console) {
        char operation = parse(console);
        boolean creates = !Files.exists(path) && (operation == 'r' || operation == 'q');
        Archive archive = creates ? null : Archive.open(path);
        if (archive != null && has('T') && !archive.isThin() && !archive.members().isEmpty()) {
            throw new RivetException(Location.of(path.toString()), "this is not a thin archive");
        }
        thin = has('T') || (archive != null && archive.isThin());
        if (archive != null && "ptx".indexOf(operation) >= 0) {
            read(operation, archive, console);
            return 0;
        }
        var editor = new ArchiveEditor(archive);
        edit(operation, editor, console);
        byte[] bytes = ArchiveWriter.write(editor.entries(), thin, !has('S'), ArCommand::symbolsOf);
        console.output(path.toString(), List.copyOf(words)).write(bytes);
        if (creates && !has('c')) {
            console.err().println("rivet ar: creating " + path);
        }
        return 0;
    }

    /// Takes the keys and the archive from `words`, and returns the operation.
    private char parse(Console console) {
        List<String> expanded = ResponseFiles.expand(List.copyOf(words), console);
        words.clear();
        words.addAll(expanded);
        while (!words.isEmpty()
                && (words.peek().startsWith("-") || operations().isEmpty())
                && !isIndexOnly()) {
            String word = words.remove();
            if (word.equals("--plugin")) {
                next("a plugin");
            } else if (!word.startsWith("--plugin=")) {
                addKeys(word.equals("--thin") ? "T" : word.substring(word.startsWith("-") ? 1 : 0));
            }
        }
        String operations = operations();
        if (operations.length() > 1 || (operations.isEmpty() && !has('s'))) {
            throw usage("give exactly one of the operations d, m, p, q, r, s, t and x");
        }
        position = has('a') || has('b') || has('i') ? next("a member to give the position") : "";
        path = Path.of(next("an archive"));
        return operations.isEmpty() ? 's' : operations.charAt(0);
    }

    private boolean isIndexOnly() {
        return has('s') && !words.getFirst().startsWith("-");
    }

    private void addKeys(String letters) {
        for (int i = 0; i < letters.length(); i++) {
            if ((OPERATIONS + MODIFIERS).indexOf(letters.charAt(i)) < 0) {
                throw usage("unknown or unsupported key '" + letters.charAt(i) + "'");
            }
        }
        keys += letters;
    }

    private String operations() {
        var found = new StringBuilder();
        OPERATIONS.chars().filter(key -> has((char) key)).forEach(found::appendCodePoint);
        return found.toString();
    }

    private boolean has(char key) {
        return keys.indexOf(key) >= 0;
    }

    private String next(String what) {
        if (words.isEmpty()) {
            throw usage("expected " + what);
        }
        return words.remove();
    }

    private static RivetException usage(String message) {
        return new RivetException(Location.NONE, message, "'rivet ar --help' lists the keys");
    }

    private void edit(char operation, ArchiveEditor editor, Console console) {
        var entries = new ArrayList<Entry>();
        for (String file : words) {
            if (operation == 'r' || operation == 'q') {
                entries.add(new Entry(memberName(file), console.read(file)));
            } else if (operation != 's') {
                entries.add(editor.remove(indexOf(editor, file)));
            }
        }
        List<Entry> inserted = operation == 'r' ? editor.replace(entries) : entries;
        if (operation != 'd') {
            int at =
                    position.isEmpty()
                            ? editor.size()
                            : indexOf(editor, position) + (has('a') ? 1 : 0);
            editor.insert(at, inserted);
        }
        for (Entry entry : has('v') ? entries : List.<Entry>of()) {
            boolean added = (operation == 'r' && inserted.contains(entry)) || operation == 'q';
            console.print((added ? 'a' : operation) + " - " + entry.name() + "\n");
        }
    }

    private int indexOf(ArchiveEditor editor, String file) {
        int index = editor.indexOf(memberName(file));
        if (index < 0) {
            throw missing(file);
        }
        return index;
    }

    private RivetException missing(String file) {
        return new RivetException(
                Location.of(path.toString()), "there is no member '" + file + "'");
    }

    /// A thin archive names its members from its own folder.
    private String memberName(String file) {
        Path member = Path.of(file);
        if (thin && !member.isAbsolute()) {
            Path folder = path.toAbsolutePath().normalize().resolveSibling("");
            return folder.relativize(member.toAbsolutePath().normalize()).toString();
        }
        return thin || has('P') ? file : String.valueOf(member.getFileName());
    }

    private void read(char operation, Archive archive, Console console) {
        var wanted = new LinkedHashSet<String>();
        words.forEach(file -> wanted.add(memberName(file)));
        var unseen = new LinkedHashSet<>(wanted);
        for (Archive.Member member : archive.members()) {
            if (wanted.isEmpty() || wanted.contains(member.name())) {
                unseen.remove(member.name());
                switch (operation) {
                    case 't' -> console.print(listing(archive, member));
                    case 'p' -> console.print(archive.contents(member));
                    default -> extract(archive, member, console);
                }
            }
        }
        if (!unseen.isEmpty()) {
            throw missing(unseen.getFirst());
        }
    }

    private String listing(Archive archive, Archive.Member member) {
        String name = thin ? archive.path(member).toString() : member.name();
        var permissions = new StringBuilder();
        for (int bit = 8; bit >= 0; bit--) {
            permissions.append((member.mode() >> bit & 1) == 0 ? '-' : "xwr".charAt(bit % 3));
        }
        return has('v') ? "%s %7d %s\n".formatted(permissions, member.size(), name) : name + "\n";
    }

    /// Whatever a member is called, it is written in the working folder only.
    private void extract(Archive archive, Archive.Member member, Console console) {
        if (thin) {
            throw new RivetException(
                    Location.of(archive.name()), "a thin archive holds nothing to extract");
        }
        String name = member.name().substring(member.name().lastIndexOf('/') + 1);
        if (name.isEmpty() || name.equals(".") || name.equals("..")) {
            throw new RivetException(
                    Location.of(archive.name()), "'" + member.name() + "' is not a file name");
        }
        console.output("./" + name, List.of(archive.name())).write(archive.contents(member));
        if (has('v')) {
            console.print("x - " + name + "\n");
        }
    }

    private static byte[] symbolsOf(Entry entry) {
        if (!Bitcode.hasMagic(entry.contents())) {
            return entry.contents();
        }
        return new ModuleCompiler(CompileOptions.DEFAULT, Lto.NONE, false, null)
                .standIn(entry.name(), entry.contents())
                .bytes();
    }
}
