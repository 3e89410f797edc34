package dev.rivet.simulator.random;

import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.SP;
import static dev.rivet.core.isa.Registers.ZERO;
import static dev.rivet.simulator.random.RandomProgram.CODE;
import static dev.rivet.simulator.random.RandomProgram.DATA;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.core.isa.Registers;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/// Makes a program's control flow: functions, calls of every kind, conditions, loops and jump
/// tables. Loop counters live in the frame, so every program ends.
final class Generator {
    /// Instructions may store anywhere below this offset from `sp`.
    private static final int PRIVATE = 512;

    private static final int FRAME = PRIVATE + 64;
    private static final int DEEPEST = 3;
    private static final int FUNCTIONS = 5;

    /// A body ends early past this size, so that a branch reaches over all that is nested in it.
    private static final int LONGEST_BODY = 1500;

    private static final Insn[] BRANCHES = {
        Insn.BEQ, Insn.BNE, Insn.BLT, Insn.BGE, Insn.BLTU, Insn.BGEU
    };

    private final SplittableRandom random;
    private final Code code;
    private final Isa isa;
    private final Computations computations;
    private final List<Function> functions = new ArrayList<>();

    /// @param skips whether it returns to the second instruction after the call
    private record Function(int position, boolean skips) {}

    Generator(SplittableRandom random, Code code, boolean wild) {
        this.random = random;
        this.code = code;
        isa = code.isa;
        computations = new Computations(random, code, wild);
    }

    void program(int statements) {
        int start = code.add(Insn.JAL, ZERO, 0);
        for (int i = 0; i < FUNCTIONS; i++) {
            function();
        }
        code.patch(start, Field.JUMP, code.position());
        code.loadConstant(SP, DATA + RandomProgram.STACK_TOP - FRAME);
        computations.initializeRegisters();
        for (int i = 0; i < statements; i++) {
            loop(0);
        }
        storeRegisters();
    }

    private void storeRegisters() {
        code.loadConstant(SP, DATA + RandomProgram.RESULTS);
        for (int i = 1; i < isa.registerCount(); i++) {
            code.add(code.store, i, Long.BYTES * i, SP);
        }
        for (int i = 0; i < Registers.COUNT && isa.has(Extension.F); i++) {
            Insn store = isa.has(Extension.D) ? Insn.FSD : Insn.FSW;
            code.add(store, i, Long.BYTES * (Registers.COUNT + i), SP);
        }
        if (isa.has(Extension.F) || isa.has(Extension.ZFINX)) {
            code.add(Insn.CSRRS, RA, Csr.FCSR, ZERO);
            code.add(Insn.SW, RA, 0, SP);
        }
    }

    /// It may call those made before it.
    private void function() {
        var function = new Function(code.position(), random.nextInt(8) == 0);
        boolean pushes = isa.has(Extension.ZCMP) && random.nextBoolean();
        int list = random.nextInt(RegisterList.RA_ONLY, isa.registerCount() == 16 ? 7 : 16);
        int extra = 16 * random.nextInt(4);
        if (pushes) {
            code.add(Insn.CM_PUSH, list, extra);
        }
        code.add(Insn.ADDI, SP, SP, -FRAME);
        code.add(code.store, RA, PRIVATE, SP);
        if (random.nextBoolean()) {
            computations.any();
        } else {
            body(DEEPEST - 1);
        }
        code.add(code.load, RA, PRIVATE, SP);
        code.add(Insn.ADDI, SP, SP, FRAME);
        if (pushes && !function.skips && random.nextInt(3) != 0) {
            code.add(random.nextBoolean() ? Insn.CM_POPRET : Insn.CM_POPRETZ, list, extra);
        } else {
            if (pushes) {
                code.add(Insn.CM_POP, list, extra);
            }
            leave(function);
        }
        functions.add(function);
    }

    private void leave(Function function) {
        if (function.skips) {
            code.add(Insn.ADDI, RA, RA, Integer.BYTES);
        }
        Function tail = functions.isEmpty() ? function : pick(functions);
        if (!tail.equals(function) && !tail.skips && random.nextInt(4) == 0) {
            code.add(Insn.JAL, ZERO, tail.position - code.position());
        } else if (isa.has(Extension.ZCA) && random.nextBoolean()) {
            code.add(Insn.C_JR, RA);
        } else {
            code.add(Insn.JALR, ZERO, 0, RA);
        }
    }

    private void body(int depth) {
        int start = code.position();
        int room = LONGEST_BODY >> depth;
        for (int left = random.nextInt(1, 14); left > 0 && code.position() - start < room; left--) {
            switch (random.nextInt(depth < DEEPEST ? 24 : 20)) {
                case 0 -> call();
                case 1 -> skipOne();
                case 20, 21 -> condition(depth + 1);
                case 22 -> loop(depth + 1);
                case 23 -> jumpTable();
                default -> computations.any();
            }
        }
    }

    private int branch() {
        int second = random.nextInt(3) == 0 ? ZERO : computations.source();
        return code.add(
                BRANCHES[random.nextInt(BRANCHES.length)], computations.source(), second, 0);
    }

    /// What compilers emit in place of a conditional move.
    private void skipOne() {
        boolean compressed = isa.has(Extension.ZCA) && random.nextInt(4) == 0;
        Insn test = random.nextBoolean() ? Insn.C_BEQZ : Insn.C_BNEZ;
        int branch = compressed ? code.add(test, random.nextInt(8, 16), 0) : branch();
        computations.arithmeticOnOneRegister();
        code.patch(branch, compressed ? Field.CBRANCH : Field.BRANCH, code.position());
    }

    private void condition(int depth) {
        int branch = branch();
        body(depth);
        if (random.nextBoolean()) {
            int jump = code.add(Insn.JAL, ZERO, 0);
            code.patch(branch, Field.BRANCH, code.position());
            body(depth);
            code.patch(jump, Field.JUMP, code.position());
        } else {
            code.patch(branch, Field.BRANCH, code.position());
        }
    }

    /// Some loops have a second way in.
    private void loop(int depth) {
        int counter = PRIVATE + Long.BYTES * (1 + depth);
        int register = computations.target();
        code.add(Insn.ADDI, register, ZERO, random.nextInt(1, depth == 0 ? 40 : 6));
        code.add(Insn.SW, register, counter, SP);
        computations.resetPointers();
        int sideEntry = random.nextInt(5) == 0 ? branch() : -1;
        int top = code.position();
        computations.any();
        if (sideEntry >= 0) {
            code.patch(sideEntry, Field.BRANCH, code.position());
        }
        body(depth);
        code.add(Insn.LW, register, counter, SP);
        code.add(Insn.ADDI, register, register, -1);
        code.add(Insn.SW, register, counter, SP);
        code.add(Insn.BGE, ZERO, register, 2 * Integer.BYTES);
        code.add(Insn.JAL, ZERO, top - code.position());
    }

    private void jumpTable() {
        int index = computations.target();
        int base = computations.targetOtherThan(index);
        code.add(Insn.ANDI, index, computations.source(), 3 * Integer.BYTES);
        code.add(Insn.AUIPC, base, 0);
        code.add(Insn.ADD, base, base, index);
        // The lowest bit of the sum is ignored.
        int link = random.nextBoolean() ? ZERO : computations.target();
        code.add(Insn.JALR, link, 3 * Integer.BYTES + random.nextInt(2), base);
        for (int i = 0; i < 4; i++) {
            code.add(Insn.XORI, computations.target(), computations.source(), random.nextInt(2048));
        }
    }

    private void call() {
        if (functions.isEmpty()) {
            return;
        }
        Function callee = pick(functions);
        int register = computations.target();
        switch (random.nextInt(isa.has(Extension.ZCMT) ? 5 : 4)) {
            case 0 -> {
                int distance = callee.position - code.position();
                int low = distance << 20 >> 20;
                code.add(Insn.AUIPC, register, (distance - low) >>> 12);
                code.add(Insn.JALR, RA, low, register);
            }
            case 1 -> {
                code.loadConstant(register, CODE + callee.position);
                code.add(Insn.JALR, RA, 0, register);
            }
            case 4 -> callThroughTable(callee, register);
            default -> code.add(Insn.JAL, RA, callee.position - code.position());
        }
        if (callee.skips) {
            code.add(Insn.EBREAK);
        }
    }

    /// Zcmt: entry 0 leads past the table, and entry 32 to the callee.
    private void callThroughTable(Function callee, int register) {
        int size = isa.xlen() / Byte.SIZE;
        int table = (code.position() + 32 + 63) & -64;
        code.loadConstant(register, CODE + table);
        code.add(Insn.CSRRW, ZERO, Csr.JVT, register);
        code.add(Insn.CM_JT, 0);
        while (code.position() < table) {
            code.addBytes(0, 1);
        }
        for (int entry = 0; entry <= 32; entry++) {
            code.addBytes(CODE + (entry == 32 ? callee.position : table + 33 * size), size);
        }
        code.add(Insn.CM_JALT, 32);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
