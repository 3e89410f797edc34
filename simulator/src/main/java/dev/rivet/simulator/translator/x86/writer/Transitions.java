package dev.rivet.simulator.translator.x86.writer;

import static dev.rivet.simulator.translator.flow.Step.FIRST_FLOAT;
import static dev.rivet.simulator.translator.flow.Step.NONE;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.runtime.Convention.FIRST_XMM;
import static dev.rivet.simulator.translator.x86.runtime.Convention.HOSTS;
import static dev.rivet.simulator.translator.x86.writer.State.INTEGERS;
import static dev.rivet.simulator.translator.x86.writer.State.NO_HOST;

import dev.rivet.simulator.translator.flow.Block;
import dev.rivet.simulator.translator.flow.Node;
import dev.rivet.simulator.translator.flow.Stop;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.AddressSpace;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Convention;

/// Writes the code that an edge needs to reach the state that its destination assumes. That code
/// keeps rax, which may hold the address of an indirect jump.
final class Transitions {
    private final Emitter emitter;
    private final Assembler asm;
    private final RegisterCache cache;
    private final Convention convention;
    private final State resident;

    Transitions(Emitter emitter, State resident) {
        this.resident = resident;
        this.emitter = emitter;
        asm = emitter.asm;
        cache = emitter.cache;
        convention = emitter.convention;
    }

    /// Decides the state at a join, on first arriving there.
    ///
    /// A loop assumes what it will need of its registers, so that those checks happen before it.
    /// Another join keeps what is both known and needed.
    State plan(Node join) {
        State now = cache.state;
        var goal = new State(now);
        goal.forgetFacts();
        long wanted = join.needed | join.neededAsTerms;
        if (join.isLoopHeader) {
            cache.planLoop(join, goal);
            goal.pending = 0;
            wanted = join.needed | (join.neededAsTerms & ~join.changedInLoop);
        }
        wanted |= goal.beyondReachIn(resident);
        if (join.block.failedGuesses >= Block.MOST_FAILED_GUESSES) {
            return goal;
        }
        goal.boxed = wanted & ~INTEGERS & (join.isLoopHeader ? -1L : now.boxed);
        if (emitter.isWide()) {
            goal.assumeNear(wanted & INTEGERS);
            for (long left = join.isLoopHeader ? 0 : now.beyondReachIn(goal);
                    left != 0;
                    left &= left - 1) {
                goal.reach[Long.numberOfTrailingZeros(left)] = Reach.UNKNOWN;
            }
        }
        return goal;
    }

    /// Checks what a join assumes and is not known here.
    void verify(State goal, Node join, Block root) {
        State now = cache.state;
        extendAll();
        Exit failure = null;
        long doubtful = (goal.boxed & ~now.boxed) | now.beyondReachIn(goal);
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            int guest = Long.numberOfTrailingZeros(doubtful);
            if (failure == null) {
                failure = new Exit(join.block.pc, now, Stop.failedGuess(join.block, root));
            }
            emitter.exitIf(check(guest, (join.needed >>> guest & 1) != 0), failure);
        }
    }

    /// Checks what all regions assume, and otherwise stops at `pc`, with nothing more retired.
    void verifyPointers(long pc) {
        for (long left = cache.state.beyondReachIn(resident); left != 0; left &= left - 1) {
            int guest = Long.numberOfTrailingZeros(left);
            cache.extend(guest);
            emitter.exitIf(check(guest, true), new Exit(pc, cache.state, Stop.CONTINUE));
        }
    }

    /// Returns the condition of failure. A term of an address may well be negative.
    private Condition check(int guest, boolean isBase) {
        long operand = emitter.locate(guest);
        if (guest >= FIRST_FLOAT) {
            return emitter.testBox(operand);
        }
        if (isBase) {
            return emitter.testAddress(operand);
        }
        asm.move(WIDE, RDX, Context.word(Context.ADDRESS_LIMIT));
        asm.op(Opcode.ADD | WIDE, RDX, operand);
        asm.opImmediate8(Opcode.SHR | WIDE, RDX, Long.numberOfTrailingZeros(2 * AddressSpace.SIZE));
        return Condition.NOT_EQUAL;
    }

    /// Moves the registers to where `goal` has them, and takes on its facts. The count of pending
    /// instructions stays as it is.
    void moveTo(State goal) {
        extendAll();
        State now = cache.state;
        for (long left = now.dirty & ~goal.dirty; left != 0; left &= left - 1) {
            int guest = Long.numberOfTrailingZeros(left);
            convention.store(asm, guest, now.hostOf(guest));
        }
        if (now.places() != goal.places()) {
            shuffle(now, goal);
        }
        cache.state = new State(goal);
        cache.state.pending = now.pending;
    }

    private void extendAll() {
        for (long left = cache.state.unextended; left != 0; left &= left - 1) {
            cache.extend(Long.numberOfTrailingZeros(left));
        }
    }

    /// A parallel move between host registers, then loads of the rest.
    private void shuffle(State now, State goal) {
        int[] sourceOf = new int[HOSTS];
        int waiting = 0;
        int stillRead = 0;
        for (int host = 0; host < HOSTS; host++) {
            int guest = goal.guestIn(host);
            sourceOf[host] = guest == NONE ? host : now.hostOf(guest);
            if (sourceOf[host] != NO_HOST && sourceOf[host] != host) {
                waiting |= 1 << host;
                stillRead |= 1 << sourceOf[host];
            }
        }
        while (waiting != 0) {
            int ready = waiting & ~stillRead;
            int host = Integer.numberOfTrailingZeros(ready != 0 ? ready : waiting);
            if (ready == 0) {
                breakCycle(sourceOf, host);
                stillRead &= ~(1 << host);
            }
            convention.copy(asm, host, sourceOf[host]);
            waiting &= ~(1 << host);
            stillRead &= ~(1 << sourceOf[host]);
        }
        for (int host = 0; host < HOSTS; host++) {
            if (sourceOf[host] == NO_HOST) {
                convention.load(asm, host, goal.guestIn(host));
            }
        }
    }

    /// Moves a register's value to scratch, for the one move that still wants it.
    private void breakCycle(int[] sourceOf, int host) {
        int scratch = host < FIRST_XMM ? RDX : FIRST_XMM;
        convention.copy(asm, scratch, host);
        int reader = host;
        while (sourceOf[reader] != host) {
            reader = sourceOf[reader];
        }
        sourceOf[reader] = scratch;
    }
}
