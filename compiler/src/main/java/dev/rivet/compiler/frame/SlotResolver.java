package dev.rivet.compiler.frame;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.Frame.Area;
import dev.rivet.compiler.mir.Frame.Slot;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.core.isa.Insn;
import java.util.BitSet;

/// Replaces slots with a base register and an offset, and expands `SPILL`, `RELOAD` and `ALLOCA`.
/// An address that one instruction cannot reach is first computed in a [scavenged][Scavenger]
/// register. That also serves any other access at a long offset from sp.
final class SlotResolver {
    /// `base + offset + scalable * vlenb`.
    private record Address(int base, long offset, int scalable) {}

    private final MachineFunction function;
    private final Code code;
    private final Frame frame;
    private final FrameLayout layout;
    private final Builder builder;
    private final StackArithmetic stack;

    /// The instructions that need a register for their address.
    private final BitSet distant = new BitSet();

    SlotResolver(MachineFunction function, FrameLayout layout, Builder builder) {
        this.function = function;
        this.layout = layout;
        this.builder = builder;
        code = function.code;
        frame = function.frame;
        stack = new StackArithmetic(function, builder);
    }

    /// Each block's frame state must be that of its body.
    void run() {
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                Op op = code.op(i);
                if (op == Op.SPILL || op == Op.RELOAD) {
                    expandSpill(i);
                } else if (op == Op.ALLOCA) {
                    expandAlloca(i);
                } else if (Reg.isSlot(code.rs1(i)) || (op == Op.INSN && code.rs1(i) == Reg.SP)) {
                    resolveIfNear(i);
                }
            }
        }
        if (!distant.isEmpty()) {
            resolveDistant();
        }
    }

    private void expandSpill(int i) {
        boolean stores = code.op(i) == Op.SPILL;
        int operand = code.firstOperand(i) + (stores ? 2 : 0);
        int first = code.reg(operand);
        int slot = code.rs1(i);
        long size = frame.slot(slot).size;
        for (int part = 0, width = code.width(operand), count; part < width; part += count) {
            int reg = first + part;
            builder.before(i);
            int access;
            if (reg >= Reg.V0) {
                count =
                        Math.min(
                                Integer.lowestOneBit(reg | Groups.LARGEST),
                                Integer.highestOneBit(width - part));
                access = stack.accessVectors(stores, reg, count, slot);
                code.setImm(access, part);
            } else {
                count = 1;
                long offset = part * size / width;
                access =
                        stores
                                ? builder.store(stack.storeOf(reg, size), reg, slot, offset)
                                : builder.ri(stack.loadOf(reg, size), reg, slot, offset);
            }
            resolveIfNear(access);
            if (!distant.get(access)) {
                stack.markSpill(access);
            }
        }
        code.remove(i);
    }

    /// The new bytes go just above the outgoing arguments, which move down with sp.
    private void expandAlloca(int i) {
        int rd = code.rd(i);
        builder.before(i).rr(Insn.SUB, rd, Reg.SP, code.rs1(i));
        long alignment = Math.max(code.imm(i), layout.callAlignment);
        if (alignment > function.subtarget.abi().stackAlignment()) {
            stack.addInSteps(rd, rd, layout.outgoingBytes);
            stack.alignDown(rd, alignment, rd);
            stack.addInSteps(rd, rd, -layout.outgoingBytes);
        }
        if (frame.probeInterval > 0) {
            stack.probeDownTo(rd);
        } else {
            builder.copy(Reg.SP, rd);
        }
        stack.addInSteps(rd, rd, layout.outgoingBytes);
        code.remove(i);
    }

    private void resolveIfNear(int i) {
        Address address = address(i);
        boolean isNear =
                isVectorAccess(i) ? address.offset == 0 : StackArithmetic.isShort(address.offset);
        if (isNear && address.scalable == 0) {
            code.setRs1(i, address.base);
            code.setImm(i, address.offset);
        } else {
            distant.set(i);
        }
    }

    private boolean isVectorAccess(int i) {
        return code.rd(i) >= Reg.V0;
    }

    /// A vector access counts its offset in registers, and any other instruction in bytes.
    private Address address(int i) {
        if (code.rs1(i) == Reg.SP) {
            return new Address(Reg.SP, code.imm(i), 0);
        }
        Slot slot = frame.slot(code.rs1(i));
        long offset = isVectorAccess(i) ? 0 : code.imm(i);
        int scalable = isVectorAccess(i) ? (int) code.imm(i) : 0;
        if (slot.area == Area.FIXED) {
            FrameState state = code.block(i).frameState;
            return new Address(
                    state.base(), state.offset() + slot.offset + offset, state.scalableOffset());
        }
        offset += slot.area == Area.SCALABLE ? layout.lowerBytes : slot.offset;
        scalable += slot.area == Area.SCALABLE ? (int) slot.offset : 0;
        if (!frame.isDynamic || layout.hasBasePointer) {
            return new Address(frame.isDynamic ? Reg.S1 : Reg.SP, offset, scalable);
        }
        long belowPointer = layout.upperBytes + layout.lowerBytes - layout.varargBytes;
        return new Address(Reg.S0, offset - belowPointer, scalable - layout.scalable);
    }

    private void resolveDistant() {
        var liveUnits = new LiveUnits(function);
        var scavenger = new Scavenger(function);
        for (Block block : function.blocks) {
            long live = liveUnits.out(block);
            for (int i = block.last(), previous; i != Code.END; i = previous) {
                previous = code.previous(i);
                live = liveUnits.before(i, live);
                if (distant.get(i)) {
                    resolve(i, scavenger, live);
                }
            }
        }
    }

    private void resolve(int i, Scavenger scavenger, long live) {
        Address address = address(i);
        int rd = code.rd(i);
        boolean needsSpare =
                StackArithmetic.needsTwo(address.scalable)
                        || (address.scalable != 0 && !StackArithmetic.isShort(address.offset));
        boolean ownsResult = rd > Reg.SP && rd < Reg.F0 && (code.unitsRead(i) & Reg.bit(rd)) == 0;
        int[] scratch =
                scavenger.take(
                        i,
                        live,
                        code.block(i).frameState,
                        (ownsResult ? 0 : 1) + (needsSpare ? 1 : 0));
        int target = ownsResult ? rd : scratch[0];
        int spare = needsSpare ? scratch[scratch.length - 1] : target;
        long offset = address.offset + (address.base == Reg.SP ? scavenger.borrowedBytes() : 0);
        int base = address.base;
        builder.before(i);
        if (address.scalable != 0) {
            stack.addScalable(target, base, address.scalable, target, spare);
            base = target;
        }
        long low = isVectorAccess(i) ? 0 : lowPart(offset);
        if (low != offset) {
            stack.add(target, base, offset - low, spare);
            base = target;
        }
        code.setRs1(i, base);
        code.setImm(i, low);
    }

    /// The part of `offset` to leave in the instruction, so that the rest is cheapest to add.
    private static long lowPart(long offset) {
        if (StackArithmetic.isShort(offset)) {
            return offset;
        } else if (StackArithmetic.isMedium(offset)) {
            return offset - Long.signum(offset) * (long) FrameLayout.LONGEST_STEP;
        }
        return Masks.signExtend(offset, Masks.IMMEDIATE);
    }
}
