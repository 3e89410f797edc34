package dev.rivet.simulator.gdb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.isa.Isa;
import dev.rivet.core.testing.Peers;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.Guest;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.host.FileAccess;
import dev.rivet.simulator.machine.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Sessions with gdb-multiarch.
class DebuggerTest {
    private record Session(String transcript, Guest.Outcome outcome) {}

    @ParameterizedTest
    @CsvSource({"rv32imac_zicsr, INTERPRETER", "rv64gc, TRANSLATOR"})
    void breakpointsWatchpointsStepsAndChanges(String march, EngineKind engine) {
        Session session =
                debug(
                        Guest.bare("observe/sum.S", march),
                        Guest.with().engine(engine),
                        """
                        break *add_one
                        continue
                        continue
                        print $a1
                        stepi
                        print $a0
                        set $a0 = 10
                        set {int}((char *)&words + 8) = 5
                        delete
                        watch *(int *)&total
                        continue
                        delete
                        stepi
                        print $mscratch
                        continue
                        """);
        assertThat(session.transcript())
                .containsSubsequence(
                        "$1 = 2",
                        "$2 = 3",
                        "Old value = 0",
                        "New value = 15",
                        "$3 = 15",
                        "code 017");
        assertThat(session.outcome().status()).isEqualTo(15);
    }

    @Test
    void aFaultInADynamicProgramCanBeLookedAt() {
        Session session =
                debug(
                        Guest.glibc("linux/tool.c", "-pie", "-g"),
                        Guest.with("store", 8)
                                .files(new FileAccess(List.of(), Guest.SYSROOT, false)),
                        "continue\nbacktrace\ncontinue");
        assertThat(session.transcript())
                .containsSubsequence(
                        "received signal SIGSEGV",
                        "store (",
                        "0x8",
                        "main (",
                        "terminated with signal");
        assertThat(session.outcome().status()).isEqualTo(139);
    }

    @Test
    void floatAndVectorRegistersAndDetaching() {
        Session session =
                debug(
                        Guest.tool(),
                        Guest.with("describe").isa(Isa.parse("rv64gcv")),
                        """
                        set $fa0.double = 1.5
                        set $v1.w[2] = 7
                        stepi
                        print $fa0.double
                        print $v1.w
                        print $vlenb
                        break main
                        continue
                        detach
                        """);
        assertThat(session.transcript())
                .containsSubsequence("$1 = 1.5", "$2 = {0, 0, 7, 0}", "$3 = 16", "in main");
        assertThat(session.outcome().status()).isZero();
    }

    @Test
    void quittingTheDebuggerEndsTheProgram() {
        Guest.Outcome outcome = debug(Guest.tool(), Guest.with("spin"), "stepi").outcome();
        assertThat(outcome.report()).contains("killed by the debugger");
        assertThat(outcome.status()).isEqualTo(137);
    }

    private static Session debug(Guest guest, RunOptions.Builder options, String script) {
        var connect = new CompletableFuture<String>();
        options.debugPort(0).notes(note -> connect.complete(note.hint()));
        options.limits(Limits.DEFAULT.withTimeout(Duration.ofMinutes(5)));
        CompletableFuture<String> transcript =
                connect.thenApplyAsync(target -> gdb(guest, target + "\n" + script));
        Guest.Outcome outcome = guest.run(options);
        return new Session(transcript.join(), outcome);
    }

    private static String gdb(Guest guest, String script) {
        var commands = new ArrayList<>(List.of("-ex", "set sysroot " + Guest.SYSROOT));
        script.lines().forEach(line -> commands.addAll(List.of("-ex", line)));
        Peers.Outcome gdb = Peers.attempt("gdb-multiarch", "-nx", "-batch", commands, guest.file());
        return gdb.text() + gdb.stderr();
    }
}
