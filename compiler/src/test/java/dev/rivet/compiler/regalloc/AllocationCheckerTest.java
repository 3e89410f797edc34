package dev.rivet.compiler.regalloc;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.text.MachineParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Assigns registers by hand, rightly and wrongly, to show that the checker can tell.
class AllocationCheckerTest {
    private static final String LOOP =
            """
            function f
            b0:
              %96:gpr = COPY a0
              %97:gpr = LI imm=1
              JUMP -> b1
            b1:
              %98:gpr = PHI (b0@%97) (b1@%100)
              CALL symbol=call,g call=fc02,0
              ASM (early:%99:gpr/ff00) (%98) asm=0,0,
              %100:gpr = add %98 %99
              BRANCH.bne %100 %96 -> b1:0.5 b2:0.5
            b2:
              RETURN
            """;

    private final MachineFunction function = MachineParser.parse("f", 1, LOOP).getFirst();
    private final AllocationChecker checker = new AllocationChecker(function);

    /// Drops the phi, and gives %96 and those after it the registers numbered in `regs`.
    private void assign(String regs) {
        Code code = function.code;
        List<String> numbers = List.of(regs.split(" ", -1));
        code.remove(function.block(1).first());
        for (int o = 0; o < code.operandLimit(); o++) {
            if (Reg.isVirtual(code.reg(o))) {
                code.setReg(o, Integer.parseInt(numbers.get(code.reg(o) - Reg.UNITS)));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "11 9 9 10 9, wrong value from a1", // the call clobbers the bound
        "8 18 9 10 9, wrong value from s1", // the phi's first input is elsewhere
        "8 9 9 10 18, wrong value from s1", // and its second
        "9 9 9 10 9, wrong value from s1", // two values share a register
        "8 9 9 9 9, too early",
        "8 9 9 16 9, outside its class",
        "3 9 9 10 9, outside its class",
    })
    void findsAWrongAssignment(String regs, String fault) {
        assign(regs);
        assertThatIllegalStateException().isThrownBy(checker::check).withMessageContaining(fault);
    }

    @Test
    void followsAValueThroughMemory() {
        assign("11 9 9 10 9");
        int slot = function.frame.local(Long.BYTES, Long.BYTES);
        var builder = new Builder(function);
        int spill = builder.before(function.entry().last()).spill(Reg.A1, 1, slot);
        builder.before(function.block(1).last()).reload(Reg.A1, 1, slot);
        checker.check();
        function.code.remove(spill);
        assertThatIllegalStateException()
                .isThrownBy(checker::check)
                .withMessageContaining("from a1");
    }

    @Test
    void findsALostInstruction() {
        assign("8 9 9 10 9");
        checker.check();
        function.code.remove(function.block(1).first());
        assertThatIllegalStateException().isThrownBy(checker::check).withMessageContaining("lost");
    }
}
