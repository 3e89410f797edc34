package dev.rivet.compiler.mir;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.compiler.mir.text.MachineParser;
import dev.rivet.core.diag.RivetException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Each case is a function's options and lines, and what is wrong with it.
class MachineVerifierTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            textBlock =
                    """
                    | b0: | a0 = LI                                  # one terminator
                    | b0: | JUMP -> b1                               # broken edge
                    | b0: | JUMP -> b0                               # has predecessors
                    | b0: | BRANCH.beq a0 a1 -> b1 | b1: | RETURN    # number of successors
                    | b0: | a0 = addi a0 imm=2048 | RETURN           # out of range
                    | b0: | a0 = add a0 fa0 | RETURN                 # another kind of register
                    | b0: | a0 = add a0 | RETURN                     # another kind of register
                    | b0: | fa0 = COPY a0 | RETURN                   # one bank
                    | b0: | a0 = sh1add a0 a0 | RETURN               # not in the target
                    | b0: | %96 = LI | %96 = LI | RETURN             # exactly once
                    | b0: | a0 = ld slot0 | RETURN                   # this slot
                    | b0: | CALL symbol=call,f | RETURN              # facts of its call
                    | b0: | JUMP -> b1 | b1: | pad cleanup | RETURN  # landing pad
                    | b0: | JUMP -> b1 | b1: | %96 = PHI | RETURN    # one input for each
                    | b0: | a0 = frobnicate | RETURN                 # unknown name
                    | b0: | RETURN colour=red                        # unexpected
                    | RETURN                                         # expected a block
                    arch=rv32e | b0: | a7 = LI | RETURN              # that the ISA lacks
                    stage=allocated | b0: | %96 = LI | RETURN        # after allocation
                    stage=framed | b0: | JUMP -> b1 | b1: state=sp,16,0,0,0 | RETURN # another frame
                    """)
    void refusesAMalformedFunction(String lines, String fault) {
        String text = "function f " + lines.replace('|', '\n');
        assertThatThrownBy(() -> MachineParser.parse("f.mir", 1, text))
                .isInstanceOf(RivetException.class)
                .hasMessageStartingWith("f.mir:")
                .hasMessageContaining(fault);
    }
}
