package dev.rivet.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.host.FileAccess;
import dev.rivet.simulator.host.Streams;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.machine.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Whatever a guest does wrong ends in its own error, fault or limit, alike on both engines.
class FaultsTest {
    private static final Limits BRIEF = Limits.DEFAULT.withTimeout(Duration.ofMillis(100));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    store 0                  | 139 | cannot store to 0x0: nothing is mapped there
                    store 0xfffffffffffffffe | 139 | cannot store to 0xfffffffffffffffe
                    store 0x1000010000       | 139 | cannot store to 0x1000010000
                    store 0x7f0000000000     | 139 | cannot store to 0x7f0000000000
                    overwrite-code           | 139 | it is code
                    call 0x8000000000000000  | 139 | cannot execute 0x8000000000000000
                    recurse                  | 139 | stack overflow, past the stack's 8192 KiB
                    misalign                 | 135 | an atomic access of 4 bytes must be aligned
                    zba                      | 132 | it needs Zba, which this hart lacks
                    abort                    | 134 | killed by SIGABRT
                    deadlock                 | 124 | ; thread 1001 waits for the futex at 0x
                    """)
    void aFaultNamesItsCauseAndLeadsBackToMain(String command, int status, String cause) {
        Guest.Outcome outcome = onBothEngines(Guest.with(List.of(command.split(" ", -1))));
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.report()).contains(cause).contains("<main+0x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-static", "-static -O0", "-static -Os -msave-restore", "-pie"})
    void aBacktraceCrossesEveryKindOfFrame(String flags) {
        var options = Guest.with("store", 0).files(new FileAccess(List.of(), Guest.SYSROOT, false));
        String report = Guest.glibc("linux/tool.c", flags.split(" ", -1)).run(options).report();
        assertThat(report).containsPattern("at 0x\\w+ <store.*>: sw \\w+, 0\\(");
        assertThat(Pattern.compile("<(\\w+)").matcher(report).results().map(name -> name.group(1)))
                .startsWith("store", "large_frame", "variable_frame", "main");
    }

    @Test
    void aBacktraceHasSourceLinesWhereTheProgramDoes() {
        String report =
                Guest.glibc("linux/tool.c", "-static", "-g").run(Guest.with("store", 0)).report();
        assertThat(report).containsPattern("<large_frame\\+0x\\w+> \\(.*tool.c:21\\)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"abort", "deadlock"})
    void anEndInsideASystemCallNamesTheCall(String command) {
        assertThat(Guest.tool().run(Guest.with(command)).report())
                .containsPattern("\n  at .*: ecall\n");
    }

    @Test
    void recursionIsFoldedIntoOneLine() {
        assertThat(Guest.tool().run(Guest.with("recurse")).report())
                .containsPattern("<recurse\\+0x\\w+> \\(\\d{6} times\\)\n");
    }

    @Test
    void theHintForAMissingExtensionWorks() {
        var hint =
                Pattern.compile("-march=(\\w+)")
                        .matcher(Guest.tool().run(Guest.with("zba")).report());
        assertThat(hint.find()).isTrue();
        assertThat(Guest.tool().run(Guest.with("zba").isa(Isa.parse(hint.group(1)))).status())
                .isZero();
    }

    @Test
    void anotherXlenIsRefused() {
        assertThatThrownBy(() -> Guest.tool().run(Guest.with().isa(Isa.parse("rv32i"))))
                .hasMessageContaining("this is an RV64 program");
    }

    @Test
    void theInstructionLimitIsExact() {
        long needed = Guest.tool().run(Guest.with("describe")).result().instructions();
        var options = Guest.with("describe");
        assertThat(onBothEngines(options.limits(Limits.DEFAULT.withInstructions(needed))).status())
                .isZero();
        RunResult cut =
                onBothEngines(options.limits(Limits.DEFAULT.withInstructions(needed - 1))).result();
        assertThat(List.of(cut.ending(), cut.status(), cut.instructions()))
                .containsExactly(Ending.INSTRUCTION_LIMIT, 124, needed - 1);
    }

    @Test
    void endlessAllocationEndsInTheGuestsOwnError() {
        Guest.Outcome outcome =
                onBothEngines(Guest.with("allocate").limits(Limits.DEFAULT.withMemory(64 << 20)));
        assertThat(Integer.parseInt(outcome.output().strip())).isBetween(50, 56);
        assertThat(outcome.report()).containsOnlyOnce("--memory");
        assertThat(onBothEngines(Guest.with("fragment")).output()).isEqualTo("ENOMEM\n");
    }

    @Test
    void theNetworkAndOtherProcessesAreOutOfReachAndNamedOnce() {
        Guest.Outcome outcome = Guest.tool().run(Guest.with("escape"));
        assertThat(outcome.output()).isEqualTo("ENOSYS\nENOSYS\nENOSYS\nESRCH\n");
        assertThat(outcome.report()).containsOnlyOnce("socket (198)").contains("start a process");
    }

    @Test
    void aTimeoutStopsARunningASleepingAndAReadingGuest() throws IOException {
        for (String command : List.of("spin", "chance", "input")) {
            try (var silent = new PipedInputStream(new PipedOutputStream())) {
                RunResult result =
                        run(
                                Guest.with(command).limits(BRIEF),
                                silent,
                                OutputStream.nullOutputStream());
                assertThat(List.of(result.ending(), result.status()))
                        .containsExactly(Ending.TIMEOUT, 124);
            }
        }
    }

    @Test
    void anInterruptStopsAGuestThatWaitsForInputAndKeepsItsStores(@TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("mapped"), "old");
        var options = Guest.with("map-and-wait", file).files(Guest.granting(folder));
        Thread simulator = Thread.currentThread();
        var interrupting =
                new PipedInputStream() {
                    @Override
                    public synchronized int read(byte[] to, int at, int count) throws IOException {
                        connect(new PipedOutputStream());
                        simulator.interrupt();
                        return super.read(to, at, count);
                    }
                };
        RunResult result = run(options, interrupting, OutputStream.nullOutputStream());
        assertThat(Thread.interrupted()).isTrue();
        assertThat(List.of(result.ending(), result.status()))
                .containsExactly(Ending.INTERRUPTED, 130);
        assertThat(file).hasContent("nld");
    }

    @Test
    void aClosedOutputEndsTheGuestSilently() {
        RunResult result =
                run(Guest.with("flood"), InputStream.nullInputStream(), new PipedOutputStream());
        assertThat(result.status()).isEqualTo(141);
        assertThat(result.diagnostics()).isEmpty();
    }

    @Test
    void parallelRunsShareNothing() {
        assertThat(IntStream.range(0, 100).parallel())
                .allMatch(
                        i ->
                                Guest.tool()
                                                .run(Guest.with("input"), Character.toString(i))
                                                .status()
                                        == i);
    }

    private static RunResult run(RunOptions.Builder options, InputStream in, OutputStream out) {
        return Simulator.run(
                Guest.tool().executable(), options.streams(new Streams(in, out, out)).build());
    }

    private static Guest.Outcome onBothEngines(RunOptions.Builder options) {
        Guest.Outcome interpreted = Guest.tool().run(options.engine(EngineKind.INTERPRETER));
        assertThat(Guest.tool().run(options.engine(EngineKind.TRANSLATOR))).isEqualTo(interpreted);
        return interpreted;
    }
}
