package dev.rivet.compiler.emit;

import dev.rivet.assembler.Cfi;
import dev.rivet.assembler.Sink;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.RegisterClass;
import org.jspecify.annotations.Nullable;

/// Writes call frame information as the differences between one [FrameState] and the next in the
/// layout, so that it is exact at every instruction however blocks were moved.
final class UnwindEmitter {
    // From DWARF 5, sections 6.4.2 and 2.5.
    private static final int DW_CFA_DEF_CFA_EXPRESSION = 0x0f;
    private static final int DW_CFA_EXPRESSION = 0x10;
    private static final int DW_OP_CONSTS = 0x11;
    private static final int DW_OP_MUL = 0x1e;
    private static final int DW_OP_PLUS = 0x22;
    private static final int DW_OP_BREGX = 0x92;

    /// The psABI numbers a CSR as this plus its address.
    private static final int DWARF_FIRST_CSR = 4096;

    private final Sink sink;
    private final Frame frame;
    private FrameState current = FrameState.ENTRY;
    private @Nullable FrameState remembered;

    UnwindEmitter(Sink sink, Frame frame) {
        this.sink = sink;
        this.frame = frame;
    }

    /// Changes to `state`. `later` is the state of the next block: if that is the one being left,
    /// as after an epilogue, it is cheaper to remember than to describe again.
    void change(FrameState state, @Nullable FrameState later) {
        if (state.isSame(current)) {
            return;
        } else if (remembered == null
                && later != null
                && later.isSame(current)
                && current.saved() != 0) {
            sink.cfi(Cfi.REMEMBER_STATE, 0, 0);
            remembered = current;
        }
        if (!state.hasSameAddress(current)) {
            defineAddress(state);
        }
        for (long rest = state.saved() ^ current.saved(); rest != 0; rest &= rest - 1) {
            int unit = Long.numberOfTrailingZeros(rest);
            boolean isSaved = (state.saved() & Reg.bit(unit)) != 0;
            sink.cfi(isSaved ? Cfi.OFFSET : Cfi.RESTORE, unit, frame.saveOffsets[unit]);
        }
        for (int rest = state.savedVectors() ^ current.savedVectors();
                rest != 0;
                rest &= rest - 1) {
            changeVector(
                    Integer.numberOfTrailingZeros(rest),
                    (state.savedVectors() & Integer.lowestOneBit(rest)) != 0);
        }
        current = state;
    }

    /// Changes to the state in which a block starts.
    void enterBlock(FrameState state) {
        if (remembered != null) {
            sink.cfi(Cfi.RESTORE_STATE, 0, 0);
            current = remembered;
            remembered = null;
        }
        change(state, null);
    }

    private void defineAddress(FrameState state) {
        if (state.scalableOffset() != 0) {
            var expression = new ByteBuilder();
            register(expression, state.base(), state.offset());
            addVectorLengths(expression, state.scalableOffset());
            var rule = new ByteBuilder();
            rule.u8(DW_CFA_DEF_CFA_EXPRESSION);
            escape(rule, expression);
        } else if (state.base() == current.base() && current.scalableOffset() == 0) {
            sink.cfi(Cfi.DEF_CFA_OFFSET, state.offset(), 0);
        } else {
            sink.cfi(Cfi.DEF_CFA, state.base(), state.offset());
        }
    }

    private void changeVector(int number, boolean isSaved) {
        int column = RegisterClass.V.dwarfNumber(number);
        if (!isSaved) {
            sink.cfi(Cfi.RESTORE, column, 0);
            return;
        }
        // The expression starts with the CFA on its stack.
        var expression = new ByteBuilder();
        expression.u8(DW_OP_CONSTS);
        expression.sleb128(frame.scalableTop);
        expression.u8(DW_OP_PLUS);
        addVectorLengths(expression, frame.saveOffsets[Reg.V0 + number]);
        var rule = new ByteBuilder();
        rule.u8(DW_CFA_EXPRESSION);
        rule.uleb128(column);
        escape(rule, expression);
    }

    private static void register(ByteBuilder expression, int column, long offset) {
        expression.u8(DW_OP_BREGX);
        expression.uleb128(column);
        expression.sleb128(offset);
    }

    private static void addVectorLengths(ByteBuilder expression, int count) {
        expression.u8(DW_OP_CONSTS);
        expression.sleb128(count);
        register(expression, DWARF_FIRST_CSR + Csr.VLENB, 0);
        expression.u8(DW_OP_MUL);
        expression.u8(DW_OP_PLUS);
    }

    private void escape(ByteBuilder rule, ByteBuilder expression) {
        rule.uleb128(expression.size());
        rule.bytes(expression.toArray());
        sink.cfiEscape(rule.toArray());
    }
}
