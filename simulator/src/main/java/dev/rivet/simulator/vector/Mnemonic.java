package dev.rivet.simulator.vector;

import dev.rivet.core.isa.Instruction;

/// The parts of a vector mnemonic, which the specification builds regularly: `vwaddu.wx` is the
/// operation `vwaddu`, on a wide `vs2` and an integer register.
///
/// @param stem what precedes the first dot, without the count
/// @param suffix what follows it
/// @param count the fields of a segment, or the registers of a whole-register instruction
record Mnemonic(String stem, String suffix, int count) {
    /// Where the operand in the `vs1` field comes from.
    enum Source {
        VECTOR,
        INTEGER,
        FLOAT,
        IMMEDIATE
    }

    static Mnemonic of(Instruction instruction) {
        String text = instruction.insn().mnemonic();
        int dot = text.indexOf('.');
        return dot < 0
                ? new Mnemonic(text, "", 0)
                : new Mnemonic(text.substring(0, dot), text.substring(dot + 1), instruction.nf());
    }

    Source source() {
        return switch (suffix) {
            case "vx", "wx", "vxm", "v.x", "s.x" -> Source.INTEGER;
            case "vf", "wf", "vfm", "v.f", "s.f" -> Source.FLOAT;
            case "vi", "wi", "vim", "v.i" -> Source.IMMEDIATE;
            default -> Source.VECTOR;
        };
    }

    boolean hasWideVs2() {
        return suffix.startsWith("w");
    }

    /// The stem with `#` for its element width, as `vle#ff` for `vle16ff`.
    String pattern() {
        return width() == 0 ? stem : stem.replace(Integer.toString(width()), "#");
    }

    /// The number in the stem, or 0.
    int width() {
        int width = 0;
        for (int i = 0; i < stem.length(); i++) {
            int digit = Character.digit(stem.charAt(i), 10);
            width = digit < 0 ? width : width * 10 + digit;
        }
        return width;
    }
}
