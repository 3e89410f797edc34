package dev.rivet.simulator.vector;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Vtype;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Trap;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// The words of each rule. Which encodings are legal is compared with Spike elsewhere. Operands are
/// in assembly order, then vm (0 is masked) and the count of fields.
class LegalityTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            v      | 32 |  2 | VADD_VV      8 6 12     | under e32, m4, ta, ma, v6 begins a group of 4 registers, so its number must be a multiple of 4
            v      | 32 |  0 | VADD_VV      0 1 2 0    | the destination v0 overlaps the mask v0
            v      | 32 |  0 | VMSBF_M      0 1 0      | the destination v0 overlaps the mask v0
            v      | 32 |  0 | VWADD_VV     2 2 4      | the destination v2-v3 overlaps the source v2; a wider result may overlap only in its highest-numbered part
            v      | 32 | -1 | VWADD_VV     2 2 4      | a wider result may not overlap a source of fractional EMUL
            v      | 32 |  0 | VNSRL_WI     3 2 1      | the destination v3 overlaps the source v2-v3; a narrower result may overlap only its lowest-numbered part
            v      |  8 |  0 | VRGATHER_VV  2 2 4      | the destination v2 overlaps the source v2, which this instruction never allows
            v      |  8 |  0 | VLUXEI8_V    2 10 3 1 2 | the destination v2-v3 overlaps the source v3, which this instruction never allows
            v      |  8 |  3 | VWADD_VV     0 8 16     | 16-bit elements would need a group of 16 registers, and EMUL may be at most 8
            v      | 64 |  0 | VWADD_VV     2 4 6      | 128-bit elements are wider than ELEN, 64
            v      | 16 |  0 | VZEXT_VF4    2 4        | its source elements would be narrower than 8 bits
            v      |  8 |  2 | VLE8_V       8 10 1 3   | 3 fields of 4 registers are too many: EMUL * NFIELDS may be at most 8
            v      |  8 |  0 | VLE8_V       30 10 1 3  | the fields v30-v32 run past v31
            v      |  8 |  0 | VWADD_WV     2 4 5      | v5 is read both as 16-bit elements and as 8-bit elements; a register may be a source at only one element width
            v      |  8 |  0 | VADD_VV      2 0 5 0    | v0 is read both as 8-bit elements and as a mask
            v      |  8 |  0 | VWMACC_VV    2 3 4      | v3 is read both as 8-bit elements and as 16-bit elements
            v      |  8 |  0 | VFADD_VV     1 2 3      | there are no 8-bit floating-point elements
            v      | 16 |  0 | VFADD_VV     1 2 3      | a 16-bit floating-point element needs Zvfh
            v      | 16 |  0 | VFWCVT_F_F_V 2 4        | a 16-bit floating-point element needs Zvfhmin
            zve64f | 32 |  0 | VFWADD_VV    2 4 6      | a 64-bit floating-point element needs Zve64d
            zve64d | 64 |  0 | VMULH_VV     1 2 3      | the upper half of a 64-bit product needs V
            zve32x | 32 | -1 | VMVR_V       1 2 1      | vtype is illegal (vill is set)
            """)
    void namesTheRule(String extension, int sew, int lmul, String operands, String rule) {
        String[] words = operands.split(" +", -1);
        Insn insn = Insn.valueOf(words[0]);
        int bits = insn.encode(Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray());
        try (var memory = new Memory(0)) {
            var hart = new Hart(Isa.parse("rv64gc_" + extension), memory, VectorOptions.DEFAULT);
            var op = new Op(0, bits, Instruction.of(insn, bits), true);
            hart.vector().restore(1, Vtype.of(sew, lmul, true, true));
            assertThatExceptionOfType(Trap.class)
                    .isThrownBy(
                            () ->
                                    requireNonNull(new VectorInstructions(hart).bind(op))
                                            .execute(hart, op))
                    .satisfies(trap -> assertThat(trap.detail()).contains(rule));
        }
    }
}
