package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class SweepCommandTest {
    private static final String FAILED = "FAILED: the result depends on ";

    @TempDir Path folder;

    @ParameterizedTest
    @CsvSource({
        "assumes-vlen-128.s, VLEN",
        "assumes-vl-is-min.s, the choice of vl",
        "reads-tail-agnostic.s, the values of agnostic lanes"
    })
    void namesTheCause(String file, String cause) {
        assertDependsOnly(cause, Project.ROOT.resolve("tests/cases/unportable").resolve(file));
    }

    @Test
    void explainsAnAgnosticLane() {
        Path file = Project.ROOT.resolve("tests/cases/unportable/reads-tail-agnostic.s");
        List<String> words =
                List.of("made by vadd.vv v8, v8, v9 at", "as a tail element", "used by beq t1, t6");
        assertThat(Cli.attempt("sweep", "--vlen=128", file).text()).contains(words);
        assertThat(Cli.attempt("run", "--track-agnostic", file).stderr()).contains(words);
    }

    @Test
    void findsTheOtherAssumptions() throws IOException {
        assertDependsOnly("support for misaligned", program("addi t0, s0, 1; vle32.v v8, (t0)"));
        assertDependsOnly(
                "where a fault-only-first",
                program(
                        "vsetivli zero, 16, e8, m1, ta, ma; vle8ff.v v8, (s0); csrr s1, vl; addi s1, s1, -16"));
    }

    @Test
    void passesPortableCases() {
        List<Path> cases = Project.files("tests/cases/vector", ".s");
        assertThat(cases)
                .isNotEmpty()
                .allSatisfy(
                        file ->
                                assertThat(Cli.run("sweep", "--vlen=128,256,1024", file))
                                        .endsWith("PASSED on 24 machines\n"));
    }

    static List<String> workloads() {
        return Project.vectorWorkloads();
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void passesTheWorkloads(String name) {
        Path program = Project.workload(name).resolve("ref.elf");
        assertThat(Cli.run("sweep", "--vlen=128,4096", program, "1"))
                .endsWith("PASSED on 16 machines\n");
        Outcome tracked = Cli.attempt("run", "--track-agnostic", program, "1");
        assertThat(tracked.stderr()).isEmpty();
        assertThat(tracked.text())
                .isEqualTo(Project.read(program.resolveSibling("expected-1.txt")));
    }

    @Test
    void theOrderOfASumIsOnlyANote() throws IOException {
        Path sum =
                program(
                        """
                        vmv.v.i v4, 0; vmv.v.i v8, 1; li t1, 1 << 24; vmv.s.x v8, t1; vfcvt.f.x.v v8, v8
                        vfredusum.vs v4, v8, v4; vmv.x.s t0, v4; addi t0, t0, '0'; sb t0, (s0); print 1
                        """);
        assertThat(Cli.run("sweep", "--vlen=128", sum))
                .contains(
                        "note: the result depends on the order of an unordered",
                        "its output has '1' for '0' on line 1")
                .endsWith("PASSED on 8 machines\n");
    }

    @Test
    void failingEverywhereFails() throws IOException {
        Outcome outcome = Cli.attempt("sweep", "--vlen=128,256", program("li s1, 3"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.text()).contains("fails on every machine").doesNotContain(FAILED);
    }

    @Test
    void stopsALoopThatOnlyEndsOnSomeMachines() throws IOException {
        Outcome outcome =
                Cli.attempt(
                        "sweep",
                        "--vlen=128,256",
                        program("csrr t0, vlenb; li t1, 32; 1: bne t0, t1, 1b"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.text()).contains(FAILED + "VLEN", "With --vlen=128 it does not finish");
    }

    @Test
    void machinesShareInputClockAndRandomBytesButNoFile() throws IOException {
        Path made = folder.resolve("made");
        Path program =
                program(
                        """
                        li a0, 0; mv a1, s0; li a2, 16; li a7, 63; ecall; addi s1, a0, -5      # read
                        li a0, 0; addi a1, s0, 16; li a7, 113; ecall; or s1, s1, a0           # clock_gettime
                        addi a0, s0, 32; li a1, 16; li a2, 0; li a7, 278; ecall; print 48     # getrandom
                        li a0, -100; lla a1, name; li a2, 0301; li a3, 0600; li a7, 56; ecall # create a new file
                        sltz a0, a0; or s1, s1, a0
                        .pushsection .rodata; name: .asciz "NAME"; .popsection
                        """
                                .replace("NAME", made.toString()));
        Outcome outcome =
                Cli.pipe(
                        "hello".getBytes(UTF_8),
                        "sweep",
                        "--vlen=128,256",
                        "--dir",
                        folder,
                        program);
        assertThat(outcome.text()).endsWith("PASSED on 16 machines\n");
        assertThat(made).doesNotExist();
    }

    @Test
    void triesOnlyTheVlensThatTheProgramAllows() throws IOException {
        Path program = program("");
        assertThat(Cli.run("sweep", "--vlen=32,64", "-march=rv64imf_zve32f", "-mabi=lp64", program))
                .endsWith("PASSED on 16 machines\n");
        assertThat(Cli.run("sweep", "--vlen", "64,128", program)).contains("Skipped VLEN 64:");
        for (String vlens : List.of("32,64", "100", "128,")) {
            Outcome outcome = Cli.attempt("sweep", "--vlen=" + vlens, program);
            assertThat(outcome.status()).as(vlens).isEqualTo(2);
            assertThat(outcome.stderr()).contains("error: ");
        }
        assertThat(Cli.run("sweep", Project.ROOT.resolve("examples/hello.ll")))
                .contains("without vectors");
    }

    /// The sweep fails for this one reason, and the command that it gives fails too.
    private static void assertDependsOnly(String cause, Path file) {
        Outcome outcome =
                Cli.attempt("sweep", "--vlen=128,256", "--jobs", "3", "-j", "1", "-j2", file);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.text()).contains(FAILED + cause).containsOnlyOnce("FAILED");
        String command =
                outcome.text()
                        .lines()
                        .map(String::strip)
                        .filter(line -> line.startsWith("rivet run "))
                        .findFirst()
                        .orElseThrow();
        List<String> words = List.of(command.split(" ", -1));
        assertThat(Cli.attempt(words.subList(1, words.size())).status()).isNotIn(0, 125);
    }

    /// The code starts with four 32-bit lanes and with zeros at `s0`, and exits with `s1`.
    private Path program(String code) throws IOException {
        String text =
                """
                # options: -march=rv64gcv -mabi=lp64d
                .option norelax
                .macro print count; li a0, 1; mv a1, s0; li a2, \\count; li a7, 64; ecall; .endm
                .globl _start
                _start: lla s0, data; li s1, 0; vsetivli zero, 4, e32, m4, tu, mu
                CODE
                mv a0, s1; li a7, 93; ecall
                .bss; .balign 8
                data: .zero 64
                """;
        return Files.writeString(folder.resolve("program.s"), text.replace("CODE", code));
    }
}
