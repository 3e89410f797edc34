package dev.rivet.compiler.mir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The ends of a block's edges, or the entries of a jump table. A long list keeps an index, so that
/// editing every edge of a large switch takes linear time.
final class BlockList {
    private static final int LONGEST_SEARCHED = 32;
    private static final Block[] NONE = {};

    private Block[] blocks = NONE;
    private int size;

    /// Where each block is, once the list has grown long.
    private @Nullable Map<Block, List<Integer>> index;

    int size() {
        return size;
    }

    Block get(int position) {
        return blocks[position];
    }

    void add(Block block) {
        if (size == blocks.length) {
            blocks = Arrays.copyOf(blocks, Math.max(2, 2 * size));
        }
        blocks[size++] = block;
        if (index == null && size > LONGEST_SEARCHED) {
            index = new HashMap<>();
            for (int position = 0; position < size - 1; position++) {
                note(position);
            }
        }
        note(size - 1);
    }

    private void note(int position) {
        if (index != null) {
            index.computeIfAbsent(blocks[position], _ -> new ArrayList<>()).add(position);
        }
    }

    /// Some position of `block`, or -1.
    int find(Block block) {
        if (index != null) {
            List<Integer> positions = index.get(block);
            return positions == null ? -1 : positions.getFirst();
        }
        int position = size - 1;
        while (position >= 0 && blocks[position] != block) {
            position--;
        }
        return position;
    }

    /// The sum of `weights` over the positions of `block`.
    float sum(Block block, float[] weights) {
        float sum = 0;
        if (index != null) {
            for (int position : index.getOrDefault(block, List.of())) {
                sum += weights[position];
            }
            return sum;
        }
        for (int position = 0; position < size; position++) {
            sum += blocks[position] == block ? weights[position] : 0;
        }
        return sum;
    }

    void replaceAll(Block from, Block to) {
        if (index == null) {
            for (int position = 0; position < size; position++) {
                blocks[position] = blocks[position] == from ? to : blocks[position];
            }
            return;
        }
        List<Integer> positions = index.remove(from);
        for (int position : positions == null ? List.<Integer>of() : positions) {
            blocks[position] = to;
            note(position);
        }
    }

    /// In a list without repeats, puts the last block in place of the one at `position`.
    void remove(int position) {
        Block last = blocks[--size];
        if (index != null) {
            index.remove(blocks[position]);
            index.remove(last);
        }
        blocks[position] = last;
        if (position < size) {
            note(position);
        }
    }
}
