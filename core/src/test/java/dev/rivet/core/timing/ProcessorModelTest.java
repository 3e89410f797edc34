package dev.rivet.core.timing;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Vtype;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ProcessorModelTest {
    private static final String START = "extends sifive-x280\nname mine\nsource a test\n";

    private static ProcessorModel parse(String text) {
        return ProcessorModel.parse(SourceFile.of("mine.model", text));
    }

    @Test
    void eachModelTimesAllThatItsCoreHas() {
        for (String name : ProcessorModels.NAMES) {
            ProcessorModel model = ProcessorModels.load(name);
            boolean hasVectors = !List.of("rocket", "sifive-u74").contains(name);
            assertThat(model.name()).isEqualTo(name);
            assertThat(Insn.ALL)
                    .filteredOn(insn -> model.timing(insn).equals(Timing.UNKNOWN))
                    .isEqualTo(
                            Insn.ALL.stream()
                                    .filter(insn -> !hasVectors && InsnClass.of(insn).isVector())
                                    .toList());
        }
    }

    @Test
    void onlyVectorInstructionsAreInVectorClasses() {
        assertThat(Insn.ALL)
                .allMatch(insn -> InsnClass.of(insn).isVector() == insn.name().startsWith("V"));
    }

    /// With e16, m2 on 512-bit registers that move 256 bits a cycle.
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "beats; -1; 4",
                "beats; 17; 2",
                "beats; 0; 1",
                "elements; -1; 64",
                "levels; -1; 4",
                "1+2*sew; -1; 33",
                "(1+2)*sew; -1; 48",
                "elements/10; -1; 7",
                "max(9,beats); -1; 9",
                "1000000*1000000*1000000*1000000; -1; 1048576",
                "7/0; -1; 7"
            })
    void formulasFollowTheShape(String formula, int vl, int cycles) {
        ProcessorModel model = parse(START + "time vadd.vv latency=" + formula);
        assertThat(model.timing(Insn.VADD_VV, 1, Vtype.of(16, 1, true, true), vl).latency())
                .isEqualTo(cycles);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "isue-width 2; 4:1: error: unknown keyword 'isue-width'",
                "issue-width 0; 4:13: error: expected a number from 1 to 16, but found '0'",
                "issue-width 99999999999; 4:13: error: expected a number from 1 to 16",
                "issue-width 2 2; 4:15: error: expected the end of the line",
                "extends rocket; 4:1: error: 'extends' must come before all else",
                "units A; 4:7: error: there is already a unit 'A'",
                "units a b c d e f g h i; 4:23: error: a model may have at most 16 units",
                "vlen 100; 4:6: error: 100 is not a power of two",
                "write-back never; 4:12: error: unknown value 'never'",
                "fuse lui mv; 4:10: error: unknown mnemonic 'mv'",
                "time lod latency=1; 4:6: error: unknown class or mnemonic 'lod'",
                "time load uses=A; error: this row has no latency",
                "time load latency=1 uses=C; 4:26: error: unknown unit 'C'",
                "time load latency=1 uses=A|B,A; 4:30: error: this row names that unit twice",
                "time load latency=-1; 4:19: error: expected a number from 0 to 1048576",
                "time load latency=2*beat; 4:21: error: unknown variable 'beat'",
                "time load latency=(1+2; 4:23: error: expected ')'",
                "time load latency; 4:18: error: expected '='"
            })
    void aFaultIsLocated(String line, String message) {
        assertThatThrownBy(() -> parse(START + line))
                .isInstanceOf(RivetException.class)
                .hasMessageContaining(message);
    }

    @Test
    void whatIsMissingOrTooLargeIsNamed() {
        assertThatThrownBy(() -> parse("")).hasMessageContaining("has no 'name' line");
        assertThatThrownBy(() -> parse("name x\nsource y\nissue-width 1\ntime alu latency=1"))
                .hasMessageContaining("has no row for 'branch'");
        assertThatThrownBy(() -> ProcessorModel.parse(new SourceFile("x", START.getBytes(UTF_16))))
                .hasMessageContaining("save it as UTF-8");
        assertThatThrownBy(() -> parse("\177ELF")).hasMessageContaining("not a text file");
        assertThatThrownBy(() -> parse(START + "time alu latency=" + "(".repeat(10_000)))
                .hasMessageContaining("a line may have at most 400 bytes");
        assertThatThrownBy(() -> parse(START + "\n".repeat(1 << 16)))
                .hasMessageContaining("at most 65536 bytes");
    }

    /// The second pipeline goes on from a snapshot after each instruction, so it has only that.
    @Property(tries = 40, seed = "5")
    void aSnapshotHoldsAllThatMatters(@ForAll long seed) {
        var random = new Random(seed);
        List<String> names = ProcessorModels.NAMES;
        ProcessorModel model = ProcessorModels.load(names.get(random.nextInt(names.size())));
        List<Insn> insns =
                List.of(Insn.LUI, Insn.ADDI, Insn.MUL, Insn.DIVW, Insn.LD, Insn.SD, Insn.FADD_D);
        var whole = new Pipeline(model);
        Pipeline.Snapshot snapshot = whole.snapshot();
        for (int count = 0; count < 300; count++) {
            Insn insn = insns.get(random.nextInt(insns.size()));
            int[][] registers = new int[3][];
            Arrays.setAll(registers, _ -> new int[] {random.nextInt(4)});
            var operation = new Operation(insn, registers[0], registers[1], registers[2]);
            var resumed = new Pipeline(model);
            resumed.restore(snapshot);
            long start = whole.stage().cycle();
            assertThat(start + resumed.issue(operation, model.timing(insn)))
                    .isEqualTo(whole.issue(operation, model.timing(insn)));
            if (random.nextInt(8) == 0) {
                whole.redirect(count % 3);
                resumed.redirect(count % 3);
            }
            snapshot = resumed.snapshot();
        }
    }

    @Test
    void aFileSavedOnWindowsIsTheSame() {
        String text = START + "# größer\nfuse lui addi\n\ntime\tmultiply latency=9";
        ProcessorModel saved = parse("\ufeff" + text.replace("\n", " \r\n"));
        assertThat(saved.core()).isEqualTo(parse(text).core());
        assertThat(saved.fuses(Insn.LUI, Insn.ADDI)).isTrue();
        assertThat(saved.timing(Insn.MUL).latency()).isEqualTo(9);
    }
}
