package dev.rivet.simulator.bare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.Guest;
import dev.rivet.simulator.MachineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.machine.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BareMachineTest {
    @TempDir Path scratch;

    /// Spike passes this program too, and prints the same.
    @ParameterizedTest
    @ValueSource(strings = {"rv32gc", "rv64gc", "rv64g"})
    void trapsInterruptsAndProtectionFollowThePrivilegedManual(String march) {
        Guest guest = Guest.bare("bare/machine.S", march);
        Guest.Outcome outcome = guest.run(Guest.with().engine(EngineKind.INTERPRETER));
        assertThat(outcome.status()).as(outcome.report()).isZero();
        assertThat(outcome.output()).isEqualTo("done\n");
        assertThat(guest.run(Guest.with().engine(EngineKind.TRANSLATOR))).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"rv32imac, ilp32", "rv32e, ilp32e", "rv64imafdc, lp64d"})
    void picolibcHasArgumentsFilesAndAStatus(String march, String abi) {
        Path file = scratch.resolve("made");
        var options = Guest.with(file, "word").files(Guest.granting(scratch));
        Guest.Outcome outcome = picolibc(march, abi).run(options);
        assertThat(outcome.output() + outcome.report()).isEqualTo("word 1\n");
        assertThat(outcome.status()).isEqualTo(7);
        assertThat(file).hasContent("3 word");
    }

    @Test
    void semihostingSeesNoFileWithoutAGrant() {
        Path file = scratch.resolve("made");
        Guest.Outcome outcome = picolibc("rv32imac", "ilp32").run(Guest.with(file));
        assertThat(outcome.output()).isEqualTo("errno 13\n");
        assertThat(outcome.report()).contains("--dir=" + scratch);
        assertThat(file).doesNotExist();
    }

    @Test
    void aSearchForAFreeNameEndsWithoutAGrant() {
        assertThat(picolibc("rv32imac", "ilp32").run(Guest.with("name")).status()).isZero();
    }

    @Test
    void aFaultUnderPicolibcIsReportedWithItsCallers() {
        Guest.Outcome outcome = picolibc("rv32imac", "ilp32").run(Guest.with("crash"));
        assertThat(outcome.status()).isEqualTo(139);
        assertThat(outcome.report()).contains("cannot load from 0x8", "<main+", "<_cstart+");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    wfi                                                 | 124 | deadlock: wfi waits
                    li t0, 128; csrw mie, t0; wfi                       | 124 | deadlock: wfi waits
                    wfi; nop                                            | 124 | : wfi
                    unimp                                               | 132 | must never run
                    ecall                                               | 159 | --machine=linux
                    fadd.s f0, f0, f0                                   | 132 | set mstatus.FS
                    csrr t0, satp                                       | 132 | has no CSR satp
                    .word 0xffffffff                                    | 132 | reserved or unknown
                    la t0, 1f; csrw mtvec, t0; 1: ebreak                | 133 | breakpoint
                    la t0, 1f; jr 2(t0); 1: nop                         | 135 | misaligned jump
                    beq zero, zero, . + 6                               | 135 | misaligned jump
                    li t0, 256 * 2 + 1; sd t0, tohost, t1; j .          | 255 | ''
                    """)
    void aProgramThatCannotGoOnIsToldWhy(String code, int status, String reason)
            throws IOException {
        Guest.Outcome outcome = snippet(code).run(bare());
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.report()).contains(reason);
    }

    @Test
    void aStoreToCodeIsSeenInTheEndWithoutAFence() throws IOException {
        Guest guest = snippet("li t0, 0x100073; 1: nop; sw t0, 1b, t1; j 1b");
        assertThat(guest.run(bare()).report()).contains("breakpoint");
    }

    @Test
    void theConsoleEchoesThroughHtif() throws IOException {
        Guest echo =
                snippet(
                        "li t0, 1 << 56; sd t0, tohost, t1; lbu a0, fromhost; li t0, 0x101 << 48;"
                                + " or t0, t0, a0; sd t0, tohost, t1; li t0, 1; sd t0, tohost, t1");
        assertThat(echo.run(bare(), "x").output()).isEqualTo("x");
    }

    @Test
    void ramIsWhereTheUserSays() throws IOException {
        Guest guest = snippet("li t0, 0x1000; sw t0, (t0); li t0, 0x90000000; sw t0, (t0)");
        assertThat(guest.run(bare()).report()).contains("cannot store to 0x1000");
        assertThat(guest.run(bare().ram(List.of(new Ram(0x1000, 0x1000)))).report())
                .contains("cannot store to 0x90000000");
        assertThatThrownBy(() -> guest.run(bare().ram(List.of(new Ram(-0x1000, 0x2000)))))
                .hasMessageContaining("past the end of the address space");
        assertThatThrownBy(() -> guest.run(bare().ram(List.of(new Ram(0, 1L << 40)))))
                .hasMessageContaining("--memory");
    }

    private static RunOptions.Builder bare() {
        Limits limits = Limits.DEFAULT.withInstructions(100_000_000);
        return Guest.with().machine(MachineKind.BARE).limits(limits);
    }

    private Guest snippet(String code) throws IOException {
        String text =
                ".globl _start; _start: "
                        + code
                        + "\n.data; .balign 8; tohost: .dword 0; fromhost: .dword 0\n";
        return Guest.bare(Files.writeString(scratch.resolve("a.s"), text).toString(), "rv64g");
    }

    private static Guest picolibc(String march, String abi) {
        return Guest.build(
                "bare/semihosted.c",
                "riscv64-unknown-elf-gcc",
                List.of("-O2", "-march=" + march, "-mabi=" + abi),
                List.of("--specs=picolibc.specs", "--oslib=semihost", "--crt0=semihost"));
    }
}
