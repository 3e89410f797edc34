package dev.rivet.compiler.mir;

/// What kind of instruction this is. Operands are listed as `rd, rs1, rs2`, then the extra ones.
public enum Op {
    /// One row of the instruction table.
    INSN(Effects.NONE),

    /// `rd` is extra operand k when control comes from predecessor k.
    PHI(Effects.NONE),
    /// `rd = rs1`, within one bank.
    COPY(Effects.NONE),
    /// `rd` holds any value.
    UNDEF(Effects.NONE),
    /// `rd` is the part of the pair or group `rs1` that starts at unit `imm`.
    EXTRACT(Effects.NONE),
    /// `rd` is `rs1` (tied), with `rs2` in place of the units from `imm` on.
    INSERT(Effects.NONE),
    /// `rd` is the extra operands, side by side from its first unit up.
    COMBINE(Effects.NONE),
    /// The reverse of `COMBINE`: the extra operands are the parts of `rs1`.
    SPLIT(Effects.NONE),

    /// A branch over the one instruction `insn`, which some cores run as a predicate. `rd` is extra
    /// operand 0 (tied) if the [branch][Mode#branch] on extra operands 1 and 2 is taken.
    PREDICATED(Effects.NONE),

    /// `rd = imm`, by the shortest sequence.
    LI(Effects.NONE),
    /// `lui` or `auipc` of the symbol's high part, then `insn` (`addi`, a load or a store) with the
    /// low part. The high part goes to the first extra operand if there is one, or else to `rd`.
    SYMBOLIC(Effects.NONE),
    /// The four instructions of a TLS descriptor call, which write a0 and t0.
    TLS_DESCRIPTOR(Effects.ORDERED),
    /// `rd` points at `rs1` new bytes of stack, aligned to `imm`. `rs1` is a multiple of the
    /// stack's alignment.
    ALLOCA(Effects.ORDERED),
    /// Stores `rs2` to the spill slot `rs1`.
    SPILL(Effects.STORES),
    /// Loads `rd` from the spill slot `rs1`.
    RELOAD(Effects.LOADS),

    /// Calls the symbol, or else `rs1`. Extra operands are the argument and result registers.
    CALL(Effects.ANYTHING),
    /// Assembly text: see [InlineAsm].
    ASM(Effects.ANYTHING),
    /// Tells the unwinder of a change to the frame: see [FrameState].
    UNWIND(Effects.ORDERED),

    /// Goes to successor 0.
    JUMP(Effects.TERMINATOR),
    /// Goes to successor 0 if the branch `insn` on `rs1` and `rs2` is taken, or else successor 1.
    BRANCH(Effects.TERMINATOR),
    /// Goes to the address in `rs1`, which came from the block's [JumpTable].
    JUMP_TABLE(Effects.TERMINATOR),
    /// Goes to the address in `rs1`, which is that of any successor.
    JUMP_INDIRECT(Effects.TERMINATOR),
    /// A `CALL` that returns to successor 0, which has no other predecessor, or unwinds to the
    /// landing pad that is successor 1.
    INVOKE(Effects.ANYTHING | Effects.TERMINATOR),
    /// An `ASM` that falls into successor 0, or jumps to another.
    ASM_GOTO(Effects.ANYTHING | Effects.TERMINATOR),
    /// Returns. Extra operands are the result registers.
    RETURN(Effects.TERMINATOR),
    /// Leaves the frame, and jumps to the symbol or else to `rs1`.
    TAIL(Effects.ANYTHING | Effects.TERMINATOR),
    /// Control never comes here.
    UNREACHABLE(Effects.TERMINATOR);

    final int effects;

    Op(int effects) {
        this.effects = effects;
    }

    /// Whether this calls a function that comes back to this frame.
    public boolean isCall() {
        return this == CALL || this == INVOKE;
    }

    /// Whether this leaves the function in the ordinary way.
    public boolean isExit() {
        return this == RETURN || this == TAIL;
    }
}
