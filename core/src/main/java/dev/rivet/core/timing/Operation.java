package dev.rivet.core.timing;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.isa.Syntax;
import dev.rivet.core.util.IntList;
import java.util.Arrays;

/// An instruction as a [Pipeline] sees it: the registers that it reads and writes.
///
/// Registers are numbered x0-x31, f0-f31, v0-v31, and then one for `vl` and `vtype` together. A
/// group of vector registers goes by its first.
public final class Operation {
    static final int VECTOR_STATE = 3 * Registers.COUNT;
    static final int REGISTERS = VECTOR_STATE + 1;

    private static final int V0 = 2 * Registers.COUNT;

    /// What it reads through a bypass where there is one, and what it needs as it issues.
    final int[] values;

    final int[] addresses;
    final int[] results;

    final Insn insn;

    private final InsnClass group;

    /// Its segments, whole registers or pushed registers.
    private final int count;

    /// For registers that the caller numbers in its own way.
    public Operation(Insn insn, int[] values, int[] addresses, int[] results) {
        this.insn = insn;
        this.values = values;
        this.addresses = addresses;
        this.results = results;
        group = InsnClass.of(insn);
        count = 1;
    }

    public Operation(Instruction written, Isa isa) {
        Instruction instruction = written.expand();
        insn = instruction.insn();
        group = InsnClass.of(insn);
        count =
                group == InsnClass.PUSH_POP
                        ? RegisterList.size(instruction.rlist())
                        : instruction.nf();
        var read = new IntList();
        var early = new IntList();
        var changed = new IntList();
        Syntax syntax = instruction.insn().syntax();
        for (int o = 0; o < syntax.count(); o++) {
            Field field = syntax.operand(o);
            if (field.isRead()) {
                add(
                        syntax.isBase(o) && group != InsnClass.JUMP ? early : read,
                        field,
                        instruction,
                        isa);
            }
            if (field.isWritten()) {
                add(changed, field, instruction, isa);
            }
            if (field == Field.VM && instruction.masked()) {
                read.add(V0);
            }
        }
        addImplicit(instruction, early, changed, read);
        values = read.toArray();
        addresses = early.toArray();
        results = changed.toArray();
    }

    private static void add(IntList registers, Field field, Instruction instruction, Isa isa) {
        RegisterClass file = field.registerClass(isa);
        int number = field.extract(instruction.bits());
        if (file != null && (file != RegisterClass.X || number != Registers.ZERO)) {
            registers.add(file.ordinal() * Registers.COUNT + number);
            if (field.isPair(isa)) {
                registers.add(number + 1);
            }
        }
    }

    private void addImplicit(
            Instruction instruction, IntList early, IntList changed, IntList read) {
        Field infix = insn.syntax().infix();
        if (group == InsnClass.VECTOR_CONFIGURE) {
            changed.add(VECTOR_STATE);
        } else if (group.isVector() && infix != Field.NREG) {
            early.add(VECTOR_STATE);
        } else if (group == InsnClass.PUSH_POP) {
            early.add(Registers.SP);
            changed.add(Registers.SP);
            for (int r = 0; r < count; r++) {
                (insn == Insn.CM_PUSH ? read : changed).add(RegisterList.register(r));
            }
        } else if (insn == Insn.CM_MVA01S) {
            changed.addAll(Registers.A0, Registers.A1);
        } else if (insn == Insn.CM_MVSA01) {
            read.clear();
            read.addAll(Registers.A0, Registers.A1);
            changed.addAll(instruction.rs1(), instruction.rs2());
        }
    }

    /// The same, but not waiting for `register`.
    public Operation without(int register) {
        return new Operation(
                insn,
                Arrays.stream(values).filter(r -> r != register).toArray(),
                Arrays.stream(addresses).filter(r -> r != register).toArray(),
                results);
    }

    public InsnClass group() {
        return group;
    }

    /// Its timing with this vector state. `vl` may be [ProcessorModel#VLMAX].
    public Timing timing(ProcessorModel model, int vtype, int vl) {
        return group.hasShape() || group == InsnClass.PUSH_POP
                ? model.timing(insn, count, vtype, vl)
                : model.timing(insn);
    }

    /// Whether it runs as one with `first`, when that comes just before it.
    public boolean fusesWith(Operation first, ProcessorModel model) {
        return first.results.length == 1
                && results.length == 1
                && results[0] == first.results[0]
                && (contains(values, results[0]) || contains(addresses, results[0]))
                && model.fuses(first.insn, insn);
    }

    private static boolean contains(int[] registers, int wanted) {
        for (int register : registers) {
            if (register == wanted) {
                return true;
            }
        }
        return false;
    }
}
