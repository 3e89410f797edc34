package dev.rivet.compiler.mir;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import org.jspecify.annotations.Nullable;

/// How much code an instruction becomes.
public final class Sizes {
    /// No instruction or statement takes more bytes: a 64-bit `li` takes eight instructions.
    public static final int LONGEST = 32;

    /// The size of what cannot be measured: more than `jal` can jump over.
    private static final long UNKNOWN = 1 << 20;

    private static final int TLS_DESCRIPTOR_LENGTH = 4;

    private Sizes() {}

    /// The instruction that moves an even-odd pair of integer registers at once, if there is one.
    public static @Nullable Insn pairMove(Subtarget subtarget) {
        if (!subtarget.is64() && subtarget.has(Extension.ZDINX)) {
            return Insn.FSGNJ_D;
        }
        return subtarget.has(Insn.ADDD) ? Insn.ADDD : null;
    }

    /// The number of machine instructions in `i`, after linking. A jump counts whether or not it
    /// falls through, and assembly text counts as one.
    public static int length(MachineFunction function, int i) {
        Code code = function.code;
        return switch (code.op(i)) {
            case UNDEF, UNWIND, UNREACHABLE, PHI -> 0;
            case LI -> ConstantSequence.of(code.imm(i), function.subtarget.isa()).size();
            case SYMBOLIC, PREDICATED -> 2;
            case TLS_DESCRIPTOR -> TLS_DESCRIPTOR_LENGTH;
            case COPY -> code.width(code.firstOperand(i));
            default -> 1;
        };
    }

    /// An upper bound on the bytes of the function's code.
    public static long mostBytes(MachineFunction function) {
        long bytes = 0;
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = function.code.next(i)) {
                bytes += mostBytes(function.code, i);
            }
        }
        return bytes;
    }

    /// An upper bound on the bytes of `i`.
    public static long mostBytes(Code code, int i) {
        return switch (code.op(i)) {
            case UNWIND -> 0;
            case INSN -> Integer.BYTES;
            case CALL -> 2 * Integer.BYTES;
            case COPY -> (long) Integer.BYTES * code.width(code.firstOperand(i));
            case ASM, ASM_GOTO -> textBytes(code.asm(i).template());
            default -> LONGEST;
        };
    }

    /// An upper bound. A directive whose size cannot be read off counts as too large for `jal`.
    private static long textBytes(String text) {
        long bytes = 0;
        for (String statement : text.replace(';', '\n').split("\n", -1)) {
            String[] words =
                    statement.substring(statement.indexOf(':') + 1).strip().split("[ \t,]+", -1);
            bytes +=
                    switch (words[0]) {
                        case ".space", ".skip", ".zero", ".balign" -> operand(words);
                        case ".align", ".p2align" -> 1L << Math.min(operand(words), Integer.SIZE);
                        case ".fill", ".rept", ".irp", ".irpc", ".incbin", ".include", ".org" ->
                                UNKNOWN;
                        default -> Math.max(LONGEST, (long) Long.BYTES * statement.length());
                    };
        }
        return bytes;
    }

    private static long operand(String[] words) {
        try {
            return words.length == 2 ? Math.clamp(Long.decode(words[1]), 0, UNKNOWN) : UNKNOWN;
        } catch (NumberFormatException notLiteral) {
            return UNKNOWN;
        }
    }
}
