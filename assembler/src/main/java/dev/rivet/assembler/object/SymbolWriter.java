package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.object.Evaluator.Distances;
import dev.rivet.assembler.object.Evaluator.Value;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.Symbol;

/// Puts symbols into the object, each when it is first needed.
final class SymbolWriter {
    private final Evaluator evaluator;
    private final ObjectBuilder object;

    SymbolWriter(Evaluator evaluator, ObjectBuilder object) {
        this.evaluator = evaluator;
        this.object = object;
    }

    int handle(OpenSymbol symbol) {
        if (symbol.handle == 0) {
            Symbol plain = finish(symbol);
            for (String versioned : symbol.versions) {
                String name = versioned.replace("@@@", plain.isDefined() ? "@@" : "@");
                symbol.handle =
                        object.addSymbol(
                                new Symbol(
                                        name,
                                        plain.value(),
                                        plain.size(),
                                        plain.binding(),
                                        plain.type(),
                                        plain.other(),
                                        plain.section()));
            }
            if (symbol.handle == 0 || (plain.isDefined() && !symbol.renamed)) {
                symbol.handle = object.addSymbol(plain);
            }
        }
        return symbol.handle;
    }

    /// Adds a symbol that no relocation needs, unless it is temporary or only stands for another.
    void keep(OpenSymbol symbol) {
        if (symbol.isTemporary() || !(symbol.isDefined() || symbol.isExported())) {
            return;
        }
        Expr assigned = symbol.finalValue();
        Value value =
                assigned == null ? null : evaluator.reduce(assigned, Distances.ALL, symbol.origin);
        if (symbol.value == null
                || symbol.isExported()
                || (value != null
                        && value.minus() == null
                        && (value.plus() == null || value.plus().place != null))) {
            handle(symbol);
        }
    }

    private Symbol finish(OpenSymbol symbol) {
        int binding = symbol.binding == OpenSymbol.UNBOUND ? Elf.STB_LOCAL : symbol.binding;
        OpenSymbol base = symbol;
        long offset = 0;
        Expr assigned = symbol.finalValue();
        if (assigned != null) {
            Value value = evaluator.require(assigned, Distances.ALL, symbol.origin);
            while (value.plus() != null && value.plus().value != null) {
                offset += value.addend();
                value = evaluator.require(value.plus().value, Distances.ALL, symbol.origin);
            }
            base = value.plus();
            offset += value.addend();
            if (value.minus() != null || (base != null && base.place == null)) {
                throw new RivetException(
                        symbol.origin.locate(),
                        "the value of '" + symbol.name + "' is not known in this file");
            }
        }
        int type = symbol.type;
        int section = Symbol.ABSOLUTE;
        if (base != null && base.place != null) {
            OpenSection home = base.place.section();
            section = home.handle;
            offset += base.place.address();
            boolean threadLocal = (home.spec.flags() & Elf.SHF_TLS) != 0;
            boolean inherits = type == Elf.STT_NOTYPE && base.type != Elf.STT_SECTION;
            type = threadLocal ? Elf.STT_TLS : inherits ? base.type : type;
        } else if (base != null) {
            if (symbol.isTemporary()) {
                throw new RivetException(
                        symbol.origin.locate(), symbol.describe() + " is not defined");
            }
            section = symbol.commonAlignment != 0 ? Symbol.COMMON : Symbol.UNDEFINED;
            offset = symbol.commonAlignment;
            binding = binding == Elf.STB_LOCAL ? Elf.STB_GLOBAL : binding;
        }
        long size =
                size(
                        symbol.size == null && base != null && assigned instanceof Expr.Name
                                ? base
                                : symbol);
        String name = type == Elf.STT_SECTION ? "" : symbol.name;
        return new Symbol(name, offset, size, binding, type, symbol.other, section);
    }

    private long size(OpenSymbol symbol) {
        if (symbol.size == null) {
            return 0;
        }
        Value size = evaluator.require(symbol.size, Distances.ALL, symbol.origin);
        if (!size.isConstant()) {
            throw new RivetException(
                    symbol.origin.locate(), "the size of '" + symbol.name + "' is not a constant");
        }
        return size.addend();
    }
}
