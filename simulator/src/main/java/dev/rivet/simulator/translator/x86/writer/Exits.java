package dev.rivet.simulator.translator.x86.writer;

import java.util.Arrays;

/// Finds the exit that holds at a position of the code: the last one added at or before it.
public final class Exits {
    private int[] positions = new int[1024];
    private Exit[] exits = new Exit[1024];
    private int size;

    /// Positions must not decrease.
    void add(int position, Exit exit) {
        if (size > 0 && positions[size - 1] == position) {
            size--;
        } else if (size == positions.length) {
            positions = Arrays.copyOf(positions, 2 * size);
            exits = Arrays.copyOf(exits, 2 * size);
        }
        positions[size] = position;
        exits[size++] = exit;
    }

    public Exit at(int position) {
        int found = Arrays.binarySearch(positions, 0, size, position);
        return exits[found >= 0 ? found : -found - 2];
    }
}
