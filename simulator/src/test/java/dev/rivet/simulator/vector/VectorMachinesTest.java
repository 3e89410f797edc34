package dev.rivet.simulator.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Executable;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.hart.VectorOptions.FirstFault;
import dev.rivet.simulator.hart.VectorOptions.Misaligned;
import dev.rivet.simulator.hart.VectorOptions.ReductionOrder;
import dev.rivet.simulator.hart.VectorOptions.VlChoice;
import dev.rivet.simulator.trial.Snippet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Each choice that the specification leaves to a machine. Programs answer with their exit status.
class VectorMachinesTest {
    private static final VectorOptions USUAL = new VectorOptions(128);
    private static final int SIGILL = 128 + 4;
    private static final int SIGBUS = 128 + 7;

    @TempDir Path folder;

    @Test
    void everyVlenFrom32To65536Runs() throws IOException {
        // Counts the bytes of a group of eight, through memory, and gives the count's logarithm.
        Executable program =
                Snippet.build(
                        "rv32im_zbb_zve32x",
                        """
                        vsetvli t0, zero, e8, m8, ta, ma; vmv.v.i v8, 3; vse8.v v8, (s0)
                        vle8.v v16, (s0); vmseq.vi v0, v16, 3; vcpop.m t0, v0; ctz s1, t0
                        """,
                        folder);
        for (int log = 5; log <= 16; log++) {
            assertThat(status(program, new VectorOptions(1 << log).with(Agnostic.RANDOM)))
                    .isEqualTo(log);
            assertThat(status(program, new VectorOptions(1 << log))).isEqualTo(log);
        }
    }

    @Test
    void vlenFollowsTheProgramsMinimum() throws IOException {
        Executable program = Snippet.build("rv64gcv_zvl512b", "csrr s1, vlenb", folder);
        assertThat(status(program, VectorOptions.DEFAULT)).isEqualTo(64);
        assertThatThrownBy(() -> status(program, USUAL))
                .isInstanceOf(RivetException.class)
                .hasMessageContaining("VLEN 128 is too small: the program is built for Zvl512b");
        assertThatThrownBy(() -> new VectorOptions(96)).hasMessageContaining("a power of two");
    }

    @Test
    void agnosticElementsAreKeptOrWhollyOnes() throws IOException {
        // Of 64 elements, 63 are tail. Gives the number of all-ones ones, or 255 if one is mixed.
        Executable program =
                program(
                        """
                        vsetvli t0, zero, e16, m8, tu, mu; vmv.v.i v8, 0
                        vsetivli zero, 1, e16, m8, ta, mu; vmv.v.i v8, 0
                        vsetvli t0, zero, e16, m8, tu, mu; vmseq.vi v1, v8, -1; vmsne.vi v2, v8, 0
                        vcpop.m s1, v1; vcpop.m t0, v2; beq s1, t0, 1f; li s1, 255; 1:
                        """);
        assertThat(status(program, USUAL)).isZero();
        assertThat(status(program, USUAL.with(Agnostic.ONES))).isEqualTo(63);
        List<Integer> random = overSeeds(program, USUAL.with(Agnostic.RANDOM));
        assertThat(random)
                .allMatch(count -> count > 10 && count < 53)
                .isEqualTo(overSeeds(program, USUAL.with(Agnostic.RANDOM)));
        assertThat(random.stream().distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void vlMayBeHalfOfAvl() throws IOException {
        int[][] avlAndVl = {{4, 4}, {5, 3}, {7, 4}, {8, 4}};
        for (int[] pair : avlAndVl) {
            Executable program = program("vsetivli s1, " + pair[0] + ", e32, m1, ta, ma");
            assertThat(status(program, USUAL.with(VlChoice.HALF))).isEqualTo(pair[1]);
            assertThat(status(program, USUAL)).isEqualTo(4);
        }
    }

    @Test
    void onlyUnorderedSumsFollowTheMachinesOrder() throws IOException {
        // Adds 2^24, 1, 1 and 1 to 0, and gives the excess over 2^24, where floats are 2 apart.
        String sum =
                """
                vsetivli zero, 4, e32, m1, tu, mu; vmv.v.i v1, 0; vmv.v.i v8, 1
                li t1, 1 << 24; vmv.s.x v8, t1; vfcvt.f.x.v v8, v8
                REDUCE v1, v8, v1; vfcvt.x.f.v v1, v1; vmv.x.s s1, v1; sub s1, s1, t1
                """;
        Executable unordered = program(sum.replace("REDUCE", "vfredusum.vs"));
        Executable ordered = program(sum.replace("REDUCE", "vfredosum.vs"));
        assertThat(status(unordered, USUAL)).isZero();
        assertThat(status(unordered, USUAL.with(ReductionOrder.TREE))).isEqualTo(2);
        assertThat(status(unordered, USUAL.with(ReductionOrder.REVERSED))).isEqualTo(4);
        assertThat(status(ordered, USUAL.with(ReductionOrder.REVERSED))).isZero();
    }

    @Test
    void misalignedElementsMayTrap() throws IOException {
        String start = "vsetivli zero, 4, e32, m1, ta, ma; addi s0, s0, 2; vmclr.m v0\n";
        VectorOptions strict = USUAL.with(Misaligned.TRAP);
        for (String access :
                List.of("vle32.v v8, (s0)", "vsse32.v v8, (s0), zero", "vl1re32.v v8, (s0)")) {
            assertThat(status(program(start + access), USUAL)).isZero();
            assertThat(status(program(start + access), strict)).as(access).isEqualTo(SIGBUS);
        }
        assertThat(status(program(start + "vle16.v v8, (s0); vle32.v v8, (s0), v0.t"), strict))
                .isZero();
    }

    @Test
    void faultOnlyFirstLoadsMayStopEarly() throws IOException {
        Executable program =
                program("vsetivli zero, 4, e8, m1, ta, ma; vle8ff.v v8, (s0); csrr s1, vl");
        assertThat(status(program, USUAL)).isEqualTo(4);
        assertThat(overSeeds(program, USUAL.with(FirstFault.EARLY))).containsOnly(1, 2, 3, 4);
    }

    @Test
    void aFaultLeavesVstartAtItsElement() throws IOException {
        // The handler of SIGSEGV gives the stored words before the unmapped page, plus 10 * vstart.
        Executable program =
                program(
                        """
                        li t0, 65536; add s0, s0, t0; lla t0, handler; sd t0, -64(s0)
                        li a0, 11; addi a1, s0, -64; li a2, 0; li a3, 8; li a7, 134; ecall
                        vsetivli zero, 4, e32, m1, ta, ma; vmv.v.i v8, 1; addi t0, s0, -12; vse32.v v8, (t0)
                        handler: csrr t0, vstart; li t1, 10; mul s1, t0, t1
                        .irp at, -4, -8, -12
                        lw t0, \\at(s0); add s1, s1, t0
                        .endr
                        """);
        assertThat(status(program, USUAL)).isEqualTo(33);
    }

    @Test
    void stateCanMakeAnInstructionIllegal() throws IOException {
        String start = "vsetivli zero, 0, e32, m1, ta, ma\n";
        for (String code :
                List.of(
                        "vmv1r.v v1, v2",
                        start + "csrwi frm, 5; vfsgnj.vv v1, v2, v3",
                        start + "csrwi vstart, 1; vredsum.vs v1, v2, v3",
                        start + "vsetvli zero, zero, e8, m1, ta, ma; vadd.vv v1, v2, v3")) {
            assertThat(status(program(code), USUAL)).as(code).isEqualTo(SIGILL);
        }
        assertThat(status(program("vl1r.v v1, (s0); vs1r.v v1, (s0)"), USUAL)).isZero();
    }

    private Executable program(String code) throws IOException {
        return Snippet.build("rv64gcv", code, folder);
    }

    private static List<Integer> overSeeds(Executable program, VectorOptions machine) {
        return LongStream.range(0, 16)
                .mapToObj(seed -> status(program, machine.withSeed(seed)))
                .toList();
    }

    /// The status, which both engines must agree on.
    private static int status(Executable program, VectorOptions machine) {
        RunOptions.Builder options = RunOptions.builder().vector(machine);
        RunResult interpreted =
                Simulator.run(program, options.engine(EngineKind.INTERPRETER).build());
        RunResult translated =
                Simulator.run(program, options.engine(EngineKind.TRANSLATOR).build());
        assertThat(translated.status()).isEqualTo(interpreted.status());
        return interpreted.status();
    }
}
