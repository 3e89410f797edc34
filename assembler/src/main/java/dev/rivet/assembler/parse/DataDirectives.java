package dev.rivet.assembler.parse;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.Operator;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import java.math.BigInteger;
import java.util.Base64;
import java.util.OptionalLong;

/// The directives that add bytes or padding to the current section.
final class DataDirectives implements Directives {
    private static final int MAX_ALIGNMENT_LOG2 =
            Integer.numberOfTrailingZeros(Expressions.MAX_ALIGNMENT);

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;

    DataDirectives(Scanner in, Expressions expressions, ObjectSink sink) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
    }

    @Override
    public boolean run(String name) {
        switch (name) {
            case ".byte", ".dc.b" -> numbers(1);
            case ".half", ".short", ".hword", ".2byte", ".dc", ".dc.w" -> numbers(2);
            case ".word", ".long", ".int", ".4byte", ".dc.l" -> numbers(4);
            case ".dword", ".quad", ".8byte" -> numbers(8);
            case ".dc.a" -> numbers(sink.xlen() / 8);
            case ".octa" -> each(this::octa);
            case ".dtprelword" -> each(() -> sink.contents().threadOffset(4, expressions.parse()));
            case ".dtpreldword" -> each(() -> sink.contents().threadOffset(8, expressions.parse()));
            case ".uleb128" -> each(() -> leb128(false));
            case ".sleb128" -> each(() -> leb128(true));
            case ".float16" -> each(() -> floating(2));
            case ".float", ".single", ".dc.s" -> each(() -> floating(4));
            case ".double", ".dc.d" -> each(() -> floating(8));
            case ".ascii" -> each(() -> string(1, false));
            case ".asciz", ".string", ".string8" -> each(() -> string(1, true));
            case ".string16" -> each(() -> string(2, true));
            case ".string32" -> each(() -> string(4, true));
            case ".string64" -> each(() -> string(8, true));
            case ".base64" -> each(this::base64);
            case ".zero", ".space", ".skip", ".ds.b", ".dcb.b" -> space();
            case ".ds", ".ds.w", ".dcb", ".dcb.w" -> block(2, false);
            case ".ds.l", ".ds.s", ".dcb.l" -> block(4, false);
            case ".ds.d" -> block(8, false);
            case ".dcb.s" -> block(4, true);
            case ".dcb.d" -> block(8, true);
            case ".fill" -> fill();
            case ".nop" -> nops();
            case ".align", ".p2align" -> align(powerOfTwo(), 1);
            case ".p2alignw" -> align(powerOfTwo(), 2);
            case ".p2alignl" -> align(powerOfTwo(), 4);
            case ".balign" -> align(expressions.alignment(), 1);
            case ".balignw" -> align(expressions.alignment(), 2);
            case ".balignl" -> align(expressions.alignment(), 4);
            case ".org" -> sink.contents().advanceTo(expressions.parse(), 1, fillByte());
            case ".reloc" -> relocation();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void each(Runnable item) {
        for (boolean more = !in.atEnd(); more; more = in.accept(',')) {
            item.run();
        }
    }

    private void numbers(int width) {
        for (boolean more = !in.atEnd(); more; more = in.accept(',')) {
            int start = in.position();
            Modifier modifier = expressions.modifier();
            Expr value = expressions.parse();
            if (modifier == Modifier.NONE && value instanceof Expr.Number) {
                sink.data(width, value);
            } else if (modifier == Modifier.NONE) {
                OptionalLong known = sink.constant(value);
                sink.data(width, known.isPresent() ? Expr.of(known.getAsLong()) : value);
            } else if (width == 4
                    && (modifier == Modifier.PLT_PCREL || modifier == Modifier.GOT_PCREL)) {
                sink.data(width, new Expr.Special(modifier, value));
            } else {
                throw in.error(start, "'%" + modifier.spelling() + "' cannot be used in this data");
            }
        }
    }

    private void octa() {
        BigInteger value = expressions.wideConstant(2 * Long.SIZE);
        sink.data(8, Expr.of(value.longValue()));
        sink.data(8, Expr.of(value.shiftRight(Long.SIZE).longValue()));
    }

    private void leb128(boolean signed) {
        Expr value = expressions.parse();
        OptionalLong known = sink.constant(value);
        if (known.isEmpty()) {
            sink.leb128(signed, value);
            return;
        }
        var out = new ByteBuilder();
        sink.bytes(
                (signed ? out.sleb128(known.getAsLong()) : out.uleb128(known.getAsLong()))
                        .toArray());
    }

    private void floating(int width) {
        sink.data(width, Expr.of(floatBits(width)));
    }

    private long floatBits(int width) {
        int start = in.position();
        try {
            return Floats.bits(in.looseName(), width);
        } catch (NumberFormatException e) {
            throw in.error(start, "this is not a floating-point number");
        }
    }

    /// Strings side by side are one string.
    private void string(int width, boolean terminated) {
        var out = new ByteBuilder();
        do {
            byte[] characters = in.string();
            if (width == 1) {
                out.bytes(characters);
            }
            for (int i = 0; width > 1 && i < characters.length; i++) {
                out.number(width, characters[i] & 0xff);
            }
        } while (in.peek() == '"');
        out.reserve(terminated ? width : 0);
        sink.bytes(out.toArray());
    }

    private void base64() {
        int start = in.position();
        try {
            sink.bytes(Base64.getDecoder().decode(in.string()));
        } catch (IllegalArgumentException e) {
            throw in.error(start, "this is not valid Base64");
        }
    }

    private void space() {
        Expr count = count();
        repeat(count, 1, fillByte());
    }

    private Expr count() {
        int start = in.position();
        Expr count = expressions.parse();
        OptionalLong known = sink.constant(count);
        if (known.orElse(0) < 0) {
            throw in.error(start, "a size cannot be negative");
        }
        return known.isPresent() ? Expr.of(known.getAsLong()) : count;
    }

    /// A count that depends on labels yet to come is left to layout.
    private void repeat(Expr count, int width, int value) {
        if (count instanceof Expr.Number known) {
            long bounded =
                    width > 1 ? Math.min(known.value(), Long.MAX_VALUE / width) : known.value();
            sink.contents().fill(bounded, width, Integer.toUnsignedLong(value));
        } else if (width > 0) {
            Expr size = new Expr.Binary(Operator.MULTIPLY, count, Expr.of(width));
            Expr end =
                    new Expr.Binary(
                            Operator.ADD,
                            Expr.of(sink.contents().labelHere()),
                            width == 1 ? count : size);
            sink.contents().advanceTo(end, width, value);
        }
    }

    /// `count[, value]`: so many values of this width.
    private void block(int width, boolean floating) {
        long count = expressions.constant(0, Integer.MAX_VALUE);
        long value = !in.accept(',') ? 0 : floating ? floatBits(width) : expressions.constant();
        sink.contents().fill(count, width, value);
    }

    /// As in GNU as, only the low four bytes of the value are used.
    private void fill() {
        Expr count = count();
        int size = in.accept(',') ? (int) expressions.constant(0, Long.BYTES) : 1;
        long value = in.accept(',') ? expressions.constant() : 0;
        repeat(count, size, (int) value);
    }

    /// At least one `nop`, and enough to fill the given size.
    private void nops() {
        long size = in.atEnd() ? 1 : Math.max(1, expressions.constant(0, 1 << 20));
        int each =
                sink.code().options().isa().has(Extension.ZCA) && !sink.code().options().exact()
                        ? 2
                        : 4;
        sink.contents().charge(size);
        for (long done = 0; done < size; done += each) {
            sink.instruction(Insn.ADDI, Insn.ADDI.encode(0, 0, 0));
        }
    }

    private boolean hasFill() {
        return in.accept(',') && in.peek() != ',' && !in.atEnd();
    }

    private int fillByte() {
        return hasFill() ? (int) expressions.constant() & 0xff : 0;
    }

    private long powerOfTwo() {
        int start = in.position();
        long exponent = expressions.constant(0, Long.MAX_VALUE);
        if (exponent > MAX_ALIGNMENT_LOG2) {
            throw in.error(start, "an alignment of 2^" + exponent + " is past the limit of 1 GiB");
        }
        return 1L << exponent;
    }

    private void align(long bytes, int fillWidth) {
        boolean filled = hasFill();
        int fill = filled ? (int) expressions.constant() : 0;
        long limit = in.accept(',') ? expressions.constant(0, Long.MAX_VALUE) : 0;
        sink.contents()
                .align(bytes, filled ? fillWidth : 0, fill, limit == 0 ? Long.MAX_VALUE : limit);
    }

    /// `.reloc place, R_RISCV_NAME[, value]`.
    private void relocation() {
        Expr place = expressions.parse();
        in.expect(',');
        int start = in.position();
        String name = in.symbol().text;
        RelocationType type = RelocationType.named(name.replace("BFD_RELOC_", "R_RISCV_"));
        if (type == null) {
            throw in.error(start, "unknown relocation '" + name + "'");
        }
        sink.contents()
                .relocationAt(place, type, in.accept(',') ? expressions.parse() : Expr.of(0));
    }
}
