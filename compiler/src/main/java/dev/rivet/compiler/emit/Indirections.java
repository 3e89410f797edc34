package dev.rivet.compiler.emit;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.SymbolMark;
import java.util.LinkedHashSet;
import java.util.Set;

/// The words through which exception tables, which are read-only, reach symbols that may lie in
/// another shared object.
final class Indirections {
    private static final String PERSONALITY_PREFIX = "DW.ref.";
    private static final String TYPE_PREFIX = ".LDW.stub.";

    private final Set<String> personalities = new LinkedHashSet<>();
    private final Set<String> types = new LinkedHashSet<>();

    String personality(String symbol) {
        personalities.add(symbol);
        return PERSONALITY_PREFIX + symbol;
    }

    String typeInfo(String symbol) {
        types.add(symbol);
        return TYPE_PREFIX + symbol;
    }

    void write(Sink sink, int pointerBytes) {
        for (String symbol : personalities) {
            // All objects share one, by the name that GCC and LLVM give it.
            String name = PERSONALITY_PREFIX + symbol;
            sink.section(Sections.data(".data." + name).inGroup(name));
            sink.mark(name, SymbolMark.HIDDEN);
            sink.mark(name, SymbolMark.WEAK);
            sink.mark(name, SymbolMark.OBJECT);
            sink.size(name, Expr.of(pointerBytes));
            word(sink, name, symbol, pointerBytes);
        }
        for (String symbol : types) {
            sink.section(Sections.data(".data"));
            word(sink, TYPE_PREFIX + symbol, symbol, pointerBytes);
        }
    }

    private static void word(Sink sink, String label, String symbol, int pointerBytes) {
        sink.align(pointerBytes);
        sink.label(label);
        sink.data(pointerBytes, Expr.of(symbol));
    }
}
