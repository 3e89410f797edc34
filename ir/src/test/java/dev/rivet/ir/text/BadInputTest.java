package dev.rivet.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.testing.Peers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final List<String> TOKENS =
            List.of(RoundTripTest.SYNTAX.split("(?<=[\\s,()\\[\\]<>{}])|(?=[\\s,()\\[\\]<>{}])"));

    private static Diagnostic errorOf(String text) {
        RivetException error =
                catchThrowableOfType(
                        RivetException.class, () -> IrReader.read(SourceFile.of("bad.ll", text)));
        assertThat(error).as("an error").isNotNull();
        return error.diagnostics().getFirst();
    }

    /// `^` marks where the error must point.
    private static void check(String marked, String message) {
        String text = marked.replace("^", "");
        Diagnostic error = errorOf(text);
        assertThat(error.message()).isEqualTo(message);
        assertThat(error.location().column()).isEqualTo(marked.indexOf('^') + 1);
        assertThat(Peers.pipe(text.getBytes(UTF_8), "llvm-as-22", "-disable-output").status())
                .as("LLVM refuses it too")
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    ret i32 ^%y | '%y' is not defined in this function
                    br label ^%nowhere | '%nowhere' is not defined in this function
                    ^%x = add i32 1, 1 ret i32 0 | '%x' is defined twice
                    %a = add i64 ^%x, 1 ret i32 0 | '%x' has type i32, not i64
                    %a = add i64 ^%b, 1 %b = add i8 1, 1 ret i32 0 | '%b' has type i8, not i64
                    ^%0 = add i32 1, 1 ret i32 0 | '%0' is defined twice
                    %a = add i32 1, 1 ^l: ret i32 0 | the block before this has no terminator
                    %a = ^plus i32 1, 1 | expected an instruction, but found 'plus'
                    %a = ^padd i32 1, 1 | expected an instruction, but found 'padd'
                    %a = ^vector i32 1 | expected an instruction, but found 'vector'
                    %a = ^fadd i32 1, 1 ret i32 0 | 'fadd' cannot work on i32
                    %a = fadd float ^0.1, 1.0 ret i32 0 | 0.1 is not exactly a float
                    %a = fadd float ^1, 1.0 ret i32 0 | an integer cannot have type float
                    %a = ^zext i32 %x to i8 ret i32 0 | 'zext' cannot turn i32 into i8
                    ^ret i64 0 | this function returns i32, not i64
                    %a = ^add i32 %a, 1 ret i32 0 | '%a' is not defined on every path to this use
                    br i1 true, label %l, label %r l: %a = add i32 1, 1 br label %r r: ^ret i32 %a | '%a' is not defined on every path to this use
                    e: br i1 true, label %l, label %r l: br label %r r: %a = ^phi i32 [ 0, %l ] ret i32 0 | this phi has no value for '%e'
                    e: br i1 true, label %r, label %r r: %a = ^phi float [ 0.0, %e ], [ 1.0, %e ] ret i32 0 | this phi has two values for one predecessor
                    e: br label %r r: %b = add i8 1, 1 %a = ^phi i32 [ 0, %e ] ret i32 0 | phis must come first in their block
                    e: ^br label %e | nothing may branch to the entry block
                    ^switch i32 %x, label %l [ i32 1, label %l i32 1, label %l ] l: ret i32 0 | the case 1 appears twice
                    %a = ^load i32, i32 %x ret i32 0 | an address must be a ptr, not i32
                    %a = load i32, ptr null, align ^3 ret i32 0 | an alignment must be a power of two
                    %a = ^load atomic i32, ptr null release, align 4 ret i32 0 | 'load' cannot have this ordering
                    %a = ^getelementptr { i8 }, ptr null, i32 0, i32 %x ret i32 0 | an index into { i8 } must be a constant below 1
                    %a = ^extractvalue { i8 } undef, 1 ret i32 0 | these indices do not fit { i8 }
                    %a = ^call i32 (i32) @f() ret i32 0 | a function of type i32 (i32) cannot take 0 arguments
                    call void ^@g() ret i32 0 | '@g' is not defined
                    ^%a = store i8 0, ptr null ret i32 0 | this instruction has no result to name
                    %a = ^call i32 @llvm.smin.i32(i32 1, i8 2) ret i32 0 | these arguments or this result do not fit 'llvm.smin'
                    %a = ^musttail call i32 @f(i32 1) %b = add i32 %a, 1 ret i32 %b | a 'musttail' call must come just before a 'ret'
                    call void @f(i32 1 ^ret i32 0 | expected ',' or ')', but found 'ret'
                    ret i32 0, !note ^!7 | the metadata '!7' is not defined
                    """)
    void inAFunction(String code, String message) {
        check("define i32 @f(i32 %x) { " + code + " }", message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    @a = global i8 0 ^@a = global i8 1 | '@a' is defined twice
                    @a = global [2 x i8] ^[i8 1] | [2 x i8] needs 2 members
                    @a = global [2 x i8] ^c"abc" | this constant has type [3 x i8], not [2 x i8]
                    @a = global ^%missing undef | the type '%missing' is not defined
                    %t = type { i8, ^%t } @a = global %t zeroinitializer | the type '%t' contains itself
                    ^@a = alias i8, ptr @a | '@a' is an alias of itself
                    ^@a = common global i8 1 | '@a' is 'common', so its initialiser must be zero
                    @a = global i8 0, ^comdat | the comdat '$a' is not defined
                    @a = global [1 x i8] c^"a | this string never ends
                    define void @f() ^{ ret void | this '{' is never closed
                    ^%a = add i32 1, 2 | an instruction must be inside a function
                    @a =^\u00a0global i8 0 | unexpected character: NO-BREAK SPACE
                    define void @f() { ^call void @llvm.vp.store(<2 x i8> poison, ptr null, <4 x i1> poison, i32 0) ret void } | these arguments or this result do not fit '@llvm.vp.store'
                    ^int main() { return 0; } | expected a definition or a declaration, but found 'int'
                    """)
    void inAModule(String code, String message) {
        check(code, message);
    }

    @Test
    void bytesThatReachTheOutputMustBeUtf8() {
        for (String text :
                List.of(
                        "@\"\\E9\" = global i8 0",
                        "@a = global i8 0, section \"\\E9\"",
                        "module asm \".ascii \\22\\E9\\22\"")) {
            assertThat(errorOf(text).message()).isEqualTo("this is not UTF-8");
        }
        String text =
                "source_filename = \"\\E9\" @\"\\EF\\BF\\BD\" = global i8 0 !0 = !{!\"\\E9\"}";
        assertThat(IrReader.read(SourceFile.of("good.ll", text)).global("\uFFFD")).isNotNull();
    }

    @Test
    void anotherTargetIsRefusedWithTheFlagToUse() {
        Diagnostic error =
                errorOf(
                        "target datalayout = \"e-m:e-p270:32:32\"\ntarget triple = \"x86_64-pc-linux-gnu\"");
        assertThat(error.message()).isEqualTo("this IR is for x86_64, not RISC-V");
        assertThat(error.hint()).contains("--target=riscv64");
        assertThat(
                        errorOf(
                                        "target datalayout = \"e-p:32:32-i64:64\" target triple = \"riscv64\"")
                                .message())
                .endsWith("riscv64 has 64-bit pointers");
        assertThat(errorOf("target datalayout = \"E-i64:64\"").message())
                .endsWith("'E' does not hold on RISC-V");
    }

    @Test
    void deepNestingIsRefusedWithoutOverflowingTheStack() {
        int deep = 100_000;
        String chain =
                IntStream.range(0, deep)
                        .mapToObj(i -> "%t" + i + " = type { %t" + (i + 1) + " }\n")
                        .collect(Collectors.joining());
        for (String text :
                List.of(
                        "@a = external global " + "[1 x ".repeat(deep) + "i8" + "]".repeat(deep),
                        "@a = global i64 "
                                + "add (i64 1, i64 ".repeat(deep)
                                + "1"
                                + ")".repeat(deep),
                        "!0 = " + "!{".repeat(deep) + "}".repeat(deep),
                        "@a = external global i8" + "()".repeat(deep),
                        chain + "%t" + deep + " = type {}")) {
            assertThat(errorOf(text).message())
                    .containsAnyOf("nested more than 256", "cannot return a function");
        }
    }

    @Test
    void aScalableVectorHasALimitOfItsOwn() {
        assertThat(errorOf("declare <vscale x 2048 x i8> @f()").message())
                .endsWith("between 0 and 1024");
    }

    @Test
    void aTypeLargerThanAnyMemoryIsRefused() {
        assertThat(
                        errorOf("@a = global [4611686018427387904 x [8 x i8]] zeroinitializer")
                                .message())
                .isEqualTo("this type is larger than the limit of 2^61 bytes");
    }

    @Test
    void theFirstErrorWinsWhenBodiesAreReadInParallel() {
        String text =
                IntStream.range(0, 20_000)
                        .mapToObj(
                                i ->
                                        "define i32 @f"
                                                + i
                                                + "() { ret i32 "
                                                + (i < 15_000 ? "0" : "%missing")
                                                + " }\n")
                        .collect(Collectors.joining());
        assertThat(errorOf(text).location().line()).isEqualTo(15_001);
    }

    /// Whatever is done to valid IR, it is refused with a location, or it reads and prints again.
    @Property(tries = 1500, seed = "1")
    void damagedTextNeverCrashesTheReader(@ForAll long seed) {
        var random = new Random(seed);
        var tokens = new ArrayList<>(TOKENS);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            tokens.set(
                    random.nextInt(tokens.size()),
                    random.nextInt(4) == 0 ? "" : TOKENS.get(random.nextInt(TOKENS.size())));
        }
        String printed;
        try {
            printed =
                    IrPrinter.print(
                            IrReader.read(SourceFile.of("damaged.ll", String.join("", tokens))));
        } catch (RivetException refusal) {
            assertThat(refusal.diagnostics().getFirst().location().line()).isPositive();
            return;
        }
        assertThat(IrPrinter.print(IrReader.read(SourceFile.of("printed.ll", printed))))
                .isEqualTo(printed);
    }
}
