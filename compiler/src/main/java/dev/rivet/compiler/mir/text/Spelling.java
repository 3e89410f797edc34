package dev.rivet.compiler.mir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.core.isa.RegisterClass;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;

/// How the small parts of machine IR are written, and read back. A reader throws
/// [IllegalArgumentException] for what it cannot read.
final class Spelling {
    private static final List<RegisterClass> BANKS =
            List.of(RegisterClass.X, RegisterClass.F, RegisterClass.V);
    private static final List<String> CLASS_NAMES = List.of("gpr", "pair", "f16", "f32", "f64");
    private static final List<RegClass> CLASSES =
            List.of(
                    RegClass.GPR,
                    RegClass.GPR_PAIR,
                    RegClass.FPR16,
                    RegClass.FPR32,
                    RegClass.FPR64);
    private static final int HEX = 16;

    private Spelling() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> E constant(Class<E> type, String word) {
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(word)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("unknown name '" + word + "'");
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    static String decode(String word) {
        return URLDecoder.decode(word, UTF_8);
    }

    static long hex(String word) {
        return Long.parseUnsignedLong(word, HEX);
    }

    static int physical(String word) {
        for (int bank = 0; bank < BANKS.size(); bank++) {
            if (BANKS.get(bank).number(word) >= 0) {
                return bank * Reg.BANK_SIZE + BANKS.get(bank).number(word);
            }
        }
        throw new IllegalArgumentException("unknown register '" + word + "'");
    }

    /// `gpr`, `pair`, `f16`, `f32`, `f64` or `vWIDTH`, then maybe `/` and the allowed registers.
    static String of(RegClass regClass) {
        for (int k = 0; k < CLASSES.size(); k++) {
            RegClass whole = CLASSES.get(k);
            if (whole.floatBytes() == regClass.floatBytes()
                    && whole.within(regClass.allowed()).isSame(regClass)) {
                return CLASS_NAMES.get(k)
                        + (whole.isSame(regClass)
                                ? ""
                                : "/" + Integer.toHexString(regClass.allowed()));
            }
        }
        return "v" + regClass.width() + "/" + Integer.toHexString(regClass.allowed());
    }

    static RegClass regClass(String word) {
        String[] parts = word.split("/", -1);
        int allowed = parts.length > 1 ? (int) hex(parts[1]) : -1;
        if (CLASS_NAMES.contains(parts[0])) {
            return CLASSES.get(CLASS_NAMES.indexOf(parts[0])).within(allowed);
        } else if (!parts[0].matches("v[1-8]")) {
            throw new IllegalArgumentException("unknown register class '" + word + "'");
        }
        return RegClass.vector(1, parts[0].charAt(1) - '0').within(allowed);
    }

    static String of(FrameState state) {
        return String.join(
                ",",
                Reg.name(state.base()),
                Long.toString(state.offset()),
                Integer.toString(state.scalableOffset()),
                Long.toHexString(state.saved()),
                Integer.toHexString(state.savedVectors()));
    }

    static FrameState frameState(String word) {
        String[] parts = fields(word, 5);
        return new FrameState(
                physical(parts[0]),
                Long.parseLong(parts[1]),
                Integer.parseInt(parts[2]),
                hex(parts[3]),
                (int) hex(parts[4]));
    }

    /// The `count` parts of `word`, which commas separate.
    static String[] fields(String word, int count) {
        String[] parts = word.split(",", -1);
        if (parts.length != count) {
            throw new IllegalArgumentException("expected " + count + " values in '" + word + "'");
        }
        return parts;
    }
}
