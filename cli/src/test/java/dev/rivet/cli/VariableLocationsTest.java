package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// No variable of optimised code is ever shown with a wrong value.
///
/// A random function assigns to its variables, and now and then calls `probe`. A build by clang
/// prints each assignment, under QEMU. GDB then steps through rivet's build, and prints the
/// variables at every instruction. Inside `probe` each must have exactly its value, and between two
/// probes one that it has between them. The variables are promoted by LLVM, or by rivet's
/// optimiser. `-Dseeds=N` tries more functions.
class VariableLocationsTest {
    private static final List<String> TYPES =
            List.of(
                    "signed char",
                    "unsigned char",
                    "short",
                    "int",
                    "int",
                    "unsigned",
                    "long long",
                    "long long",
                    "double");

    private static final String PRELUDE =
            """
            int printf(const char *, ...);
            volatile int probes;
            volatile unsigned long long input = 0x9e3779b97f4a7c15;
            #ifdef TRACE
            #define SET(x, value) (x = (value), printf(#x " %lld\\n", (long long)x))
            void probe(void) { printf("probe 0\\n"); }
            #else
            #define SET(x, value) (x = (value))
            __attribute__((noinline, weak)) void probe(void) { probes++; }
            #endif
            static inline void inlined(void) { volatile int own = 0; probe(); own++; }
            #define U(x) ((unsigned long long)(long long)(x))
            """;

    private static final String STEPS =
            """
            break *subject
            continue
            delete
            set $back = $ra
            while $pc != $back
              # Outlined code and library helpers lie outside, and may have no frame description.
              if $pc >= &probe && $pc < &main
                printf "step %d %d %x\\n", probes, $pc == &probe, $pc
                select-frame function subject
                info locals
                select-frame 0
              end
              stepi
            end
            """;

    private static final Pattern LINE =
            Pattern.compile(
                    "^(?:step (\\d+) (\\d) (?<pc>\\w+)|(?<name>v\\d+) = (?<value>\\S+))",
                    Pattern.MULTILINE);

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder = Path.of("");

    @ParameterizedTest
    @CsvSource({
        "riscv64, rv64gc, -O2, false, 0",
        "riscv32, rv32imac, -Oz, false, 1002",
        "riscv64, rv64gc, -O2, true, 102",
        "riscv64, rv64gc, -O2 -mtune=spacemit-x60, false, 4000"
    })
    void valuesAreRightOrMissing(
            String cpu, String march, String flags, boolean ownOptimizer, int firstSeed)
            throws IOException {
        List<String> options = List.of(flags.split(" ", -1));
        int shown = 0;
        int all = 0;
        int first = firstSeed + Integer.getInteger("from", 0);
        for (int seed = first; seed < first + Integer.getInteger("seeds", 1); seed++) {
            Path source =
                    Files.writeString(folder.resolve("subject.c"), new Generator(seed).program());
            List<Period> truth = trace(source);
            Path ir = folder.resolve("subject.ll");
            Path program = folder.resolve("subject");
            Programs.toIr(
                    source,
                    ir,
                    cpu,
                    List.of("-march=" + march, "-g", options.getFirst()),
                    Programs.UNOPTIMIZED);
            if (!ownOptimizer) {
                Peers.run("opt-22", "-passes=mem2reg", "-S", ir, "-o", ir);
            }
            Cli.run("build", options, ownOptimizer ? "--opt=on" : "--opt=off", ir, "-o", program);
            Period period = truth.getFirst();
            boolean isExact = false;
            String pc = "";
            String transcript = Gdb.session(program, STEPS);
            for (Matcher line = LINE.matcher(transcript); line.find(); ) {
                if (line.group(1) != null) {
                    period = truth.get(Integer.parseInt(line.group(1)));
                    isExact = line.group(2).equals("1");
                    pc = line.group("pc");
                } else if (period != truth.getFirst() || isExact) {
                    all++;
                    if (!line.group("value").startsWith("<optimized")) {
                        shown++;
                        assertThat(line.group("value"))
                                .as(
                                        "%s at 0x%s in period %d with seed %d",
                                        line.group("name"), pc, truth.indexOf(period), seed)
                                .isIn(
                                        isExact
                                                ? Set.of(period.last.get(line.group("name")))
                                                : period.seen.get(line.group("name")));
                    }
                }
            }
            assertThat(period)
                    .as(
                            "seed %d ends: %s",
                            seed, transcript.substring(Math.max(0, transcript.length() - 500)))
                    .isSameAs(truth.getLast());
        }
        // Most variables of a random function are dead, but showing none would also pass.
        assertThat(shown).as("values shown, of %d", all).isGreaterThan(all / 4);
    }

    /// The time up to a probe.
    private static final class Period {
        final Map<String, String> last = new HashMap<>();
        final Map<String, Set<String>> seen = new HashMap<>();

        void assign(String variable, String value) {
            last.put(variable, value);
            seen.computeIfAbsent(variable, _ -> new HashSet<>()).add(value);
        }
    }

    private List<Period> trace(Path source) {
        Path traced = folder.resolve("traced");
        Peers.run(
                "clang-22",
                "--target=riscv64-linux-gnu",
                "-fuse-ld=lld",
                "-static",
                "-w",
                "-DTRACE",
                source,
                "-o",
                traced);
        var periods = new ArrayList<>(List.of(new Period()));
        for (String line : Peers.run("qemu-riscv64", traced).lines().toList()) {
            String[] words = line.split(" ", -1);
            if (words[0].equals("probe")) {
                var next = new Period();
                periods.getLast().last.forEach(next::assign);
                periods.add(next);
            } else {
                periods.getLast().assign(words[0], words[1]);
            }
        }
        return periods;
    }

    private static final class Generator {
        private static final int MAX_DEPTH = 2;

        /// A loop may be unrolled not at all, in part or wholly.
        private static final List<String> BOUNDS =
                List.of("2 + (input & 1)", "2 + (seed & 3)", "2");

        private final Random random;
        private final List<String> types = new ArrayList<>();
        private final StringBuilder text = new StringBuilder(PRELUDE);

        Generator(int seed) {
            random = new Random(31L * seed + 7);
        }

        /// The first variables count the trips of the loops.
        String program() {
            text.append(
                    "__attribute__((noinline, weak)) long long subject(unsigned long long seed) {\n");
            for (int v = 0, count = MAX_DEPTH + 4 + random.nextInt(18); v < count; v++) {
                types.add(v < MAX_DEPTH ? "int" : TYPES.get(random.nextInt(TYPES.size())));
                text.append("%s v%d;\n".formatted(types.get(v), v));
                assign(
                        v,
                        "seed * %dull >> %d"
                                .formatted(random.nextInt(1 << 30) | 1, random.nextInt(9)));
            }
            text.append("probe();\n");
            statements(0, 9);
            text.append("probe();\nreturn 0");
            for (int v = 0; v < types.size(); v++) {
                text.append(random.nextInt(4) == 0 ? "" : " ^ U(v" + v + ")");
            }
            return text.append(";\n}\nint main(void) { input = subject(input); return 0; }\n")
                    .toString();
        }

        private void statements(int depth, int count) {
            for (int k = 0; k < count; k++) {
                switch (random.nextInt(depth < MAX_DEPTH ? 9 : 6)) {
                    case 0 -> text.append(k % 2 == 0 ? "probe();\n" : "inlined();\n");
                    case 6, 7 -> {
                        text.append(
                                "for (SET(v%d, 0); v%1$d < %2$s; SET(v%1$d, v%1$d + 1)) {\n"
                                        .formatted(depth, BOUNDS.get(k % BOUNDS.size())));
                        statements(depth + 1, 4);
                        text.append("}\n");
                    }
                    case 8 -> {
                        text.append("if (%s & 4) {\n".formatted(operand()));
                        statements(depth + 1, 2);
                        text.append("} else {\n");
                        statements(depth + 1, random.nextInt(3));
                        text.append("}\n");
                    }
                    default ->
                            assign(
                                    MAX_DEPTH + random.nextInt(types.size() - MAX_DEPTH),
                                    expression());
                }
            }
        }

        /// A double holds a small integer, which prints the same everywhere.
        private void assign(int variable, String value) {
            boolean isFloat = types.get(variable).equals("double");
            text.append(
                    "SET(v%d, %s(%s));\n"
                            .formatted(variable, isFloat ? "(int)(unsigned short)" : "", value));
        }

        private String expression() {
            return switch (random.nextInt(7)) {
                case 0 -> operand();
                case 1 -> Integer.toString(random.nextInt());
                case 2 -> operand() + " + " + random.nextInt(100);
                case 3 ->
                        operand()
                                + " >> "
                                + random.nextInt(20)
                                + " & "
                                + ((1 << random.nextInt(20)) - 1);
                default -> operand() + " " + "+-*^".charAt(random.nextInt(4)) + " " + operand();
            };
        }

        private String operand() {
            return "U(v" + random.nextInt(types.size()) + ")";
        }
    }
}
