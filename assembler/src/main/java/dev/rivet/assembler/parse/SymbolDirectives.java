package dev.rivet.assembler.parse;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.assembler.object.ObjectSink;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/// Labels, assignments, and the directives that describe symbols.
final class SymbolDirectives implements Directives {
    /// A common block that names no alignment gets its size's, up to this.
    private static final int NATURAL_ALIGNMENT = 16;

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final List<Word> weaklyReferenced = new ArrayList<>();

    SymbolDirectives(Scanner in, Expressions expressions, ObjectSink sink) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
    }

    @Override
    public boolean run(String name) {
        switch (name) {
            case ".globl", ".global" -> mark(SymbolMark.GLOBAL);
            case ".weak" -> mark(SymbolMark.WEAK);
            case ".local" -> mark(SymbolMark.LOCAL);
            case ".hidden" -> mark(SymbolMark.HIDDEN);
            case ".protected" -> mark(SymbolMark.PROTECTED);
            case ".internal" -> mark(SymbolMark.INTERNAL);
            case ".variant_cc" -> mark(SymbolMark.VARIANT_CC);
            case ".extern" -> in.skipRest(); // Every undefined symbol is external anyway.
            case ".type" -> type();
            case ".size" -> sink.size(symbolThenComma().text, expressions.parse());
            case ".set", ".equ" -> assign(symbolThenComma());
            case ".equiv" -> sink.assign(symbolThenComma().text, expressions.parse());
            case ".eqv" -> assignFormula(symbolThenComma());
            case ".comm", ".common", ".lcomm" -> common(name.equals(".lcomm"));
            case ".weakref" -> weakReference();
            case ".symver" -> version();
            case ".addrsig" -> sink.listSignificantAddresses();
            case ".addrsig_sym" -> sink.significantAddress(in.symbol().text);
            case ".cg_profile" -> in.skipRest(); // Only a hint for ordering sections.
            default -> {
                return false;
            }
        }
        return true;
    }

    void label(Word word) {
        sink.label(word.text);
    }

    /// `--defsym`.
    void define(String name, long value) {
        assign(in.words.of(name), Expr.of(value));
    }

    /// Reads the value of `word = value`.
    void assign(Word word) {
        if (word.text.equals(".")) {
            sink.contents().advanceTo(expressions.parse(), 1, 0);
        } else {
            assign(word, expressions.parse());
        }
    }

    /// Later uses take the value itself, so each keeps the one it saw when the name is set again.
    private void assign(Word word, Expr value) {
        OptionalLong known = sink.constant(value);
        Expr current = known.isPresent() ? Expr.of(known.getAsLong()) : value;
        if (word.assigned) {
            sink.reassign(word.text, current);
            word.reassigned = true;
        } else {
            sink.assign(word.text, current);
        }
        word.assigned = true;
        in.words.hidesRegister |= word.isRegister();
        word.formula = null;
        word.value =
                word.exported && known.isEmpty() && !word.reassigned ? Expr.of(word.text) : current;
    }

    /// Reads the value of `word == value`, which each later use works out afresh.
    void assignFormula(Word word) {
        int start = in.position();
        sink.assign(word.text, expressions.parse());
        word.formula = new Word.Formula(in.input, start, in.at);
    }

    /// A symbol that is reached only through `.weakref` is weak.
    void finish() {
        for (Word target : weaklyReferenced) {
            if (!target.used && !target.exported && !sink.isDefined(target.text)) {
                sink.mark(target.text, SymbolMark.WEAK);
            }
        }
    }

    private Word symbolThenComma() {
        Word word = in.symbol();
        in.expect(',');
        return word;
    }

    private void mark(SymbolMark mark) {
        do {
            Word word = in.symbol();
            sink.mark(word.text, mark);
            if (mark == SymbolMark.GLOBAL || mark == SymbolMark.WEAK) {
                keepByName(word);
            }
        } while (in.accept(','));
    }

    private static void keepByName(Word word) {
        word.exported = true;
        word.value =
                word.value instanceof Expr.Number || word.reassigned
                        ? word.value
                        : Expr.of(word.text);
    }

    private void type() {
        Word word = in.symbol();
        in.accept(',');
        int start = in.position();
        if (!in.accept('@')) {
            in.accept('%');
        }
        SymbolMark mark =
                switch (in.symbol().text) {
                    case "function", "STT_FUNC" -> SymbolMark.FUNCTION;
                    case "object", "STT_OBJECT", "common", "STT_COMMON" -> SymbolMark.OBJECT;
                    case "tls_object", "STT_TLS" -> SymbolMark.TLS_OBJECT;
                    case "notype", "STT_NOTYPE" -> SymbolMark.NO_TYPE;
                    case "gnu_indirect_function", "STT_GNU_IFUNC" -> SymbolMark.IFUNC;
                    case "gnu_unique_object" -> SymbolMark.UNIQUE;
                    default -> throw in.error(start, "unknown symbol type");
                };
        sink.mark(word.text, mark);
        if (mark == SymbolMark.IFUNC) {
            keepByName(word);
        }
    }

    private void common(boolean local) {
        Word word = symbolThenComma();
        long size = expressions.constant(0, Long.MAX_VALUE);
        long natural = Math.min(NATURAL_ALIGNMENT, Long.highestOneBit(Math.max(1, 2 * size - 1)));
        long alignment = in.accept(',') ? expressions.alignment() : natural;
        if (local) {
            sink.mark(word.text, SymbolMark.LOCAL);
        }
        sink.common(word.text, size, alignment);
    }

    private void weakReference() {
        Word alias = symbolThenComma();
        Word target = in.symbol();
        weaklyReferenced.add(target);
        sink.assign(alias.text, Expr.of(target.text));
    }

    /// `.symver name, name2@VERSION[, remove]`.
    private void version() {
        Word word = symbolThenComma();
        int start = in.position();
        String versioned = in.looseName();
        if (versioned.indexOf('@') < 0) {
            throw in.error(start, "expected 'name@VERSION'");
        }
        boolean remove = in.accept(',') && in.symbol().text.equals("remove");
        sink.version(word.text, versioned, remove || versioned.contains("@@@"));
    }
}
