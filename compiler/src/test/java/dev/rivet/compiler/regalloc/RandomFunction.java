package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.InlineAsm;
import dev.rivet.compiler.mir.LandingPad;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.diag.Location;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/// Makes machine IR in SSA form with everything that is hard to allocate: irreducible loops, edges
/// that cannot be split, calls, pairs and groups, ties, early results and few registers.
final class RandomFunction {
    private static final List<String> ISAS =
            List.of("rv64gcv", "rv32gc_zve32x", "rv32e", "rv32imac_zcmp_zilsd", "rv64imafc");
    private static final List<OptLevel> LEVELS =
            List.of(OptLevel.O0, OptLevel.O2, OptLevel.O2, OptLevel.OZ);

    /// s2 to s11 and t3 to t6.
    private static final int UPPER_REGISTERS = 0xfffc_0000;

    private final Random random;
    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final List<RegClass> classes =
            new ArrayList<>(List.of(RegClass.GPR, RegClass.GPR, RegClass.GPR, RegClass.GPR_PAIR));
    private final Map<Block, Op> terminators = new HashMap<>();
    private final Map<Block, List<Integer>> valuesAtEnd = new HashMap<>();
    private final List<Block> afterInvoke = new ArrayList<>();
    private List<Integer> values = new ArrayList<>();

    private RandomFunction(long seed) {
        random = new Random(seed);
        Isa isa = Isa.parse(pick(ISAS));
        int fixed = pick(List.of(0, UPPER_REGISTERS, UPPER_REGISTERS & random.nextInt()));
        var subtarget =
                new Subtarget(
                        Target.of(isa), pick(LEVELS), fixed, true, random.nextInt(8) == 0, false);
        function = new MachineFunction("f", 0, subtarget);
        code = function.code;
        function.newBlock();
        builder = new Builder(function);
        if (isa.flen() > 0) {
            classes.add(isa.flen() == Long.SIZE ? RegClass.FPR64 : RegClass.FPR32);
        }
        if (isa.minVlen() > 0 && random.nextBoolean()) {
            classes.addAll(
                    List.of(RegClass.vector(1, 1), RegClass.vector(1, 3), RegClass.vector(4, 1)));
        }
        function.frame.needsFramePointer = random.nextInt(8) == 0;
        function.frame.preservesVectors = isa.minVlen() > 0 && random.nextInt(8) == 0;
    }

    static MachineFunction of(long seed) {
        var maker = new RandomFunction(seed);
        maker.makeGraph();
        maker.function.removeUnreachableBlocks();
        maker.fillBlocks();
        return maker.function;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void makeGraph() {
        for (int count = 1 + random.nextInt(14); count > 0; count--) {
            function.newBlock();
        }
        List<Block> plain = List.copyOf(function.blocks);
        List<Block> pads = new ArrayList<>();
        for (Block block : plain) {
            Op op =
                    block == plain.getLast()
                            ? Op.RETURN
                            : pick(
                                    List.of(
                                            Op.JUMP,
                                            Op.JUMP,
                                            Op.BRANCH,
                                            Op.BRANCH,
                                            Op.BRANCH,
                                            Op.BRANCH,
                                            Op.JUMP_INDIRECT,
                                            Op.INVOKE,
                                            Op.ASM_GOTO));
            terminators.put(block, op);
            if (op == Op.INVOKE) {
                afterInvoke.add(blockJumpingTo(plain.get(block.id + 1)));
                block.addSuccessor(afterInvoke.getLast(), 1);
                if (pads.isEmpty() || random.nextBoolean()) {
                    pads.add(blockJumpingTo(pick(plain.subList(1, plain.size()))));
                    pads.getLast().landingPad = new LandingPad(List.of(), true);
                }
                block.addSuccessor(pick(pads), 0);
            } else if (op != Op.RETURN) {
                float probability = op == Op.JUMP ? 1 : random.nextFloat();
                block.addSuccessor(plain.get(block.id + 1), probability);
                if (op != Op.JUMP) {
                    block.addSuccessor(pick(plain.subList(1, plain.size())), 1 - probability);
                }
            }
            for (int s = 0; op == Op.JUMP_INDIRECT && s < block.successorCount(); s++) {
                block.successor(s).addressLabel = ".L" + block.successor(s);
            }
        }
    }

    private Block blockJumpingTo(Block target) {
        Block block = function.newBlock();
        terminators.put(block, Op.JUMP);
        block.addSuccessor(target, 1);
        return block;
    }

    private void fillBlocks() {
        var dominators = new Dominators(function.graph());
        var loops = new Loops(function.graph(), dominators);
        for (Block block : function.reversePostorder()) {
            block.loopDepth = loops.depth(block.id);
            block.frequency = random.nextFloat() * (float) Math.pow(8, block.loopDepth);
            boolean isEntry = block == function.entry();
            values =
                    new ArrayList<>(
                            isEntry
                                    ? List.of()
                                    : valuesAtEnd(function.block(dominators.immediate(block.id))));
            fill(block, isEntry);
            valuesAtEnd.put(block, values);
        }
        for (Block block : function.blocks) {
            for (int phi = block.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
                for (int p = 0; p < block.predecessorCount(); p++) {
                    values = valuesAtEnd(block.predecessor(p));
                    code.addExtra(phi, use(code.regClass(code.rd(phi))), Code.USE);
                }
            }
        }
    }

    private List<Integer> valuesAtEnd(Block block) {
        return Objects.requireNonNull(valuesAtEnd.get(block));
    }

    private void fill(Block block, boolean isEntry) {
        builder.atEnd(block);
        for (int count = block.predecessorCount() > 1 ? random.nextInt(6) : 0; count > 0; count--) {
            builder.phi(define(pick(classes)));
        }
        if (isEntry || block.landingPad != null || afterInvoke.contains(block)) {
            builder.copy(define(RegClass.GPR), Reg.A0);
            builder.copy(define(RegClass.GPR), Reg.A1);
        }
        for (RegClass regClass : isEntry ? classes : List.<RegClass>of()) {
            code.addExtra(asm(Op.ASM, 0), define(regClass), Code.DEF);
        }
        for (int count = random.nextInt(random.nextBoolean() ? 4 : 30); count > 0; count--) {
            instruction();
        }
        terminator(Objects.requireNonNull(terminators.get(block)));
    }

    private int define(RegClass regClass) {
        values.add(code.newReg(regClass));
        return values.getLast();
    }

    private int use(RegClass regClass) {
        return pick(values.stream().filter(value -> code.regClass(value).meets(regClass)).toList());
    }

    private int asm(Op op, long clobbers) {
        return builder.asm(op, new InlineAsm("", clobbers, 0, Location.NONE));
    }

    private void instruction() {
        int a = use(RegClass.GPR);
        int b = use(RegClass.GPR);
        int pair = use(RegClass.GPR_PAIR);
        int any = use(pick(classes));
        switch (random.nextInt(16)) {
            case 0 ->
                    builder.li(
                            define(RegClass.GPR),
                            random.nextBoolean() ? random.nextInt(4) : random.nextInt());
            case 1 -> builder.copy(define(code.regClass(any)), any);
            case 2 -> builder.pseudo(Op.UNDEF, define(pick(classes)), Reg.NONE);
            case 3 -> {
                code.addExtra(call(Op.CALL), Reg.A0, Code.DEF);
                builder.copy(define(RegClass.GPR), Reg.A0);
            }
            case 4 ->
                    builder.add(
                            Op.EXTRACT,
                            null,
                            define(RegClass.GPR),
                            pair,
                            Reg.NONE,
                            random.nextInt(2));
            case 5 -> {
                int i = builder.pseudo(Op.COMBINE, define(RegClass.GPR_PAIR), Reg.NONE);
                code.addExtra(i, a, Code.USE);
                code.addExtra(i, b, Code.USE);
            }
            case 6 -> {
                int i =
                        builder.add(
                                Op.INSERT,
                                null,
                                define(RegClass.GPR_PAIR),
                                pair,
                                a,
                                random.nextInt(2));
                code.tie(i, code.firstOperand(i) + 1, code.firstOperand(i));
            }
            case 7 ->
                    builder.ri(
                            Insn.ADDI,
                            define(RegClass.GPR),
                            function.frame.local(
                                    1 + random.nextInt(random.nextBoolean() ? 16 : 9000), 4),
                            0);
            case 8, 9, 10 ->
                    operands(
                            asm(
                                    Op.ASM,
                                    random.nextInt(4) == 0
                                            ? Reg.bit(Reg.A0) | Reg.bit(Reg.S1)
                                            : 0));
            case 11 -> builder.store(Insn.SW, a, b, 0);
            default ->
                    builder.rr(
                            Insn.ADD,
                            define(
                                    random.nextInt(8) == 0
                                            ? RegClass.GPR.compressible()
                                            : RegClass.GPR),
                            a,
                            b);
        }
    }

    /// Gives assembly an input and a result, which may be early or tied, and a second input.
    private void operands(int i) {
        RegClass regClass = pick(classes);
        code.addExtra(i, use(regClass), Code.USE);
        code.addExtra(i, use(pick(classes)), Code.USE);
        int result =
                code.addExtra(
                        i, define(regClass), random.nextBoolean() ? Code.DEF : Code.EARLY_DEF);
        if (random.nextBoolean()) {
            code.tie(i, code.extraOperand(i, 0), result);
        }
    }

    private int call(Op op) {
        int count = random.nextInt(4);
        for (int k = 0; k < count; k++) {
            builder.copy(Reg.A0 + k, use(RegClass.GPR));
        }
        var facts = Convention.call(function.subtarget, random.nextInt(32) == 0, true);
        int i = builder.call(op, SymbolRef.call("g"), Reg.NONE, facts);
        for (int k = 0; k < count; k++) {
            code.addExtra(i, Reg.A0 + k, Code.USE);
        }
        return i;
    }

    private void terminator(Op op) {
        switch (op) {
            case BRANCH ->
                    builder.add(op, Insn.BEQ, Reg.NONE, use(RegClass.GPR), use(RegClass.GPR), 0);
            case JUMP_INDIRECT -> builder.jumpTo(use(RegClass.GPR), null);
            case INVOKE -> code.setWidth(code.addExtra(call(op), Reg.A0, Code.DEF), 2);
            case ASM_GOTO -> operands(asm(op, 0));
            case RETURN -> {
                builder.copy(Reg.A0, use(RegClass.GPR));
                code.addExtra(builder.pseudo(op, Reg.NONE, Reg.NONE), Reg.A0, Code.USE);
            }
            default -> builder.pseudo(op, Reg.NONE, Reg.NONE);
        }
    }
}
