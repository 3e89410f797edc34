package dev.rivet.compiler.emit;

import static dev.rivet.core.elf.Elf.SHF_ALLOC;
import static dev.rivet.core.elf.Elf.SHF_EXECINSTR;
import static dev.rivet.core.elf.Elf.SHF_GNU_RETAIN;
import static dev.rivet.core.elf.Elf.SHF_LINK_ORDER;
import static dev.rivet.core.elf.Elf.SHF_MERGE;
import static dev.rivet.core.elf.Elf.SHF_STRINGS;
import static dev.rivet.core.elf.Elf.SHF_TLS;
import static dev.rivet.core.elf.Elf.SHF_WRITE;
import static dev.rivet.core.elf.Elf.SHT_NOBITS;
import static dev.rivet.core.elf.Elf.SHT_PROGBITS;

import dev.rivet.assembler.SectionSpec;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.core.elf.Elf;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Chooses the section of each function and variable, by the names that GCC and LLVM use.
final class Sections {
    private static final long WRITABLE = SHF_ALLOC | SHF_WRITE;
    private static final long LARGEST_MERGED_CONSTANT = 32;

    private final ModuleTarget target;

    /// The flags of each section that the IR names, which must suit all that is in it.
    private final Map<String, Long> namedFlags = new HashMap<>();

    /// What `llvm.used` protects from the linker's garbage collection, each with a number.
    private final Map<String, Integer> retained = new HashMap<>();

    Sections(ModuleTarget target) {
        this.target = target;
        for (Global global : target.module().globals()) {
            if (!global.section().isEmpty() && !Declarations.isUndefined(global)) {
                long flags =
                        global instanceof Variable variable
                                ? usual(variable).flags() & ~(SHF_MERGE | SHF_STRINGS)
                                : SectionSpec.TEXT.flags();
                namedFlags.put(
                        global.section(), namedFlags.getOrDefault(global.section(), 0L) | flags);
            }
        }
        for (Constant member : DataEmitter.members(target.module().global("llvm.used"))) {
            if (member instanceof Constant.Address address) {
                retained.putIfAbsent(address.global().name(), retained.size());
            }
        }
    }

    static SectionSpec data(String name) {
        return SectionSpec.of(name, SHT_PROGBITS, WRITABLE);
    }

    private static SectionSpec readOnly(String name) {
        return SectionSpec.of(name, SHT_PROGBITS, SHF_ALLOC);
    }

    SectionSpec code(Function function) {
        String pragma = function.attributes().string("implicit-section-name");
        return place(
                function,
                SectionSpec.TEXT,
                Objects.requireNonNullElse(pragma, ""),
                target.options().functionSections());
    }

    /// A read-only section that is kept or dropped with the code of `function`.
    SectionSpec besideCode(String name, Function function) {
        boolean isApart = target.options().functionSections() || !group(function).isEmpty();
        return readOnly(isApart ? name + "." + function.symbol() : name).inGroup(group(function));
    }

    /// A list with an entry for `function`, in the order of the code.
    SectionSpec linkedTo(String name, Function function) {
        return new SectionSpec(
                name,
                SHT_PROGBITS,
                WRITABLE | SHF_LINK_ORDER,
                0,
                group(function),
                function.symbol(),
                SectionSpec.SHARED);
    }

    /// Where constants of `size` bytes are merged.
    SectionSpec pool(long size) {
        String name = (size <= target.smallDataLimit() ? ".srodata.cst" : ".rodata.cst") + size;
        return SectionSpec.of(name, SHT_PROGBITS, SHF_ALLOC | SHF_MERGE).withEntrySize((int) size);
    }

    SectionSpec variable(Variable variable) {
        SectionSpec usual = usual(variable);
        boolean isMerged = (usual.flags() & SHF_MERGE) != 0;
        String kind =
                usual.type() == SHT_NOBITS
                        ? "bss"
                        : usual.name().equals(".data.rel.ro")
                                ? "relro"
                                : variable.isConstant() ? "rodata" : "data";
        String pragma =
                variable.isThreadLocal() ? null : variable.attributes().string(kind + "-section");
        return place(
                variable,
                usual,
                Objects.requireNonNullElse(pragma, ""),
                target.options().dataSections() && !isMerged);
    }

    /// `pragma` is the name that `#pragma clang section` gave, or empty.
    private SectionSpec place(Global global, SectionSpec usual, String pragma, boolean isApart) {
        SectionSpec section = usual;
        Integer retainedNumber = retained.get(global.name());
        String associate = associate(global);
        if (!global.section().isEmpty()) {
            section = named(global.section(), namedFlags.getOrDefault(global.section(), SHF_ALLOC));
        } else if (!pragma.isEmpty()) {
            section =
                    SectionSpec.of(
                            pragma, usual.type(), usual.flags() & ~(SHF_MERGE | SHF_STRINGS));
        } else if (isApart
                || !group(global).isEmpty()
                || retainedNumber != null
                || !associate.isEmpty()) {
            section =
                    SectionSpec.of(
                                    usual.name() + "." + global.symbol(),
                                    usual.type(),
                                    usual.flags())
                            .withEntrySize(usual.entrySize());
        } else {
            return usual;
        }
        long flags =
                section.flags()
                        | (retainedNumber == null ? 0 : SHF_GNU_RETAIN)
                        | (associate.isEmpty() ? 0 : SHF_LINK_ORDER);
        int unique = retainedNumber == null ? SectionSpec.SHARED : retainedNumber;
        return new SectionSpec(
                section.name(),
                section.type(),
                flags,
                section.entrySize(),
                group(global),
                associate,
                unique);
    }

    /// The symbol without which `global` may be dropped, or empty.
    private static String associate(Global global) {
        Metadata.Node node = global.metadata().get("associated");
        return node != null
                        && !node.operands().isEmpty()
                        && node.operands().getFirst() instanceof Metadata.Value value
                        && value.constant() instanceof Constant.Address address
                        && !Declarations.isUndefined(address.global())
                ? address.global().symbol()
                : "";
    }

    /// The signature of the group of `global`, or empty.
    static String group(Global global) {
        Global.Comdat comdat = global.comdat();
        return comdat == null || comdat.selection().equals("nodeduplicate") ? "" : comdat.name();
    }

    /// Some names imply a type or flags, as the ELF specification's "Special Sections" lists them.
    private static SectionSpec named(String name, long flags) {
        int second = name.indexOf('.', 1);
        return switch (second < 0 ? name : name.substring(0, second)) {
            case ".bss", ".sbss" -> SectionSpec.of(name, SHT_NOBITS, WRITABLE);
            case ".tbss" -> SectionSpec.of(name, SHT_NOBITS, WRITABLE | SHF_TLS);
            case ".tdata" -> SectionSpec.of(name, SHT_PROGBITS, WRITABLE | SHF_TLS);
            case ".data", ".sdata" -> SectionSpec.of(name, SHT_PROGBITS, flags | WRITABLE);
            case ".text" -> SectionSpec.of(name, SHT_PROGBITS, flags | SHF_EXECINSTR);
            case ".init_array" -> SectionSpec.of(name, Elf.SHT_INIT_ARRAY, WRITABLE);
            case ".fini_array" -> SectionSpec.of(name, Elf.SHT_FINI_ARRAY, WRITABLE);
            case ".preinit_array" -> SectionSpec.of(name, Elf.SHT_PREINIT_ARRAY, WRITABLE);
            case ".note" -> SectionSpec.of(name, Elf.SHT_NOTE, flags);
            default -> SectionSpec.of(name, SHT_PROGBITS, flags);
        };
    }

    private SectionSpec usual(Variable variable) {
        Constant value = Objects.requireNonNull(variable.initializer());
        long size = target.module().layout().size(variable.valueType());
        boolean isSmall = size > 0 && size <= target.smallDataLimit();
        if (variable.isThreadLocal()) {
            return named(value.isZero() ? ".tbss" : ".tdata", WRITABLE);
        } else if (!variable.isConstant() || variable.isExternallyInitialized()) {
            return named((isSmall ? ".s" : ".") + (value.isZero() ? "bss" : "data"), WRITABLE);
        } else if (DataEmitter.hasSymbols(value)) {
            return target.isPic()
                    ? data(".data.rel.ro")
                    : readOnly(isSmall ? ".srodata" : ".rodata");
        }
        long alignment = DataEmitter.alignment(target.module().layout(), variable);
        if (variable.addressMatters() == Global.AddressMatters.NOWHERE
                && variable.comdat() == null) {
            int width = characterWidth(value);
            if (width > 0 && alignment >= width) {
                String name = ".rodata.str" + width + "." + alignment;
                return SectionSpec.of(name, SHT_PROGBITS, SHF_ALLOC | SHF_MERGE | SHF_STRINGS)
                        .withEntrySize(width);
            } else if (Long.bitCount(size) == 1
                    && size >= Math.max(alignment, Integer.BYTES)
                    && size <= LARGEST_MERGED_CONSTANT) {
                return pool(size);
            }
        }
        return readOnly(isSmall ? ".srodata" : ".rodata");
    }

    /// The size of a character if `value` is a string whose only zero ends it, and otherwise 0.
    private static int characterWidth(Constant value) {
        Type type = value.type();
        if (value instanceof Constant.Bytes string) {
            int zero = 0;
            while (zero < string.bytes().length && string.bytes()[zero] != 0) {
                zero++;
            }
            return zero == string.bytes().length - 1 ? 1 : 0;
        } else if (type.kind() != Type.Kind.ARRAY
                || !List.of(Type.I8, Type.I16, Type.I32).contains(type.element())) {
            return 0;
        }
        long zero = 0;
        while (zero < type.count() && !value.member(zero).isZero()) {
            zero++;
        }
        return zero == type.count() - 1 ? type.element().bits() / Byte.SIZE : 0;
    }
}
