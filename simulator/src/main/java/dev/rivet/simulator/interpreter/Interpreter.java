package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Decoder;
import dev.rivet.simulator.hart.Engine;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.function.Consumer;

/// Runs decoded instructions one by one.
public final class Interpreter implements Engine {
    /// Short calls let HotSpot swap in better code for the loop as soon as it has some.
    private static final int BATCH = 2048;

    private final Hart hart;
    private final InstructionSet instructions;
    private final CodeCache code;
    private final BaseInteger base;
    private boolean counting;

    public Interpreter(Hart hart) {
        this.hart = hart;
        instructions = new InstructionSet(hart, new Decoder(hart.isa()));
        code = new CodeCache(hart, instructions);
        base = new BaseInteger(hart, code.tape());
    }

    /// The instruction at an address. Where there is none, or none can be fetched, the result is
    /// not [Op#legal].
    public Op opAt(long pc) {
        code.dropIfStale();
        return code.at(pc);
    }

    /// Starts counting, and hears of each instruction as it is forgotten, when its [Op#executions]
    /// are final.
    public void onDrop(Consumer<Op> listener) {
        counting = true;
        code.onDrop(listener);
    }

    /// Gives another engine its last chance to add to [Op#executions].
    public void beforeDrop(Runnable listener) {
        code.beforeDrop(listener);
    }

    /// Forgets every decoded instruction.
    public void dropAll() {
        code.drop();
    }

    /// Bounds the memory that decoded instructions take, and makes sure that a store to code is
    /// seen in the end even without `fence.i`. Call it between runs of any engine.
    public void reviewCode() {
        code.review();
    }

    /// Makes every engine throw [Cause#DEBUGGER_STOP] at this address, or no longer.
    public void setBreakpoint(long pc, boolean set) {
        if (set ? instructions.breakpoints().add(pc) : instructions.breakpoints().remove(pc)) {
            hart.memory().invalidateCode();
        }
    }

    /// Fills `ops` with at most `limit` instructions from the pc on, which will run one after the
    /// other unless one traps, and returns how many. All but the last are plain scalar ones.
    public int straightRun(Op[] ops, int limit) {
        code.dropIfStale();
        int slot = code.enter(hart.pc());
        Tape tape = code.tape();
        int length = 0;
        int opcode;
        do {
            ops[length++] = tape.ops[slot];
            opcode = Word.opcode(tape.words[slot++]);
        } while (length < limit
                && (opcode < Word.BRANCH || opcode >= Word.FLOAT)
                && Word.opcode(tape.words[slot]) != Word.CONTINUE);
        return length;
    }

    public void step() {
        run(1);
    }

    @Override
    public void run(long count) {
        code.dropIfStale();
        long end = hart.retired() + count;
        int slot = Tape.NOWHERE;
        while (hart.retired() < end) {
            long batchEnd = Math.min(end, hart.retired() + BATCH);
            slot =
                    runTape(
                            code.tape(),
                            slot != Tape.NOWHERE ? slot : code.enter(hart.pc()),
                            batchEnd);
            if (slot != Tape.NOWHERE) {
                code.resolve(slot);
            }
        }
    }

    /// Runs until `end` instructions have retired or the tape lacks the next one. Returns the slot
    /// of a jump that is waiting for its target, if that is why.
    ///
    /// Nothing here may lead to the decoder: HotSpot would inline that, and leave the hot paths
    /// out.
    private int runTape(Tape tape, int start, long end) {
        int slot = start;
        while (slot != Tape.NOWHERE && hart.retired() < end) {
            if (Word.opcode(tape.words[slot]) != Word.OTHER) {
                int next = runBase(tape, slot, end);
                slot = next >= 0 ? next : ~next;
                hart.setPc(tape.addresses[slot]);
                if (next >= 0) {
                    continue;
                } else if (Word.jumps(tape.words[slot])) {
                    return slot;
                }
            }
            long following = tape.addresses[slot + 1];
            runSemantics(tape.ops[slot], following);
            slot = hart.pc() == following ? slot + 1 : tape.recent(hart.pc());
        }
        return Tape.NOWHERE;
    }

    /// Counting is kept out of the loop, which then runs one instruction at a time.
    private int runBase(Tape tape, int slot, long end) {
        long retired = hart.retired();
        int next = base.run(slot, counting ? 1 : (int) (end - retired));
        if (counting && hart.retired() > retired) {
            tape.ops[slot].executions++;
        }
        return next;
    }

    private void runSemantics(Decoded op, long following) {
        hart.setNextPc(following);
        op.semantics.execute(hart, op);
        op.executions++;
        hart.addRetired(1);
        hart.setPc(hart.nextPc());
        if (hart.takePause()) {
            throw new Trap(Cause.PAUSE, 0);
        }
    }
}
