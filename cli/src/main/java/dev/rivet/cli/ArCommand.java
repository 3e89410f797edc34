package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.ArArguments;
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
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/// `rivet ar`: GNU ar's job, with its key letters.
final class ArCommand extends Command {
    private List<String> words = List.of();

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
        words = arguments;
        return List.of();
    }

    @Override
    int run(Console console) {
        new Job(new ArArguments(ResponseFiles.expand(words, console)), console).run();
        return 0;
    }

    /// One operation on one archive.
    private static final class Job {
        private final ArArguments given;
        private final Console console;
        private final Path path;
        private boolean thin;

        Job(ArArguments given, Console console) {
            this.given = given;
            this.console = console;
            path = given.archive;
        }

        void run() {
            char operation = given.operation;
            boolean creates = !Files.exists(path) && (operation == 'r' || operation == 'q');
            Archive archive = creates ? null : Archive.open(path);
            if (archive != null
                    && given.has('T')
                    && !archive.isThin()
                    && !archive.members().isEmpty()) {
                throw new RivetException(
                        Location.of(path.toString()), "this is not a thin archive");
            }
            thin = given.has('T') || (archive != null && archive.isThin());
            if (archive != null && "ptx".indexOf(operation) >= 0) {
                read(operation, archive);
                return;
            }
            var editor = new ArchiveEditor(archive);
            edit(operation, editor);
            byte[] bytes =
                    ArchiveWriter.write(
                            editor.entries(), thin, !given.has('S'), ArCommand::symbolsOf);
            console.output(path.toString(), given.files).write(bytes);
            if (creates && !given.has('c')) {
                console.err().println("rivet ar: creating " + path);
            }
        }

        private void edit(char operation, ArchiveEditor editor) {
            var entries = new ArrayList<Entry>();
            for (String file : given.files) {
                if (operation == 'r' || operation == 'q') {
                    entries.add(new Entry(memberName(file), console.read(file)));
                } else if (operation != 's') {
                    entries.add(editor.remove(indexOf(editor, file)));
                }
            }
            List<Entry> inserted = operation == 'r' ? editor.replace(entries) : entries;
            if (operation != 'd') {
                int at =
                        given.position.isEmpty()
                                ? editor.size()
                                : indexOf(editor, given.position) + (given.has('a') ? 1 : 0);
                editor.insert(at, inserted);
            }
            for (Entry entry : given.has('v') ? entries : List.<Entry>of()) {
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
            return thin || given.has('P') ? file : String.valueOf(member.getFileName());
        }

        private void read(char operation, Archive archive) {
            var wanted = new LinkedHashSet<String>();
            given.files.forEach(file -> wanted.add(memberName(file)));
            var unseen = new LinkedHashSet<>(wanted);
            for (Archive.Member member : archive.members()) {
                if (wanted.isEmpty() || wanted.contains(member.name())) {
                    unseen.remove(member.name());
                    switch (operation) {
                        case 't' -> console.print(listing(archive, member));
                        case 'p' -> console.print(archive.contents(member));
                        default -> extract(archive, member);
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
            return given.has('v')
                    ? "%s %7d %s\n".formatted(permissions, member.size(), name)
                    : name + "\n";
        }

        /// Whatever a member is called, it is written in the working folder only.
        private void extract(Archive archive, Archive.Member member) {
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
            if (given.has('v')) {
                console.print("x - " + name + "\n");
            }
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
