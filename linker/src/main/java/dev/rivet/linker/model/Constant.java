package dev.rivet.linker.model;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A string or a number from a [MergeSection]. Two are equal if their bytes are.
public final class Constant {
    final byte[] data;
    final int start;
    public final int size;
    public long alignment;
    @Nullable ConstantPool pool;
    long offset;
    private final int hash;

    Constant(byte[] data, int start, int size, long alignment) {
        this.data = data;
        this.start = start;
        this.size = size;
        this.alignment = alignment;
        int sum = 0;
        for (int i = start; i < start + size; i++) {
            sum = sum * 0x01000193 + data[i];
        }
        hash = sum;
    }

    public ConstantPool pool() {
        return requireNonNull(pool);
    }

    public long address() {
        return pool().address + offset;
    }

    /// Orders by the bytes read backwards, so that a string follows those that end with it.
    static int compareTails(Constant a, Constant b) {
        int common = Math.min(a.size, b.size);
        for (int i = 1; i <= common; i++) {
            int difference = b.data[b.start + b.size - i] - a.data[a.start + a.size - i];
            if (difference != 0) {
                return difference;
            }
        }
        return b.size - a.size;
    }

    boolean endsWith(Constant tail) {
        return tail.size <= size && sameBytes(start + size - tail.size, tail);
    }

    private boolean sameBytes(int from, Constant other) {
        return Arrays.equals(
                data, from, from + other.size, other.data, other.start, other.start + other.size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Constant that && size == that.size && sameBytes(start, that);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
