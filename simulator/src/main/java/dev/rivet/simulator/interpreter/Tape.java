package dev.rivet.simulator.interpreter;

import java.util.Arrays;

/// Instructions as [Word]s, one in each slot, in the order in which they first ran.
///
/// The slot after an instruction always stands for the address that follows it: it holds either
/// that instruction, or a `CONTINUE` that leads to it. So straight-line code is adjacent, and a
/// call finds its return address in the next slot.
final class Tape {
    /// The slot of a target that is not on the tape yet.
    static final int NOWHERE = 0;

    private static final int FIRST_CAPACITY = 256;
    private static final int RECENT_SIZE = 4096;

    long[] words = new long[FIRST_CAPACITY];
    long[] addresses = new long[FIRST_CAPACITY];
    Decoded[] ops = new Decoded[FIRST_CAPACITY];

    /// The slots of some targets of indirect jumps, by their address's low bits.
    private final int[] recent = new int[RECENT_SIZE];

    private int size = NOWHERE + 1;

    void clear() {
        size = NOWHERE + 1;
        Arrays.fill(recent, NOWHERE);
    }

    /// The slot for an address, if it is a recent one, or else [#NOWHERE].
    int recent(long address) {
        int slot = recent[index(address)];
        return addresses[slot] == address ? slot : NOWHERE;
    }

    void makeRecent(int slot) {
        recent[index(addresses[slot])] = slot;
    }

    /// Adds an instruction, in place of the last `CONTINUE` if that is waiting for it.
    int append(Decoded op, long word, long following) {
        boolean awaited = words[size - 1] == Word.CONTINUE && addresses[size - 1] == op.pc;
        int slot = awaited ? size - 1 : size;
        size = slot + 2;
        if (size >= words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
            addresses = Arrays.copyOf(addresses, 2 * addresses.length);
            ops = Arrays.copyOf(ops, 2 * ops.length);
        }
        words[slot] = word;
        addresses[slot] = op.pc;
        ops[slot] = op;
        words[slot + 1] = Word.CONTINUE;
        addresses[slot + 1] = following;
        return slot;
    }

    private static int index(long address) {
        return (int) (address >>> 1) & (RECENT_SIZE - 1);
    }
}
