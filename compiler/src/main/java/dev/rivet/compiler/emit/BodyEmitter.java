package dev.rivet.compiler.emit;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Sink;
import dev.rivet.compiler.mir.Bits;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.core.isa.Insn;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/// Writes a function's blocks in their order, with the jumps that this order needs.
final class BodyEmitter {
    private final Sink sink;
    private final Labels labels;
    private final MachineFunction function;
    private final Code code;
    private final Encoder encoder;
    private final @Nullable UnwindEmitter unwind;
    private final @Nullable ExceptionTable exceptions;
    private final @Nullable Expr[] targets;
    private final Set<String> usedLabels;

    /// The block that follows the one being written.
    private @Nullable Block next;

    /// Adds to `usedLabels` the temporary symbols that the instructions refer to.
    BodyEmitter(
            Sink sink,
            Labels labels,
            MachineFunction function,
            @Nullable UnwindEmitter unwind,
            @Nullable ExceptionTable exceptions,
            Set<String> usedLabels) {
        this.sink = sink;
        this.labels = labels;
        this.function = function;
        this.unwind = unwind;
        this.exceptions = exceptions;
        this.usedLabels = usedLabels;
        code = function.code;
        encoder = new Encoder(sink, labels, function);
        targets = new Expr[function.blockLimit()];
    }

    /// `lines` hears of each instruction just before it is written.
    void write(@Nullable IntConsumer lines) {
        for (String label : function.strayLabels) {
            sink.label(label);
        }
        List<Block> blocks = function.blocks;
        for (int b = 0; b < blocks.size(); b++) {
            Block block = blocks.get(b);
            next = b + 1 < blocks.size() ? blocks.get(b + 1) : null;
            if (b > 0) {
                open(block, blocks.get(b - 1));
            }
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                if (lines != null) {
                    lines.accept(i);
                }
                write(block, i);
            }
        }
    }

    private void open(Block block, Block previous) {
        Op before = code.op(previous.last());
        boolean onlyFallsIn =
                block.predecessorCount() == 1
                        && block.predecessor(0) == previous
                        && (before == Op.JUMP || before == Op.BRANCH || before == Op.INVOKE)
                        && block.landingPad == null;
        if (!onlyFallsIn || isJumpedToFrom(previous)) {
            sink.label(Labels.of(function, block));
        }
        if (block.addressLabel != null) {
            sink.label(block.addressLabel);
        }
        if (unwind != null) {
            unwind.enterBlock(block.frameState);
        }
    }

    /// Whether `block` names its successor even if that comes next.
    private boolean isJumpedToFrom(Block block) {
        return code.op(block.last()) == Op.BRANCH && block.successor(0) == block.successor(1);
    }

    private void write(Block block, int i) {
        SymbolRef symbol = code.symbol(i);
        if (symbol != null && symbol.name().startsWith(".LC")) {
            usedLabels.add(symbol.name());
        }
        switch (code.op(i)) {
            case INSN -> encoder.instruction(i);
            case COPY -> encoder.copy(i);
            case PREDICATED -> predicated(i);
            case LI -> encoder.loadImmediate(i);
            case SYMBOLIC -> encoder.symbolic(i);
            case TLS_DESCRIPTOR -> encoder.tlsDescriptor(i);
            case CALL -> call(i, null);
            case ASM -> AsmText.write(sink, function, i, labels.number());
            case UNWIND -> {
                if (unwind != null) {
                    unwind.change(code.frameState(i), next == null ? null : next.frameState);
                }
            }
            default -> terminator(block, i);
        }
    }

    private void terminator(Block block, int i) {
        switch (code.op(i)) {
            case JUMP -> jump(block.successor(0), code.rd(i));
            case BRANCH -> branch(block, i);
            case JUMP_TABLE, JUMP_INDIRECT -> encoder.plain(Insn.JALR, Reg.ZERO, 0, code.rs1(i));
            case INVOKE -> {
                call(i, block.successor(1));
                jump(block.successor(0), Reg.NONE);
            }
            case ASM_GOTO -> {
                AsmText.write(sink, function, i, labels.number());
                jump(block.successor(0), Reg.NONE);
            }
            case RETURN -> leave(i);
            case TAIL -> transfer(i, Reg.ZERO, Convention.tailScratch(function, i));
            case UNREACHABLE -> {
                // Even a function that is never entered needs an address of its own.
                if (block == function.entry() && i == block.first()) {
                    encoder.plain(Insn.ADDI, 0, 0, 0);
                }
            }
            default ->
                    throw new IllegalStateException(
                            code.op(i) + " is left in '" + function.name + "'");
        }
    }

    private Expr target(Block block) {
        Expr target = targets[block.id];
        if (target == null) {
            target = Expr.of(Labels.of(function, block));
            targets[block.id] = target;
        }
        return target;
    }

    /// `scratch` is a register for a far jump, or [Reg#NONE].
    private void jump(Block to, int scratch) {
        if (to == next) {
            return;
        } else if (scratch == Reg.NONE) {
            sink.branch(Insn.JAL, Insn.JAL.encode(Reg.ZERO, 0), target(to));
        } else {
            sink.call(Reg.ZERO, scratch, target(to));
        }
    }

    /// If neither arm comes next, the likelier takes the branch and the other the jump.
    private void branch(Block block, int i) {
        boolean inverts =
                block.successor(0) == next
                        || (block.successor(1) != next
                                && block.probability(1) > block.probability(0));
        Insn insn = inverts ? Bits.inverse(code.insn(i)) : code.insn(i);
        boolean swaps = code.rs1(i) == Reg.ZERO && (insn == Insn.BEQ || insn == Insn.BNE);
        int bits =
                insn.encode(swaps ? code.rs2(i) : code.rs1(i), swaps ? Reg.ZERO : code.rs2(i), 0);
        sink.branch(insn, bits, target(block.successor(inverts ? 1 : 0)));
        jump(block.successor(inverts ? 0 : 1), Reg.NONE);
    }

    private void predicated(int i) {
        String end = labels.fresh(".Lskip");
        Insn branch = Mode.branch(code.mode(i));
        sink.branch(branch, branch.encode(code.extra(i, 1), code.extra(i, 2), 0), Expr.of(end));
        encoder.instruction(i);
        sink.label(end);
    }

    private void call(int i, @Nullable Block pad) {
        if (exceptions != null && (pad != null || code.call(i).mayUnwind())) {
            exceptions.beforeCall(pad);
        }
        int link = code.rd(i) == Reg.NONE ? Reg.RA : code.rd(i);
        transfer(i, link, link);
    }

    private void transfer(int i, int link, int scratch) {
        if (code.symbol(i) == null) {
            encoder.plain(Insn.JALR, link, 0, code.rs1(i));
        } else {
            sink.call(link, scratch, encoder.target(i));
        }
    }

    private void leave(int i) {
        if (code.hasInsn(i)) {
            encoder.instruction(i);
            return;
        }
        switch (function.frame.interrupt) {
            case NONE ->
                    encoder.plain(
                            Insn.JALR, Reg.ZERO, 0, code.rs1(i) == Reg.NONE ? Reg.RA : code.rs1(i));
            case SUPERVISOR -> encoder.plain(Insn.SRET);
            case MACHINE -> encoder.plain(Insn.MRET);
        }
    }
}
