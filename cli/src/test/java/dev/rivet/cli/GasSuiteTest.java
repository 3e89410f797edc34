package dev.rivet.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Runs the RISC-V tests of GNU as, from Debian's binutils-source, through `rivet as`. A test that
/// expects an error must be refused, at the same lines. Any other must give the instructions and
/// relocations that GNU as of the same version gives.
class GasSuiteTest {
    private static final String ARCHIVE = "/usr/src/binutils/binutils-2.40.tar.xz";
    private static final String FOLDER = "binutils-2.40/gas/testsuite/gas/riscv";

    /// The tests of what rivet does not have: big-endian machines, Q, Zqinx, H, Svinval, T-Head's
    /// extensions, and `sfence.vm` from version 1.9 of the privileged manual.
    private static final Pattern OUTSIDE =
            Pattern.compile(
                    "float16-be|fmv.x.q.*|zqinx|zhinx|fp-zfh-insns|.*-(rv(32|64)iq.*|q|h)|h-ext.*"
                            + "|s[ms]stateen-csr(-s)?|svinval|x-thead.*|attribute-14e");

    /// In this section of `mapping.s`, GNU as leaves too little padding for any linker.
    private static final String UNLINKABLE = ".text.relax.align";

    /// Here GNU as 2.40 lets a last `.option arch` change the ABI of the whole file. The test is
    /// about its attributes, so it is given the ABI that the code was written for.
    private static final Map<String, List<String>> EXTRA_OPTIONS =
            Map.of("option-arch-02", List.of("-mabi=lp64"));

    /// This is refused before the line at which GNU as notices.
    private static final String REFUSED_SOONER = "mabi-fail-rv32i-lp64";

    /// What GNU as takes when it is given no ISA.
    private static final String DEFAULT_ISA = "-march=rv64g";

    private static final int SINGLE_FLOAT = 2;

    private static final Pattern ERROR_LINE = Pattern.compile("(?im)\\.s:(\\d+):(?:\\d+:)? error");

    private static final Set<RelocationType> BRANCHES =
            Set.of(
                    RelocationType.BRANCH,
                    RelocationType.JAL,
                    RelocationType.RVC_BRANCH,
                    RelocationType.RVC_JUMP);

    @TempDir static Path scratch = Path.of("");

    @BeforeAll
    static void unpack() {
        Peers.run("tar", "-xJf", ARCHIVE, "-C", scratch, FOLDER);
    }

    @Test
    void everyTestWithinRivetsExtensionsPasses() throws IOException {
        var failures = new ArrayList<String>();
        int run = 0;
        try (Stream<Path> files = Files.list(scratch.resolve(FOLDER))) {
            for (Path test :
                    files.filter(file -> file.toString().endsWith(".d")).sorted().toList()) {
                String name = test.getFileName().toString().replaceFirst("\\.d$", "");
                if (!OUTSIDE.matcher(name).matches()) {
                    run++;
                    failure(test, name).ifPresent(reason -> failures.add(name + ": " + reason));
                }
            }
        }
        assertThat(String.join("\n", failures)).isEmpty();
        assertThat(run).isEqualTo(197);
    }

    @Test
    void theSectionThatDiffersLinksOnlyAsRivetWritesIt() {
        Path source = scratch.resolve(FOLDER).resolve("mapping.s");
        Path object = scratch.resolve("mapping.o");
        Path linked = scratch.resolve("mapping");
        List<Object> link =
                List.of(
                        "riscv64-linux-gnu-ld",
                        "-melf32lriscv",
                        "--unique=" + UNLINKABLE,
                        object,
                        "-o",
                        linked);
        Peers.run("riscv64-linux-gnu-as", source, "-o", object);
        assertThat(Peers.attempt(link).stderr())
                .contains(UNLINKABLE + "+0x2): 6 bytes required for alignment to 8-byte boundary");

        Cli.run("as", source, "-o", object);
        Peers.run(link);
        Executable file = Executable.read(linked);
        // li a0, 1; padding to 8 bytes; li a0, 2
        assertThat(file.contents(requireNonNull(file.section(UNLINKABLE))))
                .asHexString()
                .isEqualTo("0545" + "010013000000" + "13052000");
    }

    @Test
    void rareDirectivesMeanWhatTheyDoInGnuAs() {
        Path source = Project.ROOT.resolve("tests/link/directives.s");
        Path ours = scratch.resolve("ours.o");
        Path theirs = scratch.resolve("theirs.o");
        Cli.run("as", DEFAULT_ISA, source, "-o", ours);
        Peers.run("riscv64-linux-gnu-as", DEFAULT_ISA, source, "-o", theirs);
        ObjectFile object = ObjectFile.read(ours);
        assertThat(code(object, object)).isEqualTo(code(ObjectFile.read(theirs), object));
    }

    private Optional<String> failure(Path test, String name) {
        String script = Project.read(test);
        Path source = test.resolveSibling(setting(script, "source").orElse(name + ".s"));
        var arguments =
                new ArrayList<>(
                        Stream.of(setting(script, "as").orElse("").split("\\s+"))
                                .filter(word -> !word.isEmpty())
                                .toList());
        arguments.addFirst(DEFAULT_ISA);
        arguments.addAll(EXTRA_OPTIONS.getOrDefault(name, List.of()));
        arguments.addAll(
                List.of("-I", source.resolveSibling("").toString(), source.toString(), "-o"));
        Path ours = scratch.resolve("ours.o");
        Path theirs = scratch.resolve("theirs.o");
        var outcome = Cli.attempt("as", arguments, ours);
        if (setting(script, "error(?:_output)?").isPresent()) {
            Set<String> missed =
                    errorLines(Peers.attempt("riscv64-linux-gnu-as", arguments, theirs));
            missed.removeAll(errorLines(outcome));
            boolean refused =
                    outcome.status() == 1
                            && (missed.isEmpty() || name.equals(REFUSED_SOONER))
                            && !outcome.stderr().contains("Unknown option");
            return refused ? Optional.empty() : Optional.of("was not refused at lines " + missed);
        } else if (outcome.status() != 0) {
            return Optional.of(outcome.stderr().lines().limit(2).collect(Collectors.joining(" ")));
        }
        Peers.run("riscv64-linux-gnu-as", arguments, theirs);
        ObjectFile object = ObjectFile.read(ours);
        List<String> expected = code(ObjectFile.read(theirs), object);
        List<String> actual = code(object, object);
        return IntStream.range(0, Math.max(actual.size(), expected.size()))
                .mapToObj(
                        i ->
                                List.of(
                                        i < actual.size() ? actual.get(i) : "nothing",
                                        i < expected.size() ? expected.get(i) : "nothing"))
                .filter(pair -> !pair.get(0).equals(pair.get(1)))
                .findFirst()
                .map(pair -> pair.get(0) + " for " + pair.get(1));
    }

    private static Set<String> errorLines(Peers.Outcome outcome) {
        return ERROR_LINE
                .matcher(outcome.stderr())
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Optional<String> setting(String script, String key) {
        Matcher match = Pattern.compile("(?m)^# ?" + key + ":(.*)$").matcher(script);
        return match.find() ? Optional.of(match.group(1).strip()) : Optional.empty();
    }

    /// Each section's halfwords and relocations, with branches within a section resolved. GNU as
    /// pads a section up to its alignment, so that much may be missing from `ours`.
    private static List<String> code(ObjectFile object, ObjectFile ours) {
        var lines = new ArrayList<String>();
        // With F but no D, and no -mabi, GNU as chooses the soft-float ABI.
        lines.add("RV" + object.xlen() + " with flags " + (object.flags() & ~SINGLE_FLOAT));
        for (Section section :
                object.sections().stream().sorted(Comparator.comparing(Section::name)).toList()) {
            if (!section.has(Elf.SHF_ALLOC)
                    || !section.hasContents()
                    || section.name().equals(".eh_frame")
                    || section.name().equals(UNLINKABLE)) {
                continue;
            }
            byte[] bytes = object.contents(section).clone();
            Relocations table = object.relocations(section);
            for (int i = 0; i < table.size(); i++) {
                RelocationType type = requireNonNull(RelocationType.of(table.type(i)));
                Symbol symbol = object.symbols().get(table.symbol(i));
                boolean resolved = BRANCHES.contains(type) && symbol.section() == section.index();
                type.field()
                        .write(
                                bytes,
                                (int) table.offset(i),
                                resolved ? symbol.value() + table.addend(i) - table.offset(i) : 0);
                if (!resolved && type != RelocationType.RELAX) {
                    lines.add("%s at 0x%x".formatted(type, table.offset(i)));
                }
            }
            Section own = ours.section(section.name());
            long end =
                    own != null && Bytes.alignUp(own.size(), section.alignment()) == bytes.length
                            ? own.size()
                            : bytes.length;
            for (int at = 0; at + 1 < end; at += 2) {
                lines.add("%04x at %s+0x%x".formatted(Bytes.u16(bytes, at), section.name(), at));
            }
        }
        return lines;
    }
}
