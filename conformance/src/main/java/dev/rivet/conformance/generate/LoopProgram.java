package dev.rivet.conformance.generate;

import java.util.List;

/// A random program of loops over arrays, written as naively as a front end writes it. This is the
/// code that the optimiser rotates, unrolls and vectorises, and that [RandomProgram] seldom makes.
///
/// `main` calls each [LoopKernel] with several counts, and with pointers that often overlap. It
/// prints a checksum of their results and of all the memory.
public final class LoopProgram {
    /// The words in each of the two arrays. A kernel stays within half of that from the middle.
    private static final int WORDS = 512;

    private static final List<Integer> COUNTS =
            List.of(0, 1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 33, 64, 65);

    private static final String FRAME =
            """
            @a = internal global [WORDS x i64] zeroinitializer, align 8
            @b = internal global [WORDS x i64] zeroinitializer, align 8
            @sum = internal global i64 0
            @format = private constant [10 x i8] c"%08x%08x\\0A\\00"
            declare i32 @printf(ptr, ...)
            define internal void @mix(i64 %value) {
              %old = load i64, ptr @sum
              %turned = call i64 @llvm.fshl.i64(i64 %old, i64 %old, i64 7)
              %new = add i64 %turned, %value
              store i64 %new, ptr @sum
              ret void
            }
            define internal void @stir(ptr %array) {
            entry:
              br label %loop
            loop:
              %i = phi i32 [ 0, %entry ], [ %next, %loop ]
              %at = getelementptr i64, ptr %array, i32 %i
              %word = load i64, ptr %at
              %odd = xor i64 %word, 6364136223846793005
              call void @mix(i64 %odd)
              %sum = load i64, ptr @sum
              store i64 %sum, ptr %at
              %next = add i32 %i, 1
              %more = icmp ult i32 %next, WORDS
              br i1 %more, label %loop, label %done
            done:
              ret void
            }
            define i32 @main() {
              call void @stir(ptr @a)
              call void @stir(ptr @b)
            CALLS  call void @stir(ptr @a)
              call void @stir(ptr @b)
              %sum = load i64, ptr @sum
              %upper = lshr i64 %sum, 32
              %high = trunc i64 %upper to i32
              %low = trunc i64 %sum to i32
              call i32 (ptr, ...) @printf(ptr @format, i32 %high, i32 %low)
              ret i32 0
            }
            """;

    private LoopProgram() {}

    public static String generate(long seed) {
        var dice = new Dice(seed, null);
        var kernels = new StringBuilder();
        var calls = new StringBuilder();
        for (int kernel = dice.between(3, 6); kernel > 0; kernel--) {
            kernels.append(new LoopKernel(dice).define("kernel" + kernel));
            for (int call = dice.between(1, 4); call > 0; call--) {
                String result = "%result" + kernel + "." + call;
                calls.append(
                        "  %s = call i64 @kernel%d(%s, %s, i32 %d, i32 %d)\n  call void @mix(i64 %s)\n"
                                .formatted(
                                        result,
                                        kernel,
                                        pointer(dice),
                                        pointer(dice),
                                        dice.pick(COUNTS),
                                        dice.between(-3, 300),
                                        result));
            }
        }
        return FRAME.replace("WORDS", Integer.toString(WORDS)).replace("CALLS", calls) + kernels;
    }

    /// A word near the middle of an array.
    static String pointer(Dice dice) {
        int word = WORDS / 2 + (dice.chance(70) ? dice.between(-2, 2) : dice.between(-30, 30));
        return "ptr getelementptr (i64, ptr " + dice.word("@a @a @b") + ", i32 " + word + ")";
    }
}
