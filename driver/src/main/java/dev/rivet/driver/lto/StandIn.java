package dev.rivet.driver.lto;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CodeModel;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Target;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import java.util.LinkedHashMap;
import java.util.Map;

/// An object without code that says of a module what its real object will: its symbols and its
/// target.
final class StandIn {
    private static final int SECTION = 1;

    private StandIn() {}

    static ObjectFile of(ModuleTarget compiled) {
        IrModule module = compiled.module();
        Target target = compiled.target();
        var object = new ObjectBuilder(target.xlen(), target.abi().elfFlags());
        object.addSection(".text", Elf.SHT_PROGBITS, Elf.SHF_ALLOC, 1, 0, new byte[Integer.BYTES]);
        if (!compiled.isPic() && compiled.codeModel() == CodeModel.MEDLOW) {
            // A C library looks for this, to learn whether the program must lie in low memory.
            object.addRelocation(SECTION, 0, RelocationType.HI20, 0, 0);
        }
        Map<String, Symbol> symbols = new LinkedHashMap<>();
        for (Global global : module.globals()) {
            if (!global.name().startsWith("llvm.") && !global.linkage().isLocal()) {
                symbols.put(global.symbol(), symbol(module, global));
            }
        }
        if (!module.header().assembly().isEmpty()) {
            addAssembly(compiled, symbols);
        }
        symbols.values().forEach(object::addSymbol);
        object.addAttributes(Attributes.NONE.with(Attributes.ARCH, target.isa().toAttribute()));
        return object.build(module.source().name());
    }

    private static Symbol symbol(IrModule module, Global global) {
        boolean isDefined =
                !global.isDeclaration() && global.linkage() != Linkage.AVAILABLE_EXTERNALLY;
        boolean isCommon = global.linkage() == Linkage.COMMON;
        int visibility =
                switch (global.visibility()) {
                    case DEFAULT -> Elf.STV_DEFAULT;
                    case HIDDEN -> Elf.STV_HIDDEN;
                    case PROTECTED -> Elf.STV_PROTECTED;
                };
        return new Symbol(
                global.symbol(),
                isCommon ? 1 : 0,
                isCommon ? module.layout().size(global.valueType()) : 0,
                global.linkage().isWeak() ? Elf.STB_WEAK : Elf.STB_GLOBAL,
                global.isThreadLocal() ? Elf.STT_TLS : Elf.STT_NOTYPE,
                visibility,
                isCommon ? Symbol.COMMON : isDefined ? SECTION : Symbol.UNDEFINED);
    }

    /// Only an assembler can tell what module assembly defines and uses, and it may use any global.
    private static void addAssembly(ModuleTarget compiled, Map<String, Symbol> symbols) {
        CompileOptions quick = compiled.options().toBuilder().level(OptLevel.O0).build();
        SymbolTable table = Compiler.compile(compiled.module(), quick).symbols();
        for (int i = Math.max(1, table.firstGlobal()); i < table.size(); i++) {
            Symbol symbol = table.get(i);
            if (!symbols.containsKey(symbol.name())
                    || (symbol.isDefined() && !symbols.get(symbol.name()).isDefined())) {
                symbols.put(
                        symbol.name(),
                        new Symbol(
                                symbol.name(),
                                0,
                                0,
                                symbol.binding(),
                                symbol.type(),
                                symbol.other(),
                                symbol.isDefined() ? SECTION : Symbol.UNDEFINED));
            }
        }
    }
}
