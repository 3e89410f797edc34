package dev.rivet.compiler.debug;

import static dev.rivet.compiler.mir.ValueTags.UNKNOWN;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.mir.ValueTags;
import dev.rivet.compiler.size.Outliner;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.isa.Insn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Which SSA value each *holder* has, on every path, at each instruction of the final code. The
/// holders are the scalar registers, and then the spill slots near sp.
///
/// A value enters where an instruction writes or reads it, and spreads through moves, spills and
/// reloads. In a loop, only its latest instance may count, so writing a value takes it from all
/// other holders. No instruction writes a phi: it is renewed where its block starts, in the holder
/// from which the code goes on to read it, or to pass it to another phi. A phi whose block was
/// copied or has gone has no such place, and is not followed.
final class Holdings {
    static final int REGISTERS = Reg.V0;

    /// Beyond this, an access to a slot goes through another register, and would be missed.
    private static final int NEAR_BYTES = 2032;

    /// No scalar store writes more.
    private static final int WIDEST_STORE = 16;

    /// Each takes what is read of a phi back round one more loop.
    private static final int BACKWARD_SWEEPS = 3;

    final List<Frame.Slot> slots = new ArrayList<>();

    private final Listing listing;
    private final MachineFunction function;
    private final Code code;
    private final ValueTags tags;
    private final boolean[] keepsPhis;

    /// The holder that covers each byte above sp, or 0.
    private final int[] holderAt = new int[NEAR_BYTES];

    /// For each block, the phi that the code will read from each holder.
    private final int[][] wanted;

    private final int[][] entries;

    /// Whether any code stands for that of several paths, so that its block says little.
    private boolean hasMergedCode;

    Holdings(Listing listing) {
        this.listing = listing;
        function = listing.function;
        code = function.code;
        tags = listing.tags;
        keepsPhis = new boolean[function.blockLimit()];
        wanted = new int[keepsPhis.length][];
        entries = new int[keepsPhis.length][];
        findSlots();
        findSoundPhis();
        for (int sweep = 0; sweep < BACKWARD_SWEEPS; sweep++) {
            for (Block block : function.reversePostorder().reversed()) {
                findWantedPhis(block);
            }
        }
        solve();
    }

    /// The smallest code reaches slots through copies of sp.
    private void findSlots() {
        if (function.frame.isDynamic || function.subtarget.minSize()) {
            return;
        }
        for (Frame.Slot slot : function.frame.slots()) {
            if (slot.area == Frame.Area.SPILL
                    && slot.isPlaced
                    && slot.offset + slot.size <= NEAR_BYTES) {
                Arrays.fill(
                        holderAt,
                        (int) slot.offset,
                        (int) (slot.offset + slot.size),
                        REGISTERS + slots.size());
                slots.add(slot);
            }
        }
    }

    private void findSoundPhis() {
        for (Block block : function.blocks) {
            keepsPhis[block.id] = true;
        }
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                hasMergedCode |= listing.sources.isMerged(i);
                Block copied = tags.copiedBlock(i);
                if (copied != null) {
                    keepsPhis[copied.id] = false;
                }
            }
        }
    }

    /// The value of a named operand, if it can be followed.
    private int value(int i, int operand) {
        int value = listing.sources.isMerged(i) ? UNKNOWN : tags.value(i, operand);
        Block phiBlock = tags.phiBlock(value);
        return phiBlock == null || keepsPhis[phiBlock.id] ? value : UNKNOWN;
    }

    private void findWantedPhis(Block block) {
        var phis = new int[REGISTERS + slots.size()];
        for (int s = 0; s < block.successorCount(); s++) {
            Block next = block.successor(s);
            for (int holder = 0; wanted[next.id] != null && holder < phis.length; holder++) {
                int phi = wanted[next.id][holder];
                if (phi != UNKNOWN && tags.phiBlock(phi) == next) {
                    phi = phiPassedTo(phi, block);
                }
                phis[holder] = phi == UNKNOWN ? phis[holder] : phi;
            }
        }
        for (int i = block.last(); i != Code.END; i = code.previous(i)) {
            runBackwards(phis, i);
        }
        wanted[block.id] = phis;
    }

    /// The phi that `phi` receives from `from`, which may be a block that was put on an edge since.
    private int phiPassedTo(int phi, Block from) {
        int input = tags.input(phi, from);
        if (input == UNKNOWN && !tags.isNoted(from) && from.predecessorCount() == 1) {
            input = tags.input(phi, from.predecessor(0));
        }
        Block home = tags.phiBlock(input);
        return home != null && keepsPhis[home.id] && keepsPhis[from.id] && !hasMergedCode
                ? input
                : UNKNOWN;
    }

    private void runBackwards(int[] phis, int i) {
        int slot = accessedSlot(i);
        boolean loads = slot != 0 && Reg.isScalar(code.rd(i));
        int source = isMove(i) ? code.rs1(i) : loads ? slot : code.rs2(i);
        int carried = isMove(i) || loads ? phis[code.rd(i)] : slot == 0 ? UNKNOWN : phis[slot];
        clearWritten(phis, i);
        if (carried != UNKNOWN) {
            phis[source] = carried;
        }
        for (int k = 1; k < Code.NAMED_OPERANDS; k++) {
            if (tags.phiBlock(value(i, k)) != null) {
                phis[code.reg(code.firstOperand(i) + k)] = value(i, k);
            }
        }
    }

    /// What a block starts with only loses values, so this ends.
    private void solve() {
        var first = new int[REGISTERS + slots.size()];
        arrive(first, ValueTags.CALLER);
        entries[function.entry().id] = first;
        var isStale = new boolean[entries.length];
        isStale[function.entry().id] = true;
        for (boolean again = true; again; ) {
            again = false;
            Cancellation.check();
            for (Block block : function.reversePostorder()) {
                if (isStale[block.id]) {
                    isStale[block.id] = false;
                    again |= propagate(block, isStale);
                }
            }
        }
    }

    private boolean propagate(Block block, boolean[] isStale) {
        int[] state = atStart(block);
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            read(state, i);
            run(state, i);
        }
        boolean changed = false;
        for (int s = 0; s < block.successorCount(); s++) {
            if (States.meet(entries, block.successor(s).id, state)) {
                isStale[block.successor(s).id] = true;
                changed = true;
            }
        }
        return changed;
    }

    /// A new array of the value in each holder.
    int[] atStart(Block block) {
        if (entries[block.id] == null) {
            return new int[REGISTERS + slots.size()];
        }
        int[] state = entries[block.id].clone();
        for (int holder = 0; holder < state.length; holder++) {
            int phi = wanted[block.id][holder];
            if (holder != Reg.ZERO && tags.phiBlock(phi) == block) {
                state[holder] = phi;
            } else if (tags.phiBlock(state[holder]) == block) {
                state[holder] = UNKNOWN;
            }
        }
        return state;
    }

    /// Adds what the operands of `i` show of the state before it.
    void read(int[] state, int i) {
        for (int k = 1; k < Code.NAMED_OPERANDS; k++) {
            int reg = code.reg(code.firstOperand(i) + k);
            if (value(i, k) != UNKNOWN && reg != Reg.ZERO) {
                state[reg] = value(i, k);
            }
        }
    }

    /// Makes `state` that after `i`.
    void run(int[] state, int i) {
        int slot = accessedSlot(i);
        int moved =
                isMove(i)
                        ? state[code.rs1(i)]
                        : slot != 0 && Reg.isScalar(code.rd(i)) ? state[slot] : UNKNOWN;
        clearWritten(state, i);
        if (slot != 0 && code.has(i, Effects.STORES)) {
            state[slot] = state[code.rs2(i)];
        }
        int result = code.isDef(code.firstOperand(i)) ? value(i, 0) : UNKNOWN;
        if (result != UNKNOWN) {
            define(state, code.rd(i), result, code.op(i) != Op.COPY);
        } else if (moved != UNKNOWN) {
            state[code.rd(i)] = moved;
        }
        if (!listing.sources.isMerged(i) && !isOutlined(i)) {
            arrive(state, i);
        }
    }

    private void arrive(int[] state, int i) {
        for (ValueTags.Arrival arrival : tags.arrivals(i)) {
            define(state, arrival.reg(), arrival.value(), true);
        }
    }

    private static void define(int[] state, int reg, int value, boolean isNewInstance) {
        for (int holder = 0; isNewInstance && holder < state.length; holder++) {
            state[holder] = state[holder] == value ? UNKNOWN : state[holder];
        }
        state[reg] = reg == Reg.ZERO ? UNKNOWN : value;
    }

    /// Empties each holder that `i` may change.
    private void clearWritten(int[] state, int i) {
        if (code.op(i) == Op.INSN && code.rs1(i) == Reg.SP && code.has(i, Effects.STORES)) {
            int bytes = accessBytes(code.insn(i));
            long end = Math.min(NEAR_BYTES, code.imm(i) + (bytes == 0 ? WIDEST_STORE : bytes));
            for (long at = Math.max(0, code.imm(i)); at < end; at++) {
                if (holderAt[(int) at] != 0) {
                    state[holderAt[(int) at]] = UNKNOWN;
                }
            }
        }
        long changed = changed(i);
        for (long rest = changed; rest != 0; rest &= rest - 1) {
            state[Long.numberOfTrailingZeros(rest)] = UNKNOWN;
        }
        if ((changed & Reg.bit(Reg.SP)) != 0 || code.op(i) == Op.UNWIND) {
            Arrays.fill(state, REGISTERS, state.length, UNKNOWN);
        }
    }

    /// The holder that `i` loads or stores as a whole, or 0.
    private int accessedSlot(int i) {
        long offset = code.imm(i);
        if (code.op(i) != Op.INSN
                || code.rs1(i) != Reg.SP
                || offset < 0
                || offset >= NEAR_BYTES
                || holderAt[(int) offset] == 0) {
            return 0;
        }
        Frame.Slot slot = slots.get(holderAt[(int) offset] - REGISTERS);
        return slot.offset == offset && slot.size == accessBytes(code.insn(i))
                ? holderAt[(int) offset]
                : 0;
    }

    /// The size of an access that may spill or reload one register; 0 for other instructions.
    private static int accessBytes(Insn insn) {
        return switch (insn) {
            case LD, SD, FLD, FSD -> Long.BYTES;
            case LW, SW, FLW, FSW -> Integer.BYTES;
            case FLH, FSH -> Short.BYTES;
            default -> 0;
        };
    }

    private boolean isMove(int i) {
        return code.op(i) == Op.COPY
                && Reg.isScalar(code.rd(i))
                && Reg.isScalar(code.rs1(i))
                && code.width(code.firstOperand(i)) == 1;
    }

    /// The registers that `i` may change.
    long changed(int i) {
        return isOutlined(i)
                ? -1
                : code.unitsChanged(i)
                        | (code.op(i).isCall() && code.rd(i) == Reg.NONE ? Reg.bit(Reg.RA) : 0);
    }

    private boolean isOutlined(int i) {
        SymbolRef symbol = code.symbol(i);
        return symbol != null && symbol.name().startsWith(Outliner.PREFIX);
    }
}
