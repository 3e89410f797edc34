package dev.rivet.core.util;

import java.util.Arrays;

/// A growing list of `int`s, which also serves as a stack.
public final class IntList {
    private int[] items = new int[8];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        assert index < size;
        return items[index];
    }

    public void set(int index, int item) {
        assert index < size;
        items[index] = item;
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    public void addAll(int... added) {
        for (int item : added) {
            add(item);
        }
    }

    public int removeLast() {
        return items[--size];
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
