package dev.rivet.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/// A program of random inner loops, as IR. It calls each with every trip count from 0 to well past
/// a pipeline's depth, and with its pointers at every small distance from each other, and prints a
/// hash of the results and of memory.
final class RandomLoops {
    static final int LOOPS = 6;

    private static final int POINTERS = 3;
    private static final int[] STRIDES = {1, 1, 1, 2, -1};

    private static final String DRIVER =
            """
            define internal void @try#(ptr %loop, i32 %apart) noinline {
            entry:
              br label %call
            call:
              %k = phi i32 [0, %entry], [%k1, %next]
              %hash = phi i64 [0, %entry], [%hash2, %next]
              br label %fill
            fill:
              %f = phi i32 [0, %call], [%f1, %fill]
              %square = mul i32 %f, %f
              %seed = urem i32 %square, 23
              %start = FROM_SEED
              %cell = getelementptr #, ptr @memory, i32 %f
              store # %start, ptr %cell
              %f1 = add i32 %f, 1
              %filled = icmp eq i32 %f1, 256
              br i1 %filled, label %run, label %fill
            run:
              %n = urem i32 %k, 14
              %round = udiv i32 %k, 14
              %near = sub i32 %round, 7
              %far = icmp ne i32 %apart, 0
              %gap = select i1 %far, i32 %apart, i32 %near
              %a = getelementptr #, ptr @memory, i32 128
              %b = getelementptr #, ptr %a, i32 %gap
              %c = getelementptr #, ptr @memory, i32 40
              %result = call # %loop(ptr %a, ptr %b, ptr %c, i32 %n)
              store # %result, ptr @memory
              br label %sum
            sum:
              %s = phi i32 [0, %run], [%s1, %sum]
              %old = phi i64 [%hash, %run], [%hash2, %sum]
              %place = getelementptr #, ptr @memory, i32 %s
              %value = load #, ptr %place
              TO_BITS
              %hash1 = mul i64 %old, 1000003
              %hash2 = add i64 %hash1, %bits
              %s1 = add i32 %s, 1
              %summed = icmp eq i32 %s1, 256
              br i1 %summed, label %next, label %sum
            next:
              %k1 = add i32 %k, 1
              %limit = select i1 %far, i32 14, i32 210
              %ended = icmp eq i32 %k1, %limit
              br i1 %ended, label %done, label %call
            done:
              call i32 (ptr, ...) @printf(ptr @format, i64 %hash2)
              ret void
            }
            """;

    private final SplittableRandom random;
    private final StringBuilder out = new StringBuilder();
    private final List<String> values = new ArrayList<>();
    private String type = "";
    private int names;

    private RandomLoops(long seed) {
        random = new SplittableRandom(seed);
    }

    static String program(long seed) {
        return new RandomLoops(seed).write();
    }

    private String write() {
        var main = new StringBuilder("define i32 @main() {\n");
        for (int loop = 0; loop < LOOPS; loop++) {
            type = random.nextBoolean() ? "double" : "i32";
            boolean distinct = random.nextInt(4) == 0;
            writeLoop(loop, distinct ? "ptr noalias" : "ptr");
            main.append(
                    "  call void @try%s(ptr @loop%d, i32 %d)\n"
                            .formatted(type, loop, distinct ? 80 : 0));
        }
        out.append(driver("i32", "add i32 %seed, 1", "%bits = zext i32 %value to i64"));
        out.append(
                driver(
                        "double",
                        "uitofp i32 %seed to double",
                        """
                        %nan = fcmp uno double %value, 0.0
                        %raw = bitcast double %value to i64
                        %bits = select i1 %nan, i64 0, i64 %raw
                        """));
        return out
                + main.toString()
                + """
                  ret i32 0
                }
                @memory = internal global [256 x double] zeroinitializer
                @format = internal constant [6 x i8] c"%llx\\0A\\00"
                declare i32 @printf(ptr, ...)
                """;
    }

    private static String driver(String element, String fromSeed, String toBits) {
        return DRIVER.replace("#", element)
                .replace("FROM_SEED", fromSeed)
                .replace("TO_BITS", toBits);
    }

    private void writeLoop(int number, String pointer) {
        out.append(
                """
                define internal %s @loop%d(%s %%a0, %3$s %%a1, %3$s %%a2, i32 %%n) noinline {
                entry:
                  %%empty = icmp eq i32 %%n, 0
                  br i1 %%empty, label %%none, label %%loop
                none:
                  ret %1$s %4$s
                loop:
                  %%i = phi i32 [0, %%entry], [%%i1, %%loop]
                """
                        .formatted(type, number, pointer, constant()));
        int phis = out.length();
        int variables = random.nextInt(4);
        values.clear();
        for (int v = 0; v < variables; v++) {
            values.add("%v" + v);
        }
        for (int chains = random.nextInt(1, 3); chains > 0; chains--) {
            writeChain();
        }
        int common = STRIDES[random.nextInt(STRIDES.length)];
        for (int p = 0; p < POINTERS; p++) {
            int stride = random.nextInt(5) == 0 ? STRIDES[random.nextInt(STRIDES.length)] : common;
            out.insert(
                    phis, "  %%p%d = phi ptr [%%a%1$d, %%entry], [%%q%1$d, %%loop]\n".formatted(p));
            out.append(
                    "  %%q%d = getelementptr %s, ptr %%p%d, i32 %d\n"
                            .formatted(p, type, p, stride));
        }
        for (int v = 0; v < variables; v++) { // some take another's old value, two trips late
            String next = values.get(random.nextInt(values.size()));
            out.insert(
                    phis,
                    "  %%v%d = phi %s [%s, %%entry], [%s, %%loop]\n"
                            .formatted(v, type, constant(), next));
        }
        writeExit();
    }

    private void writeChain() {
        for (int loads = random.nextInt(1, 4); loads > 0; loads--) {
            values.add(define("load " + type + ", ptr " + address()));
        }
        for (int operations = random.nextInt(1, 7); operations > 0; operations--) {
            values.add(type.equals("double") ? floatOperation() : integerOperation());
        }
        if (random.nextInt(5) != 0) {
            String address = address();
            out.append("  store %s %s, ptr %s\n".formatted(type, values.getLast(), address));
        }
    }

    private String floatOperation() {
        String name = List.of("fadd", "fsub", "fmul", "fmul").get(random.nextInt(4));
        return define(name + " double " + values.getLast() + ", " + operand());
    }

    private String integerOperation() {
        String left = values.getLast();
        if (random.nextInt(5) == 0) {
            String test = List.of("slt", "uge", "eq", "ne").get(random.nextInt(4));
            String condition = define("icmp " + test + " i32 " + left + ", " + operand());
            return define(
                    "select i1 %s, i32 %s, i32 %s".formatted(condition, operand(), operand()));
        }
        String name = List.of("add", "sub", "xor", "mul", "mul").get(random.nextInt(5));
        return define(name + " i32 " + left + ", " + operand());
    }

    /// Some loops may also end on what they compute.
    private void writeExit() {
        out.append("  %i1 = add nsw i32 %i, 1\n");
        String ends = define((random.nextBoolean() ? "icmp eq" : "icmp sge") + " i32 %i1, %n");
        if (type.equals("i32") && random.nextInt(6) == 0) {
            ends = define("or i1 " + ends + ", " + define("icmp eq i32 " + operand() + ", 9"));
        }
        out.append("  br i1 ").append(ends).append(", label %done, label %loop\ndone:\n");
        String join = type.equals("double") ? "fadd double " : "add i32 ";
        String result = define(join + operand() + ", " + operand());
        out.append("  ret ").append(type).append(' ').append(result).append("\n}\n");
    }

    private String address() {
        return define(
                "getelementptr %s, ptr %%p%d, i32 %d"
                        .formatted(type, random.nextInt(POINTERS), random.nextInt(-2, 3)));
    }

    private String operand() {
        return random.nextInt(5) == 0 ? constant() : values.get(random.nextInt(values.size()));
    }

    private String constant() {
        return random.nextInt(4) + (type.equals("double") ? ".5" : "");
    }

    private String define(String operation) {
        String name = "%t" + names++;
        out.append("  ").append(name).append(" = ").append(operation).append('\n');
        return name;
    }
}
