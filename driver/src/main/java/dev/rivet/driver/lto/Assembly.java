package dev.rivet.driver.lto;

import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;

/// What a module's assembly may depend on, which the IR does not show.
final class Assembly {
    private Assembly() {}

    /// Whether it may have `.incbin` or `.include`, whose files are not part of any key.
    static boolean includesFiles(IrModule module) {
        Set<String> texts = inlineTexts(module);
        texts.add(module.header().assembly());
        for (String text : texts) {
            if (text.toLowerCase(Locale.ROOT).contains(".inc")) {
                return true;
            }
        }
        return false;
    }

    /// Each word of its inline assembly that could be a symbol.
    static Set<String> inlineWords(IrModule module) {
        var words = new LinkedHashSet<String>();
        for (String text : inlineTexts(module)) {
            for (int start = 0, end; start < text.length(); start = end + 1) {
                end = start;
                while (end < text.length() && isInSymbol(text.charAt(end))) {
                    end++;
                }
                words.add(text.substring(start, end));
            }
        }
        words.remove("");
        return words;
    }

    private static boolean isInSymbol(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '.';
    }

    private static Set<String> inlineTexts(IrModule module) {
        var texts = new LinkedHashSet<String>();
        for (Function function : module.functions()) {
            Body body = function.isDeclaration() ? null : function.body();
            for (int value = 0; body != null && value < body.valueCount(); value++) {
                if (body.op(value) == Op.ASM) {
                    texts.add(body.inlineAsm(value).text());
                }
            }
        }
        return texts;
    }
}
