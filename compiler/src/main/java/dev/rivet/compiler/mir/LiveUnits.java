package dev.rivet.compiler.mir;

import java.util.List;

/// Which scalar units hold a value that will be read, in an allocated function. A value that the
/// function preserves for its caller counts only up to an `UNWIND` that says it is in place.
public final class LiveUnits {
    private final Code code;
    private final long[] liveIn;
    private final long preserved;

    public LiveUnits(MachineFunction function) {
        code = function.code;
        preserved = Convention.preserved(function);
        liveIn = new long[function.blockLimit()];
        var written = new long[function.blockLimit()];
        List<Block> blocks = function.reversePostorder();
        for (Block block : blocks) {
            long read = 0;
            long changed = 0;
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                read |= reads(i) & ~changed;
                changed |= code.unitsChanged(i);
            }
            liveIn[block.id] = read;
            written[block.id] = changed;
        }
        for (boolean again = true; again; ) {
            again = false;
            for (int b = blocks.size() - 1; b >= 0; b--) {
                Block block = blocks.get(b);
                long passing = out(block) & ~written[block.id] & ~liveIn[block.id];
                liveIn[block.id] |= passing;
                again |= passing != 0;
            }
        }
    }

    /// What is live as `block` starts.
    public long in(Block block) {
        return liveIn[block.id];
    }

    /// What is live after the terminator of `block`.
    public long out(Block block) {
        long live = 0;
        for (int s = 0; s < block.successorCount(); s++) {
            live |= liveIn[block.successor(s).id];
        }
        return live;
    }

    /// What is live before instruction `i`, given what is live after it.
    public long before(int i, long after) {
        return (after & ~code.unitsChanged(i)) | reads(i);
    }

    private long reads(int i) {
        return code.op(i) == Op.UNWIND
                ? preserved & ~code.frameState(i).saved()
                : code.unitsRead(i);
    }
}
