package dev.rivet.simulator.random;

import static dev.rivet.core.isa.Registers.ZERO;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.isa.Vtype;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/// Makes groups of vector instructions. A group usually starts by setting `vtype`, and otherwise
/// runs under whichever one it finds. Most instructions are legal, and the rest trap.
final class VectorComputations {
    private static final Insn[] LOADS = {Insn.VLE8_V, Insn.VLE16_V, Insn.VLE32_V, Insn.VLE64_V};

    private final SplittableRandom random;
    private final Code code;
    private final Computations computations;
    private final List<Insn> rows = new ArrayList<>();
    private int sewLog2;
    private int lmulLog2;

    VectorComputations(SplittableRandom random, Code code, Computations computations) {
        this.random = random;
        this.code = code;
        this.computations = computations;
        for (Insn insn : Insn.ALL) {
            if (insn.name().startsWith("V") && insn.isAvailable(code.isa)) {
                rows.add(insn);
            }
        }
    }

    void any() {
        Insn insn = rows.get(random.nextInt(rows.size()));
        if (random.nextInt(12) != 0) {
            configure(insn.name().startsWith("VF") || insn.name().startsWith("VMF"));
        }
        instruction(insn);
        switch (random.nextInt(12)) {
            case 0 -> instruction(rows.get(random.nextInt(rows.size())));
            case 1 -> {
                int step = random.nextBoolean() ? 1 : -1;
                sewLog2 = (sewLog2 + step) & 3;
                lmulLog2 = Math.clamp(lmulLog2 + step, -3, 3);
                code.add(Insn.VSETVLI, ZERO, ZERO, vtype());
                instruction(insn);
            }
            case 2 -> code.add(Insn.CSRRWI, ZERO, Csr.VXRM, random.nextInt(4));
            case 3 -> code.add(Insn.CSRRS, computations.target(), Csr.VL + random.nextInt(3), ZERO);
            default -> computations.takeFlags(random.nextBoolean() ? Csr.VXSAT : Csr.FFLAGS);
        }
    }

    private int vtype() {
        return Vtype.of(Byte.SIZE << sewLog2, lmulLog2, random.nextBoolean(), random.nextBoolean());
    }

    private void configure(boolean forFloats) {
        sewLog2 = forFloats && random.nextInt(8) != 0 ? random.nextInt(2, 4) : random.nextInt(4);
        lmulLog2 = random.nextInt(sewLog2 - 3, random.nextBoolean() ? 2 : 4);
        int register = computations.target();
        switch (random.nextInt(4)) {
            case 0 -> code.add(Insn.VSETVLI, register, ZERO, vtype());
            case 1 ->
                    code.add(
                            Insn.VSETIVLI,
                            register,
                            random.nextBoolean() ? 1 << random.nextInt(5) : random.nextInt(32),
                            vtype());
            default -> {
                code.add(Insn.ANDI, register, computations.source(), (2 << random.nextInt(10)) - 1);
                code.add(
                        Insn.VSETVLI,
                        random.nextBoolean() ? ZERO : computations.target(),
                        register,
                        vtype());
            }
        }
    }

    private void instruction(Insn insn) {
        int bits = computations.draw(insn).bits();
        for (int i = 0; i < insn.operands().size(); i++) {
            Field field = insn.operands().get(i);
            if (field.kind() == Field.Kind.VECTOR && field != Field.V0) {
                bits = field.replace(bits, group(field));
            } else if (field == Field.SEG) {
                bits = field.replace(bits, random.nextBoolean() ? 1 : random.nextInt(1, 6));
            } else if (field == Field.FS1 && random.nextInt(8) != 0) {
                computations.loadFloat(field.extract(bits), Math.max(2, 1 << sewLog2));
            }
        }
        if (insn.operands().contains(Field.VS2)
                && insn.name().contains("XEI")
                && random.nextInt(4) != 0) {
            code.add(Insn.VAND_VI, Field.VS2.extract(bits), Field.VS2.extract(bits), 15);
        }
        bits = withScalars(insn, bits);
        if (random.nextInt(64) == 0) {
            code.add(Insn.CSRRWI, ZERO, Csr.VSTART, random.nextInt(4));
        }
        code.add(Instruction.of(insn, bits));
    }

    /// Chooses a register group, and often fills it first.
    private int group(Field field) {
        int register =
                random.nextInt(Registers.COUNT) & (-1 << random.nextInt(Math.max(0, lmulLog2), 4));
        if (field.isRead() && random.nextBoolean()) {
            int base = computations.target();
            if (sewLog2 > 0 && random.nextBoolean()) {
                computations.loadFloatTable(base, 1 << sewLog2);
            } else {
                code.loadConstant(base, RandomProgram.DATA + Long.BYTES * random.nextLong(64));
            }
            code.add(LOADS[Math.min(sewLog2, code.isa.elen() / Integer.SIZE + 1)], register, base);
        }
        return register;
    }

    /// Gives an access its base and stride, and some other instructions a small operand.
    private int withScalars(Insn insn, int bits) {
        int position = insn.operands().indexOf(Field.RS1);
        int small = computations.target();
        if (position >= 0 && insn.syntax().isBase(position)) {
            code.add(Insn.ADDI, small, ZERO, random.nextInt(-9, 20));
            int based =
                    Field.RS1.replace(
                            bits, computations.pointer(computations.targetOtherThan(small), false));
            return insn.operands().contains(Field.RS2) ? Field.RS2.replace(based, small) : based;
        }
        if (position >= 0 && random.nextBoolean()) {
            code.add(Insn.ANDI, small, computations.source(), (1 << random.nextInt(8)) - 1);
            return Field.RS1.replace(bits, small);
        }
        return bits;
    }
}
