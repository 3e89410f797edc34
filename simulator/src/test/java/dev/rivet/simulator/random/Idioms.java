package dev.rivet.simulator.random;

import dev.rivet.core.isa.Insn;
import java.util.SplittableRandom;

/// The sequences that compilers emit and a translator fuses, and near misses of them: registers
/// coincide at random, and other instructions come between.
final class Idioms {
    private final SplittableRandom random;
    private final Code code;
    private final Computations computations;
    private final int xlen;

    Idioms(SplittableRandom random, Code code, Computations computations) {
        this.random = random;
        this.code = code;
        this.computations = computations;
        xlen = code.isa.xlen();
    }

    void any() {
        int source = computations.source();
        int temporary = computations.target();
        int result = random.nextBoolean() ? temporary : computations.target();
        boolean onWords = code.isa.is64() && random.nextBoolean();
        switch (random.nextInt(4)) {
            case 0 -> extend(result, temporary, random.nextBoolean() ? temporary : source);
            case 1 -> {
                code.add(
                        Insn.SLLI,
                        temporary,
                        random.nextBoolean() ? temporary : source,
                        random.nextInt(5));
                interrupt();
                code.add(onWords ? Insn.ADDW : Insn.ADD, result, temporary, computations.source());
            }
            case 2 -> rotate(result, temporary, source, onWords);
            default -> {
                code.add(
                        random.nextBoolean() ? Insn.LUI : Insn.AUIPC,
                        temporary,
                        random.nextInt(1 << 20));
                interrupt();
                code.add(
                        onWords ? Insn.ADDIW : Insn.ADDI,
                        result,
                        temporary,
                        random.nextInt(-2048, 2048));
            }
        }
        if (random.nextBoolean()) {
            computations.addToChecksum(result);
        }
        if (random.nextBoolean()) {
            computations.arithmetic(temporary);
        }
    }

    private void extend(int result, int temporary, int source) {
        int left = (xlen - (Byte.SIZE << random.nextInt(3)) + sometimes()) & (xlen - 1);
        int right = (left - random.nextInt(2) * random.nextInt(4)) & (xlen - 1);
        code.add(Insn.SLLI, temporary, source, left);
        interrupt();
        code.add(random.nextBoolean() ? Insn.SRLI : Insn.SRAI, result, temporary, right);
    }

    private void rotate(int result, int temporary, int source, boolean onWords) {
        int bits = onWords ? Integer.SIZE : xlen;
        int count = random.nextInt(1, bits);
        int other = computations.target();
        int from = random.nextBoolean() ? other : source;
        Insn left = onWords && random.nextBoolean() ? Insn.SLLIW : Insn.SLLI;
        code.add(onWords ? Insn.SRLIW : Insn.SRLI, temporary, from, count);
        interrupt();
        code.add(left, other, from, (bits - count + sometimes()) & (bits - 1));
        interrupt();
        code.add(Insn.OR, result, other, temporary);
        if (onWords && random.nextBoolean()) {
            code.add(Insn.ADDW, result, result, computations.source());
        }
    }

    private int sometimes() {
        return random.nextInt(8) == 0 ? 1 : 0;
    }

    private void interrupt() {
        switch (random.nextInt(6)) {
            case 0 -> computations.arithmetic(computations.target());
            case 1 -> computations.loadInteger(computations.target());
            default -> {}
        }
    }

    /// Makes a register the address of some element of the array at `base`.
    void index(int register, int base) {
        code.add(Insn.ANDI, register, computations.source(), 0x7f);
        code.add(Insn.SLLI, register, register, random.nextInt(4));
        code.add(random.nextInt(4) == 0 ? Insn.SUB : Insn.ADD, register, base, register);
    }

    /// Adds to an address a value of a known or an unknown range, however large.
    void offset(int register) {
        int other = computations.targetOtherThan(register);
        for (int left = random.nextInt(3); left > 0; left--) {
            if (random.nextBoolean()) {
                computations.arithmetic(other);
            } else {
                code.add(Insn.LUI, other, random.nextInt(16) << 16);
                code.add(Insn.SLLI, other, other, random.nextInt(12));
            }
            code.add(Insn.ADD, register, register, other);
        }
    }

    /// Machines may differ in all that happens between the two, so nothing does.
    void reserveAndStore(boolean onWords, int register, int base) {
        int result = register == base ? computations.targetOtherThan(base) : register;
        code.add(onWords ? Insn.LR_W : Insn.LR_D, result, base);
        for (int left = random.nextInt(1, 3); left > 0; left--) {
            code.add(onWords ? Insn.SC_W : Insn.SC_D, result, computations.source(), base);
            computations.addToChecksum(result);
        }
    }
}
