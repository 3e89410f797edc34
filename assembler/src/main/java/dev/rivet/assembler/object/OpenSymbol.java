package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.core.elf.Elf;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What is known of a symbol so far. It is a label, an assignment, a common block or undefined.
final class OpenSymbol {
    static final int UNBOUND = -1;

    final String name;

    /// Where it was first mentioned, or where it was defined.
    Origin origin;

    @Nullable Place place;
    @Nullable Expr value;

    /// What it was set to last, if it was set more than once.
    @Nullable Expr lastValue;

    @Nullable Expr size;
    long commonAlignment;
    int binding = UNBOUND;
    int type = Elf.STT_NOTYPE;
    int other;

    /// Its names with versions, and whether they take the place of its own.
    List<String> versions = List.of();

    boolean renamed;

    /// Its handle in the object, or 0 while it is not there.
    int handle;

    OpenSymbol(String name, Origin origin) {
        this.name = name;
        this.origin = origin;
    }

    void addVersion(String versioned, boolean replaces) {
        versions = new ArrayList<>(versions);
        versions.add(versioned);
        renamed |= replaces;
    }

    /// The value that the object's symbol table gives it, if it was assigned one.
    @Nullable Expr finalValue() {
        return lastValue != null ? lastValue : value;
    }

    /// How a message speaks of it.
    String describe() {
        int mark = name.indexOf(ObjectSink.INSTANCE_MARK);
        return mark < 0 ? "'" + name + "'" : "the label '" + name.substring(2, mark) + "'";
    }

    boolean isDefined() {
        return place != null || value != null || commonAlignment != 0;
    }

    boolean isExported() {
        return binding != UNBOUND && binding != Elf.STB_LOCAL;
    }

    boolean isTemporary() {
        return name.startsWith(".L") && !isExported();
    }

    void mark(SymbolMark mark) {
        switch (mark) {
            case GLOBAL ->
                    binding =
                            binding == Elf.STB_WEAK || binding == Elf.STB_GNU_UNIQUE
                                    ? binding
                                    : Elf.STB_GLOBAL;
            case WEAK -> binding = Elf.STB_WEAK;
            case LOCAL -> binding = Elf.STB_LOCAL;
            case HIDDEN -> other = (other & ~Elf.STV_MASK) | Elf.STV_HIDDEN;
            case PROTECTED -> other = (other & ~Elf.STV_MASK) | Elf.STV_PROTECTED;
            case INTERNAL -> other = (other & ~Elf.STV_MASK) | Elf.STV_INTERNAL;
            case VARIANT_CC -> other |= Elf.STO_RISCV_VARIANT_CC;
            case NO_TYPE -> type = Elf.STT_NOTYPE;
            case FUNCTION -> type = Elf.STT_FUNC;
            case OBJECT -> type = type == Elf.STT_TLS ? type : Elf.STT_OBJECT;
            case TLS_OBJECT -> type = Elf.STT_TLS;
            case IFUNC -> type = Elf.STT_GNU_IFUNC;
            case UNIQUE -> {
                mark(SymbolMark.OBJECT);
                binding = Elf.STB_GNU_UNIQUE;
            }
        }
    }
}
