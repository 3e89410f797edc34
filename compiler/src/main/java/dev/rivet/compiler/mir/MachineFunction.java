package dev.rivet.compiler.mir;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Graph;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One function in machine IR.
public final class MachineFunction {
    /// How far a function has come.
    public enum Stage {
        SSA,
        /// Only physical registers remain.
        ALLOCATED,
        /// No slots remain, and the frame is built and removed by instructions.
        FRAMED
    }

    /// Code that never runs still takes room.
    private static final float LEAST_WEIGHT = 1e-3f;

    /// Keeps sums of weights finite, however deep the loops.
    private static final float GREATEST_WEIGHT = 1e12f;

    /// The symbol, as the assembler spells it.
    public final String name;

    /// The function's position in its module, which makes its local labels unique.
    public final int index;

    public final Subtarget subtarget;
    public final Code code = new Code();
    public final Frame frame = new Frame();

    /// The blocks in layout order; the first is the entry, which has no predecessors.
    public final List<Block> blocks = new ArrayList<>();

    /// The scalar units that a call to this function may change; exact after the frame pass.
    public long clobbers = -1;

    /// Labels of removed blocks, to which data may still refer.
    public final List<String> strayLabels = new ArrayList<>();

    public Stage stage = Stage.SSA;

    /// Null if the function was not selected from IR.
    public @Nullable SourceMap sources;

    /// Finds the function in its source, which is only worth doing for an error.
    public Supplier<Location> origin = () -> Location.NONE;

    private final Map<String, PoolConstant> pool = new LinkedHashMap<>();
    private final List<String> caughtTypes = new ArrayList<>();
    private Block[] blocksById = new Block[1];
    private int blockLimit;
    private List<Block> order = List.of();
    private int jumpTableCount;

    public MachineFunction(String name, int index, Subtarget subtarget) {
        this.name = name;
        this.index = index;
        this.subtarget = subtarget;
    }

    /// An error at the function's definition.
    public RivetException error(String message, String hint) {
        return new RivetException(origin.get(), message, hint);
    }

    public Block entry() {
        return blocks.get(0);
    }

    public boolean hasLandingPads() {
        for (Block block : blocks) {
            if (block.landingPad != null) {
                return true;
            }
        }
        return false;
    }

    /// Every block's id is below this.
    public int blockLimit() {
        return blockLimit;
    }

    public Block block(int id) {
        return blocksById[id];
    }

    /// A new block at the end of the layout.
    public Block newBlock() {
        if (blockLimit == blocksById.length) {
            blocksById = Arrays.copyOf(blocksById, 4 * blockLimit);
        }
        var block = new Block(blockLimit, code);
        blocksById[blockLimit++] = block;
        blocks.add(block);
        return block;
    }

    /// Whether the edges from `from` to `to` can be led elsewhere.
    public boolean canSplitEdge(Block from, Block to) {
        return to.landingPad == null && code.op(from.last()) != Op.JUMP_INDIRECT;
    }

    /// Puts a new block, which only jumps, on the edges from `from` to `to`.
    public Block splitEdge(Block from, Block to) {
        Block middle = newBlock();
        middle.loopDepth = Math.min(from.loopDepth, to.loopDepth);
        middle.frameState = to.frameState;
        from.interpose(middle, to);
        code.insert(middle, Code.END, code.create(Op.JUMP, null, Reg.NONE, Reg.NONE, Reg.NONE, 0));
        code.setSource(middle.last(), from.last() == Code.END ? 0 : code.source(from.last()));
        return middle;
    }

    /// Moves `position` and all after it to a new block, with the outgoing edges. The old block is
    /// left without a terminator.
    public Block splitBefore(int position) {
        Block head = code.block(position);
        Block tail = newBlock();
        tail.frequency = head.frequency;
        tail.loopDepth = head.loopDepth;
        tail.frameState = stage == Stage.FRAMED ? head.frameStateBefore(position) : head.frameState;
        tail.takeSuccessors(head);
        for (int i = position, next; i != Code.END; i = next) {
            next = code.next(i);
            code.move(tail, Code.END, i);
        }
        return tail;
    }

    /// The blocks that the entry reaches, each before its successors except along back edges.
    public List<Block> reversePostorder() {
        if (code.edgesChanged || order.isEmpty()) {
            int[] ids = new BlockOrder(graph()).reversePostorder();
            var ordered = new Block[ids.length];
            for (int k = 0; k < ids.length; k++) {
                ordered[k] = blocksById[ids[k]];
            }
            order = List.of(ordered);
            code.edgesChanged = false;
        }
        return order;
    }

    /// The blocks by their ids, for the analyses of control flow.
    public Graph graph() {
        return new BlockGraph(this);
    }

    /// What one more instruction costs in a block that runs `frequency` times for each call.
    public float weightOf(float frequency) {
        return subtarget.minSize() ? 1 : Math.clamp(frequency, LEAST_WEIGHT, GREATEST_WEIGHT);
    }

    /// Drops the blocks that the entry cannot reach, keeping the order of the others. A block whose
    /// address is taken leaves its label in [#strayLabels].
    public void removeUnreachableBlocks() {
        List<Block> reached = reversePostorder();
        if (reached.size() == blocks.size()) {
            return;
        }
        var isReached = new boolean[blockLimit()];
        for (Block block : reached) {
            isReached[block.id] = true;
        }
        for (Block block : blocks) {
            if (!isReached[block.id]) {
                discard(block);
            }
        }
        blocks.removeIf(block -> !isReached[block.id]);
    }

    private void discard(Block block) {
        block.clearSuccessors();
        while (block.first() != Code.END) {
            code.remove(block.first());
        }
        if (block.addressLabel != null) {
            strayLabels.add(block.addressLabel);
        }
    }

    /// A table of `targets`, for a block's [Block#jumpTable].
    public JumpTable newJumpTable(List<Block> targets, boolean relative) {
        String symbol = ".LJTI" + index + "_" + jumpTableCount++;
        return new JumpTable(symbol, relative, targets);
    }

    /// The symbol of `size` (2, 4 or 8) constant bytes. It is named by content, so that all
    /// functions share it.
    public String poolSymbol(long bits, int size) {
        return addToPool(
                new PoolConstant(".LC" + size + "_" + Long.toHexString(bits), size, bits, ""));
    }

    /// The symbol of a word, close to this function's code, that holds `target + addend`.
    public String poolAddress(String target, long addend) {
        String key = target + "+" + addend;
        String symbol = ".LCPI" + index + "_" + pool.size();
        var constant = new PoolConstant(symbol, subtarget.xlen() / Byte.SIZE, addend, target);
        return pool.computeIfAbsent(key, _ -> constant).symbol();
    }

    /// The symbol of a new constant at the end of this function's own table, which is aligned to 8
    /// bytes, as each entry is to its size.
    public String tableEntry(long bits, int size) {
        return addToPool(
                new PoolConstant(
                        PoolConstant.IN_TABLE + index + "_" + pool.size(), size, bits, ""));
    }

    /// Adds an entry that already has its name.
    public String addToPool(PoolConstant constant) {
        pool.putIfAbsent(constant.symbol(), constant);
        return constant.symbol();
    }

    public Iterable<PoolConstant> pool() {
        return pool.values();
    }

    /// The selector that a landing pad receives when it catches `type`: `llvm.eh.typeid.for`.
    public int typeId(String type) {
        if (!caughtTypes.contains(type)) {
            caughtTypes.add(type);
        }
        return caughtTypes.indexOf(type) + 1;
    }

    /// The types that have a [#typeId], in order.
    public List<String> caughtTypes() {
        return caughtTypes;
    }
}
