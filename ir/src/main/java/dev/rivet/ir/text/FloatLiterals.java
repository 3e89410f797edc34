package dev.rivet.ir.text;

import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.core.softfloat.SoftFloat;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.HexFormat;

/// How IR spells floats. A decimal or a plain hexadecimal literal is a `double`, whatever its type,
/// and must fit that type exactly; `0xH`, `0xR` and `0xL` give the bits of the other formats.
final class FloatLiterals {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final FloatFormat DOUBLE = FloatFormat.BINARY64;

    private FloatLiterals() {}

    /// Takes the current `REAL` token.
    static Constant read(Lexer in, Type type) {
        if (!type.isFloat()) {
            throw in.error("a floating-point number cannot have type " + type);
        }
        BigInteger bits;
        try {
            bits = bits(in, in.spelling(), type);
        } catch (NumberFormatException e) {
            throw in.expected("a number");
        }
        in.next();
        return new Constant.Real(type, bits);
    }

    private static BigInteger bits(Lexer in, String text, Type type) {
        boolean hex = text.startsWith("0x");
        if (hex && text.length() > 3 && text.charAt(2) > 'F' && text.charAt(2) <= 'Z') {
            var bits = new BigInteger(text.substring(3), 16);
            if (!text.startsWith(prefix(type))
                    || bits.signum() < 0
                    || bits.bitLength() > type.bits()) {
                throw in.error("this literal cannot have type " + type);
            }
            return type == Type.FP128 ? swapHalves(bits) : bits;
        } else if (type == Type.FP128) {
            throw in.error("an fp128 is written as 0xL and 32 digits, the low half first");
        }
        long wide =
                hex
                        ? Long.parseUnsignedLong(text.substring(2), 16)
                        : Double.doubleToRawLongBits(Double.parseDouble(text));
        FloatFormat format = type.format();
        long narrow = convert(DOUBLE, format, wide);
        long nearest = convert(format, DOUBLE, narrow);
        if (nearest != wide) {
            throw in.error(
                    in.start,
                    text + " is not exactly a " + type,
                    "the nearest is written 0x" + HEX.toHexDigits(nearest));
        }
        return Constant.unsigned(narrow);
    }

    static String print(Constant.Real real) {
        Type type = real.type();
        long bits = real.bits().longValue();
        if (type == Type.FP128) {
            long high = real.bits().shiftRight(Long.SIZE).longValue();
            return prefix(type) + HEX.toHexDigits(bits) + HEX.toHexDigits(high);
        } else if (type.bits() == Short.SIZE) {
            return prefix(type) + HEX.toHexDigits((short) bits);
        }
        long wide = convert(type.format(), DOUBLE, bits);
        String decimal = Double.toString(Double.longBitsToDouble(wide));
        boolean readable = decimal.length() <= 10 && decimal.indexOf('.') > 0;
        return readable ? decimal : "0x" + HEX.toHexDigits(wide);
    }

    private static String prefix(Type type) {
        return type == Type.HALF
                ? "0xH"
                : type == Type.BFLOAT ? "0xR" : type == Type.FP128 ? "0xL" : "0x0";
    }

    private static BigInteger swapHalves(BigInteger bits) {
        return Constant.unsigned(bits.longValue())
                .shiftLeft(Long.SIZE)
                .or(bits.shiftRight(Long.SIZE));
    }

    /// Unlike arithmetic, this keeps a NaN's sign and payload.
    private static long convert(FloatFormat from, FloatFormat to, long bits) {
        if (from == to) {
            return bits;
        } else if (!from.isNaN(bits)) {
            return new SoftFloat().convert(from, to, bits);
        }
        long payload = (bits << -from.fractionBits()) >>> -to.fractionBits();
        return to.infinity(from.isNegative(bits)) | payload;
    }
}
