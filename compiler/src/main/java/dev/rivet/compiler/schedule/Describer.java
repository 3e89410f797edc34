package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.timing.InsnClass;
import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.Timing;
import dev.rivet.core.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Describes machine instructions as [Step]s. It gives the registers that it meets small numbers,
/// their *names*, so that timing a few instructions costs little in a function of any size.
final class Describer {
    /// The name of vl, vtype and vxrm together.
    static final int VECTOR_STATE = 0;

    /// The name of what passes from one part of a pseudo-instruction to the next.
    private static final int SCRATCH = 1;

    /// Sets of operands: `rs1`, and all of a predicated instruction's but the two that it compares.
    static final int BASE = 0b10;

    private static final int NOT_COMPARED = 0b1111;

    private static final int[] NOTHING = {};
    private static final int[] ONLY_SCRATCH = {SCRATCH};

    final Code code;
    final ProcessorModel model;

    private final MachineFunction function;
    private final long unwound;
    private final IntList named = new IntList();
    private final List<Operation> operations = new ArrayList<>();
    private final List<Timing> timings = new ArrayList<>();

    /// By register; 0 where it has none.
    private int[] names;

    private int nameCount = SCRATCH + 1;

    Describer(MachineFunction function, ProcessorModel model) {
        this.function = function;
        this.model = model;
        code = function.code;
        unwound = Convention.preserved(function) | Reg.bit(Reg.SP);
        names = new int[code.regLimit()];
    }

    /// Starts afresh. Earlier steps cannot be timed together with later ones.
    void forget() {
        while (!named.isEmpty()) {
            names[named.removeLast()] = 0;
        }
        nameCount = SCRATCH + 1;
    }

    int nameCount() {
        return nameCount;
    }

    int name(int reg) {
        if (!hasName(reg)) {
            give(reg, nameCount++);
        }
        return names[reg];
    }

    private boolean hasName(int reg) {
        if (reg >= names.length) {
            names = Arrays.copyOf(names, 2 * reg);
        }
        return names[reg] != 0;
    }

    private void give(int reg, int name) {
        names[reg] = name;
        named.add(reg);
    }

    /// Gives each phi of `to` and its input from `from` one name, as they will have one register.
    /// Call it before describing anything. Where there are more phis than registers, some will not.
    void joinPhis(Block from, Block to) {
        int edge = code.op(to.first()) == Op.PHI ? to.predecessorIndex(from) : -1;
        int phi = to.first();
        for (int k = 0; k < Reg.UNITS && code.op(phi) == Op.PHI; k++, phi = code.next(phi)) {
            int input = code.extra(phi, edge);
            if (!hasName(code.rd(phi))) {
                give(code.rd(phi), name(input));
            } else if (!hasName(input)) {
                give(input, name(code.rd(phi)));
            }
        }
    }

    /// The instructions from `first` up to but not including `end`.
    List<Step> describe(int first, int end) {
        var steps = new ArrayList<Step>();
        for (int i = first; i != end; i = code.next(steps.getLast().last())) {
            int next = code.next(i);
            steps.add(
                    step(
                            i,
                            next != end && (fuses(i, next) || describesFrame(i, next))
                                    ? next
                                    : Code.END));
        }
        return steps;
    }

    Step describe(int instruction) {
        return step(instruction, Code.END);
    }

    /// Whether `i`, which is no terminator, is half of a fused pair.
    boolean isFused(int i) {
        return fuses(i, code.next(i))
                || (code.previous(i) != Code.END && fuses(code.previous(i), i));
    }

    /// Whether `second` tells the unwinder that `first` has moved sp, which cannot wait.
    private boolean describesFrame(int first, int second) {
        return code.op(second) == Op.UNWIND && code.rd(first) == Reg.SP;
    }

    private boolean fuses(int first, int second) {
        int result = code.rd(first);
        return code.op(first) == Op.INSN
                && code.op(second) == Op.INSN
                && !code.has(first, Effects.IMPURE)
                && result != Reg.NONE
                && result != Reg.SP
                && (code.rs1(second) == result || code.rs2(second) == result)
                && (Reg.isVirtual(result) || code.rd(second) == result)
                && model.fuses(code.insn(first), code.insn(second));
    }

    private Step step(int instruction, int partner) {
        operations.clear();
        timings.clear();
        add(instruction);
        if (partner != Code.END) {
            add(partner);
        }
        return new Step(
                instruction,
                partner,
                operations.toArray(new Operation[0]),
                timings.toArray(new Timing[0]));
    }

    private void add(int i) {
        switch (code.op(i)) {
            case PHI, UNDEF, UNWIND, UNREACHABLE -> {}
            case INSN, BRANCH -> addReal(i, code.insn(i), NOTHING);
            case SYMBOLIC -> {
                add(Insn.AUIPC, NOTHING, NOTHING, ONLY_SCRATCH);
                addReal(i, code.insn(i), ONLY_SCRATCH);
            }
            case LI -> {
                int[] result = operands(i, true, 0);
                int[] read = NOTHING;
                for (ConstantSequence.Step part :
                        ConstantSequence.of(code.imm(i), function.subtarget.isa())) {
                    add(part.insn(), read, NOTHING, result);
                    read = result;
                }
            }
            case PREDICATED -> {
                add(Mode.branch(code.mode(i)), operands(i, false, NOT_COMPARED), NOTHING, NOTHING);
                addReal(i, code.insn(i), NOTHING);
            }
            case JUMP -> add(Insn.JAL, NOTHING, NOTHING, NOTHING);
            case COPY -> addReal(i, moveFor(code.rd(i)), NOTHING);
            case CALL, INVOKE, TAIL, RETURN, JUMP_TABLE, JUMP_INDIRECT -> {
                boolean indirect = code.rs1(i) > Reg.ZERO;
                add(
                        Insn.JALR,
                        indirect ? new int[] {name(code.rs1(i))} : NOTHING,
                        NOTHING,
                        NOTHING);
            }
            default -> addReal(i, Insn.ADDI, NOTHING);
        }
    }

    private Insn moveFor(int reg) {
        int bank = Reg.isVirtual(reg) ? code.regClass(reg).base() : reg & -Reg.BANK_SIZE;
        return bank == Reg.V0 ? Insn.VMVR_V : bank == Reg.F0 ? Insn.FSGNJ_D : Insn.ADDI;
    }

    /// @param extraAddress what it needs early, besides its own base
    private void addReal(int i, Insn insn, int[] extraAddress) {
        boolean hasBase = Footprint.touchesMemory(code, i) && code.rs1(i) > Reg.ZERO;
        int[] address = hasBase ? new int[] {name(code.rs1(i))} : extraAddress;
        int[] values = operands(i, false, hasBase ? BASE : 0);
        var operation = new Operation(insn, values, address, operands(i, true, 0));
        operations.add(operation);
        timings.add(
                operation.group().hasShape() || operation.group() == InsnClass.PUSH_POP
                        ? vectorTiming(i, insn)
                        : model.timing(insn));
    }

    private Timing vectorTiming(int i, Insn insn) {
        int count =
                code.op(i) == Op.COPY
                        ? code.width(code.firstOperand(i))
                        : Mode.value(code.mode(i), 1);
        return model.timing(insn, count, VectorCode.vtype(code, i), ProcessorModel.VLMAX);
    }

    private void add(Insn insn, int[] values, int[] addresses, int[] results) {
        operations.add(new Operation(insn, values, addresses, results));
        timings.add(model.timing(insn));
    }

    /// The names of all that `i` writes, or reads, leaving out the operands in the set `skipped`.
    int[] operands(int i, boolean written, int skipped) {
        var found = new IntList();
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            int reg = code.reg(o);
            if (reg > Reg.ZERO
                    && code.isDef(o) == written
                    && (skipped == 0 || (skipped >> (o - code.firstOperand(i)) & 1) == 0)) {
                for (int unit = 0; unit < (Reg.isVirtual(reg) ? 1 : code.width(o)); unit++) {
                    found.add(name(reg + unit));
                }
            }
        }
        // Whether a register is in its place is told in order with all that touches it.
        for (long kept = code.op(i) == Op.UNWIND ? unwound : 0; kept != 0; kept &= kept - 1) {
            found.add(name(Long.numberOfTrailingZeros(kept)));
        }
        if (written ? code.has(i, Effects.WRITES_VECTOR_STATE) : hasVectors(code, i)) {
            found.add(VECTOR_STATE);
        }
        return found.toArray();
    }

    /// Whether `i` touches vector state or a vector register.
    static boolean hasVectors(Code code, int i) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            int reg = code.reg(o);
            if (Reg.isVirtual(reg) ? code.regClass(reg).isVector() : reg >= Reg.V0) {
                return true;
            }
        }
        return VectorCode.isPending(code, i)
                || code.has(i, Effects.READS_VECTOR_STATE | Effects.WRITES_VECTOR_STATE);
    }
}
