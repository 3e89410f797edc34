package dev.rivet.ir.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.ir.interpreter.Interpretation.Ending;
import dev.rivet.ir.text.IrReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// What the interpreter makes of programs at the edge of being defined. That it computes the right
/// values is shown by running random programs against llc.
class InterpreterTest {
    private static final String PRELUDE =
            """
            @constant = constant i32 7
            declare ptr @malloc(i64)
            declare void @free(ptr)
            declare void @missing()
            declare i32 @setjmp(ptr)
            declare void @longjmp(ptr, i32)
            define ptr @escape() { %local = alloca i32  ret ptr %local }
            """;

    private static Interpretation run(String code, Interpreter.Options options) {
        String text =
                PRELUDE + "define i32 @main() { %p = alloca [2 x i32], align 8\n" + code + " }";
        return Interpreter.run(
                new Program(List.of(IrReader.read(SourceFile.of("test.ll", text))), null), options);
    }

    private static Interpretation run(String code) {
        return run(code, Interpreter.Options.of(1000));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    %a = add nsw i32 2147483647, 1 ret i32 %a | the exit status is poison
                    %a = sub nuw i32 1, 2 ret i32 %a | the exit status is poison
                    %a = shl i32 1, 32 ret i32 %a | the exit status is poison
                    %a = lshr exact i32 3, 1 ret i32 %a | the exit status is poison
                    %a = or disjoint i32 3, 1 ret i32 %a | the exit status is poison
                    %a = zext nneg i8 -1 to i32 ret i32 %a | the exit status is poison
                    %a = fptosi double 3.0e9 to i32 ret i32 %a | the exit status is poison
                    store i32 poison, ptr %p %a = load i32, ptr %p ret i32 %a | the exit status is poison
                    %a = udiv i32 1, 0 ret i32 0 | a division by zero
                    %a = srem i8 -128, -1 ret i32 0 | a signed division that overflows
                    %a = load i1, ptr %p br i1 %a, label %l, label %l l: ret i32 0 | a branch's condition is uninitialised
                    %a = getelementptr i8, ptr %p, i32 6 store i32 0, ptr %a, align 2 ret i32 0 | a store of 4 bytes at offset 6 in an object of 8
                    %a = getelementptr inbounds i8, ptr %p, i32 9 store i8 0, ptr %a ret i32 0 | the address of a store is poison
                    %a = getelementptr i8, ptr %p, i32 1 %b = load i16, ptr %a ret i32 0 | a load at an address that is not a multiple of 2
                    store i8 0, ptr null ret i32 0 | a store through a null pointer
                    store i32 0, ptr @constant ret i32 0 | a store to a constant
                    %a = call ptr @escape() store i32 0, ptr %a ret i32 0 | a store of an object whose life has ended
                    call void @llvm.lifetime.end(ptr %p) %a = load i8, ptr %p ret i32 0 | a load of an object whose life has ended
                    %a = call ptr @malloc(i64 4) call void @free(ptr %a) call void @free(ptr %a) ret i32 0 | a free of an object whose life has ended
                    call void @free(ptr %p) ret i32 0 | a free of what malloc did not give
                    %a = getelementptr i8, ptr %p, i32 1 call void @llvm.memcpy(ptr %a, ptr %p, i32 2, i1 false) ret i32 0 | a memcpy between ranges that overlap
                    call void @llvm.assume(i1 false) ret i32 0 | an assumption that is false
                    unreachable | 'unreachable' is reached
                    """)
    void findsUndefinedBehaviour(String code, String what) {
        Interpretation result = run(code);
        assertThat(result.ending()).isEqualTo(Ending.UNDEFINED);
        assertThat(result.reason().message()).isEqualTo("undefined behaviour: " + what);
        assertThat(result.reason().location().line()).isEqualTo(PRELUDE.lines().count() + 2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    %a = select i1 true, i32 5, i32 poison ret i32 %a | 5
                    %a = load i32, ptr %p %b = and i32 %a, -16 %c = or i32 %b, 9 %d = and i32 %c, 15 ret i32 %d | 9
                    store i8 3, ptr %p %a = load i64, ptr %p %b = shl i64 %a, 56 %c = lshr i64 %b, 56 %d = trunc i64 %c to i32 ret i32 %d | 3
                    %a = getelementptr i8, ptr %p, i32 99 %b = getelementptr i8, ptr %a, i32 -95 store i32 4, ptr %b %c = load i32, ptr %b ret i32 %c | 4
                    %a = ptrtoint ptr @constant to i64 %b = inttoptr i64 %a to ptr %c = load i32, ptr %b ret i32 %c | 7
                    %a = call i32 @setjmp(ptr %p) switch i32 %a, label %r [i32 0, label %l] l: call void @longjmp(ptr %p, i32 6) unreachable r: ret i32 %a | 6
                    call void @llvm.trap() unreachable | 132
                    """)
    void acceptsWhatIsDefined(String code, int status) {
        Interpretation result = run(code);
        assertThat(result.reason()).isNull();
        assertThat(result.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    call void asm "nop", ""() ret i32 0 | inline assembly
                    call void @missing() ret i32 0 | a call of '@missing', which has no IR
                    br label %l l: br label %l | a program that runs more than 1000 instructions
                    %a = call ptr @llvm.frameaddress(i32 0) ret i32 0 | 'llvm.frameaddress'
                    """)
    void saysWhenItCannotJudge(String code, String what) {
        Interpretation result = run(code);
        assertThat(result.ending()).isEqualTo(Ending.UNKNOWN);
        assertThat(result.reason().message()).isEqualTo("the IR interpreter cannot judge " + what);
    }

    @Test
    void aFreeChoiceCanGoEitherWay() {
        for (String code :
                List.of(
                        "%a = freeze i32 poison ret i32 %a",
                        "%a = call i32 @llvm.experimental.get.vector.length(i32 6, i32 4, i1 false) ret i32 %a",
                        "%a = ptrtoint ptr %p to i32 ret i32 %a")) {
            assertThat(run(code, Interpreter.Options.of(9).contrarily()).status())
                    .isNotEqualTo(run(code).status());
        }
    }

    /// `V` and `M` stand for a vector type and its mask's, with four lanes at VLEN 128.
    private static Interpretation runVectors(String code, Interpreter.Options options) {
        return run(
                ("%s = call V @llvm.stepvector() " + code)
                        .replace("V", "<vscale x 2 x i32>")
                        .replace("ALL", "M splat (i1 true)")
                        .replace("M", "<vscale x 2 x i1>"),
                options);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
"""
%a = call i32 @llvm.vector.reduce.add(V %s) ret i32 %a | 6 | 28
%a = getelementptr V, ptr null, i32 3 %b = ptrtoint ptr %a to i32 ret i32 %b | 48 | 96
%a = call i32 @llvm.experimental.get.vector.length(i64 7, i32 2, i1 true) ret i32 %a | 4 | 7
%a = call V @llvm.vector.splice(V %s, V %s, i32 -1) %b = extractelement V %a, i32 0 ret i32 %b | 3 | 7
%a = call V @llvm.vector.splice.right(V %s, V %s, i32 2) %b = extractelement V %a, i32 0 ret i32 %b | 2 | 6
%a = call <vscale x 1 x i32> @llvm.vector.extract(V %s, i64 1) %b = extractelement <vscale x 1 x i32> %a, i32 0 ret i32 %b | 2 | 4
%a = call V @llvm.vp.merge(ALL, V poison, V %s, i32 3) %b = extractelement V %a, i32 3 ret i32 %b | 3 | 3
%a = call V @llvm.vp.udiv(V %s, V %s, ALL, i32 0) ret i32 9 | 9 | 9
%a = call {V, i32} @llvm.vp.load.ff(ptr %p, ALL, i32 4) %b = extractvalue {V, i32} %a, 1 ret i32 %b | 2 | 2
%a = icmp ult V %s, splat (i32 6) %b = call i32 @llvm.experimental.vector.extract.last.active(V %s, M %a, i32 0) ret i32 %b | 3 | 5
%a = call V @llvm.vector.partial.reduce.add(V %s, <vscale x 4 x i32> splat (i32 1)) %b = call i32 @llvm.vector.reduce.add(V %a) ret i32 %b | 14 | 44
""")
    void scalableVectorsFollowVlen(String code, int at128, int at256) {
        Interpreter.Options options = Interpreter.Options.of(99);
        assertThat(runVectors(code, options).status()).isEqualTo(at128);
        assertThat(runVectors(code, options.withVlen(256)).status()).isEqualTo(at256);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
"""
%a = call V @llvm.vp.add(V %s, V %s, ALL, i32 2) %b = extractelement V %a, i32 2 ret i32 %b | the exit status is poison
%a = call V @llvm.vp.add(V %s, V %s, ALL, i32 5) ret i32 0 | a vector length of 5 for 4 lanes
call void @llvm.vp.store(V %s, ptr %p, ALL, i32 3) ret i32 0 | a store of 4 bytes at offset 8 in an object of 8
store V %s, ptr %p ret i32 0 | a store of 16 bytes at offset 0 in an object of 8
%a = call V @llvm.vp.load(ptr %p, M poison, i32 1) ret i32 0 | a mask is poison
""")
    void findsUndefinedBehaviourInVectors(String code, String what) {
        assertThat(runVectors(code, Interpreter.Options.of(99)).reason().message())
                .isEqualTo("undefined behaviour: " + what);
    }
}
