package dev.rivet.compiler.frame;

import dev.rivet.compiler.frame.FrameLayout.Style;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Call;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.RegisterList;

/// Writes the code that builds and removes a frame, and that saves and restores registers. Each
/// change that the unwinder must know of is followed by an `UNWIND`.
final class Prologues {

    private final MachineFunction function;
    private final Code code;
    private final Frame frame;
    private final FrameLayout layout;
    private final Builder builder;
    private final StackArithmetic stack;

    private FrameState state = FrameState.ENTRY;

    /// The integer registers that the current sequence may overwrite.
    private long free;

    Prologues(MachineFunction function, FrameLayout layout, Builder builder) {
        this.function = function;
        this.layout = layout;
        this.builder = builder;
        code = function.code;
        frame = function.frame;
        stack = new StackArithmetic(function, builder);
    }

    /// Builds the frame as the function starts, where the units in `live` hold its arguments.
    void enter(long active, long live) {
        findFree(live);
        change(0, active);
    }

    /// Goes from one set of active units to another, at the builder's position.
    void change(long from, long to) {
        state = layout.state(from);
        if (from == 0 && to != 0) {
            build(to & ~FrameNeeds.FRAME);
        } else if (to == 0 && from != 0) {
            remove(Code.END);
        } else if (from != to) {
            restore(from & ~to);
            save(to & ~from);
        }
    }

    /// Removes the frame before `exit`, a `RETURN` or a `TAIL`.
    void leave(long active, int exit) {
        findFree(code.unitsRead(exit));
        state = layout.state(active);
        builder.before(exit);
        remove(exit);
    }

    private void findFree(long live) {
        long owned = ~Convention.preserved(function);
        if (frame.interrupt != Frame.Interrupt.NONE) {
            owned = layout.saved;
        }
        free = Convention.allocatable(function) & owned & ~live & Reg.INTEGER_UNITS;
    }

    /// The scratch register at `index`, 0 or 1, or [Reg#NONE] if it is not `needed`.
    private int scratch(int index, boolean needed) {
        long candidates = index == 0 ? free : free & (free - 1);
        if (needed && candidates == 0) {
            throw function.error(
                    "no register is left to build the frame of '" + function.name + "'",
                    "reserve fewer with -ffixed-xN");
        }
        return needed ? Long.numberOfTrailingZeros(candidates) : Reg.NONE;
    }

    private void note(FrameState next) {
        if (!next.isSame(state)) {
            state = next;
            code.setDetail(builder.pseudo(Op.UNWIND, Reg.NONE, Reg.NONE), next);
        }
    }

    /// Records that sp has gone down, unless the CFA is found from another register.
    private void noteGrowth(long bytes, int registers) {
        if (state.base() == Reg.SP) {
            note(
                    state.withAddress(
                            Reg.SP, state.offset() + bytes, state.scalableOffset() + registers));
        }
    }

    private void grow(long bytes) {
        if (StackArithmetic.isMedium(bytes) && !StackArithmetic.isShort(-bytes)) {
            long first = Long.signum(bytes) * (long) FrameLayout.LONGEST_STEP;
            grow(first);
            grow(bytes - first);
            return;
        }
        stack.add(Reg.SP, Reg.SP, -bytes, scratch(0, !StackArithmetic.isMedium(bytes)));
        noteGrowth(bytes, 0);
    }

    private void addScalable(int rd, int rs, int registers) {
        if (registers != 0) {
            int spare = scratch(1, StackArithmetic.needsTwo(registers));
            stack.addScalable(rd, rs, registers, scratch(0, true), spare);
        }
    }

    private void build(long units) {
        pushList();
        grow(layout.upperBytes - layout.listBytes);
        save(units & ~layout.listed);
        saveVarargs();
        if (layout.hasFramePointer) {
            builder.ri(Insn.ADDI, Reg.S0, Reg.SP, layout.upperBytes - layout.varargBytes);
            note(state.withAddress(Reg.S0, layout.varargBytes, 0));
        }
        saveVectors();
        int registers = layout.scalable - Integer.bitCount(layout.savedVectors);
        int interval = frame.probeInterval;
        boolean isLarge =
                registers > 0
                        || layout.upperBytes + layout.lowerBytes + frame.alignment() > interval;
        if (interval > 0
                && isLarge
                && (registers > 0 || layout.lowerBytes > 0 || layout.isRealigned)) {
            growWithProbes(registers);
        } else {
            addScalable(Reg.SP, Reg.SP, -registers);
            noteGrowth(0, registers);
            grow(layout.lowerBytes);
            if (layout.isRealigned) {
                int alignment = frame.alignment();
                stack.alignDown(
                        Reg.SP, alignment, scratch(0, !StackArithmetic.isShort(-alignment)));
            }
        }
        if (layout.hasBasePointer) {
            builder.copy(Reg.S1, Reg.SP);
        }
    }

    private void growWithProbes(int registers) {
        int target = scratch(0, true);
        addScalable(target, Reg.SP, -registers);
        boolean needsSpare = registers != 0 && !StackArithmetic.isMedium(layout.lowerBytes);
        int temporary = needsSpare ? scratch(1, true) : target;
        stack.add(target, registers == 0 ? Reg.SP : target, -layout.lowerBytes, temporary);
        if (layout.isRealigned) {
            stack.alignDown(target, frame.alignment(), target);
        }
        if (layout.hasFramePointer) {
            stack.probeDownTo(target);
            return;
        }
        long offset = state.offset() + layout.lowerBytes;
        note(state.withAddress(target, offset, layout.scalable));
        stack.probeDownTo(target);
        note(state.withAddress(Reg.SP, offset, layout.scalable));
    }

    private void pushList() {
        if (layout.style == Style.STORES) {
            return;
        } else if (layout.style == Style.PUSH) {
            moveList(Insn.CM_PUSH, Code.USE);
        } else {
            long clobbers = Reg.bit(Reg.T0) | Reg.bit(Reg.T1);
            var call = new Call(clobbers, 0, false, false);
            code.setRd(builder.call(Op.CALL, helper("__riscv_save_"), Reg.NONE, call), Reg.T0);
        }
        note(new FrameState(Reg.SP, layout.listBytes, 0, layout.listed, 0));
    }

    private SymbolRef helper(String prefix) {
        return SymbolRef.call(prefix + (RegisterList.size(layout.registerList) - 1));
    }

    /// Adds a push or a pop, with the registers that its list stands for as operands.
    private void moveList(Insn insn, int role) {
        int i = builder.rr(insn, Reg.NONE, Reg.NONE, Reg.NONE);
        setList(i);
        code.addExtra(i, Reg.SP, Code.DEF);
        for (long rest = layout.listed; rest != 0; rest &= rest - 1) {
            code.addExtra(i, Long.numberOfTrailingZeros(rest), role);
        }
    }

    private void setList(int i) {
        code.setMode(i, Mode.control(layout.registerList));
        int xlen = function.subtarget.xlen();
        code.setImm(i, layout.listBytes - RegisterList.stackBytes(layout.registerList, xlen));
    }

    private void save(long units) {
        for (long rest = units; rest != 0; rest &= rest - 1) {
            int unit = Long.numberOfTrailingZeros(rest);
            stack.markSpill(
                    stack.store(
                            unit,
                            layout.saveSize(unit),
                            Reg.SP,
                            layout.upperBytes + frame.saveOffsets[unit]));
        }
        note(state.withSaved(state.saved() | units, state.savedVectors()));
    }

    private void restore(long units) {
        for (long rest = units; rest != 0; rest &= rest - 1) {
            int unit = Long.numberOfTrailingZeros(rest);
            stack.markSpill(
                    stack.load(
                            unit,
                            layout.saveSize(unit),
                            Reg.SP,
                            layout.upperBytes + frame.saveOffsets[unit]));
        }
        note(state.withSaved(state.saved() & ~units, state.savedVectors()));
    }

    private void saveVarargs() {
        int end = Reg.A0 + Convention.integerArguments(function.subtarget.abi());
        int word = function.subtarget.xlenBytes();
        for (int k = frame.varargRegisters; k > 0; k--) {
            stack.store(end - k, word, Reg.SP, layout.upperBytes - k * word);
        }
    }

    private void saveVectors() {
        if (layout.savedVectors == 0) {
            return;
        }
        int length = scratch(0, true);
        stack.readVectorLength(length);
        for (int rest = layout.savedVectors; rest != 0; rest &= rest - 1) {
            builder.rr(Insn.SUB, Reg.SP, Reg.SP, length);
            noteGrowth(0, 1);
            stack.accessVectors(true, Reg.V0 + Integer.numberOfTrailingZeros(rest), 1, Reg.SP);
        }
        note(state.withSaved(state.saved(), layout.savedVectors));
    }

    private void restoreVectors() {
        if (layout.savedVectors == 0) {
            return;
        }
        int length = scratch(0, true);
        stack.readVectorLength(length);
        for (int rest = layout.savedVectors; rest != 0; ) {
            int last = Integer.highestOneBit(rest);
            rest ^= last;
            stack.accessVectors(false, Reg.V0 + Integer.numberOfTrailingZeros(last), 1, Reg.SP);
            note(state.withSaved(state.saved(), rest));
            builder.rr(Insn.ADD, Reg.SP, Reg.SP, length);
            noteGrowth(0, -1);
        }
    }

    /// `exit` is the terminator that follows, or [Code#END] if the function goes on.
    private void remove(int exit) {
        int savedVectors = Integer.bitCount(layout.savedVectors);
        if (frame.isDynamic || layout.isRealigned) {
            // sp may not pass the saved vectors even briefly: a signal would overwrite them.
            int base = savedVectors == 0 ? Reg.S0 : scratch(0, true);
            addScalable(base, Reg.S0, -savedVectors);
            builder.ri(Insn.ADDI, Reg.SP, base, layout.varargBytes - layout.upperBytes);
        } else {
            grow(-layout.lowerBytes);
            addScalable(Reg.SP, Reg.SP, layout.scalable - savedVectors);
            noteGrowth(0, savedVectors - layout.scalable);
        }
        restoreVectors();
        note(state.withAddress(Reg.SP, layout.upperBytes, 0));
        boolean returns = exit != Code.END && code.op(exit) == Op.RETURN;
        if (layout.style == Style.STORES || (layout.style == Style.LIBRARY && !returns)) {
            restore(state.saved());
            grow(-layout.upperBytes);
            return;
        }
        restore(state.saved() & ~layout.listed);
        grow(layout.listBytes - layout.upperBytes);
        popList(exit, returns);
    }

    private void popList(int exit, boolean returns) {
        if (layout.style == Style.LIBRARY) {
            code.setOperation(exit, Op.TAIL, null);
            code.setSymbol(exit, helper("__riscv_restore_"));
            code.setDetail(exit, new Call(Reg.bit(Reg.T1), 0, false, false));
        } else if (returns) {
            code.setOperation(
                    exit, Op.RETURN, takeZeroResult(exit) ? Insn.CM_POPRETZ : Insn.CM_POPRET);
            setList(exit);
        } else {
            moveList(Insn.CM_POP, Code.DEF);
            note(FrameState.ENTRY);
        }
    }

    /// Removes the instruction that makes the result 0, if nothing else reads that 0.
    private boolean takeZeroResult(int exit) {
        long result = Reg.bit(Reg.A0);
        for (int i = code.previous(exit); i != Code.END; i = code.previous(i)) {
            if (code.rd(i) == Reg.A0 && code.isLoadImmediate(i) && code.imm(i) == 0) {
                code.remove(i);
                for (int k = code.extraCount(exit) - 1; k >= 0; k--) {
                    if (code.extra(exit, k) == Reg.A0) {
                        code.setRole(code.extraOperand(exit, k), Code.DEF);
                    }
                }
                return true;
            } else if (((code.unitsRead(i) | code.unitsChanged(i)) & result) != 0) {
                break;
            }
        }
        return false;
    }
}
