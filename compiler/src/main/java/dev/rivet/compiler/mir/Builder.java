package dev.rivet.compiler.mir;

import dev.rivet.core.isa.Insn;
import org.jspecify.annotations.Nullable;

/// Adds instructions at a position. Each method returns the new instruction, to which [Code] can
/// add a symbol, a mode, memory facts or extra operands.
public final class Builder {
    private final Code code;
    private Block block;
    private int position = Code.END;
    private int source;

    /// Starts at the end of the entry block, which must exist.
    public Builder(MachineFunction function) {
        code = function.code;
        block = function.entry();
    }

    public Builder atEnd(Block block) {
        return at(block, Code.END);
    }

    public Builder atStart(Block block) {
        return at(block, block.afterPhis());
    }

    /// New instructions also take the source location of `instruction`.
    public Builder before(int instruction) {
        source = code.source(instruction);
        return at(code.block(instruction), instruction);
    }

    /// New instructions also take the source location of `instruction`.
    public Builder after(int instruction) {
        source = code.source(instruction);
        return at(code.block(instruction), code.next(instruction));
    }

    private Builder at(Block block, int position) {
        this.block = block;
        this.position = position;
        return this;
    }

    public Block block() {
        return block;
    }

    public void setSource(int source) {
        this.source = source;
    }

    public int add(Op op, @Nullable Insn insn, int rd, int rs1, int rs2, long imm) {
        int i = code.create(op, insn, rd, rs1, rs2, imm);
        code.setSource(i, source);
        code.insert(block, position, i);
        return i;
    }

    /// Adds an instruction that [Code#create] or [Code#duplicate] made.
    public int place(int instruction) {
        code.insert(block, position, instruction);
        return instruction;
    }

    public int pseudo(Op op, int rd, int rs1) {
        return add(op, null, rd, rs1, Reg.NONE, 0);
    }

    public int insn(Insn insn, int rd, int rs1, int rs2, long imm) {
        return add(Op.INSN, insn, rd, rs1, rs2, imm);
    }

    /// An instruction on two registers.
    public int rr(Insn insn, int rd, int rs1, int rs2) {
        return insn(insn, rd, rs1, rs2, 0);
    }

    /// An instruction on a register and an immediate, or a load.
    public int ri(Insn insn, int rd, int rs1, long imm) {
        return insn(insn, rd, rs1, Reg.NONE, imm);
    }

    public int store(Insn insn, int value, int base, long offset) {
        return insn(insn, Reg.NONE, base, value, offset);
    }

    /// A physical operand takes the width of a virtual one.
    public int copy(int rd, int rs1) {
        int virtual = Reg.isVirtual(rd) ? rd : rs1;
        return copy(rd, rs1, Reg.isVirtual(virtual) ? code.regClass(virtual).width() : 1);
    }

    /// A copy of `width` units.
    public int copy(int rd, int rs1, int width) {
        int i = pseudo(Op.COPY, rd, rs1);
        if (width != 1) {
            code.setWidth(code.firstOperand(i), width);
            code.setWidth(code.firstOperand(i) + 1, width);
        }
        return i;
    }

    /// Stores the `width` units from the physical register `reg` on to `slot`.
    public int spill(int reg, int width, int slot) {
        int i = add(Op.SPILL, null, Reg.NONE, slot, reg, 0);
        code.setWidth(code.firstOperand(i) + 2, width);
        return i;
    }

    /// Loads the `width` units from the physical register `reg` on from `slot`.
    public int reload(int reg, int width, int slot) {
        int i = pseudo(Op.RELOAD, reg, slot);
        code.setWidth(code.firstOperand(i), width);
        return i;
    }

    /// `value` is sign-extended from XLEN bits.
    public int li(int rd, long value) {
        return add(Op.LI, null, rd, Reg.NONE, Reg.NONE, value);
    }

    /// A phi without inputs. Add one for each predecessor, in order, with [Code#addExtra].
    public int phi(int rd) {
        return pseudo(Op.PHI, rd, Reg.NONE);
    }

    /// `addi` or a load of `symbol + addend` into `rd`, or a store of `rs2` there: [Op#SYMBOLIC].
    /// `high` names the high part. A scratch register is added where `rd` cannot hold that.
    public int symbolic(Insn insn, int rd, int rs2, SymbolRef high, long addend) {
        int i = add(Op.SYMBOLIC, insn, rd, Reg.NONE, rs2, addend);
        code.setSymbol(i, high);
        boolean integerResult =
                Reg.isVirtual(rd) ? code.regClass(rd).isInteger() : rd >= 0 && rd < Reg.F0;
        if (!integerResult) {
            code.addExtra(i, code.newReg(RegClass.GPR), Code.EARLY_DEF);
        }
        return i;
    }

    /// A `CALL`, `INVOKE` or `TAIL` of `symbol`, or if that is null, of the register `target`.
    public int call(Op op, @Nullable SymbolRef symbol, int target, Call call) {
        int i = pseudo(op, Reg.NONE, target);
        code.setSymbol(i, symbol);
        code.setDetail(i, call);
        if (Reg.isVirtual(target)) {
            code.constrain(target, op == Op.TAIL ? RegClass.GPR_TAIL : RegClass.GPR_TARGET);
        }
        return i;
    }

    /// An `ASM` or `ASM_GOTO`.
    public int asm(Op op, InlineAsm asm) {
        int i = pseudo(op, Reg.NONE, Reg.NONE);
        code.setDetail(i, asm);
        return i;
    }

    /// Ends the block with a jump, and adds the edge.
    public int jump(Block target) {
        block.addSuccessor(target, 1);
        return pseudo(Op.JUMP, Reg.NONE, Reg.NONE);
    }

    /// Ends the block with a branch, and adds both edges.
    public int branch(Insn insn, int rs1, int rs2, Block taken, Block other, float probability) {
        block.addSuccessor(taken, probability);
        block.addSuccessor(other, 1 - probability);
        return add(Op.BRANCH, insn, Reg.NONE, rs1, rs2, 0);
    }

    /// Ends the block with a `JUMP_TABLE`, or without a table a `JUMP_INDIRECT`. The caller adds
    /// the edges.
    public int jumpTo(int address, @Nullable JumpTable table) {
        block.jumpTable = table;
        if (Reg.isVirtual(address)) {
            code.constrain(address, RegClass.GPR_TARGET);
        }
        return pseudo(table == null ? Op.JUMP_INDIRECT : Op.JUMP_TABLE, Reg.NONE, address);
    }
}
