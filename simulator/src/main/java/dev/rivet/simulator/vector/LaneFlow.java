package dev.rivet.simulator.vector;

import static dev.rivet.simulator.shadow.Taint.CLEAN;
import static java.util.Objects.requireNonNull;

import dev.rivet.core.isa.RegisterClass;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.shadow.AgnosticKind;
import dev.rivet.simulator.shadow.Origin;
import dev.rivet.simulator.shadow.RegisterShadows;
import dev.rivet.simulator.shadow.Shadow;
import dev.rivet.simulator.shadow.Taint;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.vector.Mnemonic.Source;
import dev.rivet.simulator.vector.Role.Extent;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Carries taints through vector instructions, family by family, and taints the elements that an
/// instruction leaves agnostic.
///
/// [#before] works out the result's taints while the operands still hold their old values, and
/// [#retired] stores them, so an instruction that traps changes none.
public final class LaneFlow {
    private final VectorInstructions instructions;
    private final Map<Integer, VectorInstruction> byBits = new HashMap<>();
    private final Lanes lanes;
    private final Shadow memory;
    private final Taint[] results;
    private RegisterShadows registers;
    private @Nullable Operands pending;

    public LaneFlow(Hart hart, RegisterShadows registers, Shadow memory) {
        instructions = new VectorInstructions(hart);
        lanes = instructions.lanes();
        this.registers = registers;
        this.memory = memory;
        results = new Taint[hart.vector().vlen()];
    }

    public void switchTo(RegisterShadows others) {
        registers = others;
    }

    /// Whether this follows the instruction: any vector one but `vsetvli` and its like.
    public static boolean follows(Op op) {
        return VectorInstructions.includes(op) && !Configuration.includes(op.insn);
    }

    /// Returns the taint of the offsets that the instruction will add to its base address.
    public Taint before(Op op) {
        VectorInstruction instruction = instruction(op);
        Operands operands;
        pending = null;
        try {
            operands = instruction.operands(lanes.state.vtype());
        } catch (Trap _) {
            // The interpreter is about to say why.
            return CLEAN;
        }
        lanes.begin(instruction.operation.signature, operands, op);
        if (lanes.isIdle(operands)) {
            return CLEAN;
        }
        pending = operands;
        switch (instruction.operation) {
            case Lanewise family -> lanewise(family, instruction, operands);
            case MaskLogic family -> maskLogic(family, operands);
            case MaskScan family -> scan(family, operands);
            case Permutation family -> permutation(family, instruction, operands);
            case Reduction _ ->
                    results[0] = ofActive(operands).or(element(operands.vs1(), 0)).spread();
            case ScalarRead family -> results[0] = scalarRead(family, operands);
            case Transfer family -> {
                return offsets(family, instruction, operands);
            }
        }
        return CLEAN;
    }

    public void retired(Op op) {
        Operands operands = pending;
        if (operands == null) {
            return;
        }
        Operation operation = instruction(op).operation;
        if (operation instanceof ScalarRead read) {
            boolean toFloat = read.kind == ScalarRead.Kind.FLOAT_ELEMENT;
            registers.setScalar(toFloat ? RegisterClass.F : RegisterClass.X, op.rd, results[0]);
        } else if (operation instanceof Transfer transfer) {
            transfer(transfer, operands);
        } else if (operation.signature.vd().extent() == Extent.ELEMENT) {
            registers.setElement(operands.vd().first(), operands.vd().eew(), 0, results[0]);
        } else {
            for (int i = lanes.start; i < lanes.end; i++) {
                setElement(operands, 0, i, results[i]);
            }
        }
        var origins = new EnumMap<AgnosticKind, Origin>(AgnosticKind.class);
        AgnosticLanes.visit(
                operation,
                operands,
                lanes,
                (register, from, to, kind) -> {
                    Origin origin =
                            origins.computeIfAbsent(
                                    kind,
                                    _ -> new Origin(op, kind, operands.type(), lanes.state.vl()));
                    registers.fill(register, operands.vd().eew(), from, to, origin);
                });
    }

    private VectorInstruction instruction(Op op) {
        return byBits.computeIfAbsent(op.bits, _ -> requireNonNull(instructions.instruction(op)));
    }

    private void lanewise(Lanewise family, VectorInstruction instruction, Operands operands) {
        family.readOperands(instruction, operands, lanes);
        Signature signature = family.signature;
        for (int i = lanes.start; i < lanes.end; i++) {
            Taint a = element(operands.vs2(), i);
            Taint b = vs1(instruction, operands, i);
            Taint c = signature.has(Signature.ACCUMULATES) ? element(operands.vd(), i) : CLEAN;
            if (signature.has(Signature.V0_IS_DATA) && instruction.op.instruction.masked()) {
                c = element(RegisterGroup.V0, i);
            }
            Taint any = a.or(b).or(c).spread();
            results[i] =
                    switch (family.dependence) {
                        case ANY_BIT -> any;
                        case SAME_BIT -> bitwise(family.function, operands, i, a, b);
                        case MOVED_BIT ->
                                b.isClean() ? bitwise(family.function, operands, i, a, b) : any;
                        case EQUALITY -> Taint.ofEquality(lanes.a[i], a, lanes.b[i], b);
                        case ORDER ->
                                Taint.ofOrder(
                                        (x, y) -> family.function.apply(x, y, 0, lanes),
                                        operands.vs2().signed(),
                                        lanes.a[i],
                                        a,
                                        lanes.b[i],
                                        b);
                        case CHOICE -> !c.isClean() ? c.spread() : lanes.result[i] != 0 ? b : a;
                    };
        }
    }

    private void maskLogic(MaskLogic family, Operands operands) {
        lanes.read(operands.vs2(), lanes.a);
        lanes.read(operands.vs1(), lanes.b);
        for (int i = lanes.start; i < lanes.end; i++) {
            results[i] =
                    bitwise(
                            family.function,
                            operands,
                            i,
                            element(operands.vs2(), i),
                            element(operands.vs1(), i));
        }
    }

    /// An operation on one register twice, such as `vmclr.m`, sees the same open bits in both.
    private Taint bitwise(Lanewise.Function function, Operands operands, int i, Taint a, Taint b) {
        if (operands.vs1().overlaps(operands.vs2())) {
            return Taint.through((x, _) -> function.apply(x, x, 0, lanes), lanes.a[i], a, 0, CLEAN);
        }
        return Taint.through(
                (x, y) -> function.apply(x, y, 0, lanes), lanes.a[i], a, lanes.b[i], b);
    }

    private void scan(MaskScan family, Operands operands) {
        switch (family.kind) {
            case INDEX -> Arrays.fill(results, CLEAN);
            case COUNT -> {
                Taint earlier = CLEAN;
                for (int i = 0; i < lanes.end; i++) {
                    results[i] = earlier.spread();
                    earlier = earlier.or(ofTerm(operands, i));
                }
            }
            case BEFORE_FIRST, INCLUDING_FIRST, ONLY_FIRST -> search(operands);
        }
    }

    /// Looks for the first set bit. An open bit taints the results from there up to the first bit
    /// that is certainly set, since all after that are zero anyway. Returns the position's taint.
    private Taint search(Operands operands) {
        lanes.read(operands.vs2(), lanes.a);
        Taint earlier = CLEAN;
        boolean found = false;
        for (int i = lanes.start; i < lanes.end; i++) {
            Taint own = found ? CLEAN : ofTerm(operands, i);
            earlier = earlier.or(own);
            results[i] = found ? CLEAN : earlier;
            found |= own.isClean() && lanes.isActive(i) && lanes.a[i] != 0;
        }
        return earlier;
    }

    private void permutation(Permutation family, VectorInstruction instruction, Operands operands) {
        boolean compresses = family.kind == Permutation.Kind.COMPRESS;
        boolean insertsScalar =
                family.kind == Permutation.Kind.SLIDE_ONE_UP
                        || family.kind == Permutation.Kind.SLIDE_ONE_DOWN;
        long[] from = family.select(instruction, operands, lanes);
        Taint choice = CLEAN;
        int chosen = 0;
        for (int i = lanes.start; i < lanes.end; i++) {
            // Whether an element is kept decides the place of all that follow it.
            for (; compresses && chosen <= from[i]; chosen++) {
                choice = choice.or(element(operands.vs1(), chosen));
            }
            Taint vs1 = compresses ? choice : vs1(instruction, operands, i);
            Taint moved = from[i] >= 0 ? element(operands.vs2(), (int) from[i]) : CLEAN;
            results[i] =
                    from[i] == Permutation.SCALAR
                            ? vs1
                            : insertsScalar ? moved : vs1.spread().or(moved);
        }
    }

    private Taint scalarRead(ScalarRead family, Operands operands) {
        return switch (family.kind) {
            case INTEGER_ELEMENT, FLOAT_ELEMENT -> element(operands.vs2(), 0);
            case POPULATION -> ofActive(operands).spread();
            case FIRST -> search(operands).spread();
        };
    }

    private Taint offsets(Transfer family, VectorInstruction instruction, Operands operands) {
        family.addresses(instruction, operands, lanes);
        Taint offsets =
                family.addressing == Transfer.Addressing.STRIDED && lanes.end > 1
                        ? registers.x(instruction.op.rs2)
                        : CLEAN;
        for (int i = lanes.start; i < lanes.end; i++) {
            offsets = lanes.isActive(i) ? offsets.or(element(operands.vs2(), i)) : offsets;
        }
        return offsets;
    }

    private void transfer(Transfer family, Operands operands) {
        if (family.addressing == Transfer.Addressing.FAULT_ONLY_FIRST) {
            lanes.end = lanes.state.vl();
        }
        RegisterGroup data = operands.vd();
        int size = data.eew() / Byte.SIZE;
        for (int i = lanes.start; i < lanes.end; i++) {
            for (int field = 0; field < data.fields(); field++) {
                long address = lanes.hart.address(lanes.a[i] + (long) field * size);
                if (family.stores) {
                    Taint stored =
                            lanes.isActive(i)
                                    ? registers.element(data.field(field), data.eew(), i)
                                    : memory.get(address, size);
                    memory.set(address, size, ofMask(operands, i).or(stored));
                } else {
                    setElement(operands, field, i, memory.get(address, size));
                }
            }
        }
    }

    /// An element whose mask bit is open may or may not have been written.
    private void setElement(Operands operands, int field, int index, Taint taint) {
        Taint mask = ofMask(operands, index);
        if (lanes.isActive(index) || !mask.isClean()) {
            registers.setElement(
                    operands.vd().field(field), operands.vd().eew(), index, mask.or(taint));
        }
    }

    /// The taint of a sum over the active elements of `vs2`.
    private Taint ofActive(Operands operands) {
        Taint taint = CLEAN;
        for (int i = lanes.start; i < lanes.end; i++) {
            taint = taint.or(ofTerm(operands, i));
        }
        return taint;
    }

    private Taint ofTerm(Operands operands, int index) {
        return ofMask(operands, index)
                .or(lanes.isActive(index) ? element(operands.vs2(), index) : CLEAN);
    }

    private Taint ofMask(Operands operands, int index) {
        return operands.masked() ? element(RegisterGroup.V0, index).spread() : CLEAN;
    }

    private Taint vs1(VectorInstruction instruction, Operands operands, int index) {
        if (instruction.source == Source.VECTOR || instruction.source == Source.IMMEDIATE) {
            return element(operands.vs1(), index);
        }
        RegisterClass file = instruction.source == Source.FLOAT ? RegisterClass.F : RegisterClass.X;
        boolean signed = instruction.operation.signature.vs1().domain() == Role.Domain.SIGNED;
        return registers.scalar(file, instruction.op.rs1).extended(lanes.sew, signed);
    }

    private Taint element(RegisterGroup group, int index) {
        return group.exists()
                ? registers
                        .element(group.first(), group.eew(), index)
                        .extended(group.eew(), group.signed())
                : CLEAN;
    }
}
