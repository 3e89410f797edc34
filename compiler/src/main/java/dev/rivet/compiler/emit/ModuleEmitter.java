package dev.rivet.compiler.emit;

import static dev.rivet.core.elf.Attributes.STACK_ALIGN;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.assembler.object.Contents;
import dev.rivet.compiler.debug.ModuleDebug;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.PoolConstant;
import dev.rivet.compiler.size.Outliner;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Writes one module: first its own assembly, then each [#function] as it is finished, and at the
/// [#finish] its data.
public final class ModuleEmitter {
    /// The priority of a constructor or destructor that names none.
    private static final int DEFAULT_PRIORITY = 65535;

    private final ModuleTarget target;
    private final IrModule module;
    private final Sink sink;
    private final Sections sections;
    private final DataPlan plan;
    private final DataEmitter data;
    private final FunctionEmitter functions;
    private final @Nullable ModuleDebug debug;

    /// The functions that wait for the [Outliner], which needs to see them all.
    private final Map<MachineFunction, Function> held = new LinkedHashMap<>();

    private int functionLimit;

    public ModuleEmitter(ModuleTarget target, DataPlan plan, Sink sink) {
        this.target = target;
        this.plan = plan;
        this.sink = sink;
        module = target.module();
        sections = new Sections(target);
        data = new DataEmitter(sink, module);
        sink.attribute(STACK_ALIGN, target.target().abi().stackAlignment());
        if (!module.header().sourceName().isEmpty()) {
            sink.file(module.header().sourceName());
        }
        debug = target.options().inputLines() ? null : startDebugInformation();
        functions = new FunctionEmitter(target, sink, new Labels(), sections, data, debug);
        if (!module.header().assembly().isEmpty()) {
            sink.assembly(SourceFile.of("<module assembly>", module.header().assembly()));
        }
    }

    /// Debuggers need every frame described. Unless the program does too, that is not loaded.
    private @Nullable ModuleDebug startDebugInformation() {
        if (!module.namedMetadata().containsKey("llvm.dbg.cu")
                || ModuleDebug.units(module).isEmpty()) {
            return null;
        }
        boolean unwinds = false;
        for (Function function : module.functions()) {
            unwinds |=
                    !function.isDeclaration()
                            && (FunctionEmitter.needsUnwindTable(function)
                                    || function.personality() != null);
        }
        sink.frameSections(unwinds, !unwinds);
        return new ModuleDebug(module, ModuleDebug.units(module), sink);
    }

    /// `function` is the finished code of `source`.
    public void function(Function source, MachineFunction function) {
        functionLimit = Math.max(functionLimit, function.index + 1);
        if (Outliner.suits(function)
                && source.section().isEmpty()
                && source.attributes().string("implicit-section-name") == null
                && function.subtarget.isa().equals(target.target().isa())
                && target.options().passes().gate().allows(Outliner.NAME, source.name())) {
            held.put(function, source);
        } else {
            functions.write(source, function);
        }
    }

    private void writeHeldFunctions() {
        if (held.isEmpty()) {
            return;
        }
        for (MachineFunction outlined :
                Outliner.run(List.copyOf(held.keySet()), confinedSymbols(), functionLimit)) {
            Function source =
                    Function.declare(
                            outlined.name,
                            Signature.of(Type.VOID)
                                    .withFunction(Attributes.of(Attribute.NOUNWIND)));
            source.setLinkage(Global.Linkage.INTERNAL);
            functions.write(source, outlined);
        }
        held.forEach((function, source) -> functions.write(source, function));
    }

    /// The local symbols in section groups. The linker may drop a group, so nothing outside it may
    /// name them (ELF, "Section Groups").
    private Set<String> confinedSymbols() {
        Set<String> confined = new HashSet<>();
        for (Global global : module.globals()) {
            if (global.linkage().isLocal() && !Sections.group(global).isEmpty()) {
                confined.add(global.symbol());
            }
        }
        held.forEach(
                (function, source) -> {
                    for (PoolConstant constant : function.pool()) {
                        if (constant.isInTable() && !Sections.group(source).isEmpty()) {
                            confined.add(constant.symbol());
                        }
                    }
                });
        return confined;
    }

    public void finish() {
        writeHeldFunctions();
        functions.finish();

        for (DataPlan.Group group : plan.groups()) {
            sink.section(sections.variable(group.members.getFirst()));
            sink.align(group.alignment);
            for (Variable member : group.members) {
                variable(member);
            }
        }
        for (Global global : module.globals()) {
            if (global.name().startsWith("llvm.") || global.section().equals("llvm.metadata")) {
                continue;
            }
            if (Declarations.isUndefined(global)) {
                Declarations.declareUndefined(sink, global);
            } else if (global instanceof Variable variable && plan.place(variable) == null) {
                variable(variable);
            } else if (global instanceof Alias alias) {
                alias(alias);
            }
        }
        initializers("llvm.global_ctors", ".init_array", Elf.SHT_INIT_ARRAY);
        initializers("llvm.global_dtors", ".fini_array", Elf.SHT_FINI_ARRAY);
        if (debug != null) {
            debug.finish();
        }
        sink.section(SectionSpec.of(".note.GNU-stack", Elf.SHT_PROGBITS, 0));
    }

    private void variable(Variable variable) {
        Constant value = Objects.requireNonNull(variable.initializer());
        long size = module.layout().size(variable.valueType());
        long alignment = DataEmitter.alignment(module.layout(), variable);
        if (variable.linkage() == Global.Linkage.COMMON && !variable.isThreadLocal()) {
            Declarations.declare(sink, variable, SymbolMark.OBJECT);
            sink.common(variable.symbol(), Math.max(1, size), alignment);
            return;
        }
        if (size > Contents.MAX_BYTES && !value.isZero()) {
            throw new RivetException(
                    module.locate(variable.position()),
                    "'"
                            + variable.name()
                            + "' would take the object past its limit of "
                            + (Contents.MAX_BYTES >> 20)
                            + " MiB");
        }
        SectionSpec section = sections.variable(variable);
        if (section.type() == Elf.SHT_NOBITS && !value.isZero()) {
            throw new RivetException(
                    module.locate(variable.position()),
                    "'"
                            + variable.name()
                            + "' is not zero, so it cannot be in the section "
                            + section.name());
        }
        sink.section(section);
        if (variable.linkage() == Global.Linkage.COMMON) {
            sink.mark(variable.symbol(), SymbolMark.WEAK); // ELF has no thread-local common symbols
        }
        Declarations.declare(sink, variable, typeOf(variable));
        sink.align(alignment);
        sink.label(variable.symbol());
        data.write(variable, value);
        if (variable.linkage() != Global.Linkage.PRIVATE) {
            sink.size(variable.symbol(), Expr.of(size));
        }
    }

    private static SymbolMark typeOf(Global global) {
        if (global.valueType().kind() == Type.Kind.FUNCTION) {
            return SymbolMark.FUNCTION;
        }
        return global.isThreadLocal() ? SymbolMark.TLS_OBJECT : SymbolMark.OBJECT;
    }

    private void alias(Alias alias) {
        Declarations.declare(sink, alias, alias.isIfunc() ? SymbolMark.IFUNC : typeOf(alias));
        sink.assign(alias.symbol(), data.expression(alias, alias.target()));
        if (alias.valueType().isSized() && alias.linkage() != Global.Linkage.PRIVATE) {
            sink.size(alias.symbol(), Expr.of(module.layout().size(alias.valueType())));
        }
    }

    /// Each entry is a priority, a function, and maybe a global with whose group it is dropped.
    private void initializers(String listName, String sectionName, int type) {
        Global list = module.global(listName);
        for (Constant entry : DataEmitter.members(list)) {
            Global owner = Objects.requireNonNull(list);
            int fields = entry.type().isStruct() ? entry.type().fields().size() : 0;
            if (fields < 2
                    || !(entry.member(0) instanceof Constant.Int priority)
                    || !entry.member(1).type().isPointer()) {
                throw new RivetException(
                        module.locate(owner.position()),
                        "an entry of " + listName + " must be { i32, ptr, ptr }");
            }
            Global key =
                    fields > 2 && entry.member(2) instanceof Constant.Address address
                            ? address.global()
                            : null;
            if (entry.member(1).isZero() || (key != null && Declarations.isUndefined(key))) {
                continue;
            }
            String suffix =
                    priority.value().intValue() == DEFAULT_PRIORITY ? "" : "." + priority.value();
            var section = SectionSpec.of(sectionName + suffix, type, Elf.SHF_ALLOC | Elf.SHF_WRITE);
            sink.section(section.inGroup(key == null ? "" : Sections.group(key)));
            sink.align(module.layout().pointerBits() / Byte.SIZE);
            data.write(owner, entry.member(1));
        }
    }
}
