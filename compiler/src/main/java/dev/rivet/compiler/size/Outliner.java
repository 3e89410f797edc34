package dev.rivet.compiler.size;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Call;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.isa.Extension;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/// Replaces sequences that finished functions repeat with calls of one shared copy.
///
/// A sequence lies within a block. If it ends by leaving its function, it is jumped to. If it ends
/// in a call, it is called in that call's place, and jumps to the callee, which returns straight
/// back. Any other is called through t0, so that ra, the frame and even prologues may be part of
/// it.
///
/// Repeats are found by refining: the positions that start with the same k tokens are sorted by
/// their next one. The repeat that saves most is taken first; others lose the places that it took.
public final class Outliner {
    /// Its name as an optional pass.
    public static final String NAME = "outline";

    /// How the name of an outlined function starts.
    public static final String PREFIX = "rivet.outlined.";

    /// What outlined code may change, besides what its instructions do.
    public static final long CLOBBERS = Reg.bit(Reg.T0) | Reg.bit(Reg.T1);

    private static final int LONGEST = 64;

    /// A call or jump, once relaxed.
    private static final int CALL_BYTES = 4;

    private static final Call FACTS = new Call(CLOBBERS, 0, false, false);

    /// The positions, in order, at which the same `length` tokens start.
    @SuppressWarnings("ArrayRecordComponent") // never compared or changed
    private record Repeat(int[] starts, int length, int saving) implements Comparable<Repeat> {
        @Override
        public int compareTo(Repeat other) {
            return saving != other.saving
                    ? other.saving - saving
                    : starts[0] != other.starts[0]
                            ? starts[0] - other.starts[0]
                            : length - other.length;
        }
    }

    private final Listing listing;
    private final Subtarget subtarget;
    private final BitSet taken = new BitSet();
    private final PriorityQueue<Repeat> candidates = new PriorityQueue<>();

    private Outliner(List<MachineFunction> functions, Set<String> confined) {
        listing = new Listing(functions, confined);
        subtarget = functions.getFirst().subtarget;
    }

    /// Whether code may be moved out of `function`. Only relaxation makes the calls short.
    public static boolean suits(MachineFunction function) {
        Subtarget subtarget = function.subtarget;
        return subtarget.minSize()
                && subtarget.relax()
                && (subtarget.fixedRegisters() & CLOBBERS) == 0
                && function.frame.interrupt == Frame.Interrupt.NONE
                && !function.frame.isNaked;
    }

    /// Outlines from `functions`, which [suit][#suits] it and have one ISA. Returns the new
    /// functions, which are numbered from `firstIndex`.
    ///
    /// @param confined the symbols that only their own section group may name
    public static List<MachineFunction> run(
            List<MachineFunction> functions, Set<String> confined, int firstIndex) {
        var outliner = new Outliner(functions, confined);
        outliner.findRepeats();
        List<MachineFunction> outlined = new ArrayList<>();
        while (!outliner.candidates.isEmpty()) {
            Repeat stale = outliner.candidates.remove();
            Repeat repeat = outliner.weigh(stale.starts, stale.length);
            if (repeat.saving == stale.saving) {
                outlined.add(outliner.outline(repeat, firstIndex + outlined.size()));
            } else if (repeat.saving > 0) {
                outliner.candidates.add(new Repeat(stale.starts, stale.length, repeat.saving));
            }
        }
        return outlined;
    }

    private void findRepeats() {
        var everywhere = new int[listing.length];
        Arrays.setAll(everywhere, position -> position);
        var pending = new ArrayDeque<Repeat>();
        pending.push(new Repeat(everywhere, 0, 0));
        while (!pending.isEmpty()) {
            Cancellation.check();
            Repeat repeat = pending.pop();
            int saving = repeat.length == 0 ? 0 : weigh(repeat.starts, repeat.length).saving;
            if (saving > 0) {
                candidates.add(new Repeat(repeat.starts, repeat.length, saving));
            }
            if (repeat.length == 0
                    || (repeat.length < LONGEST
                            && listing.continues(repeat.starts[0] + repeat.length - 1))) {
                refine(repeat, pending);
            }
        }
    }

    /// Adds to `pending` the repeats that are one token longer.
    private void refine(Repeat repeat, ArrayDeque<Repeat> pending) {
        var keys = new long[repeat.starts.length];
        for (int k = 0; k < keys.length; k++) {
            keys[k] =
                    (long) listing.tokens[repeat.starts[k] + repeat.length] << Integer.SIZE
                            | repeat.starts[k];
        }
        Arrays.sort(keys);
        for (int first = 0, end; first < keys.length; first = end) {
            long token = keys[first] >> Integer.SIZE;
            end = first + 1;
            while (end < keys.length && keys[end] >> Integer.SIZE == token) {
                end++;
            }
            if (end - first > 1 && token != Listing.FIXED) {
                var starts = new int[end - first];
                for (int k = first; k < end; k++) {
                    starts[k - first] = (int) keys[k];
                }
                pending.push(new Repeat(starts, repeat.length + 1, 0));
            }
        }
    }

    /// Keeps the `starts` that can still be outlined, and works out what that would save.
    private Repeat weigh(int[] starts, int length) {
        int bytes = listing.offsets[starts[0] + length] - listing.offsets[starts[0]];
        boolean returns = listing.continues(starts[0] + length - 1);
        long needed = bytes <= CALL_BYTES ? -1 : neededUnits(starts[0], length);
        var usable = new int[starts.length];
        int count = 0;
        for (int k = 0; k < starts.length && needed != -1; k++) {
            int start = starts[k];
            boolean overlaps =
                    (count > 0 && start < usable[count - 1] + length)
                            || !taken.get(start, start + length).isEmpty();
            if (!overlaps
                    && ((listing.liveBefore[start] | listing.liveAfter[start + length - 1])
                                    & needed)
                            == 0
                    && !readsAtEnd(start + length - 1, needed)) {
                usable[count++] = start;
            }
        }
        int returnBytes = !returns ? 0 : subtarget.has(Extension.ZCA) ? CALL_BYTES / 2 : CALL_BYTES;
        return new Repeat(
                Arrays.copyOf(usable, count),
                length,
                count * (bytes - CALL_BYTES) - bytes - returnBytes);
    }

    private boolean readsAtEnd(int position, long units) {
        return listing.op(position).isCall() && (listing.liveBefore[position] & units) != 0;
    }

    /// The registers that getting to the sequence and back takes, or -1 if it needs one itself.
    private long neededUnits(int start, int length) {
        Op last = listing.op(start + length - 1);
        if (last.isExit()) {
            return Reg.bit(Reg.T1);
        }
        long link = Reg.bit(last.isCall() ? Reg.RA : Reg.T0);
        for (int at = start; at < start + length; at++) {
            Code code = listing.code(at);
            int i = listing.instructions[at];
            if (((code.unitsRead(i) | code.unitsWritten(i)) & link) != 0) {
                return -1;
            }
        }
        return last.isCall() ? link | Reg.bit(Reg.T1) : link;
    }

    private MachineFunction outline(Repeat repeat, int index) {
        var function = new MachineFunction(PREFIX + index, index, subtarget);
        function.stage = MachineFunction.Stage.FRAMED;
        function.newBlock();
        var builder = new Builder(function);
        int last = Code.END;
        for (int at = repeat.starts[0]; at < repeat.starts[0] + repeat.length; at++) {
            Code from = listing.code(at);
            last = builder.place(function.code.duplicate(from, listing.instructions[at]));
        }
        Op ending = function.code.op(last);
        if (ending.isCall()) {
            function.code.setOperation(last, Op.TAIL, null);
        } else if (!ending.isExit()) {
            builder.pseudo(Op.RETURN, Reg.NONE, Reg.T0);
        }
        for (int start : repeat.starts) {
            taken.set(start, start + repeat.length);
            replace(start, repeat.length, SymbolRef.call(function.name));
        }
        return function;
    }

    private void replace(int start, int length, SymbolRef callee) {
        Code code = listing.code(start);
        int first = listing.instructions[start];
        int last = listing.instructions[start + length - 1];
        var builder = new Builder(listing.functions[start]).before(first);
        Op ending = code.op(last);
        if (ending.isCall()) {
            code.setSymbol(last, callee);
            code.setImm(last, 0);
            code.setRs1(last, Reg.NONE);
        } else if (ending.isExit()) {
            builder.call(Op.TAIL, callee, Reg.NONE, FACTS);
        } else {
            code.setRd(builder.call(Op.CALL, callee, Reg.NONE, FACTS), Reg.T0);
        }
        // What the unwinder is told stays, unless control has left the function by then.
        for (int i = first, end = ending.isCall() ? last : code.next(last);
                i != end;
                i = code.next(i)) {
            if (code.op(i) != Op.UNWIND || ending.isExit()) {
                code.remove(i);
            }
        }
    }
}
