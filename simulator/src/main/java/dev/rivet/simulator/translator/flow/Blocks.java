package dev.rivet.simulator.translator.flow;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.interpreter.Interpreter;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.flow.Transfer.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Finds blocks by address, and decodes them.
public final class Blocks {
    /// Blocks end on crossing a multiple of this, so that overlapping ones soon agree again.
    private static final int SPAN = 512;

    private final Hart hart;
    private final Interpreter interpreter;
    private final Host host;
    private final int misalignedBits;
    private final Map<Long, Block> byAddress = new HashMap<>();
    private int codeVersion;
    private long jvt;

    public Blocks(Hart hart, Interpreter interpreter, Host host) {
        this.hart = hart;
        this.interpreter = interpreter;
        this.host = host;
        misalignedBits = hart.misalignedBits();
        clear();
    }

    public Block at(long pc) {
        Block block = byAddress.get(pc);
        if (block == null) {
            block = new Block(pc, Block.UNKNOWN_SHAPE);
            block.isAddressable = true;
            byAddress.put(pc, block);
        }
        return block;
    }

    /// The block that the hart runs next, past any shape tests.
    public Block current() {
        Block block = at(hart.pc());
        while (block.transfer != null && block.transfer.kind == Kind.SHAPE_TEST) {
            block = block.transfer.immediate == host.currentShape() ? block.taken() : block.next();
        }
        return block;
    }

    /// Whether something that the blocks were decoded from may have changed.
    public boolean areStale() {
        return codeVersion != hart.memory().codeVersion() || jvt != hart.jvt();
    }

    public int size() {
        return byAddress.size();
    }

    public void clear() {
        byAddress.clear();
        codeVersion = hart.memory().codeVersion();
        jvt = hart.jvt();
    }

    /// Decodes the block that the hart is about to run.
    public void decode(Block block) {
        var steps = new ArrayList<Step>();
        Transfer transfer = decodeSteps(block, steps);
        host.simplify(steps, transfer);
        block.steps = steps.toArray(new Step[0]);
        block.transfer = transfer;
        block.length = transfer.count;
        for (Step step : block.steps) {
            block.length += step.count;
        }
        if (transfer.kind == Kind.SHAPE_TEST) {
            block.taken = version(block, (int) transfer.immediate);
            block.next = version(block, Block.UNKNOWN_SHAPE);
        } else {
            block.taken = transfer.isDirect() ? at(transfer.immediate) : null;
            block.next = at(block.end);
            if (transfer.kind == Kind.FALL) {
                block.next.visits = Math.max(block.next.visits, block.visits);
            }
        }
    }

    private static Block version(Block test, int shape) {
        var version = new Block(test.pc, shape);
        version.visits = test.visits;
        return version;
    }

    private Transfer decodeSteps(Block block, List<Step> steps) {
        int shape = block.shape;
        Op previous = null;
        for (block.end = block.pc; ; ) {
            long pc = block.end;
            Op op = interpreter.opAt(pc);
            if (!op.legal) {
                return Transfer.before(pc, Kind.INTERPRET);
            }
            if (shape == Block.UNKNOWN_SHAPE && host.needsShape(op)) {
                return previous == null ? shapeTest(pc) : Transfer.before(pc, Kind.FALL);
            }
            Transfer transfer =
                    op.insn.extension() == Extension.ZCMT ? tableJump(op) : Transfer.of(op);
            if (transfer != null) {
                transfer = resolve(transfer, previous);
            } else if (host.translate(op, shape, steps)) {
                shape = steps.getLast().shapeAfter(shape);
                transfer =
                        steps.getLast() instanceof Transfer ? (Transfer) steps.removeLast() : null;
            } else {
                return Transfer.before(pc, Kind.INTERPRET);
            }
            if (transfer != null && transfer.kind == Kind.INTERPRET) {
                return transfer;
            }
            block.ops.add(op);
            block.end = hart.address(pc + op.length);
            if (transfer != null) {
                return transfer;
            }
            if (endsBefore(block.end, op)) {
                return Transfer.before(block.end, Kind.FALL);
            }
            previous = op;
        }
    }

    /// Reading the table is an instruction fetch, so an entry lasts as long as code does.
    private Transfer tableJump(Op op) {
        int size = hart.xlen() / Byte.SIZE;
        long entry = hart.address(hart.jvt() + op.imm * size);
        if (!hart.memory().allows(entry, size, Memory.EXECUTE)) {
            return Transfer.before(op.pc, Kind.INTERPRET);
        }
        int link = op.insn == Insn.CM_JALT ? Transfer.RA : Step.NONE;
        return Transfer.direct(op.pc, link, hart.memory().peek(entry, size) & ~1L);
    }

    private Transfer shapeTest(long pc) {
        Transfer test = Transfer.before(pc, Kind.SHAPE_TEST);
        test.immediate = host.currentShape();
        return test;
    }

    /// Finds the destination where it can. A misaligned one traps, so it is not translated.
    private Transfer resolve(Transfer decoded, @Nullable Op previous) {
        Transfer transfer = decoded;
        if (transfer.first != Step.NONE
                && !transfer.isDirect()
                && previous != null
                && previous.insn == Insn.AUIPC
                && previous.rd == transfer.first) {
            transfer =
                    Transfer.direct(
                            transfer.pc,
                            transfer.target,
                            (previous.pc + previous.imm + transfer.immediate) & ~1L);
        }
        if (transfer.isDirect()) {
            transfer.immediate = hart.address(transfer.immediate);
            if ((transfer.immediate & misalignedBits) != 0) {
                return Transfer.before(transfer.pc, Kind.INTERPRET);
            }
        }
        return transfer;
    }

    private boolean endsBefore(long pc, Op last) {
        Block other = byAddress.get(pc);
        return (other != null && other.startsLoop) || (pc & -SPAN) != (last.pc & -SPAN);
    }
}
