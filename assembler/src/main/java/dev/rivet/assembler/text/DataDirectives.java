package dev.rivet.assembler.text;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.elf.ByteBuilder;
import java.util.Arrays;
import java.util.Locale;

/// The directives that add bytes.
final class DataDirectives {
    private static final int MAX_ALIGNMENT_LOG = 30;
    private static final int MAX_FILL = 1 << 30;

    private final ObjectSink sink;
    private final Expressions expressions;
    private final Includes includes;

    DataDirectives(ObjectSink sink, Expressions expressions, Includes includes) {
        this.sink = sink;
        this.expressions = expressions;
        this.includes = includes;
    }

    boolean read(String directive, Scanner in) {
        switch (directive) {
            case ".byte" -> values(in, 1);
            case ".half", ".short", ".hword", ".2byte" -> values(in, 2);
            case ".word", ".long", ".int", ".4byte" -> values(in, 4);
            case ".dword", ".quad", ".8byte" -> values(in, 8);
            case ".uleb128", ".sleb128" ->
                    each(
                            in,
                            () -> sink.leb128(directive.equals(".sleb128"), expressions.parse(in)));
            case ".float", ".single" -> each(in, () -> sink.data(4, Expr.of(floatBits(in, true))));
            case ".double" -> each(in, () -> sink.data(8, Expr.of(floatBits(in, false))));
            case ".ascii", ".asciz", ".string" ->
                    each(in, () -> strings(in, !directive.equals(".ascii")));
            case ".zero", ".space", ".skip" ->
                    fill(expressions.constant(in, 0, Long.MAX_VALUE), 1, optional(in, 0), in);
            case ".fill" -> {
                long count = expressions.constant(in, 0, MAX_FILL);
                int width = Math.clamp(optional(in, 1), 0, 8);
                fill(count, width, optional(in, 0) & 0xffff_ffffL, in);
            }
            case ".align", ".p2align" ->
                    align(1L << expressions.constant(in, 0, MAX_ALIGNMENT_LOG), in);
            case ".balign" -> align(alignment(in), in);
            case ".org" -> sink.advanceTo(expressions.parse(in), (int) optional(in, 0) & 0xff);
            case ".incbin" -> {
                byte[] bytes = includes.read(in);
                int from = in.accept(',') ? (int) expressions.constant(in, 0, bytes.length) : 0;
                int rest = bytes.length - from;
                int count = in.accept(',') ? (int) expressions.constant(in, 0, rest) : rest;
                sink.bytes(Arrays.copyOfRange(bytes, from, from + count));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /// A power of two.
    long alignment(Scanner in) {
        int start = in.position();
        long bytes = Math.max(1, expressions.constant(in, 0, 1L << MAX_ALIGNMENT_LOG));
        if (Long.bitCount(bytes) != 1) {
            throw in.error(start, "an alignment must be a power of two");
        }
        return bytes;
    }

    /// Reads a list, which may be empty.
    static void each(Scanner in, Runnable item) {
        for (boolean more = !in.atEnd(); more; more = in.accept(',')) {
            item.run();
        }
    }

    /// A floating-point literal as Java spells it.
    static String floatText(Scanner in) {
        String text = in.looseWord().toLowerCase(Locale.ROOT).replaceFirst("^0[fd](?=.)", "");
        return text.replaceFirst("inf(inity)?$", "Infinity").replace("nan", "NaN");
    }

    private static long floatBits(Scanner in, boolean single) {
        int start = in.position();
        try {
            String text = floatText(in);
            return single
                    ? Float.floatToRawIntBits(Float.parseFloat(text))
                    : Double.doubleToRawLongBits(Double.parseDouble(text));
        } catch (NumberFormatException e) {
            throw in.error(start, "expected a floating-point number");
        }
    }

    private void values(Scanner in, int width) {
        for (boolean more = !in.atEnd(); more; more = in.accept(',')) {
            int start = in.position();
            Expr value = expressions.operand(in);
            sink.origin(in.origin(start, in.at));
            sink.data(width, value);
        }
    }

    private void strings(Scanner in, boolean terminated) {
        do {
            sink.bytes(in.string());
        } while (in.peek() == '"');
        if (terminated) {
            sink.zeros(1);
        }
    }

    private void fill(long count, int width, long value, Scanner in) {
        if (value == 0 || count * width > MAX_FILL) {
            sink.zeros(count * width); // which refuses a size past the limit
            if (value != 0) {
                throw in.error(in.at, "this section can hold only zeros");
            }
            return;
        }
        var bytes = new ByteBuilder();
        for (long i = 0; i < count; i++) {
            bytes.number(width, value);
        }
        sink.bytes(bytes.toArray());
    }

    private void align(long bytes, Scanner in) {
        long fill = optional(in, Long.MIN_VALUE);
        long limit = optional(in, 0);
        sink.align(
                bytes,
                fill == Long.MIN_VALUE ? -1 : (int) fill & 0xff,
                limit <= 0 ? Long.MAX_VALUE : limit);
    }

    /// A further operand, which may be missing or left blank.
    private long optional(Scanner in, long fallback) {
        return in.accept(',') && in.peek() != ',' && !in.atEnd()
                ? expressions.constant(in)
                : fallback;
    }
}
