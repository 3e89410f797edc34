package dev.rivet.conformance.relax;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Section;
import dev.rivet.core.io.TemporaryFolder;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.Tool;
import dev.rivet.linker.LinkArguments;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkResult;
import dev.rivet.linker.Linker;
import dev.rivet.linker.Placement;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.host.Streams;
import dev.rivet.simulator.machine.Limits;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/// Checks a link: the image against its inputs and, where it can run, against an unrelaxed link.
public final class RelaxVerifier {
    /// Each of the two runs stops here.
    private static final long MAX_INSTRUCTIONS = 2_000_000_000L;

    private static final Duration MAX_TIME = Duration.ofSeconds(20);
    private static final int LIMIT_STATUS = 124;

    /// An image, and where its input sections went.
    ///
    /// @param assigned symbols that a script set, so that no object's definition of them counts
    public record Link(Executable image, List<Placement> placements, Set<String> assigned) {
        public static Link of(LinkResult result) {
            return new Link(
                    result.executable(),
                    result.placements(),
                    Set.copyOf(result.reassignedSymbols()));
        }
    }

    /// @param failure why it could not be linked or started, or empty
    private record Run(int status, long outputChecksum, String failure) {}

    private record Checked(Report report, Run run) {}

    private RelaxVerifier() {}

    /// Links with `linker`, or with rivet if that is null, and checks the result.
    ///
    /// @param arguments the linker's; any `-o` and `-Map` among them are overridden
    /// @param run whether also to run the program, relaxed and unrelaxed
    /// @throws RivetException if the link fails
    public static Report verify(@Nullable Tool linker, List<String> arguments, boolean run) {
        Link relaxed = link(linker, arguments);
        if (!run) {
            return check(relaxed, arguments);
        }
        Executable image = relaxed.image;
        if (image.interpreter() != null || (image.entry() == 0 && image.isPositionIndependent())) {
            Report report = check(relaxed, arguments);
            report.note("not run: it needs a dynamic loader");
            return report;
        }
        var unrelaxed = new ArrayList<>(arguments);
        unrelaxed.add("--no-relax");
        return Parallel.both(
                () -> attempt(() -> link(linker, unrelaxed).image),
                () -> new Checked(check(relaxed, arguments), attempt(() -> image)),
                (before, checked) -> {
                    compareRuns(before, checked.run, checked.report);
                    return checked.report;
                });
    }

    /// Checks an image against the inputs that were placed in it.
    ///
    /// @param arguments the linker's, for the `--wrap` and `--defsym` that a map may not show
    public static Report check(Link link, List<String> arguments) {
        var report = new Report();
        var image = new Image(link.image);
        var pieces = new ArrayList<Piece>();
        var frameTables = new ArrayList<Piece>();
        for (Placement placement : link.placements) {
            Section output = outputSection(image, placement);
            if (isRebuilt(placement)
                    || (output == null
                            && (placement.size() == 0
                                    || !placement.section().has(Elf.SHF_ALLOC)))) {
                continue;
            } else if (output == null) {
                report.undecided(
                        Location.of(placement.file().name()),
                        "the image has no section '" + placement.outputSection() + "'");
                continue;
            }
            var piece = new Piece(placement, output, image, report);
            if (placement.section().name().equals(".eh_frame")) {
                frameTables.add(piece);
                piece.aligned = piece.input.length <= 4; // Only a marker, or the terminator.
            } else {
                new Aligner(piece, image, report).align();
            }
            pieces.add(piece);
        }
        Set<String> assigned = symbolsOf("defsym", arguments);
        assigned.addAll(link.assigned);
        var symbols =
                new Symbols(
                        image,
                        link.placements,
                        pieces,
                        symbolsOf("wrap", arguments),
                        assigned,
                        report);
        var data = new DataChecker(image, symbols, report);
        var paired = new HashMap<ObjectFile, Set<Integer>>();
        for (Piece piece : pieces) {
            if (piece.aligned) {
                Liveness.findPaired(
                        piece, paired.computeIfAbsent(piece.file, _ -> new HashSet<>()));
            }
        }
        for (Piece piece : pieces) {
            Cancellation.check();
            if (piece.aligned) {
                new CodeChecker(piece, image, symbols, report).check();
                new Liveness(piece, paired.getOrDefault(piece.file, Set.of()), image, report)
                        .check();
                data.check(piece);
            }
        }
        var frames = new FrameChecker(image, symbols, data, report);
        frameTables.stream().mapToLong(table -> table.address).min().ifPresent(frames::index);
        frameTables.forEach(frames::check);
        frames.checkSearchTable();
        symbols.checkOutput();
        return report;
    }

    private static @Nullable Section outputSection(Image image, Placement placement) {
        Section named = image.file.section(placement.outputSection());
        boolean loaded = placement.section().has(Elf.SHF_ALLOC);
        return named == null && loaded && placement.size() == 0
                ? image.sectionAt(
                        image.loadedSections().stream().mapToLong(Section::address).min().orElse(0))
                : named;
    }

    /// Linkers merge these, or write them afresh. References to merged constants are checked by
    /// what they find.
    private static boolean isRebuilt(Placement placement) {
        Section section = placement.section();
        return (section.has(Elf.SHF_MERGE) && placement.file().relocations(section).size() == 0)
                || section.type() == Elf.SHT_RISCV_ATTRIBUTES
                || section.type() == Elf.SHT_RELA
                || section.name().equals(".note.gnu.property");
    }

    /// Links with `linker`, or with rivet if that is null.
    public static Link link(@Nullable Tool linker, List<String> arguments) {
        if (linker == null) {
            LinkArguments parsed = LinkArguments.parse(arguments);
            if (parsed.options().get(LinkOptions.OUTPUT_KIND)
                    == LinkOptions.OutputKind.RELOCATABLE) {
                throw new RivetException(
                        Location.NONE, "-r does not relax, so there is nothing to verify");
            }
            return Link.of(Linker.link(parsed.inputs(), parsed.options()));
        }
        try (var folder = new TemporaryFolder()) {
            return linkIn(folder, linker, arguments);
        }
    }

    private static Link linkIn(TemporaryFolder folder, Tool linker, List<String> arguments) {
        Path image = folder.resolve("image");
        Path map = folder.resolve("map");
        var words = new ArrayList<>(arguments);
        words.addAll(List.of("-o", image.toString(), "-Map", map.toString()));
        Tool.Outcome outcome = linker.run(words, new byte[0]);
        if (outcome.status() != 0) {
            throw new RivetException(
                    Location.of(linker.program().toString()),
                    "the link failed\n" + outcome.errors().strip());
        }
        return MapFile.read(
                SourceFile.read(map),
                Executable.read("the output", SourceFile.read(image).bytes()));
    }

    /// The name that starts the value of each use of a long option.
    private static Set<String> symbolsOf(String option, List<String> arguments) {
        var names = new HashSet<String>();
        for (int i = 0; i < arguments.size(); i++) {
            String[] parts = arguments.get(i).split("=", 2);
            if (parts[0].matches("--?" + option)
                    && (parts.length == 2 || i + 1 < arguments.size())) {
                String value = parts.length == 2 ? parts[1] : arguments.get(i + 1);
                names.add(value.split("=", 2)[0].strip());
            }
        }
        return names;
    }

    private static Run attempt(Supplier<Executable> program) {
        try {
            return run(program.get());
        } catch (RivetException e) {
            return new Run(0, 0, e.diagnostics().getFirst().message());
        }
    }

    private static void compareRuns(Run before, Run after, Report report) {
        String failure = before.failure.isEmpty() ? after.failure : before.failure;
        String statuses =
                "status " + after.status + " relaxed, and " + before.status + " unrelaxed";
        if (!failure.isEmpty()) {
            report.note("not run: " + failure);
        } else if (before.status == LIMIT_STATUS) {
            report.note("runs not compared: the unrelaxed program did not finish");
        } else if (before.equals(after)) {
            report.note("ran the same relaxed and unrelaxed, with status " + after.status);
        } else if (before.status != 0 && after.status == 0) {
            report.note("runs not compared: it succeeds only when relaxed (" + statuses + ")");
        } else if (before.status != after.status) {
            report.fault(Location.NONE, "the program ends with " + statuses);
        } else {
            report.undecided(
                    Location.NONE,
                    "the two runs print different text, as they would if it shows addresses");
        }
    }

    private static Run run(Executable program) {
        var output = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C());
        var streams = new Streams(InputStream.nullInputStream(), output, output);
        Limits limits = Limits.DEFAULT.withInstructions(MAX_INSTRUCTIONS).withTimeout(MAX_TIME);
        RunResult result =
                Simulator.run(
                        program,
                        RunOptions.builder()
                                .streams(streams)
                                .limits(limits)
                                .virtualClock(true)
                                .build());
        return new Run(result.status(), output.getChecksum().getValue(), "");
    }
}
