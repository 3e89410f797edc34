package dev.rivet.core.isa;

import static dev.rivet.core.isa.Insn.*;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finds the 16-bit form of an instruction, by running the table's expansions backwards. It keeps
/// scratch state, so each thread needs its own.
public final class Compressor {
    /// What [#compress] gives when there is no 16-bit form.
    public static final int NONE = -1;

    private record Equivalent(Insn compressed, Insn base, String arguments) {}

    private record Form(Insn compressed, Shorthand shorthand) {}

    /// Instructions that do what a compressed row does without being its expansion.
    private static final List<Equivalent> EQUIVALENTS =
            List.of(
                    new Equivalent(C_MV, ADDI, "rd, nzs2, 0"),
                    new Equivalent(C_MV, ADD, "rd, nzs2, zero"),
                    new Equivalent(C_LI, ADDIW, "rd, zero, imm6"),
                    new Equivalent(C_ADD, ADD, "racc, nzs2, racc"),
                    new Equivalent(C_ADDW, ADDW, "cacc, cs2, cacc"),
                    new Equivalent(C_AND, AND, "cacc, cs2, cacc"),
                    new Equivalent(C_OR, OR, "cacc, cs2, cacc"),
                    new Equivalent(C_XOR, XOR, "cacc, cs2, cacc"),
                    new Equivalent(C_MUL, MUL, "cacc, cs2, cacc"),
                    new Equivalent(C_BEQZ, BEQ, "zero, cs1, cbranch"),
                    new Equivalent(C_BNEZ, BNE, "zero, cs1, cbranch"));

    private static final List<Insn> COMPRESSED = ALL.subList(C_UNIMP.ordinal(), C_MOP.ordinal());
    private static final int MAX_OPERANDS = 3;
    private static final int LOG_CACHE_SIZE = 11;
    private static final int HASH_FACTOR = 0x9e3779b9;

    private final Isa isa;
    private final Form[] @Nullable [] formsByBase = new Form[ALL.size()][];
    private final int[] values = new int[MAX_OPERANDS];

    // The latest answers: code repeats few instructions often.
    private final int[] cachedBits = new int[1 << LOG_CACHE_SIZE];
    private final int[] cachedResults = new int[1 << LOG_CACHE_SIZE];

    public Compressor(Isa isa) {
        this.isa = isa;
    }

    /// The 16 bits that do what `bits`, an encoding of `insn`, does; or [#NONE].
    public int compress(Insn insn, int bits) {
        int slot = (bits * HASH_FACTOR) >>> (Integer.SIZE - LOG_CACHE_SIZE);
        if (cachedBits[slot] != bits || bits == 0) {
            cachedBits[slot] = bits;
            cachedResults[slot] = search(insn, bits);
        }
        return cachedResults[slot];
    }

    private int search(Insn insn, int bits) {
        for (Form form : forms(insn)) {
            if (form.shorthand.match(bits, values)) {
                int compressed = encode(form.compressed);
                if (compressed != NONE) {
                    return compressed;
                }
            }
        }
        return NONE;
    }

    /// The bytes that the instruction takes once it is compressed where possible: 2 or 4.
    public int length(Insn insn, int bits) {
        return compress(insn, bits) == NONE ? insn.length() : 2;
    }

    private int encode(Insn compressed) {
        Syntax syntax = compressed.syntax();
        int bits = compressed.encoding().match();
        for (int i = 0; i < syntax.count(); i++) {
            Field field = syntax.operand(i);
            if (values[i] == 0 && isHintWhenZero(field)) {
                return NONE;
            }
            bits |= field.insert(values[i]);
        }
        return bits;
    }

    /// Hints may come to mean something else, so no instruction is turned into one.
    private static boolean isHintWhenZero(Field field) {
        return field == Field.STEP6
                || field == Field.CSHAMT
                || (field.isWritten() && field.kind() == Field.Kind.X);
    }

    private Form[] forms(Insn base) {
        Form[] forms = formsByBase[base.ordinal()];
        if (forms == null) {
            forms = findForms(base).toArray(new Form[0]);
            formsByBase[base.ordinal()] = forms;
        }
        return forms;
    }

    private List<Form> findForms(Insn base) {
        var forms = new ArrayList<Form>();
        for (Insn row : COMPRESSED) {
            Shorthand expansion = row.base() == base ? row.expansion() : null;
            if (expansion != null && row.isAvailable(isa)) {
                forms.add(new Form(row, expansion));
            }
        }
        for (Equivalent other : EQUIVALENTS) {
            Insn row = other.compressed;
            if (other.base == base && row.isAvailable(isa)) {
                forms.add(new Form(row, new Shorthand(row.syntax(), base, other.arguments)));
            }
        }
        return forms;
    }
}
