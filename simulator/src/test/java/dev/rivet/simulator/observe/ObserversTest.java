package dev.rivet.simulator.observe;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Project;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.Guest;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/// The trace, statistics and profile of a program small enough to count by reading it.
class ObserversTest {
    private static final int SUM = 42;

    private final Guest sum = Guest.bare("observe/sum.S", "rv64ima_zicsr");

    /// The files are `spike --log-commits` output, from the entry to the write of `tohost`.
    @ParameterizedTest
    @ValueSource(strings = {"rv32imac_zicsr", "rv64imac_zicsr"})
    void theCommitLogIsSpikes(String march) {
        String log = trace(Guest.bare("observe/sum.S", march), TraceFormat.SPIKE, List.of());
        assertThat(log)
                .startsWith(Project.read(Guest.RESOURCES.resolve("observe/" + march + ".log")));
    }

    @Test
    void aTraceShowsWritesAndKeepsToItsFunction() {
        assertThat(trace(sum, TraceFormat.TEXT, List.of("add_one")).replaceAll(" +", " ").lines())
                .hasSize(9)
                .endsWith(
                        "0x8000005c <add_one> add a0, a0, a1 a0=0x2a",
                        "0x80000060 <add_one+0x4> sb a0, -1(sp) [0x8000007f]<-0x2a",
                        "0x80000064 <add_one+0x8> ret");
    }

    @Test
    void tracingChangesNothing() {
        Guest guest = Guest.glibc("linux/signals.c", "-static");
        var options = Guest.with().virtualClock(true);
        Guest.Outcome plain = guest.run(options);
        var tracer = new Tracer(new StringWriter(), TraceFormat.TEXT, List.of("count", "skip"));
        assertThat(guest.run(options.addObserver(tracer))).isEqualTo(plain);
        assertThat(tracer.isEmpty()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void statisticsCountEachInstructionOnce(EngineKind engine) {
        Statistics counts = statistics(sum.run(Guest.with().statistics(true).engine(engine)));
        assertThat(counts.instructions()).isEqualTo(45);
        assertThat(counts.functions())
                .containsExactly(entry("_start", 27L), entry("add_next", 9L), entry("add_one", 9L));
        assertThat(counts.extensions())
                .containsExactly(entry("I", 43L), entry("Zaamo", 1L), entry("Zicsr", 1L));
        assertThat(counts.mnemonics()).contains(entry("jalr", 6L), entry("bne", 3L));
    }

    @Test
    void statisticsSurviveSystemCallsFaultsAndNewCode() {
        Guest guest = Guest.glibc("linux/memory.c", "-static");
        var options = Guest.with().statistics(true);
        Statistics counts = statistics(guest.run(options.engine(EngineKind.INTERPRETER)));
        assertThat(counts.functions().values().stream().mapToLong(count -> count).sum())
                .isEqualTo(counts.instructions());
        assertThat(statistics(guest.run(options.engine(EngineKind.TRANSLATOR)))).isEqualTo(counts);
    }

    @Test
    void aProfileChargesCallsAndTailCallsWithAllThatTheyRun() {
        var profiler = new Profiler();
        sum.run(Guest.with().addObserver(profiler));
        assertThat(profiler.toCallgrind("sum"))
                .contains("summary: 45\n")
                .contains("cfn=add_next\ncalls=3 0x80000050 0\n0x8000001c 0 18\n")
                .contains("cfn=add_one\ncalls=3 0x8000005c 0\n0x80000058 0 9\n");
    }

    private static Statistics statistics(Guest.Outcome outcome) {
        return Objects.requireNonNull(outcome.result().statistics());
    }

    private static String trace(Guest guest, TraceFormat format, List<String> functions) {
        var text = new StringWriter();
        var tracer = new Tracer(text, format, functions);
        assertThat(guest.run(Guest.with().addObserver(tracer)).status()).isEqualTo(SUM);
        return text.toString();
    }
}
