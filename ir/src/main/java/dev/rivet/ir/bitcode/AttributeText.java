package dev.rivet.ir.bitcode;

import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.StringJoiner;

/// Spells the arguments of attributes as text IR does, which is how the model holds them.
final class AttributeText {
    private static final long LOW_WORD = 0xffff_ffffL;
    private static final int SYNCHRONOUS_TABLES = 1;
    private static final List<String> ALLOCATION_KINDS =
            List.of("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned");
    private static final List<String> ACCESSES = List.of("none", "read", "write", "readwrite");

    /// The kinds of memory, two bits each, by the version in the top byte. The empty one is the
    /// rest.
    private static final List<List<String>> MEMORY_KINDS =
            List.of(
                    List.of("argmem", "inaccessiblemem", ""),
                    List.of(
                            "argmem",
                            "inaccessiblemem",
                            "errnomem",
                            "",
                            "target_mem0",
                            "target_mem1"));

    private static final int MEMORY_VERSION_SHIFT = 56;

    private AttributeText() {}

    static String ofNumber(Bitstream in, String name) {
        long value = in.take();
        long high = value >>> Integer.SIZE;
        long low = value & LOW_WORD;
        return switch (name) {
            case "align", "alignstack" -> {
                if (Long.bitCount(value) != 1 || high > 1) {
                    throw in.damaged("an alignment must be a power of two, up to 2^32");
                }
                yield Long.toString(value);
            }
            case "uwtable" -> value == SYNCHRONOUS_TABLES ? "sync" : "";
            case "allocsize" -> low == LOW_WORD ? Long.toString(high) : high + "," + low;
            case "vscale_range" -> high + "," + low;
            case "allockind" -> allocationKinds(value);
            case "memory" -> memory(in, value);
            case "captures" -> captures((int) value >> 4 & 0xf, (int) value & 0xf);
            default -> Long.toString(value & Long.MAX_VALUE);
        };
    }

    private static String allocationKinds(long bits) {
        var kinds = new StringJoiner(",", "\"", "\"");
        for (int bit = 0; bit < ALLOCATION_KINDS.size(); bit++) {
            if ((bits >>> bit & 1) != 0) {
                kinds.add(ALLOCATION_KINDS.get(bit));
            }
        }
        return kinds.toString();
    }

    private static String memory(Bitstream in, long bits) {
        List<String> kinds =
                MEMORY_KINDS.get(
                        in.check(
                                bits >>> MEMORY_VERSION_SHIFT,
                                MEMORY_KINDS.size(),
                                "version of 'memory'"));
        int rest = (int) (bits >>> (2 * kinds.indexOf(""))) & 3;
        var text = new StringJoiner(", ").setEmptyValue(ACCESSES.get(rest));
        if (rest != 0) {
            text.add(ACCESSES.get(rest));
        }
        for (int k = 0; k < kinds.size(); k++) {
            int access = (int) (bits >>> (2 * k)) & 3;
            if (access != rest) {
                text.add(kinds.get(k) + ": " + ACCESSES.get(access));
            }
        }
        return text.toString();
    }

    private static String captures(int elsewhere, int returned) {
        if (elsewhere == returned) {
            return components(elsewhere);
        }
        return (elsewhere == 0 ? "" : components(elsewhere) + ", ")
                + "ret: "
                + components(returned);
    }

    /// Two bits say how much of the address escapes, and two how much of the provenance.
    private static String components(int bits) {
        var text = new StringJoiner(", ").setEmptyValue("none");
        if ((bits & 3) != 0) {
            text.add((bits & 3) == 1 ? "address_is_null" : "address");
        }
        if (bits >> 2 != 0) {
            text.add(bits >> 2 == 1 ? "read_provenance" : "provenance");
        }
        return text.toString();
    }

    static String ofRange(Bitstream in) {
        int bits = 1 + in.check(in.take() - 1, Type.MAX_INTEGER_BITS, "integer type");
        return "i" + bits + " " + bounds(in, bits);
    }

    static String ofRanges(Bitstream in) {
        long count = in.take();
        long bits = in.take();
        var text = new StringJoiner(", ");
        for (long k = 0; k != count; k++) {
            text.add("(" + bounds(in, bits) + ")");
        }
        return text.toString();
    }

    static String bounds(Bitstream in, long bits) {
        if (bits <= Long.SIZE) {
            return Bitstream.signed(in.take()) + ", " + Bitstream.signed(in.take());
        }
        long words = in.take();
        return wide(in, words & LOW_WORD, bits) + ", " + wide(in, words >>> Integer.SIZE, bits);
    }

    private static BigInteger wide(Bitstream in, long count, long bits) {
        var words = new long[in.check(count, in.remaining() + 1L, "word")];
        for (int k = 0; k < words.length; k++) {
            words[k] = in.take();
        }
        return ConstantDecoder.wide(words, 0, (int) bits);
    }
}
