package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Extension;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// The instructions decoded so far, by address.
final class CodeCache {
    private static final int RECENT_SIZE = 4096;

    /// Bounds the heap that a guest can fill by running through its memory.
    private static final int LIMIT = 1 << 20;

    private final Hart hart;
    private final Memory memory;
    private final InstructionSet instructions;
    private final int alignmentMask;
    private final Map<Long, LinkedOp> all = new HashMap<>();
    private final @Nullable LinkedOp[] recent = new LinkedOp[RECENT_SIZE];
    private Consumer<Op> onDrop = _ -> {};
    private Runnable beforeDrop = () -> {};
    private int version;

    CodeCache(Hart hart, InstructionSet instructions) {
        this.hart = hart;
        this.instructions = instructions;
        memory = hart.memory();
        alignmentMask = hart.isa().has(Extension.ZCA) ? 1 : 3;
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
            Arrays.fill(recent, null);
        }
        version = memory.codeVersion();
    }

    /// Makes every engine start afresh at its next run, if the cache has grown too large.
    void limitSize() {
        if (all.size() > LIMIT) {
            memory.invalidateCode();
        }
    }

    LinkedOp at(long pc) {
        LinkedOp op = recent[slot(pc)];
        return op != null && op.pc == pc ? op : find(pc);
    }

    LinkedOp after(LinkedOp op) {
        LinkedOp next = op.next;
        if (next == null) {
            next = at(hart.address(op.pc + op.length));
            op.next = next;
        }
        return next;
    }

    LinkedOp targetOf(LinkedOp op) {
        LinkedOp target = op.target;
        if (target == null) {
            target = jumpTo(op.pc + op.imm);
            op.target = target;
        }
        return target;
    }

    /// A misaligned target traps at the jump, before the jump has any effect.
    LinkedOp jumpTo(long target) {
        if ((target & alignmentMask) != 0) {
            throw new Trap(Cause.FETCH_MISALIGNED, hart.address(target));
        }
        return at(hart.address(target));
    }

    private LinkedOp find(long pc) {
        LinkedOp op = all.get(pc);
        if (op == null) {
            op = instructions.decode(pc);
            all.put(pc, op);
        }
        recent[slot(pc)] = op;
        return op;
    }

    private static int slot(long pc) {
        return (int) (pc >>> 1) & (RECENT_SIZE - 1);
    }
}
