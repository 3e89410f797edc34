package dev.rivet.core.isa;

import java.util.Locale;

/// A short form of a 32-bit instruction that fixes or ties some of its operands: a compressed
/// instruction, or an alias such as `mv`. It converts in both directions.
public final class Shorthand {
    private static final int FIXED = -1;

    private final Syntax syntax;
    private final Insn base;

    /// For each operand of the base, the short form's operand that gives it, or [#FIXED].
    private final int[] sources;

    private final int fixedBits;
    private final int fixedMask;
    private final boolean reversible;

    /// @param arguments the base's operands, each an operand of `syntax` or a constant
    Shorthand(Syntax syntax, Insn base, String arguments) {
        this.syntax = syntax;
        this.base = base;
        this.sources = new int[base.syntax().count()];
        String[] words = arguments.split(",", -1);
        int bits = base.encoding().match();
        int mask = 0;
        int used = 0;
        for (int i = 0; i < sources.length; i++) {
            Field field = base.syntax().operand(i);
            String word = words[i].strip();
            sources[i] = indexOf(word);
            if (sources[i] == FIXED) {
                bits |= field.insert(constant(field, word));
                mask |= field.mask();
            } else {
                used |= 1 << sources[i];
            }
        }
        this.fixedBits = bits;
        this.fixedMask = mask;
        this.reversible = Integer.bitCount(used) == syntax.count();
    }

    private int indexOf(String word) {
        String name = word.toUpperCase(Locale.ROOT);
        for (int i = 0; i < syntax.count(); i++) {
            if (syntax.operand(i).name().equals(name)) {
                return i;
            }
        }
        return FIXED;
    }

    private static int constant(Field field, String word) {
        if (word.charAt(0) <= '9') {
            return Integer.parseInt(word);
        }
        return field == Field.CSR ? CsrNames.number(word) : RegisterClass.X.number(word);
    }

    public Syntax syntax() {
        return syntax;
    }

    public Insn base() {
        return base;
    }

    /// The bits of the base instruction, given the short form's operands.
    public int expand(int[] values) {
        int bits = fixedBits;
        for (int i = 0; i < sources.length; i++) {
            if (sources[i] != FIXED) {
                bits |= base.syntax().operand(i).insert(values[sources[i]]);
            }
        }
        return bits;
    }

    /// The bits of the base instruction, given those of the compressed one.
    int expand(int compressedBits) {
        int[] values = new int[syntax.count()];
        for (int i = 0; i < values.length; i++) {
            values[i] = syntax.operand(i).extract(compressedBits);
        }
        return expand(values);
    }

    /// Whether the base instruction in `bits` has this short form. If so, its operands are left in
    /// `values`.
    boolean match(int bits, int[] values) {
        if (!reversible || ((bits ^ fixedBits) & fixedMask) != 0) {
            return false;
        }
        Syntax baseSyntax = base.syntax();
        int seen = 0;
        for (int i = 0; i < sources.length; i++) {
            int source = sources[i];
            if (source == FIXED) {
                continue;
            }
            int value = baseSyntax.operand(i).extract(bits);
            boolean tied = (seen >> source & 1) != 0;
            if (tied ? values[source] != value : !syntax.operand(source).fits(value)) {
                return false;
            }
            values[source] = value;
            seen |= 1 << source;
        }
        return true;
    }
}
