package dev.rivet.assembler.text;

import dev.rivet.core.isa.Alias;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Shorthand;
import dev.rivet.core.isa.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Finds the rows and aliases that a mnemonic may stand for. It parses only those that are used.
final class Mnemonics {
    private static final int MAX_INFIX = 31;

    /// One way to read an instruction's operands.
    ///
    /// @param infix the value of the operand inside the mnemonic, if it has one
    record Form(Insn insn, Syntax syntax, @Nullable Shorthand alias, int infix) {}

    private final Map<String, List<Form>> found = new HashMap<>();

    List<Form> forms(String mnemonic) {
        return found.computeIfAbsent(mnemonic, Mnemonics::search);
    }

    private static List<Form> search(String mnemonic) {
        var forms = new ArrayList<Form>();
        for (Insn insn : Insn.ALL) {
            if (mayMatch(insn.mnemonicPattern(), mnemonic)) {
                add(forms, mnemonic, insn, insn.syntax(), null);
            }
        }
        for (Alias alias : Alias.ALL) {
            if (mayMatch(alias.mnemonicPattern(), mnemonic)) {
                Shorthand shorthand = alias.parse();
                add(forms, mnemonic, alias.base(), shorthand.syntax(), shorthand);
            }
        }
        return forms;
    }

    private static boolean mayMatch(String pattern, String mnemonic) {
        int open = pattern.indexOf('{');
        return open < 0
                ? pattern.equals(mnemonic)
                : mnemonic.regionMatches(0, pattern, 0, open)
                        && mnemonic.endsWith(pattern.substring(pattern.indexOf('}') + 1));
    }

    private static void add(
            List<Form> forms,
            String mnemonic,
            Insn insn,
            Syntax syntax,
            @Nullable Shorthand alias) {
        Field infix = syntax.infix();
        for (int value = 0; value <= (infix == null ? 0 : MAX_INFIX); value++) {
            if (infix == null || (infix.fits(value) && syntax.mnemonic(value).equals(mnemonic))) {
                forms.add(new Form(insn, syntax, alias, value));
            }
        }
    }
}
