package dev.rivet.assembler.parse;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.isa.Alias;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Shorthand;
import dev.rivet.core.isa.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One way to write an instruction: a row of the table, or an alias of one.
///
/// @param infix the value of the operand that is spelled inside the mnemonic, if there is one
record Form(Syntax syntax, Insn insn, @Nullable Shorthand alias, int infix) {
    /// The forms of a mnemonic, rows first. There are none for an unknown one.
    static Form[] of(String mnemonic) {
        var forms = new ArrayList<Form>();
        for (Spelled entry : Index.PLAIN.getOrDefault(mnemonic, List.of())) {
            forms.add(entry.parse(0));
        }
        for (int i = 0; forms.isEmpty() && i < Index.VARIABLE.size(); i++) {
            Index.VARIABLE.get(i).addIfSpells(mnemonic, forms);
        }
        if (forms.size() == 1 && forms.getFirst().insn == Insn.AMOCAS_D) {
            forms.add(new Spelled("", Insn.AMOCAS_D_RV32, null).parse(forms.getFirst().infix));
        }
        return forms.toArray(new Form[0]);
    }

    /// Every mnemonic without a variable part, for suggestions.
    static Set<String> plainMnemonics() {
        return Index.PLAIN.keySet();
    }

    int encode(int[] values) {
        if (alias != null) {
            return alias.expand(values);
        }
        int bits = insn.encoding().match();
        for (int i = 0; i < syntax.count(); i++) {
            bits |= syntax.operand(i).insert(values[i]);
        }
        return bits;
    }

    /// A row or an alias that has not been parsed yet.
    private record Spelled(String pattern, Insn insn, @Nullable Alias alias) {
        Form parse(int infix) {
            Shorthand parsed = alias == null ? null : alias.parse();
            return new Form(parsed == null ? insn.syntax() : parsed.syntax(), insn, parsed, infix);
        }

        void addIfSpells(String mnemonic, List<Form> forms) {
            if (!mnemonic.regionMatches(0, pattern, 0, pattern.indexOf('{'))
                    || !mnemonic.endsWith(pattern.substring(pattern.indexOf('}') + 1))) {
                return;
            }
            Syntax syntax = parse(0).syntax;
            Field infix = requireNonNull(syntax.infix());
            for (int value = infix.min(); value <= infix.max(); value++) {
                if (infix.fits(value) && syntax.mnemonic(value).equals(mnemonic)) {
                    forms.add(parse(value));
                }
            }
        }
    }

    private static final class Index {
        static final Map<String, List<Spelled>> PLAIN = new HashMap<>(2048);
        static final List<Spelled> VARIABLE = new ArrayList<>();

        static {
            for (Insn insn : Insn.ALL) {
                add(new Spelled(insn.mnemonicPattern(), insn, null));
            }
            for (Alias alias : Alias.ALL) {
                add(new Spelled(alias.mnemonicPattern(), alias.base(), alias));
            }
        }

        private static void add(Spelled entry) {
            if (entry.pattern.indexOf('{') >= 0) {
                VARIABLE.add(entry);
            } else {
                PLAIN.computeIfAbsent(entry.pattern, _ -> new ArrayList<>(2)).add(entry);
            }
        }
    }
}
