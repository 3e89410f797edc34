package dev.rivet.core.isa;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How an instruction is written, parsed from text such as `amoadd.w{aqrl} rd, rs2, (rs1)`.
public final class Syntax {
    private static final int ROLE_COUNT = Field.Role.values().length;

    private final String prefix;
    private final @Nullable Field infix;
    private final String suffix;
    private final Field[] operands;
    private final List<Field> operandList;
    private final @Nullable Field[] byRole = new Field[ROLE_COUNT];
    private final int parenthesised;

    Syntax(String text) {
        String pattern = mnemonicPattern(text);
        var fields = new ArrayList<Field>();
        int inParentheses = -1;
        int at = pattern.length();
        while (at < text.length()) {
            int start = at;
            while (at < text.length() && text.charAt(at) >= '0') {
                at++;
            }
            if (at > start) {
                inParentheses = text.charAt(start - 1) == '(' ? fields.size() : inParentheses;
                fields.add(Field.named(text.substring(start, at)));
            }
            at++;
        }
        int open = pattern.indexOf('{');
        int close = pattern.indexOf('}');
        prefix = open < 0 ? pattern : pattern.substring(0, open);
        infix = open < 0 ? null : Field.named(pattern.substring(open + 1, close));
        suffix = open < 0 ? "" : pattern.substring(close + 1);
        if (infix != null) {
            fields.add(infix);
        }
        operands = fields.toArray(new Field[0]);
        operandList = List.of(operands);
        parenthesised = inParentheses;
        for (Field field : operands) {
            byRole[field.role().ordinal()] = field;
        }
    }

    static String mnemonicPattern(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? text : text.substring(0, space);
    }

    /// The mnemonic without its variable part.
    public String mnemonic() {
        return infix == null ? prefix : prefix + suffix;
    }

    /// The mnemonic, when the operand inside it has this value.
    public String mnemonic(int infixValue) {
        return infix == null ? prefix : prefix + Keywords.spellInfix(infix, infixValue) + suffix;
    }

    /// The operand that is spelled inside the mnemonic. It is the last of [#operands].
    public @Nullable Field infix() {
        return infix;
    }

    public List<Field> operands() {
        return operandList;
    }

    public int count() {
        return operands.length;
    }

    /// The number of operands that are written after the mnemonic.
    public int writtenCount() {
        return infix == null ? operands.length : operands.length - 1;
    }

    public Field operand(int index) {
        return operands[index];
    }

    public @Nullable Field operand(Field.Role role) {
        return byRole[role.ordinal()];
    }

    /// Whether the operand is a base register, written in parentheses.
    public boolean isBase(int index) {
        return index == parenthesised;
    }

    /// Whether the operand is an offset, which its base register follows with no comma.
    public boolean isOffset(int index) {
        return index + 1 == parenthesised && !operands[index].isRegister();
    }

    /// The value in `bits` of the operand with this role, or 0 if there is none.
    public int extract(Field.Role role, int bits) {
        Field field = byRole[role.ordinal()];
        return field == null ? 0 : field.extract(bits);
    }
}
