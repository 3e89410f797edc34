package dev.rivet.assembler.parse;

import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Keywords;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.isa.Vtype;
import java.util.List;
import java.util.Locale;

/// Reads the operands that are keywords: rounding modes, fence sets, vector types and the like.
final class NamedOperands {
    private static final int NONE = -1;

    private final Scanner in;

    NamedOperands(Scanner in) {
        this.in = in;
    }

    /// The operand's value, or a negative number if the text is not one of its keywords.
    int read(Field field) {
        return switch (field.kind()) {
            case ROUNDING -> indexIn(Keywords.ROUNDING);
            case MASK -> in.accept("v0.t") ? Field.MASKED : NONE;
            case CSR -> CsrNames.number(name());
            case FENCE -> fenceSet();
            case VTYPE -> vtype();
            case FLI -> floatConstant();
            case LIST -> registerList();
            default -> NONE;
        };
    }

    private String name() {
        Word word = in.word();
        return word == null ? "?" : word.lowerCase();
    }

    private int indexIn(List<String> names) {
        return names.indexOf(name());
    }

    private int fenceSet() {
        if (in.accept('0')) {
            return 0;
        }
        String letters = name();
        int set = 0;
        int used = 0;
        for (int i = 0; i < Keywords.FENCE_LETTERS.length(); i++) {
            if (used < letters.length()
                    && letters.charAt(used) == Keywords.FENCE_LETTERS.charAt(i)) {
                set |= 8 >> i;
                used++;
            }
        }
        return used == letters.length() ? set : NONE;
    }

    /// `e32, m2, ta, ma`. As in GNU as, any part may be left out.
    private int vtype() {
        int start = in.at;
        int sew = vtypePart(Vtype.SEW_NAMES, start);
        int lmul = vtypePart(Vtype.LMUL_NAMES, start);
        int tail = vtypePart(List.of("tu", "ta"), start);
        int mask = vtypePart(List.of("mu", "ma"), start);
        return in.at == start ? NONE : Vtype.of(8 << sew, lmul, tail == 1, mask == 1);
    }

    private int vtypePart(List<String> names, int start) {
        int before = in.at;
        int index = before == start || in.accept(',') ? indexIn(names) : NONE;
        if (index < 0) {
            in.at = before;
        }
        return Math.max(index, 0);
    }

    private int floatConstant() {
        String text = in.rest().toLowerCase(Locale.ROOT);
        int index = Keywords.FLI.indexOf(text);
        if (index >= 0) {
            return index;
        }
        double value = Floats.parse(text);
        for (int i = 0; i < Keywords.FLI.size(); i++) {
            if (Keywords.fliValue(i, Double.NaN) == value) {
                return i;
            }
        }
        return NONE;
    }

    /// `{ra, s0-s3}`, or by number, `{x1, x8-x9, x18-x19}`.
    private int registerList() {
        if (!in.accept('{') || in.register(RegisterClass.X) != Registers.RA) {
            return NONE;
        }
        int size = 1;
        while (in.accept(',')) {
            int first = in.register(RegisterClass.X);
            int last = in.accept('-') ? in.register(RegisterClass.X) : first;
            if (first != RegisterList.register(size) || last > Registers.S11) {
                return NONE;
            }
            do {
                size++;
            } while (RegisterList.register(size - 1) < last);
            if (RegisterList.register(size - 1) != last) {
                return NONE;
            }
        }
        int rlist = RegisterList.holding(size - 1);
        return in.accept('}') && RegisterList.size(rlist) == size ? rlist : NONE;
    }
}
