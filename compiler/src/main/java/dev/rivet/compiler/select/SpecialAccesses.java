package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.ASM;
import static dev.rivet.core.isa.Insn.AMOADD_B;
import static dev.rivet.core.isa.Insn.AMOADD_D;
import static dev.rivet.core.isa.Insn.AMOADD_H;
import static dev.rivet.core.isa.Insn.AMOADD_W;
import static dev.rivet.core.isa.Insn.AMOAND_B;
import static dev.rivet.core.isa.Insn.AMOAND_D;
import static dev.rivet.core.isa.Insn.AMOAND_H;
import static dev.rivet.core.isa.Insn.AMOAND_W;
import static dev.rivet.core.isa.Insn.AMOCAS_B;
import static dev.rivet.core.isa.Insn.AMOCAS_D;
import static dev.rivet.core.isa.Insn.AMOCAS_H;
import static dev.rivet.core.isa.Insn.AMOCAS_W;
import static dev.rivet.core.isa.Insn.AMOMAXU_B;
import static dev.rivet.core.isa.Insn.AMOMAXU_D;
import static dev.rivet.core.isa.Insn.AMOMAXU_H;
import static dev.rivet.core.isa.Insn.AMOMAXU_W;
import static dev.rivet.core.isa.Insn.AMOMAX_B;
import static dev.rivet.core.isa.Insn.AMOMAX_D;
import static dev.rivet.core.isa.Insn.AMOMAX_H;
import static dev.rivet.core.isa.Insn.AMOMAX_W;
import static dev.rivet.core.isa.Insn.AMOMINU_B;
import static dev.rivet.core.isa.Insn.AMOMINU_D;
import static dev.rivet.core.isa.Insn.AMOMINU_H;
import static dev.rivet.core.isa.Insn.AMOMINU_W;
import static dev.rivet.core.isa.Insn.AMOMIN_B;
import static dev.rivet.core.isa.Insn.AMOMIN_D;
import static dev.rivet.core.isa.Insn.AMOMIN_H;
import static dev.rivet.core.isa.Insn.AMOMIN_W;
import static dev.rivet.core.isa.Insn.AMOOR_B;
import static dev.rivet.core.isa.Insn.AMOOR_D;
import static dev.rivet.core.isa.Insn.AMOOR_H;
import static dev.rivet.core.isa.Insn.AMOOR_W;
import static dev.rivet.core.isa.Insn.AMOSWAP_B;
import static dev.rivet.core.isa.Insn.AMOSWAP_D;
import static dev.rivet.core.isa.Insn.AMOSWAP_H;
import static dev.rivet.core.isa.Insn.AMOSWAP_W;
import static dev.rivet.core.isa.Insn.AMOXOR_B;
import static dev.rivet.core.isa.Insn.AMOXOR_D;
import static dev.rivet.core.isa.Insn.AMOXOR_H;
import static dev.rivet.core.isa.Insn.AMOXOR_W;
import static dev.rivet.core.isa.Insn.FENCE;
import static dev.rivet.core.isa.Insn.FENCE_TSO;
import static dev.rivet.core.isa.Insn.PREFETCH_I;
import static dev.rivet.core.isa.Insn.PREFETCH_R;
import static dev.rivet.core.isa.Insn.PREFETCH_W;
import static dev.rivet.core.isa.Insn.SUB;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.InlineAsm;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.diag.Location;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.AtomicOp;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Type;
import java.util.List;

/// Atomics, fences, prefetches and non-temporal accesses. Orderings follow the psABI's "RISC-V
/// Atomics ABI", in the variant with a fence after a sequentially consistent store.
///
/// A sequence that nothing may come between, such as an LR/SC loop, is one piece of assembly.
final class SpecialAccesses {
    // A fence's sets, and the ordering bits of an AMO.
    private static final int WRITES = 1;
    private static final int READS = 2;
    private static final int BOTH = READS | WRITES;
    private static final int RELEASE = 1;
    private static final int ACQUIRE = 2;

    /// Zihintntl's hints, by the number of clang's `riscv-nontemporal-domain`.
    private static final List<String> HINTS = List.of("all", "all", "p1", "pall", "s1", "all");

    private final Selection selection;
    private final Body body;
    private final Code code;
    private final Builder builder;

    /// Under Ztso, every load acquires and every store releases.
    private final boolean totalStoreOrder;

    SpecialAccesses(Selection selection) {
        this.selection = selection;
        this.body = selection.body;
        this.code = selection.code;
        this.builder = selection.builder;
        this.totalStoreOrder = selection.subtarget.has(Extension.ZTSO);
    }

    /// Whether a load or a store needs more than its one instruction.
    static boolean isSpecial(Selection selection, int access) {
        return selection.body.ordering(access).compareTo(Ordering.MONOTONIC) > 0
                || isHinted(selection, access);
    }

    private static boolean isHinted(Selection selection, int access) {
        return selection.subtarget.has(Extension.ZIHINTNTL)
                && selection.body.metadata(access).get("nontemporal") != null;
    }

    void select(int value) {
        switch (body.op(value)) {
            case FENCE -> selectFence(value);
            case ATOMICRMW -> selectAmo(value);
            case CMPXCHG -> selectCompareExchange(value);
            case PREFETCH -> selectPrefetch(value);
            default -> selectAccess(value);
        }
    }

    private void selectFence(int fence) {
        Ordering ordering = body.ordering(fence);
        if (body.has(fence, Flags.SINGLE_THREAD)
                || (totalStoreOrder && ordering != Ordering.SEQ_CST)) {
            sequence(""); // only the compiler must keep the order
            return;
        }
        switch (ordering) {
            case ACQUIRE -> fence(READS, BOTH);
            case RELEASE -> fence(BOTH, WRITES);
            case ACQ_REL -> builder.insn(FENCE_TSO, Reg.NONE, Reg.NONE, Reg.NONE, 0);
            default -> fence(BOTH, BOTH);
        }
    }

    private void fence(int before, int after) {
        code.setMode(
                builder.insn(FENCE, Reg.NONE, Reg.NONE, Reg.NONE, after), Mode.control(before));
    }

    private void selectAccess(int access) {
        boolean loads = body.op(access) == Op.LOAD;
        Ordering ordering = body.ordering(access);
        Insn insn = RuleEmitter.accessInsn(selection, access);
        int data = loads ? selection.result(access) : selection.use(body.operand(access, 0));
        int address = selection.use(body.addressOperand(access));
        if (loads ? ordering == Ordering.SEQ_CST : ordering.releases() && !totalStoreOrder) {
            fence(BOTH, loads ? BOTH : WRITES);
        }
        if (isHinted(selection, access)) {
            int both = sequence(hint(access) + insn.mnemonic() + " ${0}, 0(${1})");
            code.addExtra(both, data, loads ? Code.DEF : Code.USE);
            code.addExtra(both, address, Code.USE);
        } else {
            int plain =
                    loads
                            ? builder.ri(insn, data, address, 0)
                            : builder.store(insn, data, address, 0);
            code.setMemory(plain, MemoryAccess.ORDERED);
            code.setEffects(plain, code.effects(plain) | Effects.STORES); // a barrier to loads too
        }
        if (loads ? ordering.acquires() && !totalStoreOrder : ordering == Ordering.SEQ_CST) {
            fence(loads ? READS : BOTH, BOTH);
        }
    }

    private String hint(int access) {
        Metadata.Node domain = body.metadata(access).get("riscv-nontemporal-domain");
        int level = 0;
        if (domain != null
                && !domain.operands().isEmpty()
                && domain.operands().getFirst() instanceof Metadata.Value value
                && value.constant() instanceof Constant.Int number) {
            level = Math.clamp(number.value().longValue(), 0, HINTS.size() - 1);
        }
        return "ntl." + HINTS.get(level) + "\n";
    }

    private void selectAmo(int amo) {
        int address = selection.use(body.operand(amo, 0));
        int operand = selection.use(body.operand(amo, 1));
        if (body.atomicOp(amo) == AtomicOp.SUB) {
            operand = code.rd(builder.rr(SUB, selection.newInteger(), Reg.ZERO, operand));
        }
        Insn insn =
                switch (body.atomicOp(amo)) {
                    case XCHG -> sized(amo, AMOSWAP_B, AMOSWAP_H, AMOSWAP_W, AMOSWAP_D);
                    case ADD, SUB -> sized(amo, AMOADD_B, AMOADD_H, AMOADD_W, AMOADD_D);
                    case AND -> sized(amo, AMOAND_B, AMOAND_H, AMOAND_W, AMOAND_D);
                    case OR -> sized(amo, AMOOR_B, AMOOR_H, AMOOR_W, AMOOR_D);
                    case XOR -> sized(amo, AMOXOR_B, AMOXOR_H, AMOXOR_W, AMOXOR_D);
                    case MAX -> sized(amo, AMOMAX_B, AMOMAX_H, AMOMAX_W, AMOMAX_D);
                    case MIN -> sized(amo, AMOMIN_B, AMOMIN_H, AMOMIN_W, AMOMIN_D);
                    case UMAX -> sized(amo, AMOMAXU_B, AMOMAXU_H, AMOMAXU_W, AMOMAXU_D);
                    case UMIN -> sized(amo, AMOMINU_B, AMOMINU_H, AMOMINU_W, AMOMINU_D);
                    default -> throw selection.unsupported(amo, "this atomicrmw");
                };
        int instruction =
                builder.rr(
                        insn,
                        body.isUsed(amo) ? selection.result(amo) : Reg.ZERO,
                        address,
                        operand);
        code.setMode(instruction, Mode.of(orderingBits(body.ordering(amo))));
    }

    private Insn sized(int access, Insn bytes, Insn halves, Insn words, Insn doubles) {
        int bits = body.accessType(access).bits();
        return bits == Byte.SIZE
                ? bytes
                : bits == Short.SIZE ? halves : bits == Integer.SIZE ? words : doubles;
    }

    private int orderingBits(Ordering ordering) {
        return totalStoreOrder
                ? 0
                : (ordering.acquires() ? ACQUIRE : 0) | (ordering.releases() ? RELEASE : 0);
    }

    private void selectCompareExchange(int exchange) {
        int address = selection.use(body.operand(exchange, 0));
        int expected = selection.useVirtual(body.operand(exchange, 1));
        int replacement = selection.use(body.operand(exchange, 2));
        Ordering failure = body.failureOrdering(exchange);
        int bits = orderingBits(body.ordering(exchange)) | (orderingBits(failure) & ACQUIRE);
        if (selection.subtarget.has(Extension.ZACAS)) {
            // A failed amocas does not store, so its release bit would order nothing.
            if (failure == Ordering.SEQ_CST) {
                fence(BOTH, BOTH);
            }
            Insn insn = sized(exchange, AMOCAS_B, AMOCAS_H, AMOCAS_W, AMOCAS_D);
            int swap = builder.rr(insn, selection.result(exchange), address, replacement);
            int tied = code.addExtra(swap, expected, Code.USE);
            code.tie(swap, tied, code.firstOperand(swap));
            code.setMode(swap, Mode.of(bits));
            return;
        }
        boolean sequential =
                failure == Ordering.SEQ_CST || body.ordering(exchange) == Ordering.SEQ_CST;
        String size = body.accessType(exchange) == Type.I64 ? ".d" : ".w";
        String load = "lr" + size + (sequential ? ".aqrl" : (bits & ACQUIRE) != 0 ? ".aq" : "");
        String store = "sc" + size + (sequential || (bits & RELEASE) != 0 ? ".rl" : "");
        int loop =
                sequence(
                        (".Lretry${:uid}:\n" + load + " ${0}, (${2})\n")
                                + "bne ${0}, ${3}, .Ldone${:uid}\n"
                                + (store + " ${1}, ${4}, (${2})\n")
                                + "bnez ${1}, .Lretry${:uid}\n"
                                + ".Ldone${:uid}:");
        code.addExtra(loop, selection.result(exchange), Code.EARLY_DEF);
        code.addExtra(loop, selection.newInteger(), Code.EARLY_DEF);
        code.addExtra(loop, address, Code.USE);
        code.addExtra(loop, expected, Code.USE);
        code.addExtra(loop, replacement, Code.USE);
    }

    /// The operands are the address, whether it is for a write, its locality, and whether it is
    /// data.
    private void selectPrefetch(int prefetch) {
        boolean writes = body.isInt(body.operand(prefetch, 1), 1);
        boolean data = body.isInt(body.operand(prefetch, 3), 1);
        Insn insn = !data ? PREFETCH_I : writes ? PREFETCH_W : PREFETCH_R;
        builder.ri(insn, Reg.NONE, selection.use(body.operand(prefetch, 0)), 0);
    }

    /// One piece of assembly, to which the caller adds operands. No mistake in the input can make
    /// it fail to assemble, so it needs no line.
    int sequence(String template) {
        Location file = Location.of(selection.module.module().source().name());
        return builder.asm(ASM, new InlineAsm(template, 0, 0, file));
    }
}
