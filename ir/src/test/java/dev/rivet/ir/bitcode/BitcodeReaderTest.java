package dev.rivet.ir.bitcode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.testing.ExpandingBitcode;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.ir.text.IrPrinter;
import dev.rivet.ir.text.IrReader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Bitcode must give the module that LLVM's own text of it gives.
class BitcodeReaderTest {
    /// The module as rivet read it, in LLVM's spelling.
    private static String read(byte[] file) {
        String printed = IrPrinter.print(IrReader.read(new SourceFile("test", file)));
        return new String(Peers.filter(printed.getBytes(UTF_8), "opt-22", "-S"), UTF_8);
    }

    private static void compare(byte[] bitcode, String disassembler) {
        assertThat(read(bitcode))
                .contains("define ")
                .isEqualTo(read(Peers.filter(bitcode, disassembler)));
    }

    private static byte[] assemble(String text) {
        return Peers.filter(text.getBytes(UTF_8), "llvm-as-22");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/syntax.ll", "bitcode/records.ll"})
    void everyKindOfRecord(String file) {
        compare(
                assemble(Project.read(Path.of("src/test/resources/dev/rivet/ir", file))),
                "llvm-dis-22");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto-pixels", "rvv-filter"})
    void vectors(String workload) {
        compare(assemble(Project.read(Project.workload(workload).resolve("O2.ll"))), "llvm-dis-22");
    }

    @ParameterizedTest
    @CsvSource({
        "22, shapes.cpp, -O1",
        "22, inventory.c, -O2",
        "14, shapes.cpp, -O1",
        "14, inventory.c, -O0"
    })
    void whatClangWrites(int version, String source, String level) {
        Path path = Project.ROOT.resolve("tests/debug").resolve(source);
        List<String> flags =
                List.of(
                        "--target=riscv64-linux-gnu",
                        "-g",
                        "-fdebug-macro",
                        "-fno-discard-value-names",
                        "-flto=thin",
                        "-c",
                        level);
        compare(
                Peers.filter(new byte[0], "clang-" + version, flags, path, "-o", "-"),
                "llvm-dis-" + version);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    target triple = "x86_64-linux-gnu"                  | this IR is for x86_64, not RISC-V
                    @a = global x86_fp80 zeroinitializer                | RISC-V has no type
                    define void @f() gc "shadow-stack" { ret void }     | garbage collection
                    define void @f() { call void @f() [ "x"() ] ret void } | the operand bundle "x"
                    """)
    void refusalsAreLocated(String text, String message) {
        assertRefused(assemble(text), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@\"\\E9\" = global i8 0", "module asm \"\\E9\""})
    void bytesThatReachTheOutputMustBeUtf8(String text) {
        var file = new SourceFile("a.bc", assemble(text));
        assertThatThrownBy(() -> IrReader.read(file)).hasMessageContaining("is not UTF-8");
    }

    @Test
    void aSmallFileCannotStandForAHugeModule() {
        assertRefused(ExpandingBitcode.sharedConstants(), "repeats more than 16777216 parts");
        assertRefused(ExpandingBitcode.sharedParameters(), "repeats more than 16777216 parts");
        assertRefused(ExpandingBitcode.weightlessArray(), "an array's elements take no bits");
        assertRefused(ExpandingBitcode.inheritedAbbreviations(), "more than 256 abbreviations");
    }

    @Test
    void tooManyAttributesAreNotCalledDamage() {
        var text = new StringBuilder("declare void @f()");
        for (int i = 0; i <= 4096; i++) {
            text.append(" \"a").append(i).append('"');
        }
        assertRefused(assemble(text.toString()), "has more than 4096 attributes");
    }

    private static void assertRefused(byte[] bitcode, String message) {
        assertThatThrownBy(() -> IrReader.read(new SourceFile("a.bc", bitcode)))
                .isInstanceOf(RivetException.class)
                .hasMessageStartingWith("a.bc:(byte 0x")
                .hasMessageContaining(message);
    }

    @Test
    void severalModulesAreRefused() {
        byte[] one = assemble("@a = global i8 1");
        var both =
                new SourceFile(
                        "a.bc",
                        ByteBuffer.allocate(2 * one.length - 4)
                                .put(one)
                                .put(one, 4, one.length - 4)
                                .array());
        assertThatThrownBy(() -> IrReader.read(both)).hasMessageContaining("several modules");
    }
}
