package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/// The instructions decoded so far, by address.
final class CodeCache {
    /// Bounds the heap that a guest can fill by running through its memory.
    private static final int LIMIT = 1 << 20;

    /// Reviews are spaced so that they take a tiny share of the time, however much code there is.
    private static final long INSTRUCTIONS_BETWEEN_REVIEWS = 1 << 22;

    private static final long INSTRUCTIONS_PER_REVIEWED = 1 << 15;

    private final Hart hart;
    private final Memory memory;
    private final InstructionSet instructions;
    private final int alignmentMask;
    private final Map<Long, Decoded> all = new HashMap<>();
    private final List<Op> writable = new ArrayList<>();
    private final Tape tape = new Tape();
    private Consumer<Op> onDrop = _ -> {};
    private Runnable beforeDrop = () -> {};
    private int version;
    private long reviewedAt;

    CodeCache(Hart hart, InstructionSet instructions) {
        this.hart = hart;
        this.instructions = instructions;
        memory = hart.memory();
        alignmentMask = hart.misalignedBits() | 1;
    }

    void onDrop(Consumer<Op> listener) {
        onDrop = listener;
    }

    void beforeDrop(Runnable listener) {
        beforeDrop = listener;
    }

    void dropIfStale() {
        if (version != memory.codeVersion()) {
            drop();
        }
    }

    void drop() {
        if (!all.isEmpty()) {
            beforeDrop.run();
            all.values().forEach(onDrop);
            all.clear();
            writable.clear();
            tape.clear();
        }
        version = memory.codeVersion();
    }

    /// Makes every engine start afresh at its next run if the cache has grown too large, or now and
    /// then if the program has changed its code without saying so.
    void review() {
        long gap = INSTRUCTIONS_BETWEEN_REVIEWS + INSTRUCTIONS_PER_REVIEWED * writable.size();
        boolean due = hart.retired() - reviewedAt >= gap;
        if (all.size() > LIMIT || (due && hasChanged())) {
            memory.invalidateCode();
        }
        reviewedAt = due ? hart.retired() : reviewedAt;
    }

    Tape tape() {
        return tape;
    }

    Decoded at(long pc) {
        Decoded op = all.get(pc);
        if (op == null) {
            op = instructions.decode(pc);
            all.put(pc, op);
            if (op.legal && memory.allows(pc, op.length, Memory.WRITE)) {
                writable.add(op);
            }
        }
        return op;
    }

    /// The slot for an address, which is then among the tape's recent ones.
    int enter(long pc) {
        int slot = tape.recent(pc);
        if (slot == Tape.NOWHERE) {
            slot = slotOf(pc);
            tape.makeRecent(slot);
        }
        return slot;
    }

    /// Gives a slot to the target that the code stopped for. The hart is at the slot that stopped.
    ///
    /// @throws Trap at a jump to a misaligned address, which then has no effect
    void resolve(int slot) {
        long word = tape.words[slot];
        long target =
                switch (Word.opcode(word)) {
                    case Word.CONTINUE -> hart.pc();
                    case Word.JUMP_REGISTER ->
                            hart.address(hart.x(tape.ops[slot].rs1) + Word.immediate(word)) & ~1;
                    default -> hart.address(hart.pc() + tape.ops[slot].imm);
                };
        if (Word.opcode(word) != Word.CONTINUE && (target & alignmentMask) != 0) {
            throw new Trap(Cause.FETCH_MISALIGNED, target);
        }
        if (Word.opcode(word) == Word.JUMP_REGISTER) {
            enter(target);
            return;
        }
        int targetSlot = slotOf(target);
        if (tape.words[slot] == word) {
            tape.words[slot] = Word.withTarget(word, targetSlot);
        }
    }

    private int slotOf(long pc) {
        Decoded op = at(pc);
        if (op.slot == Tape.NOWHERE) {
            op.semantics = op.legal ? instructions.bind(op) : op.semantics;
            op.slot = tape.append(op, Word.of(op, hart.isa()), hart.address(pc + op.length));
        }
        return op.slot;
    }

    private boolean hasChanged() {
        for (Op op : writable) {
            if (!memory.allows(op.pc, op.length, 0)
                    || (int) memory.peek(op.pc, op.length) != op.word) {
                return true;
            }
        }
        return false;
    }
}
