package dev.rivet.simulator.linux;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.isa.Isa;
import dev.rivet.core.testing.Peers;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.Guest;
import dev.rivet.simulator.host.FileAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Programs that check system calls themselves. QEMU, which hands those to the host's kernel, must
/// pass them too, and print the same.
class LinuxProgramsTest {
    private static final String INPUT = "first\nsecond\n";

    @TempDir Path scratch;

    @ParameterizedTest
    @CsvSource({
        "memory.c, -static",
        "files.c, -static",
        "signals.c, -static",
        "threads.c, -static",
        "memory.c, -no-pie",
        "threads.c, -pie"
    })
    void glibcProgramsDoWhatTheyDoOnQemu(String source, String linkage) throws IOException {
        assertAgreesWithQemu(Guest.glibc("linux/" + source, linkage), "qemu-riscv64");
    }

    @ParameterizedTest
    @CsvSource({"rv32imac, ilp32, -static", "rv32imac, ilp32, -static-pie"})
    void rv32ProgramsDoWhatTheyDoOnQemu(String march, String abi, String linkage)
            throws IOException {
        assertAgreesWithQemu(rv32(march, abi, linkage), "qemu-riscv32");
    }

    /// QEMU 7.2 returns from signal handlers through `a7`, which this hart lacks.
    @Test
    void anEmbeddedProgramPassesCallNumbersInT0() {
        var options = Guest.with(scratch).files(Guest.granting(scratch));
        Guest.Outcome outcome = rv32("rv32ec", "ilp32e", "-static").run(options);
        assertThat(outcome.output() + outcome.report()).isEqualTo("done\n");
    }

    @Test
    void aDynamicProgramWithoutItsLoaderIsRefusedWithTheOption() {
        assertThatThrownBy(() -> Guest.glibc("linux/threads.c", "-pie").run(Guest.with()))
                .hasMessageContaining("/lib/ld-linux-riscv64-lp64d.so.1")
                .hasMessageContaining("--sysroot=");
    }

    @Test
    void theOrderOfThreadsDependsOnTheSeedAndNothingElse() {
        Guest racing = Guest.glibc("linux/threads.c", "-static");
        var orders = new HashSet<String>();
        for (int seed = 0; seed < 4; seed++) {
            var options = Guest.with("race").seed(seed);
            Guest.Outcome interpreted = racing.run(options.engine(EngineKind.INTERPRETER));
            assertThat(racing.run(options.engine(EngineKind.TRANSLATOR))).isEqualTo(interpreted);
            orders.add(interpreted.output());
        }
        assertThat(orders).hasSize(4);
    }

    @Test
    void aProgramSeesItsArgumentsEnvironmentAndExtensions() {
        var options =
                Guest.with("describe", "", "two words", "ü").environment(List.of("A=1", "B="));
        // The bits are FD, C, Zba, Zca, Zcd, Zicntr, Zaamo and Zalrsc, as in Linux's hwprobe.h.
        assertThat(Guest.tool().run(options.isa(Isa.parse("rv64gc_zba"))).output())
                .isEqualTo(
                        "[][two words][ü]{A=1}{B=} hwcap 112d extensions 30428000000000b unknown -1\n");
    }

    @Test
    void aVirtualClockAndASeedMakeRunsRepeatWithoutWaiting() {
        var options = Guest.with("chance").virtualClock(true);
        String first = Guest.tool().run(options).output();
        assertThat(first).endsWith(" 1767226600\n").isEqualTo(Guest.tool().run(options).output());
        assertThat(Guest.tool().run(options.seed(1)).output()).isNotEqualTo(first);
    }

    private static Guest rv32(String march, String abi, String linkage) {
        return Guest.build(
                "linux/rv32.c",
                "clang-22",
                List.of("--target=riscv32-linux-gnu", "-march=" + march, "-mabi=" + abi),
                List.of("-O2", "-w", "-nostdlib", "-fuse-ld=lld", linkage));
    }

    private void assertAgreesWithQemu(Guest guest, String qemu) throws IOException {
        Path forQemu = Files.createDirectory(scratch.resolve("qemu"));
        Peers.Outcome expected =
                Peers.pipe(INPUT.getBytes(UTF_8), qemu, "-L", Guest.SYSROOT, guest.file(), forQemu);
        assertThat(expected.status()).as(expected.text()).isZero();
        for (EngineKind engine : EngineKind.values()) {
            Path folder = Files.createDirectory(scratch.resolve(engine.name()));
            var files = new FileAccess(List.of(folder), Guest.SYSROOT, false);
            Guest.Outcome outcome =
                    guest.run(Guest.with(folder).files(files).engine(engine), INPUT);
            assertThat(outcome.output() + outcome.report()).isEqualTo(expected.text());
            assertThat(outcome.status()).isZero();
        }
    }
}
