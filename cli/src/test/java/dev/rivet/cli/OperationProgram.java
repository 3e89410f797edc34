package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/// An IR program that does some rows of `vector-operations.txt` at random types, and prints a
/// checksum of each result.
final class OperationProgram {
    private static final Pattern CHOICE = Pattern.compile("\\{([^{}]*)}");
    private static final Pattern CONSTANT = Pattern.compile("<(<?)([a-z]+)>>?");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(.)");
    private static final Pattern WIDE_AND_SCALABLE =
            Pattern.compile("vscale x \\d+ x (i64|double|ptr)");

    /// Those above 16 are too many for a group of some element, and odd counts leave part of one.
    private static final List<Integer> SCALABLE_LANES = List.of(1, 2, 4, 8, 16, 32, 64, 3, 12, 128);

    private static final List<Integer> FIXED_LANES =
            List.of(1, 2, 3, 4, 7, 8, 16, 24, 32, 64, 130, 300);

    private static final String RUNTIME =
            """
            @in = internal global [4096 x i64] zeroinitializer, align 8
            @out = internal global [4096 x i64] zeroinitializer, align 8
            @format = private constant [9 x i8] c"%s %llx\\0A\\00"
            declare i32 @printf(ptr, ...)

            ; Half of the bytes are zero, so that lanes are often equal.
            define internal void @fill() noinline {
            entry:
              br label %loop
            loop:
              %i = phi i32 [0, %entry], [%j, %loop]
              %state = phi i64 [1, %entry], [%next, %loop]
              %product = mul i64 %state, 6364136223846793005
              %next = add i64 %product, 1442695040888963407
              %bits = call i64 @llvm.fshl(i64 %next, i64 %next, i64 29)
              %signs = and i64 %next, u0x1010101010101010
              %ones = lshr i64 %signs, 4
              %kept = mul i64 %ones, 255
              %word = and i64 %bits, %kept
              %at = getelementptr i64, ptr @in, i32 %i
              store i64 %word, ptr %at
              %j = add i32 %i, 1
              %more = icmp ult i32 %j, 4096
              br i1 %more, label %loop, label %exit
            exit:
              ret void
            }

            define internal void @report(ptr %name, i32 %words) noinline {
            entry:
              br label %loop
            loop:
              %i = phi i32 [0, %entry], [%j, %loop]
              %sum = phi i64 [0, %entry], [%next, %loop]
              %at = getelementptr i64, ptr @out, i32 %i
              %word = load i64, ptr %at
              store i64 0, ptr %at
              %turned = call i64 @llvm.fshl(i64 %sum, i64 %sum, i64 7)
              %next = add i64 %turned, %word
              %j = add i32 %i, 1
              %more = icmp ult i32 %j, %words
              br i1 %more, label %loop, label %exit
            exit:
              call i32 (ptr, ...) @printf(ptr @format, ptr %name, i64 %next)
              ret void
            }
            """;

    private static final String CALLEES =
            """
            define internal $T @last$u($T %a, $M %m, $T %b, $T %c, $T %d, i32 %i, $T %e, $T %f) noinline {
              %r = select $M %m, $T %c, $T %f
              ret $T %r
            }
            define internal [$T, $T] @swap$u([$T, $T] %pair) noinline {
              %a = extractvalue [$T, $T] %pair, 0
              %b = extractvalue [$T, $T] %pair, 1
              %half = insertvalue [$T, $T] %pair, $T %b, 0
              %r = insertvalue [$T, $T] %half, $T %a, 1
              ret [$T, $T] %r
            }
            """;

    /// @param kind `i`, `f` or `b`
    private record Shape(char kind, int bits, int lanes, boolean scalable) {
        String element(int width) {
            if (width > Long.SIZE
                    || (kind != 'b' && width < (kind == 'f' ? Short.SIZE : Byte.SIZE))) {
                return MISSING;
            }
            return kind != 'f'
                    ? "i" + width
                    : width == Short.SIZE ? "half" : width == Integer.SIZE ? "float" : "double";
        }

        String of(String element, int count) {
            return "<" + (scalable ? "vscale x " : "") + count + " x " + element + ">";
        }
    }

    /// Stands for a type that does not exist, so that another must be chosen.
    private static final String MISSING = "?";

    private final Random random;
    private final int vscale;
    private final boolean hasWideLanes;
    private final StringBuilder functions = new StringBuilder();
    private final StringBuilder calls = new StringBuilder();
    private int count;

    /// @param every one case in this many is taken
    /// @param hasWideLanes whether scalable vectors may have elements of 64 bits
    OperationProgram(long seed, int every, int vscale, boolean hasWideLanes) throws IOException {
        random = new Random(seed);
        this.vscale = vscale;
        this.hasWideLanes = hasWideLanes;
        for (String line :
                IOUtils.resourceToString("/dev/rivet/cli/vector-operations.txt", UTF_8)
                        .lines()
                        .toList()) {
            for (String row : line.startsWith("#") ? List.<String>of() : choices(line)) {
                if (random.nextInt(every) == 0) {
                    add(row.split(" *\\| *", -1));
                }
            }
        }
    }

    int count() {
        return count;
    }

    String text() {
        return RUNTIME
                + functions
                + "define i32 @main() {\n  call void @fill()\n"
                + calls
                + "  ret i32 0\n}\n";
    }

    private static List<String> choices(String line) {
        Matcher choice = CHOICE.matcher(line);
        if (!choice.find()) {
            return List.of(line);
        }
        var lines = new ArrayList<String>();
        for (String each : choice.group(1).split("(?<!\\\\),", -1)) {
            lines.addAll(
                    choices(
                            line.substring(0, choice.start())
                                    + each.replace("\\", "")
                                    + line.substring(choice.end())));
        }
        return lines;
    }

    private void add(String[] row) {
        while (true) {
            char kind = "ifb".charAt(random.nextInt(3));
            boolean scalable =
                    row[0].contains("S") || (!row[0].contains("X") && random.nextBoolean());
            List<Integer> lanes = scalable ? SCALABLE_LANES : FIXED_LANES;
            var shape =
                    new Shape(
                            kind,
                            kind == 'b' ? 1 : Byte.SIZE << random.nextInt(4),
                            lanes.get(random.nextInt(lanes.size())),
                            scalable);
            if (row[0].indexOf(kind) < 0 || (row[0].contains("2") && shape.lanes % 2 != 0)) {
                continue;
            }
            String text = spell(function(row, shape), shape);
            if (!text.contains(MISSING)
                    && (hasWideLanes || !WIDE_AND_SCALABLE.matcher(text).find())) {
                String name = (count + " " + spell("$T: " + row[2], shape)).replace('%', ' ');
                name = name.substring(0, Math.min(name.length(), 120));
                functions
                        .append(text)
                        .append(
                                "@name%d = private constant [%d x i8] c\"%s\\00\"\n"
                                        .formatted(count, name.length() + 1, name));
                int total = shape.lanes * (scalable ? vscale : 1);
                calls.append(
                        "  call void @case%d(ptr @in, ptr @out, i32 %d, i32 %d)\n"
                                .formatted(
                                        count, random.nextInt(total + 1), random.nextInt(total)));
                calls.append(
                        "  call void @report(ptr @name%d, i32 %d)\n"
                                .formatted(
                                        count++,
                                        3
                                                + total
                                                        * (row[1].equals("$5") ? 5 : 3)
                                                        * Math.max(
                                                                shape.bits,
                                                                row[1].equals("void")
                                                                                || row[1].equals(
                                                                                        "$L")
                                                                        ? Long.SIZE
                                                                        : 16)
                                                        / Long.SIZE));
                return;
            }
        }
    }

    private String function(String[] row, Shape shape) {
        var text = new StringBuilder(row[2].contains("$u") ? CALLEES : "");
        text.append("define internal void @case$u(ptr %p, ptr %o, i32 %l, i32 %i) noinline {\n");
        List<String> inputs = List.of("a", "b", "c", "m");
        for (int i = 0; i < inputs.size(); i++) {
            String loaded =
                    i == 3 || shape.kind == 'b'
                            ? "%#.bytes = load $B, ptr %#.at, align 8; %# = icmp sgt $B %#.bytes, zeroinitializer"
                            : shape.kind == 'f'
                                    ? "%#.bytes = load $B, ptr %#.at, align 8; %#.whole = sitofp $B %#.bytes to $T; %# = fmul $T %#.whole, splat ($e 0.25)"
                                    : "%# = load $T, ptr %#.at, align 8";
            text.append(
                    ("%#.at = getelementptr i64, ptr %p, i32 "
                                    + random.nextInt(1024)
                                    + "; "
                                    + loaded
                                    + "; ")
                            .replace("#", inputs.get(i)));
        }
        text.append(
                "%s = extractelement $T %c, i32 %i; %v.one = insertelement $T poison, $e %s, i32 0; ");
        text.append("%v = shufflevector $T %v.one, $T poison, $K zeroinitializer; ")
                .append(row[2])
                .append("; ");
        String result = spell(row[1], shape);
        if (result.endsWith(" i1>") || result.equals("i1")) {
            String bytes = result.replaceAll("i1(>?)$", "i8$1");
            text.append(
                    "%r.bytes = zext "
                            + result
                            + " %r to "
                            + bytes
                            + "; store "
                            + bytes
                            + " %r.bytes, ptr %o, align 8; ");
        } else if (!result.equals("void")) {
            text.append("store " + result + " %r, ptr %o, align 8; ");
        }
        return text.append("ret void\n}\n")
                .toString()
                .replace("; ", "\n  ")
                .replace('[', '{')
                .replace(']', '}');
    }

    private String spell(String text, Shape shape) {
        String typed =
                PLACEHOLDER
                        .matcher(text)
                        .replaceAll(letter -> placeholder(letter.group(1).charAt(0), shape));
        return CONSTANT.matcher(typed)
                .replaceAll(
                        name ->
                                constant(
                                        name.group(2),
                                        shape,
                                        shape.lanes * (1 + name.group(1).length())));
    }

    private String placeholder(char letter, Shape shape) {
        String element = shape.element(shape.bits);
        int lanes = shape.lanes;
        return switch (letter) {
            case 'T' -> shape.of(element, lanes);
            case 'W' -> shape.of(shape.element(2 * shape.bits), lanes);
            case 'N' -> shape.of(shape.element(shape.bits / 2), lanes);
            case 'G' -> shape.of(shape.element(2 * shape.bits), lanes / 2);
            case 'H' -> shape.of(element, lanes / 2);
            case 'I' -> shape.of("i" + shape.bits, lanes);
            case 'M' -> shape.of("i1", lanes);
            case 'D' -> shape.of("i1", 2 * lanes);
            case 'B' -> shape.of("i8", lanes);
            case 'K' -> shape.of("i32", lanes);
            case 'J' -> shape.of("i32", 2 * lanes);
            case 'L' -> shape.of("i64", lanes);
            case 'O' -> shape.of("i12", lanes);
            case 'P' -> shape.of("ptr", lanes);
            case 'e' -> element;
            case 'w' -> shape.element(2 * shape.bits);
            case 'b' -> "" + shape.bits;
            case 'a' -> "" + shape.bits / Byte.SIZE;
            case 'n' -> "" + lanes;
            case 'h' -> "" + lanes / 2;
            case 'z' -> "" + (lanes - 1);
            case 'u' -> "" + count;
            default -> shape.of(element, lanes * Character.digit(letter, 10));
        };
    }

    private String constant(String name, Shape shape, int size) {
        int lanes = shape.lanes;
        int some = random.nextInt(lanes);
        IntUnaryOperator lane =
                switch (name) {
                    case "identity" -> i -> i;
                    case "rotate" -> i -> (i + some) % lanes;
                    case "shifted" -> i -> i + some;
                    case "reverse" -> i -> lanes - 1 - i;
                    case "evens" -> i -> 2 * i;
                    case "odds" -> i -> 2 * i + 1;
                    case "zip" -> i -> i / 2 + i % 2 * lanes;
                    case "lane" -> _ -> some;
                    case "blend" -> i -> i + lanes * random.nextInt(2);
                    case "inset" -> i -> i >= some / 2 && i < some ? lanes + i - some / 2 : i;
                    case "steps" -> i -> (byte) (some - 4 * i);
                    case "numbers" -> _ -> random.nextInt(-128, 128);
                    default -> _ -> random.nextInt(2 * lanes);
                };
        String type =
                name.equals("steps") || name.equals("numbers") ? shape.element(shape.bits) : "i32";
        return IntStream.range(0, size)
                .map(lane)
                .mapToObj(number -> type + " " + number)
                .collect(Collectors.joining(", ", "<", ">"));
    }
}
