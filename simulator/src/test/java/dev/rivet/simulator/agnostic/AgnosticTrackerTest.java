package dev.rivet.simulator.agnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.trial.Snippet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgnosticTrackerTest {
    /// Leaves v8 with two defined words and two agnostic ones, v9 all defined, and vl at 4.
    private static final String START =
            """
            vsetivli zero, 4, e32, m1, ta, ma; vmv.v.i v9, 0
            vsetivli zero, 2, e32, m1, ta, ma; vid.v v8
            vsetivli zero, 4, e32, m1, tu, mu
            """;

    /// Branches on t0.
    private static final String END = "\nbeqz t0, 1f\n1:";

    @TempDir Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            vslidedown.vi v1, v8, 2; vmv.x.s t0, v1                         | VID_V TAIL BEQ BRANCH
            vredsum.vs v1, v8, v9; vmv.x.s t0, v1                           | VID_V TAIL BEQ BRANCH
            vmseq.vi v1, v8, 7; vfirst.m t0, v1                             | VID_V TAIL BEQ BRANCH
            vmseq.vi v1, v8, 7; viota.m v2, v1; vse32.v v2, (s0); lw t0, 12(s0) | VID_V TAIL BEQ BRANCH
            vmseq.vi v1, v8, 7; vmsbf.m v2, v1; vcpop.m t0, v2              | VID_V TAIL BEQ BRANCH
            vmseq.vi v0, v8, 7; vadd.vi v9, v9, 1, v0.t; vrgather.vi v1, v9, 3; vmv.x.s t0, v1 | VID_V TAIL BEQ BRANCH
            vmseq.vi v0, v8, 7; vse32.v v9, (s0), v0.t; lw t0, 8(s0)        | VID_V TAIL BEQ BRANCH
            vmsgtu.vi v0, v8, 7; vmnot.m v0, v0; vcompress.vm v1, v9, v0; vrgather.vi v2, v1, 2; vmv.x.s t0, v2 | VID_V TAIL BEQ BRANCH
            vs1r.v v8, (s0); vl1r.v v1, (s0); vmv1r.v v2, v1; vredor.vs v1, v2, v9; vmv.x.s t0, v1 | VID_V TAIL BEQ BRANCH
            vsseg2e32.v v8, (s0); lw t0, 16(s0)                             | VID_V TAIL BEQ BRANCH
            vse32.v v8, (s0); flw ft0, 8(s0); fadd.s ft0, ft0, ft0; fcvt.w.s t0, ft0 | VID_V TAIL BEQ BRANCH
            vse32.v v8, (s0); lw t1, 8(s0); vmv.v.x v1, t1; vmv.x.s t0, v1  | VID_V TAIL BEQ BRANCH
            vse32.v v8, (s0); lw t1, 8(s0); amoadd.w zero, t1, (s0); lw t0, (s0) | VID_V TAIL BEQ BRANCH
            vand.vi v1, v8, 7; vmsgt.vi v1, v1, 6; vcpop.m t0, v1           | VID_V TAIL BEQ BRANCH
            vse32.v v8, (s0); lb t0, 8(s0); slti t0, t0, 0                  | VID_V TAIL BEQ BRANCH
            vluxei32.v v1, (s0), v8                                         | VID_V TAIL VLUXEI32_V ADDRESS
            vse32.v v8, (s0); lw t1, 8(s0); add t1, t1, s0; sb zero, (t1)   | VID_V TAIL SB ADDRESS
            vse32.v v8, (s0); lw t1, 8(s0); vsetvli zero, t1, e8, m1, tu, mu | VID_V TAIL VSETVLI VECTOR_LENGTH
            vse32.v v8, (s0); lw s1, 8(s0)                                  | VID_V TAIL ECALL SYSTEM_CALL
            vse32.v v8, (s0); li a0, 1; mv a1, s0; li a2, 9; li a7, 64; ecall | VID_V TAIL ECALL SYSTEM_CALL
            vmsne.vi v1, v9, 0; vmv.x.s t0, v1                              | VMSNE_VI TAIL BEQ BRANCH
            vmclr.m v0; vsetivli zero, 4, e32, m1, tu, ma; vadd.vi v9, v9, 1, v0.t; vmv.x.s t0, v9 | VADD_VI INACTIVE BEQ BRANCH
            vmv2r.v v2, v8; vsetivli zero, 1, e16, m1, tu, mu; vnsrl.wi v2, v2, 0; vsetivli zero, 1, e32, m1, tu, mu; vmv.x.s t0, v2 | VNSRL_WI TAIL BEQ BRANCH
            li t1, 65532; add t1, t1, s0; vle32ff.v v9, (t1); vrgather.vi v1, v9, 1; vmv.x.s t0, v1 | VLE32FF_V NOT_LOADED BEQ BRANCH
            """)
    void namesTheMakerAndTheUser(String code, String expected) throws IOException {
        assertThat(uses("rv64gcv", START + code + END)).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            spill and reload        | vs1r.v v8, (s0); vl1r.v v1, (s0); vrgather.vi v2, v1, 1; vmv.x.s t0, v2
            overwritten in memory   | vse32.v v8, (s0); sd zero, 8(s0); lw t0, 8(s0)
            defined bytes written   | vse32.v v8, (s0); li a0, 1; mv a1, s0; li a2, 8; li a7, 64; ecall
            unused call argument    | vse32.v v8, (s0); lw a1, 8(s0)
            mask tail cut by andi   | vmsne.vi v1, v9, 0; vmv.x.s t0, v1; andi t0, t0, 15
            mask tail shifted out   | vmsne.vi v1, v9, 0; vmv.x.s t0, v1; slli t0, t0, 60
            a defined bit decides   | vmseq.vi v1, v9, 0; vmv.x.s t0, v1
            lowest bit is defined   | vmseq.vi v1, v9, 0; vmv.x.s t0, v1; ctz t0, t0
            masked off              | vmv.v.i v0, 3; vredsum.vs v1, v8, v9, v0.t; vluxei32.v v2, (s0), v8, v0.t; vmv.x.s t0, v1
            merged away             | vmv.v.i v0, 3; vmerge.vvm v1, v9, v8, v0; vredsum.vs v1, v1, v9; vmv.x.s t0, v1
            and with a clear mask   | vmv.v.i v0, 3; vmseq.vi v1, v8, 0; vmand.mm v1, v1, v0; vcpop.m t0, v1
            cleared with itself     | vmseq.vi v1, v8, 0; vmclr.m v1; vcpop.m t0, v1
            unequal in a known bit  | vor.vi v1, v8, 4; vmseq.vi v1, v1, 0; vcpop.m t0, v1
            too small to be greater | vand.vi v1, v8, 7; vmsgt.vi v1, v1, 7; vcpop.m t0, v1
            too small as a scalar   | vse32.v v8, (s0); lbu t0, 8(s0); slti t0, t0, 256
            found before the tail   | vmseq.vi v1, v8, 1; vfirst.m t0, v1
            shifted out of a lane   | vsll.vi v1, v8, 16; vsll.vi v1, v1, 16; vredor.vs v1, v1, v9; vmv.x.s t0, v1
            mapped again            | vse32.v v8, (s0); mv a0, s0; li a1, 4096; li a2, 3; li a3, 0x32; li a4, -1; li a5, 0; li a7, 222; ecall; lw t0, 8(s0)
            """)
    void staysQuietAbout(String what, String code) throws IOException {
        assertThat(uses("rv64gcv_zbb", START + code + END)).as(what).isEmpty();
    }

    @Test
    void followsRegistersThroughPushAndPop() throws IOException {
        String code =
                "vse32.v v8, (s0); lw s2, 8(s0); cm.push {ra, s0-s2}, -16; li s2, 0; cm.pop {ra, s0-s2}, 16; mv t0, ";
        assertThat(uses("rv32im_zcmp_zve32x_zvl128b", START + code + "s2" + END))
                .containsExactly("VID_V TAIL BEQ BRANCH");
        assertThat(uses("rv32im_zcmp_zve32x_zvl128b", START + code + "s1" + END)).isEmpty();
    }

    private List<String> uses(String march, String code) throws IOException {
        var tracker = new AgnosticTracker();
        RunResult result =
                Simulator.run(
                        Snippet.build(march, code, folder),
                        RunOptions.builder().addObserver(tracker).build());
        assertThat(result.ending()).as("%s", result.diagnostics()).isEqualTo(Ending.EXIT);
        return tracker.uses().stream()
                .map(
                        use ->
                                "%s %s %s %s"
                                        .formatted(
                                                use.origin().op().insn,
                                                use.origin().kind(),
                                                use.user().insn,
                                                use.sink()))
                .toList();
    }
}
