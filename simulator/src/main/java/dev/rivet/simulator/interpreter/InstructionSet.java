package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Decoder;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.simulator.floating.FloatInstructions;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.MissingExtensions;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.vector.VectorInstructions;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Decides what the bits at an address mean to a hart: an instruction of some extension, or a trap.
final class InstructionSet {
    private final Hart hart;
    private final Decoder decoder;
    private final FloatInstructions floats;
    private final VectorInstructions vectors;
    private final Set<Long> breakpoints = new HashSet<>();

    InstructionSet(Hart hart, Decoder decoder) {
        this.hart = hart;
        this.decoder = decoder;
        floats = new FloatInstructions(hart);
        vectors = new VectorInstructions(hart);
    }

    Set<Long> breakpoints() {
        return breakpoints;
    }

    Decoded decode(long pc) {
        int word;
        try {
            word = fetch(pc);
        } catch (Trap fault) {
            return trapping(pc, 0, null, fault);
        }
        Instruction written = decoder.decode(word);
        if (!breakpoints.isEmpty() && breakpoints.contains(pc)) {
            return trapping(pc, word, written, new Trap(Cause.DEBUGGER_STOP, pc));
        }
        if (written == null) {
            Insn unavailable = decoder.unavailable(word);
            return unavailable == null
                    ? trapping(pc, word, null, Trap.illegal("its encoding is reserved or unknown"))
                    : trapping(pc, word, Instruction.of(unavailable, word), lacks(unavailable));
        }
        if (isUnimp(written)) {
            return trapping(
                    pc, word, written, Trap.illegal("it marks a place that must never run"));
        }
        Trap disabled = disabledUnit(written.insn());
        return disabled == null
                ? new Decoded(pc, word, written, true)
                : trapping(pc, word, written, disabled);
    }

    /// The meaning of a legal instruction, for when [BaseInteger]'s loop does not run it.
    Semantics bind(Op op) {
        Semantics semantics =
                switch (op.insn.extension()) {
                    case I -> BaseInteger.bind(op);
                    case ZIFENCEI, ZIHINTPAUSE, ZAWRS, ZIMOP -> SystemInstructions::execute;
                    case ZICSR -> CsrInstructions::execute;
                    case M, ZMMUL -> MultiplyDivide::execute;
                    case ZALRSC, ZAAMO, ZABHA, ZACAS -> Atomics.bind(op);
                    case ZBA -> AddressGeneration::execute;
                    case ZBB -> BasicBits::execute;
                    case ZBC -> CarrylessMultiply::execute;
                    case ZBS -> SingleBits::execute;
                    case ZBKB, ZBKX -> BitPermutations::execute;
                    case ZKND, ZKNE, ZKSED -> BlockCiphers::execute;
                    case ZKNH, ZKSH -> Hashes::execute;
                    case ZICOND -> ConditionalZero::execute;
                    case ZICBOM, ZICBOP, ZICBOZ -> CacheBlocks::execute;
                    case P -> PackedArithmetic.bind(op);
                    case ZILSD -> RegisterPairs::execute;
                    case ZCMP -> PushPop::execute;
                    case ZCMT -> TableJumps::execute;
                    case F, D, ZFH, ZFHMIN, ZFA -> floats.bind(op);
                    default -> vectors.bind(op);
                };
        return Objects.requireNonNull(semantics, op.insn.name());
    }

    private int fetch(long pc) {
        Memory memory = hart.memory();
        if ((pc & 1) != 0) {
            throw new Trap(Cause.FETCH_MISALIGNED, pc);
        }
        int low = memory.fetch(pc);
        return Instruction.length(low) == 2
                ? low
                : low | memory.fetch(hart.address(pc + 2)) << Short.SIZE;
    }

    /// Its 32-bit form is a write to the read-only `cycle`, but that would explain nothing.
    private static boolean isUnimp(Instruction written) {
        return written.insn() == Insn.C_UNIMP
                || (written.insn() == Insn.CSRRW
                        && written.bits() == Instruction.of(Insn.C_UNIMP, 0).expand().bits());
    }

    private @Nullable Trap disabledUnit(Insn insn) {
        boolean floatsOn = hart.platform().isFloatEnabled();
        boolean vectorsOn = hart.platform().isVectorEnabled();
        if (!floatsOn && hart.isa().flen() != 0 && needs(insn.extension(), Extension.F)) {
            return Csrs.floatsOff();
        }
        return !vectorsOn && needs(insn.extension(), Extension.ZVE32X) ? Csrs.vectorsOff() : null;
    }

    private static boolean needs(Extension extension, Extension base) {
        boolean found = extension == base;
        for (Extension implied : extension.implied()) {
            found |= needs(implied, base);
        }
        return found;
    }

    private Trap lacks(Insn insn) {
        return MissingExtensions.trap(hart.isa(), "it", insn.requirement().missing(hart.isa()));
    }

    private static Decoded trapping(long pc, int word, @Nullable Instruction written, Trap trap) {
        var op = new Decoded(pc, word, written, false);
        op.semantics =
                (_, _) -> {
                    throw trap;
                };
        return op;
    }
}
