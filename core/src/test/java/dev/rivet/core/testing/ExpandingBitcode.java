package dev.rivet.core.testing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;

/// Small bitcode files that stand for huge modules. LLVM cannot be made to write them, so this does
/// (LLVM Bitcode File Format).
public final class ExpandingBitcode {
    private static final int ID_BITS = 3;
    private static final int MANY = 20_000;

    // Blocks, and the records of each.
    private static final int BLOCK_INFO = 0;
    private static final int SET_BLOCK_ID = 1;
    private static final int MODULE = 8;
    private static final int VERSION = 1;
    private static final int VARIABLE = 7;
    private static final int FUNCTION = 8;
    private static final int CONSTANTS = 11;
    private static final int SET_TYPE = 1;
    private static final int INTEGER = 4;
    private static final int AGGREGATE = 7;
    private static final int TYPES = 17;
    private static final int INTEGER_TYPE = 7;
    private static final int ARRAY_TYPE = 11;
    private static final int FUNCTION_TYPE = 21;

    private final BitSet bits = new BitSet();
    private int size;
    private int idBits = 2;

    private ExpandingBitcode() {}

    /// Many variables, each a tree of arrays whose two halves are the same constant.
    public static byte[] sharedConstants() {
        int depth = 22;
        return module(
                out -> {
                    out.byteAndOtherTypes(
                            () -> {
                                for (int k = 0; k < depth; k++) {
                                    out.record(ARRAY_TYPE, 2, k);
                                }
                            });
                    for (int k = 0; k < MANY; k++) {
                        out.record(VARIABLE, 0, 0, depth, 2, MANY + depth + 1, 0, 0, 0);
                    }
                    out.block(
                            CONSTANTS,
                            () -> {
                                out.record(SET_TYPE, 0);
                                out.record(INTEGER, 2);
                                for (int k = 0; k < depth; k++) {
                                    out.record(SET_TYPE, k + 1);
                                    out.record(AGGREGATE, MANY + k, MANY + k);
                                }
                            });
                });
    }

    /// Many declarations of one type that has many parameters.
    public static byte[] sharedParameters() {
        return module(
                out -> {
                    out.byteAndOtherTypes(() -> out.record(FUNCTION_TYPE, new long[MANY]));
                    for (int k = 0; k < MANY; k++) {
                        out.record(FUNCTION, 0, 0, 1, 0, 1, 0, 0, 0, 0);
                    }
                });
    }

    /// An abbreviation for an array whose elements take no bits.
    public static byte[] weightlessArray() {
        return module(
                out -> {
                    out.abbreviation(3);
                    out.literal(1);
                    out.fixed(3 << 1, 4);
                    out.literal(0);
                });
    }

    /// Many abbreviations, which each block of a kind inherits.
    public static byte[] inheritedAbbreviations() {
        return module(
                out ->
                        out.block(
                                BLOCK_INFO,
                                () -> {
                                    out.record(SET_BLOCK_ID, CONSTANTS);
                                    for (int k = 0; k < MANY; k++) {
                                        out.abbreviation(1);
                                        out.literal(0);
                                    }
                                }));
    }

    private static byte[] module(Consumer<ExpandingBitcode> contents) {
        var out = new ExpandingBitcode();
        out.fixed(0xdec04342L, Integer.SIZE);
        out.block(
                MODULE,
                () -> {
                    out.record(VERSION, 2);
                    contents.accept(out);
                });
        return Arrays.copyOf(out.bits.toByteArray(), out.size / Byte.SIZE);
    }

    /// The table of types, of which the first is `i8`.
    private void byteAndOtherTypes(Runnable others) {
        block(
                TYPES,
                () -> {
                    record(INTEGER_TYPE, Byte.SIZE);
                    others.run();
                });
    }

    private void block(int id, Runnable contents) {
        int outer = idBits;
        fixed(1, idBits);
        variable(id, 8);
        variable(ID_BITS, 4);
        int length = alignToWord();
        size += Integer.SIZE;
        idBits = ID_BITS;
        contents.run();
        fixed(0, idBits);
        int end = alignToWord();
        size = length;
        fixed((end - length) / Integer.SIZE - 1, Integer.SIZE);
        size = end;
        idBits = outer;
    }

    private void record(int code, long... numbers) {
        fixed(3, idBits);
        variable(code, 6);
        variable(numbers.length, 6);
        for (long number : numbers) {
            variable(number, 6);
        }
    }

    private void abbreviation(int operands) {
        fixed(2, idBits);
        variable(operands, 5);
    }

    private void literal(int value) {
        fixed(1, 1);
        variable(value, 8);
    }

    private int alignToWord() {
        size = Math.ceilDiv(size, Integer.SIZE) * Integer.SIZE;
        return size;
    }

    private void variable(long value, int width) {
        long more = 1L << (width - 1);
        long rest = value;
        for (; rest >= more; rest >>>= width - 1) {
            fixed(rest | more, width);
        }
        fixed(rest, width);
    }

    private void fixed(long value, int width) {
        for (int k = 0; k < width; k++) {
            bits.set(size++, (value >>> k & 1) != 0);
        }
    }
}
