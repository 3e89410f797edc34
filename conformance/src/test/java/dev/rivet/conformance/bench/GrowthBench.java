package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// How each command's time and memory grow, from a usual input to one ten times as large.
final class GrowthBench {
    /// About 20,000 lines of IR, as from a large source file.
    private static final int USUAL_FUNCTIONS = 1_000;

    private static final int FUNCTIONS_PER_TEST = 10;
    private static final int GROWTH = 10;

    /// In order, since one's output is the next one's input. `@` is the input's folder, and `#` the
    /// number of tests.
    private static final List<String> COMMANDS =
            List.of(
                    "opt @/program.ll -o @/optimised.ll",
                    "compile -S @/program.ll -o @/program.s",
                    "compile -mtune=sifive-u74 @/program.ll -o @/tuned.o",
                    "mca @/program.s -o @/report",
                    "as @/program.s -o @/program.o",
                    "ar rcs @/program.a @/program.o",
                    "ld @/start.o @/program.a -o @/linked",
                    "ld -T @/sections.ld @/sections.o -o @/scripted",
                    "objdump -dx @/linked",
                    "verify-relax @/start.o @/program.o",
                    "build @/program.ll -o @/program",
                    "build --lto=thin --cache=@/cache @/program.bc -o @/program",
                    "run @/program.ll",
                    "run --cycles -mtune=sifive-u74 @/program.ll",
                    "sweep -march=rv64gcv @/program.ll",
                    "explain @/program.ll -o @/program.html",
                    "test @/tests",
                    "fuzz --count=# --out-dir=@/findings",
                    "bisect @/wrong.ll",
                    "reduce --test=grep --test-arg=@f7( @/program.ll -o @/small.ll");

    /// `#` is the function's number.
    private static final String FUNCTION =
            """
            @total# = global i64 #
            define i64 @f#(i64 %count) noinline {
            entry:
              br label %loop
            loop:
              %i = phi i64 [0, %entry], [%next, %loop]
              %old = load i64, ptr @total#
              %scaled = mul i64 %old, 6364136223846793005
              %odd = trunc i64 %i to i1
              %step = select i1 %odd, i64 #, i64 %i
              %new = add i64 %scaled, %step
              store i64 %new, ptr @total#
              %next = add i64 %i, 1
              %done = icmp eq i64 %next, %count
              br i1 %done, label %exit, label %loop
            exit:
              ret i64 %new
            }
            """;

    /// Its `noalias` is false, which the interpreter does not check. So the optimiser changes the
    /// result, and `bisect` has a step to find.
    private static final String FAULT =
            """
            @cell = global i32 0
            define i32 @wrong(ptr noalias %one, ptr noalias %other) noinline {
              store i32 1, ptr %one
              store i32 0, ptr %other
              %result = load i32, ptr %one
              ret i32 %result
            }
            """;

    private GrowthBench() {}

    static void run(Bench bench) throws IOException {
        List<Bench.Cost> usual = costs(bench.scratch().resolve("usual"), USUAL_FUNCTIONS);
        List<Bench.Cost> large = costs(bench.scratch().resolve("large"), GROWTH * USUAL_FUNCTIONS);
        try (var table = new Table("Seconds at ten times the size", "usual", Table.Ratio.COST)) {
            for (int i = 0; i < COMMANDS.size(); i++) {
                table.row(name(i), large.get(i).seconds(), usual.get(i).seconds());
            }
        }
        try (var table = new Table("Megabytes at ten times the size", "usual", Table.Ratio.COST)) {
            for (int i = 0; i < COMMANDS.size(); i++) {
                table.row(name(i), large.get(i).megabytes(), usual.get(i).megabytes());
            }
        }
    }

    private static String name(int command) {
        String words = COMMANDS.get(command);
        String variant =
                words.contains("-mtune") ? ", tuned" : words.contains(" -T ") ? ", scripted" : "";
        return words.split(" ", 2)[0] + variant + (words.contains(".bc") ? ", bitcode" : "");
    }

    private static List<Bench.Cost> costs(Path folder, int functions) throws IOException {
        int tests = functions / FUNCTIONS_PER_TEST;
        Files.createDirectories(folder.resolve("tests"));
        Files.writeString(folder.resolve("program.ll"), program(functions));
        Files.writeString(
                folder.resolve("wrong.ll"),
                program(tests)
                                .replace(
                                        "ret i32 0",
                                        "%status = call i32 @wrong(ptr @cell, ptr @cell)\n  ret i32 %status")
                        + FAULT);
        for (int i = 0; i < tests; i++) {
            Files.writeString(folder.resolve("tests/" + i + ".ll"), program(FUNCTIONS_PER_TEST));
        }
        Path start =
                Files.writeString(
                        folder.resolve("start.s"),
                        ".globl _start\n_start: call main\nli a7, 93\necall\n");
        Peers.run("llvm-as-22", folder.resolve("program.ll"));
        Peers.run(Bench.rivet("as", start, "-o", folder.resolve("start.o")));

        writeScript(folder, functions);

        var costs = new ArrayList<Bench.Cost>();
        for (String command : COMMANDS) {
            var words = new ArrayList<>(List.of(command.split(" ", -1)));
            words.replaceAll(word -> word.replace("#", "" + tests).replace("@/", folder + "/"));
            costs.add(Bench.cost(0, Bench.rivet(words)));
        }
        return costs;
    }

    /// An output section, two patterns and a chain of `PROVIDE` for each function of an object.
    private static void writeScript(Path folder, int functions) throws IOException {
        var code = new StringBuilder(".globl _start\n_start: call alias%d\n".formatted(functions));
        var aliases = new StringBuilder("PROVIDE(alias0 = _start);\n");
        var rules = new StringBuilder("SECTIONS {\n. = 0x10000;\n.text : { *(.text) }\n");
        for (int i = 0; i < functions; i++) {
            code.append(".section .text.f%d, \"ax\"\ntail _start\n".formatted(i));
            aliases.append("PROVIDE(alias%d = alias%d);\n".formatted(i + 1, i));
            rules.append(".f%1$d : { *(.text.f%1$d .text.f%1$d.*) end%1$d = .; }\n".formatted(i));
        }
        Files.writeString(folder.resolve("sections.ld"), aliases.append(rules).append("}\n"));
        Path source = Files.writeString(folder.resolve("sections.s"), code);
        Peers.run(Bench.rivet("as", source, "-o", folder.resolve("sections.o")));
    }

    private static String program(int functions) {
        var text = new StringBuilder("define i32 @main() {\n");
        for (int i = 0; i < functions; i++) {
            text.append("  call i64 @f").append(i).append("(i64 20)\n");
        }
        text.append("  ret i32 0\n}\n");
        for (int i = 0; i < functions; i++) {
            text.append(FUNCTION.replace("#", Integer.toString(i)));
        }
        return text.toString();
    }
}
