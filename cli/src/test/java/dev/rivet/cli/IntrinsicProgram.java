package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.apache.commons.io.IOUtils;

/// A C program that calls each row of `vector-intrinsics.txt` under each of its policies, and
/// prints a checksum of the lanes that the call defines.
final class IntrinsicProgram {
    private static final String HEAD =
            """
            #include <riscv_vector.h>
            int printf(const char *, ...);
            static uint64_t inputs[6][512], outputs[512];
            #define IN(n) ((void *)inputs[n])
            #define OUT(n) ((void *)(outputs + 64 * (n)))
            """;

    private static final String MAIN =
            """
            int main(void) {
              uint64_t state = 1;
              for (int i = 0; i < sizeof inputs; i++) {
                state = state * 6364136223846793005u + 1442695040888963407u;
                // Many small bytes, so that lanes are often equal and indices in range.
                ((uint8_t *)inputs)[i] = state >> 63 ? 0 : state >> 61 == 1 ? state >> 40 & 3 : state >> 40;
              }
              for (int t = 0; t < sizeof tests / sizeof *tests; t++) {
                static const size_t lengths[] = {0, 1, 3, 21, 1000};
                uint64_t sum = 0;
                for (int l = 0; l < 5; l++) {
                  tests[t].run(lengths[l]);
                  for (int i = 0; i < 512; i++) {
                    sum = (sum ^ sum >> 29) * 1099511628211u + outputs[i];
                    outputs[i] = 0;
                  }
                }
                printf("%s %llx\\n", tests[t].name, (unsigned long long)sum);
              }
              return 0;
            }
            """;

    private static final Map<String, List<String>> POLICIES =
            Map.of(
                    "lanes", List.of("", "tu", "m", "tum", "tumu", "mu"),
                    "accumulate", List.of("", "tu", "m", "tum", "tumu", "mu"),
                    "unmasked", List.of("", "tu"),
                    "compress", List.of("", "tu"),
                    "first", List.of("", "tu"),
                    "compare", List.of("", "m", "mu"),
                    "reduce", List.of("", "tu", "m", "tum"),
                    "effect", List.of("", "m"),
                    "logic", List.of(""),
                    "whole", List.of(""));

    /// Which of the possible calls are made.
    interface Choice {
        /// How many types to try, for the call with this number.
        int count(int number, boolean hasScalar);

        boolean allows(int sew);

        /// No offset is wider than this.
        int xlen();
    }

    /// @param lmul its logarithm
    /// @param kind `i`, `u` or `f`
    private record Lanes(char kind, int sew, int lmul) {
        boolean exists() {
            return sew >= (kind == 'f' ? 16 : 8)
                    && sew <= 64
                    && lmul >= -3
                    && lmul <= 3
                    && ratio() <= 64;
        }

        int ratio() {
            return (sew << 3) >> (lmul + 3);
        }

        Lanes scaled(int log) {
            return new Lanes(kind, log < 0 ? sew >> -log : sew << log, lmul + log);
        }

        String group() {
            return lmul < 0 ? "mf" + (1 << -lmul) : "m" + (1 << lmul);
        }

        String suffix() {
            return "" + kind + sew + group();
        }

        String stem() {
            return (kind == 'f' ? "float" : kind == 'u' ? "uint" : "int") + sew;
        }

        String scalar() {
            return kind != 'f'
                    ? stem() + "_t"
                    : sew == 16 ? "_Float16" : sew == 32 ? "float" : "double";
        }

        String all() {
            return "__riscv_vsetvlmax_e" + sew + group() + "()";
        }
    }

    /// The type that a row's letters are relative to.
    private record Shape(Lanes base, int indexBits, int fields) {
        Lanes of(String code) {
            Lanes type =
                    switch (code.charAt(0)) {
                        case 'U', 'S', 'F' ->
                                new Lanes(
                                        "uif".charAt("USF".indexOf(code.charAt(0))),
                                        base.sew,
                                        base.lmul);
                        case 'I' -> indices(indexBits);
                        case 'H' -> indices(16);
                        default -> base;
                    };
            for (char letter : code.substring(1).toCharArray()) {
                int log =
                        switch (letter) {
                            case 'w' -> 1;
                            case 'n', 'q', 'e' -> -1 - "nqe".indexOf(letter);
                            default -> 0;
                        };
                type = letter == '1' ? new Lanes(type.kind, type.sew, 0) : type.scaled(log);
            }
            return type;
        }

        private Lanes indices(int bits) {
            return new Lanes('u', base.sew, base.lmul)
                    .scaled(
                            Integer.numberOfTrailingZeros(bits)
                                    - Integer.numberOfTrailingZeros(base.sew));
        }

        boolean suits(String code) {
            return !Character.isUpperCase(code.charAt(0))
                    || (of(code).exists()
                            && (!code.equals("G") || base.lmul > 0)
                            && (!code.equals("X") || fields << Math.max(0, base.lmul) <= 8));
        }

        String spell(String name) {
            return name.replace("{sew}", "" + base.sew)
                    .replace("{lmul}", base.group())
                    .replace("{eew}", "" + indexBits)
                    .replace("{nf}", "" + fields)
                    .replace("{M}", "b" + base.ratio())
                    .replace("{X}", base.suffix() + "x" + fields)
                    .replace("{T1}", of("T1").suffix())
                    .replace("{T}", base.suffix())
                    .replace("{U}", of("U").suffix());
        }
    }

    private record Call(
            String family, String name, String policy, String result, List<String> operands) {
        boolean isMasked() {
            return policy.contains("m");
        }
    }

    private final RandomGenerator random = new Random(1);
    private final StringBuilder functions = new StringBuilder();
    private final StringBuilder table = new StringBuilder();
    private int count;

    IntrinsicProgram(Choice choice) throws IOException {
        int number = 0;
        for (String line :
                IOUtils.resourceToString("/dev/rivet/cli/vector-intrinsics.txt", UTF_8)
                        .lines()
                        .toList()) {
            if (!line.startsWith("#")) {
                String[] row = line.split(" *\\| *", -1);
                for (Call call : callsOf(row)) {
                    // On RV32, llc 22 leaves the tail of this one agnostic.
                    if (choice.xlen() < Long.SIZE
                            && call.name.startsWith("vmv_s_x")
                            && call.policy.equals("tu")) {
                        continue;
                    }
                    boolean hasScalar =
                            call.result.endsWith("x")
                                    || call.operands.stream()
                                            .anyMatch(
                                                    code -> code.endsWith("x") || code.equals("k"));
                    List<Shape> shapes = shapesFor(call, row[1], choice);
                    Collections.shuffle(shapes, random);
                    shapes.stream()
                            .limit(choice.count(number++, hasScalar))
                            .forEach(shape -> add(call, shape));
                }
            }
        }
    }

    int count() {
        return count;
    }

    String text() {
        return HEAD
                + functions
                + "static const struct { const char *name; void (*run)(size_t); } tests[] = {\n"
                + table
                + "};\n"
                + MAIN;
    }

    private static List<Call> callsOf(String[] row) {
        var calls = new ArrayList<Call>();
        for (String name : row[3].split(" ", -1)) {
            for (String form : row[4].split(" / ", -1)) {
                for (String policy : Objects.requireNonNull(POLICIES.get(row[0]))) {
                    calls.add(
                            new Call(
                                    row[0],
                                    name,
                                    policy,
                                    row[2],
                                    form.isEmpty() ? List.of() : List.of(form.split(" ", -1))));
                }
            }
        }
        return calls;
    }

    private List<Shape> shapesFor(Call call, String kinds, Choice choice) {
        var shapes = new ArrayList<Shape>();
        for (int kind : kinds.chars().toArray()) {
            for (int sew = 8; sew <= 64; sew *= 2) {
                for (int lmul = -3; lmul <= 3; lmul++) {

                    var shape =
                            new Shape(
                                    new Lanes((char) kind, sew, lmul),
                                    8 << random.nextInt(choice.xlen() == Long.SIZE ? 4 : 3),
                                    random.nextInt(2, 1 + Math.max(2, 8 >> Math.max(0, lmul))));
                    if (choice.allows(sew)
                            && shape.base.exists()
                            && shape.suits(call.result)
                            && call.operands.stream().allMatch(shape::suits)) {
                        shapes.add(shape);
                    }
                }
            }
        }
        return shapes;
    }

    private void add(Call call, Shape shape) {
        var arguments = new ArrayList<String>();
        if (call.isMasked()) {
            arguments.add("mask");
        }
        if (call.policy.contains("u") || call.family.equals("accumulate")) {
            arguments.add(operand(call, shape, call.result, 0));
        }
        for (int i = 0; i < call.operands.size(); i++) {
            arguments.add(operand(call, shape, call.operands.get(i), i + 1));
        }
        if (!call.family.equals("whole")) {
            arguments.add("vl");
        }
        boolean hasSuffix =
                !call.policy.isEmpty() && (!call.policy.equals("m") || call.name.contains("{"));
        String name = shape.spell(call.name) + (hasSuffix ? "_" + call.policy : "");
        String expression = "__riscv_" + name + "(" + String.join(", ", arguments) + ")";
        functions.append(
                "static void t%d(size_t vl) { size_t left = 0; __auto_type mask = %s; %s outputs[511] += left; }\n"
                        .formatted(
                                count,
                                operand(call, shape, "M", 5),
                                keep(call, shape, expression)));
        table.append(
                "{\"%s(%s) %s %s\", t%d},\n"
                        .formatted(
                                name,
                                String.join(",", call.operands),
                                call.policy,
                                shape.base.suffix(),
                                count++));
    }

    private String operand(Call call, Shape shape, String code, int input) {
        Lanes type = Character.isUpperCase(code.charAt(0)) ? shape.of(code) : shape.base;
        String source = "IN(" + input + ")";
        String loaded =
                "__riscv_vle%d_v_%s(%s, %s)".formatted(type.sew, type.suffix(), source, type.all());
        return switch (code) {
            case "M" -> "__riscv_vlm_v_b%d(%s, %s)".formatted(type.ratio(), source, type.all());
            case "X" ->
                    shape.spell(
                            "__riscv_vlseg{nf}e{sew}_v_{X}(" + source + ", " + type.all() + ")");
            case "I" -> "__riscv_vand(%s, 0xf8, %s)".formatted(loaded, type.all());
            case "p" -> call.result.equals("-") ? "OUT(0)" : source;
            case "d" -> "" + shape.base.sew / 8 * (1 + random.nextInt(8));
            case "z" -> "(size_t)(*(uint8_t *)%s %% 67 + vl %% 5)".formatted(source);
            case "k" ->
                    ""
                            + List.of(0, 1, 15, 16, 17, 31, 32, -1, -15, -16, -17)
                                    .get(random.nextInt(11));
            case "r" -> "" + random.nextInt(5);
            case "v" -> "" + random.nextInt(4);
            default ->
                    !Character.isUpperCase(code.charAt(0))
                            ? code
                            : code.endsWith("x")
                                    ? "((%s *)%s)[vl %% 7]".formatted(type.scalar(), source)
                                    : loaded;
        };
    }

    /// Statements that store the lanes of `expression` that are not agnostic.
    private String keep(Call call, Shape shape, String expression) {
        if (call.result.equals("-")) {
            return expression + ";";
        }
        Lanes type = shape.of(call.result);
        if (call.result.endsWith("x")) {
            return "*(%s *)OUT(0) = %s;".formatted(type.scalar(), expression);
        }
        String length =
                switch (call.family) {
                    case "reduce", "first" -> "vl != 0";
                    case "compress" ->
                            "__riscv_vcpop(%s, vl)".formatted(operand(call, shape, "M", 2));
                    case "whole" -> type.all();
                    default -> "vl";
                };
        boolean hasDeadLanes =
                call.isMasked() && !call.policy.endsWith("mu") && !call.family.equals("reduce");
        var text = new StringBuilder("__auto_type result = " + expression + ";");
        if (call.policy.startsWith("tu")) {
            // The tail is kept whether or not the mask has its lanes.
            text.append(
                    hasDeadLanes
                            ? " mask = __riscv_vmor(mask, __riscv_vmsgtu(__riscv_vid_v_%s(%s), __riscv_vsetvl_e%d%s(vl) - (vl != 0), %2$s), %2$s);"
                                    .formatted(
                                            shape.of("U").suffix(),
                                            type.all(),
                                            type.sew,
                                            type.group())
                            : "");
            length = type.all();
        }
        for (int field = 0; field < (call.result.equals("X") ? shape.fields : 1); field++) {
            String lanes =
                    call.result.equals("X")
                            ? "__riscv_vget_%s(result, %d)".formatted(type.suffix(), field)
                            : "result";
            if (call.result.equals("M")) {
                lanes = "__riscv_vmerge(%s, 1, result, vl)".formatted(operand(call, shape, "U", 0));
            }
            Lanes stored = call.result.equals("M") ? shape.of("U") : type;
            text.append(
                    " __riscv_vse%d(%s(%s *)OUT(%d), %s, %s);"
                            .formatted(
                                    stored.sew,
                                    hasDeadLanes ? "mask, " : "",
                                    stored.scalar(),
                                    field,
                                    lanes,
                                    length));
        }
        return text.toString();
    }
}
