package dev.rivet.conformance.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.testing.ExpandingBitcode;
import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// What it costs to be refused, with an input past a limit in `docs/limits.md`.
final class LimitsBench {
    private static final int DEEP = 100_000;
    private static final int MANY = 5_000;
    private static final String START = ".globl _start\n_start: nop\n";

    /// The file's name says which limit it passes, and `"@"` in its text is its own path.
    private record Excess(String file, String text) {}

    private LimitsBench() {}

    private static List<Excess> inputs() {
        return List.of(
                new Excess("type-nesting.ll", "@g = external global " + nested("{", "i8", "}")),
                new Excess(
                        "constant-nesting.ll",
                        "@g = global i64 " + nested("add (i64 1, i64 ", "1", ")")),
                new Excess("metadata-nesting.ll", "!0 = " + nested("!{", "", "}")),
                new Excess("value-number.ll", function("%2000000000 = add i8 0, 0")),
                new Excess("digits.ll", "@g = global i64 " + "9".repeat(10_000_000)),
                new Excess("lanes.ll", "@g = external global <1000000 x i8>"),
                new Excess("scalable-lanes.ll", "declare void @g(<vscale x 2048 x i8>)"),
                new Excess(
                        "aggregate.ll",
                        function(
                                "%a = load [1000000 x i8], ptr %p\ncall void @g([1000000 x i8] %a)")),
                new Excess(
                        "integer.ll",
                        function(
                                "%a = load i8000000, ptr %p\n%b = mul i8000000 %a, %a\nstore i8000000 %b, ptr %p")),
                new Excess(
                        "type-size.ll",
                        "@g = global [4000000000 x [4000000000 x i64]] zeroinitializer"),
                new Excess(
                        "section-size.ll",
                        "@g = global {i8, [8000000000 x i8]} {i8 1, [8000000000 x i8] zeroinitializer}"),
                new Excess("macro-nesting.s", ".macro again\nagain\nagain\n.endm\nagain"),
                new Excess("include-nesting.s", ".include \"@\""),
                new Excess("expansion.s", ".rept 100000\n.rept 100000\nnop\n.endr\n.endr"),
                new Excess("expression.s", ".word " + nested("(", "1", ")")),
                new Excess(
                        "symbol-chain.s",
                        ".altmacro\n.macro link a, b\n.set s\\a, s\\b + 1\n.endm\n.set n, 0\n.rept 20000\nlink %n, %(n + 1)\n.set n, n + 1\n.endr\n.set s20000, 0\n.word s0"),
                new Excess("formulas.s", ".eqv a, 1\n.word " + "a + ".repeat(DEEP) + "a"),
                new Excess("section-size.s", ".rept 100\n.fill 100000000, 1, 1\n.endr"),
                new Excess("alignment.s", "nop\n.p2align 40\nnop"),
                new Excess("errors.s", "wrong\n".repeat(DEEP)),
                new Excess("script-nesting.ld", "x = " + nested("(", "1", ")") + ";"),
                new Excess("script-includes.ld", "INCLUDE \"@\""),
                new Excess("script-inputs.ld", "INPUT(\"@\")"),
                new Excess("script-size.ld", "x = 1;\n".repeat(30 * DEEP)),
                new Excess("script-passes.ld", "x += 1;"),
                new Excess(
                        "output-size.ld",
                        "SECTIONS { .text : { *(.text) . += 0x100000000; BYTE(1) } }"),
                new Excess("guest-memory.s", START + ".bss\n.zero 0x200000000"));
    }

    static void run(Bench bench) throws IOException {
        System.out.printf(
                "%nRefusing an input that is past a limit%n%-24s%10s%12s%n",
                "", "seconds", "megabytes");
        Path start = Files.writeString(bench.scratch().resolve("start.s"), START);
        for (Excess excess : inputs()) {
            Path file = bench.scratch().resolve(excess.file);
            Files.writeString(file, excess.text.replace("\"@\"", "\"" + file + "\"") + "\n");
            boolean isScript = excess.file.endsWith(".ld");
            refuse(
                    file,
                    isScript ? Bench.rivet("run", "-T", file, start) : Bench.rivet("run", file));
        }
        Path wide =
                Files.writeString(
                        bench.scratch().resolve("hex-size.ld"),
                        "SECTIONS { .text : { . += 256M; BYTE(1) } }");
        Path object = bench.scratch().resolve("start.o");
        Peers.run(Bench.rivet("as", start, "-o", object));
        refuse(wide, 1, Bench.rivet("ld", "--oformat=ihex", "-T", wide, object, "-o", "/dev/null"));
        refuseForMca(bench, start);
        refuseBitcode(bench, "constant-parts.bc", ExpandingBitcode.sharedConstants());
        refuseBitcode(bench, "parameters.bc", ExpandingBitcode.sharedParameters());
        refuseBitcode(bench, "empty-elements.bc", ExpandingBitcode.weightlessArray());
        refuseBitcode(bench, "abbreviations.bc", ExpandingBitcode.inheritedAbbreviations());
        refuseFromLlvm(bench);
        Path huge = bench.scratch().resolve("file-size.ll");
        try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(8L << 30);
        }
        refuse(huge, Bench.rivet("run", huge));
        Path endless =
                Files.createSymbolicLink(
                        bench.scratch().resolve("endless.ll"), Path.of("/dev/zero"));
        refuse(endless, Bench.rivet("run", endless));
    }

    /// The limits of bitcode that LLVM's own tools can pass.
    private static void refuseFromLlvm(Bench bench) throws IOException {
        String attributes = "declare void @f()" + numbered(" \"a#\"");
        refuseBitcode(bench, "attributes.bc", bitcode(attributes));
        String attachments = "!0 = !{}\n@g = global i8 0" + numbered(", !kind# !0");
        refuseBitcode(bench, "attachments.bc", bitcode(attachments));
        String type = "i8";
        for (int doublings = 0; doublings < 20; doublings++) {
            type = "{" + type + "," + type + "}";
        }
        refuseBitcode(bench, "type-parts.bc", bitcode("@g = external global " + type));
        String deep = "{".repeat(300) + "i8" + "}".repeat(300);
        refuseBitcode(bench, "nesting.bc", bitcode("@g = external global " + deep));
        Path one = Files.write(bench.scratch().resolve("one.bc"), bitcode(""));
        Path two = bench.scratch().resolve("modules.bc");
        Peers.run("llvm-cat-22", one, one, "-o", two);
        refuse(two, Bench.rivet("run", two));
    }

    private static byte[] bitcode(String text) {
        return Peers.filter(text.getBytes(UTF_8), "llvm-as-22");
    }

    /// Many copies of `text`, with `#` as each one's number.
    private static String numbered(String text) {
        return IntStream.range(0, MANY)
                .mapToObj(number -> text.replace("#", Integer.toString(number)))
                .collect(Collectors.joining());
    }

    private static void refuseBitcode(Bench bench, String name, byte[] bitcode) throws IOException {
        Path file = Files.write(bench.scratch().resolve(name), bitcode);
        refuse(file, Bench.rivet("run", file));
    }

    private static void refuseForMca(Bench bench, Path start) throws IOException {
        String model = "extends rocket\nname mine\nsource none\n";
        for (Excess excess :
                List.of(
                        new Excess("model-size.model", model + "\n".repeat(100 * DEEP)),
                        new Excess(
                                "model-line.model", model + "time alu latency=" + "(".repeat(9000)),
                        new Excess("model-units.model", model + "units a b c d e f g h i j k l"),
                        new Excess("model-width.model", model + "issue-width 17"),
                        new Excess("model-penalty.model", model + "mispredict 1001"),
                        new Excess("mca-lines.s", ".rept 2000000\nnop\n.endr\n"),
                        new Excess("mca-work.s", "nop\n".repeat(DEEP)))) {
            Path file = Files.writeString(bench.scratch().resolve(excess.file), excess.text);
            List<Object> inputs =
                    excess.file.endsWith(".s") ? List.of(file) : List.of("-mtune=" + file, start);
            refuse(file, 1, Bench.rivet("mca", "--iterations=100000", inputs));
        }
    }

    private static void refuse(Path file, List<String> command) {
        refuse(file, 125, command);
    }

    private static void refuse(Path file, int status, List<String> command) {
        Bench.Cost cost = Bench.cost(status, command);
        String message = cost.errors().lines().findFirst().orElseThrow();
        System.out.printf(
                "%-24s%10.2f%12.0f  %s%n",
                file.getFileName(),
                cost.seconds(),
                cost.megabytes(),
                message.replace(file.getParent() + "/", ""));
    }

    private static String nested(String open, String inner, String close) {
        return open.repeat(DEEP) + inner + close.repeat(DEEP);
    }

    private static String function(String body) {
        return "declare void @g(...)\ndefine void @main(ptr %p) {\n" + body + "\nret void\n}";
    }
}
