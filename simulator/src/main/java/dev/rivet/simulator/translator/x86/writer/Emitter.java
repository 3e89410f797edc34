package dev.rivet.simulator.translator.x86.writer;

import static dev.rivet.simulator.translator.flow.Step.FIRST_FLOAT;
import static dev.rivet.simulator.translator.flow.Step.NONE;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;
import static dev.rivet.simulator.translator.x86.encoding.Operand.indexed;
import static dev.rivet.simulator.translator.x86.encoding.Operand.isRegister;
import static dev.rivet.simulator.translator.x86.encoding.Operand.plus;
import static dev.rivet.simulator.translator.x86.runtime.Convention.FIRST_XMM;
import static dev.rivet.simulator.translator.x86.writer.State.NO_HOST;

import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.flow.Node;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.flow.Stop;
import dev.rivet.simulator.translator.flow.Transfer.Comparison;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Constants;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Convention;
import dev.rivet.simulator.translator.x86.runtime.Routines;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What templates are written with.
///
/// A template reads its sources, asks for its [#target], computes, and writes the result, in that
/// order. Only those calls move registers, so they must not stand inside the template's own
/// branches. It may give up, by [#bailIf] or by a fault, until it has changed the target's host
/// register; the interpreter then runs the whole instruction. rax, rdx, xmm0 to xmm5 and the flags
/// are the template's own.
public final class Emitter {
    /// The operand for `x0`.
    public static final long ZERO = Context.word(Context.ZERO);

    public final Assembler asm;
    public final Constants constants;
    public final Convention convention;

    /// The width of an `x` register, as the assembler takes it.
    public final int width;

    final RegisterCache cache;
    final Routines routines;
    final Exits exits = new Exits();

    private final boolean checksPages;
    private final int possibleObstacles;
    private final List<Runnable> coldCode = new ArrayList<>();
    private final List<Stub> stubs = new ArrayList<>();
    private int testedObstacles;
    private long pc;
    private Stop interpret = Stop.CONTINUE;
    private @Nullable Exit retry;

    private record Stub(int jump, Exit exit) {}

    /// @param checksPages whether to consult the page table, since no fault would be caught
    /// @param possibleObstacles the obstacles to test for
    Emitter(
            Assembler asm,
            Convention convention,
            Constants constants,
            Routines routines,
            boolean checksPages,
            int possibleObstacles) {
        this.asm = asm;
        this.convention = convention;
        this.constants = constants;
        this.routines = routines;
        this.checksPages = checksPages;
        this.possibleObstacles = possibleObstacles;
        width = convention.width;
        cache = new RegisterCache(asm, convention);
    }

    public boolean isWide() {
        return width == WIDE;
    }

    public boolean hasBitManipulation() {
        return convention.features.bitManipulation();
    }

    /// The operand that holds a guest register.
    public long read(int guest) {
        long operand = readLow(guest);
        cache.extend(guest);
        return operand;
    }

    /// An operand of which only the low 32 bits are sure to be right.
    public long readLow(int guest) {
        return guest == NONE ? ZERO : operand(guest, cache.source(guest));
    }

    public long read(int guest, int operandWidth) {
        return operandWidth == WIDE ? read(guest) : readLow(guest);
    }

    /// The register that an `x` operand is in, if need be after loading it into `scratch`.
    public int inRegister(long operand, int scratch) {
        if (isRegister(operand)) {
            return (int) operand;
        }
        asm.move(width, scratch, operand);
        return scratch;
    }

    /// The same for an `f` operand.
    public int inXmm(long operand, int scratch) {
        if (isRegister(operand)) {
            return (int) operand;
        }
        asm.vex(Avx.LOAD64, scratch, operand);
        return scratch;
    }

    /// One more general register for the template's own use, until its step ends. It may come to
    /// hold the target.
    public int borrow() {
        return cache.borrow();
    }

    /// Lets [#borrow] give out the same registers again.
    public void returnBorrowed() {
        cache.returnBorrowed();
    }

    /// The register to compute a result in: the guest's own, which may also be a source's, or else
    /// rax or xmm0.
    public int target(int guest) {
        int host = guest == NONE ? NO_HOST : cache.target(guest);
        return host == NO_HOST ? RAX : host % FIRST_XMM;
    }

    /// Makes the value in [#target]'s register, or in a scratch register, the guest's.
    public void write(int guest, int register, int reach) {
        if (guest != NONE) {
            commit(guest, register);
            cache.state.reach[guest] = (short) reach;
        }
    }

    /// Writes a value that is already the sign extension of its low 32 bits.
    public void writeExtended(int guest, int register, int reach) {
        write(guest, register, reach);
        cache.state.words |= 1L << guest;
    }

    /// Writes a value that has been extended from `size` bytes.
    public void writeLoaded(int guest, int register, int size, boolean signed) {
        int reach = size < Integer.BYTES ? Reach.SMALL : Reach.WORD;
        if (size < Integer.BYTES || (size == Integer.BYTES && signed)) {
            writeExtended(guest, register, reach);
        } else {
            write(guest, register, size == Long.BYTES ? Reach.UNKNOWN : reach);
        }
    }

    /// Writes the result of a 32-bit operation. Its extension waits until something needs it.
    public void writeWord(int guest, int register) {
        if (guest == NONE || !isWide()) {
            write(guest, register, Reach.WORD);
            return;
        }
        int host = isScratch(register) ? cache.target(guest) : register;
        if (host == NO_HOST) {
            asm.op(Opcode.MOVSX32, register, register);
        } else {
            asm.move(0, host, register);
        }
        writeExtended(guest, host == NO_HOST ? register : host, Reach.WORD);
        cache.state.unextended |= host == NO_HOST ? 0 : 1L << guest;
    }

    /// Keeps rax and the flags.
    public void writeConstant(int guest, long value) {
        if (guest == NONE) {
            return;
        }
        int host = cache.target(guest);
        if (host == NO_HOST && (value == (int) value || !isWide())) {
            asm.storeImmediate(convention.size, Context.word(guest), (int) value);
            forget(guest);
        } else {
            int register = host == NO_HOST ? RDX : host;
            asm.moveImmediate(register, isWide() ? value : Integer.toUnsignedLong((int) value));
            commit(guest, register);
        }
        cache.state.reach[guest] = (short) Reach.of(value);
        cache.state.words |= value == (int) value ? 1L << guest : 0;
    }

    public void writeFloat(int guest, int register, boolean isBoxed) {
        commit(guest, FIRST_XMM + register);
        cache.state.boxed |= isBoxed ? 1L << guest : 0;
    }

    /// Copies one register to another of its file, with all that is known of it.
    public void copy(int to, int from) {
        long source = readLow(from);
        State state = cache.state;
        boolean isBoxed = (state.boxed >>> from & 1) != 0;
        int host = cache.target(to);
        if (to >= FIRST_FLOAT) {
            int register = inXmm(source, host == NO_HOST ? 0 : host - FIRST_XMM);
            if (host != NO_HOST) {
                convention.copy(asm, host, FIRST_XMM + register);
            }
            settle(to, host, FIRST_XMM + register);
            state.boxed |= isBoxed ? 1L << to : 0;
            return;
        }
        if (host == NO_HOST) {
            cache.extend(from);
        }
        long word = (state.words >>> from & 1) << to;
        long unextended = (state.unextended >>> from & 1) << to;
        int register = inRegister(source, host == NO_HOST ? RAX : host);
        if (host != NO_HOST) {
            asm.move(width, host, register);
        }
        settle(to, host, register);
        state.reach[to] = state.reach[from];
        state.words |= word;
        state.unextended |= unextended;
    }

    public int reach(int guest) {
        return cache.state.reach[guest];
    }

    /// Whether both are known to be sign-extended 32-bit values.
    public boolean areWords(int first, int second) {
        long both = 1L << first | 1L << second;
        return (cache.state.words & both) == both;
    }

    /// Whether reading all of either would cost an instruction.
    public boolean isEitherUnextended(int first, int second) {
        return (cache.state.unextended & (1L << first | 1L << second)) != 0;
    }

    /// Compares two `x` registers, and returns the condition that then means `comparison`. It may
    /// change rdx.
    public Condition compare(Comparison comparison, int first, int second) {
        int operandWidth = areWords(first, second) ? 0 : width;
        long a = read(first, operandWidth);
        long b = read(second, operandWidth);
        Condition condition = conditionFor(comparison);
        if (second == NONE) {
            compareImmediate(operandWidth, a, 0);
        } else if (first == NONE) {
            compareImmediate(operandWidth, b, 0);
            return condition.swapped();
        } else if (isRegister(b)) {
            asm.op(Opcode.reversed(Opcode.CMP) | operandWidth, (int) b, a);
        } else {
            asm.op(Opcode.CMP | operandWidth, inRegister(a, RDX), b);
        }
        return condition;
    }

    public void compareImmediate(int operandWidth, long operand, int immediate) {
        if (immediate == 0 && isRegister(operand)) {
            asm.op(Opcode.TEST | operandWidth, (int) operand, operand);
        } else {
            asm.opImmediate(Opcode.CMP | operandWidth, operand, immediate);
        }
    }

    /// The operand for an access of up to `length` bytes of guest memory, which must be the next
    /// thing done. It may change rax, if the base is not in a register, and rdx.
    ///
    /// @param base the operand that [#read] gave for the guest register `baseGuest`
    /// @param access `Memory.READ` or `Memory.WRITE`
    public long access(int baseGuest, long base, int offset, int length, int access) {
        int register = inRegister(base, RAX);
        requireAddress(baseGuest, register);
        guard(register, offset, length, access);
        return at(Context.MEMORY, register, 0, offset);
    }

    /// Makes sure that a base is within reach. An access through it must follow, or the step end.
    public void requireAddress(int baseGuest, int register) {
        if (isWide() && reach(baseGuest) > Reach.SAFE) {
            bailIf(testAddress(register));
            cache.state.reach[baseGuest] = (short) Reach.INSIDE;
        }
    }

    /// Notes that an access near this base has succeeded. Call it before writing the result.
    public void accessed(int baseGuest) {
        cache.state.reach[baseGuest] = (short) Math.min(reach(baseGuest), Reach.INSIDE);
    }

    /// Prepares for accesses to bytes at an address that is within reach: if the guest may not make
    /// them, the step is given up, here or by their fault. It may change rdx.
    public void guard(int register, int offset, int length, int access) {
        if (checksPages) {
            requirePages(register, offset, length, access);
        } else {
            exits.add(asm.position(), retry());
        }
    }

    /// Gives up unless the guest may access these bytes, without touching them. It changes rdx.
    public void requirePages(int register, int offset, int length, int access) {
        for (int done = 0; done < length - 1; done += Memory.PAGE_SIZE) {
            requirePage(at(register, offset + done), access);
        }
        requirePage(at(register, offset + length - 1), access);
    }

    /// The same for one byte, whose guest address is that of a memory operand.
    public void requirePage(long address, int access) {
        asm.op(Opcode.LEA | WIDE, RDX, address);
        asm.opImmediate8(Opcode.SAR | WIDE, RDX, Memory.PAGE_SHIFT);
        long permissions = indexed(Context.offset(Context.PAGE_TABLE), RDX, 0);
        asm.opImmediate8(Opcode.TEST8_IMMEDIATE, permissions, access);
        bailIf(Condition.EQUAL);
    }

    /// Returns the condition that means that a value lies outside guest memory.
    public Condition testAddress(long operand) {
        asm.op(Opcode.CMP | WIDE, inRegister(operand, RDX), Context.word(Context.ADDRESS_LIMIT));
        return Condition.ABOVE_OR_EQUAL;
    }

    /// Reads an `f` register, and gives up unless it is a NaN-boxed single. It may change rdx.
    public long readSingle(int guest) {
        long operand = readLow(guest);
        if ((cache.state.boxed >>> guest & 1) == 0) {
            bailIf(testBox(operand));
            cache.state.boxed |= 1L << guest;
        }
        return operand;
    }

    /// Gives up if one of these `Obstacle` bits holds.
    public void requireNo(int obstacles) {
        int untested = obstacles & possibleObstacles & ~testedObstacles;
        if (untested != 0) {
            asm.opImmediate8(Opcode.TEST8_IMMEDIATE, Context.word(Context.OBSTACLES), untested);
            bailIf(Condition.NOT_EQUAL);
            testedObstacles |= untested;
        }
    }

    /// Leaves the instruction to the interpreter if the condition holds.
    public void bailIf(Condition condition) {
        exitIf(condition, retry());
    }

    /// Leaves the instruction to the interpreter.
    public void bail() {
        exitFrom(asm.jump(), retry());
    }

    /// Runs rare code out of line if the condition holds, and comes back here. That code is written
    /// later, so it may use only the assembler and the constants.
    public void detourIf(Condition condition, Runnable code) {
        detour(asm.jumpIf(condition), code);
    }

    /// The same for a jump made earlier.
    public void detour(int jump, Runnable code) {
        int back = asm.position();
        coldCode.add(
                () -> {
                    asm.bind(jump);
                    code.run();
                    asm.jump(back);
                });
    }

    void startNode(Node node) {
        cache.startNode(node);
        testedObstacles = 0;
        interpret = Stop.interpret(node.block);
        retry = null;
    }

    void startStep(Step step) {
        pc = step.pc;
        cache.startStep(step);
    }

    /// Where a guest register is, without moving it.
    long locate(int guest) {
        return operand(guest, cache.state.hostOf(guest));
    }

    /// Returns the condition that means that an `f` operand is not a NaN-boxed single.
    Condition testBox(long operand) {
        if (isRegister(operand)) {
            asm.vex(Avx.PEXTRD, (int) operand, 0, RDX, 1);
        }
        asm.opImmediate(Opcode.CMP, isRegister(operand) ? RDX : plus(operand, Integer.BYTES), -1);
        return Condition.NOT_EQUAL;
    }

    void exitIf(Condition condition, Exit exit) {
        exitFrom(asm.jumpIf(condition), exit);
    }

    /// Leads a jump or call to an exit, out of line.
    void exitFrom(int jump, Exit exit) {
        stubs.add(new Stub(jump, exit));
    }

    void exit(Exit exit) {
        exits.add(asm.position(), exit);
        asm.call(routines.exit);
    }

    /// The exit that has the interpreter run the current instruction.
    Exit retry() {
        if (retry == null || !retry.matches(pc, cache.state)) {
            retry = new Exit(pc, cache.state, interpret);
        }
        return retry;
    }

    /// Ends a region.
    void writeColdCode() {
        for (Runnable code : coldCode) {
            code.run();
        }
        coldCode.clear();
        Exit previous = null;
        int position = 0;
        for (Stub stub : stubs) {
            if (stub.exit != previous) {
                previous = stub.exit;
                position = asm.position();
                exit(stub.exit);
            }
            asm.bind(stub.jump, position);
        }
        stubs.clear();
    }

    private static long operand(int guest, int host) {
        return host == NO_HOST ? Context.word(guest) : host % FIRST_XMM;
    }

    private boolean isScratch(int host) {
        return convention.guestIn(host) == NONE;
    }

    private void commit(int guest, int from) {
        int host = isScratch(from) ? cache.target(guest) : from;
        if (host != NO_HOST) {
            convention.copy(asm, host, from);
        }
        settle(guest, host, from);
    }

    /// Records a new value that is in `host`, or else stores it from `from`.
    private void settle(int guest, int host, int from) {
        if (host == NO_HOST) {
            convention.store(asm, guest, from);
        } else {
            cache.written(guest, host);
        }
        forget(guest);
    }

    private void forget(int guest) {
        long others = ~(1L << guest);
        cache.state.words &= others;
        cache.state.unextended &= others;
        cache.state.boxed &= others;
    }

    private static Condition conditionFor(Comparison comparison) {
        return switch (comparison) {
            case EQUAL -> Condition.EQUAL;
            case NOT_EQUAL -> Condition.NOT_EQUAL;
            case LESS -> Condition.LESS;
            case GREATER_OR_EQUAL -> Condition.GREATER_OR_EQUAL;
            case LESS_UNSIGNED -> Condition.BELOW;
            case GREATER_OR_EQUAL_UNSIGNED -> Condition.ABOVE_OR_EQUAL;
        };
    }
}
