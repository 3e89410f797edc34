package dev.rivet.ir.text;

import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Names;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Prints IR as LLVM 22 reads it. A legalised function prints too, for people to read: it has
/// operations and addresses that LLVM does not.
public final class IrPrinter {
    /// How many functions a thread prints at a time.
    private static final int BATCH = 32;

    private final Speller spell;
    private final StringBuilder out = new StringBuilder();
    private final Map<String, Global.Comdat> comdats = new LinkedHashMap<>();

    private IrPrinter() {
        this(new Speller());
    }

    private IrPrinter(Speller spell) {
        this.spell = spell;
    }

    public static String print(IrModule module) {
        return print(module, 1);
    }

    /// The text does not depend on the number of threads.
    public static String print(IrModule module, int threads) {
        var main = new IrPrinter();
        module.variables().forEach(main::variable);
        module.aliases().forEach(main::alias);
        List<Function> functions = module.functions();
        functions.forEach(main::number);
        var batches = new IrPrinter[Math.ceilDiv(functions.size(), BATCH)];
        Parallel.forEach(
                batches.length,
                threads,
                () -> batch -> batches[batch] = main.batch(functions, batch * BATCH));
        return main.join(module, batches);
    }

    private static @Nullable Body bodyOf(Function function) {
        return function.isDeclaration() ? null : function.body();
    }

    private void number(Function function) {
        Body body = bodyOf(function);
        spell.attachments(function.metadata(), " ");
        spell.group((body == null ? function.signature() : body.signature()).function());
        if (body != null) {
            BodyPrinter.number(body, spell);
        }
    }

    private IrPrinter batch(List<Function> functions, int first) {
        var printer = new IrPrinter(new Speller(spell));
        for (int k = first; k < Math.min(first + BATCH, functions.size()); k++) {
            printer.out.append(k == 0 && out.isEmpty() ? "" : "\n");
            printer.function(functions.get(k), bodyOf(functions.get(k)));
        }
        return printer;
    }

    private String join(IrModule module, IrPrinter[] batches) {
        int length = out.length();
        for (IrPrinter batch : batches) {
            spell.join(batch.spell);
            comdats.putAll(batch.comdats);
            length += batch.out.length();
        }
        String footer = footer(module);
        String header = header(module.header());
        var text = new StringBuilder(header.length() + length + footer.length());
        text.append(header).append(out);
        for (IrPrinter batch : batches) {
            text.append(batch.out);
        }
        return text.append(footer).toString();
    }

    /// One function, without the types, attribute groups and metadata that it refers to.
    public static String print(Body body) {
        var printer = new IrPrinter();
        printer.function(body.function(), body);
        return printer.out.toString();
    }

    /// One function's instructions, for comparing them before and after an edit: values keep their
    /// numbers, and metadata and attribute groups, which would not, are left out.
    public static String outline(Body body) {
        var printer = new IrPrinter();
        var lines = new BodyPrinter(body, printer.spell, true);
        StringBuilder out = printer.out.append("define ").append(body.function());
        printer.parameters(body.signature(), lines);
        for (int block = body.entry(); block != Body.NONE; block = body.nextBlock(block)) {
            out.append('\n').append(lines.names.block(block)).append(':');
            for (int value = body.first(block); value != Body.NONE; value = body.next(value)) {
                out.append("\n  ").append(lines.line(value));
            }
        }
        return out.toString();
    }

    /// A constant, without its type.
    public static String print(Constant constant) {
        return new Speller().constant(constant);
    }

    /// One instruction or leaf. This takes time in proportion to the function.
    public static String print(Body body, int value) {
        var printer = new BodyPrinter(body, new Speller());
        return body.op(value).isLeaf() ? printer.typed(value) : printer.line(value);
    }

    private String header(IrModule.Header header) {
        var text = new StringBuilder();
        if (!header.sourceName().isEmpty()) {
            text.append("source_filename = ")
                    .append(Names.string(header.sourceName()))
                    .append('\n');
        }
        text.append("target datalayout = \"").append(header.layout()).append("\"\n");
        if (!header.triple().isEmpty()) {
            text.append("target triple = ").append(Names.string(header.triple())).append('\n');
        }
        header.assembly()
                .lines()
                .forEach(line -> text.append("module asm " + Names.string(line) + "\n"));
        for (Type type : spell.namedTypes) {
            text.append(type).append(" = type ").append(type.definition()).append('\n');
        }
        for (Global.Comdat comdat : comdats.values()) {
            text.append('$').append(Names.quote(comdat.name()));
            text.append(" = comdat ").append(comdat.selection()).append('\n');
        }
        return text.append('\n').toString();
    }

    private String footer(IrModule module) {
        var text = new StringBuilder();
        spell.declarations.forEach(declaration -> text.append(declaration).append('\n'));
        spell.groups.forEach(
                (group, number) ->
                        text.append(
                                "attributes #"
                                        + number
                                        + " = { "
                                        + String.join(" ", group)
                                        + " }\n"));
        for (Map.Entry<String, List<Metadata.Node>> named : module.namedMetadata().entrySet()) {
            var list = new StringJoiner(", ", "!" + named.getKey() + " = !{", "}\n");
            named.getValue().forEach(node -> list.add(spell.metadata(node)));
            text.append(list);
        }
        for (int i = 0; i < spell.nodes.size(); i++) {
            text.append('!')
                    .append(i)
                    .append(" = ")
                    .append(spell.contents(spell.nodes.get(i)))
                    .append('\n');
        }
        return text.isEmpty() ? "" : "\n" + text;
    }

    private void variable(Variable variable) {
        Constant initializer = variable.initializer();
        out.append(variable).append(" =");
        out.append(
                initializer == null && variable.linkage() == Linkage.EXTERNAL ? " external" : "");
        linkage(variable);
        placement(variable);
        out.append(variable.isExternallyInitialized() ? " externally_initialized" : "");
        out.append(variable.isConstant() ? " constant " : " global ");
        out.append(
                initializer == null ? spell.type(variable.valueType()) : spell.typed(initializer));
        properties(variable, ", ");
        out.append(spell.attachments(variable.metadata(), ", "));
        out.append(spell.group(variable.attributes())).append('\n');
    }

    private void alias(Alias alias) {
        out.append(alias).append(" =");
        linkage(alias);
        placement(alias);
        String target = spell.constant(alias.target());
        out.append(alias.isIfunc() ? " ifunc " : " alias ").append(spell.type(alias.valueType()));
        out.append(", ").append(target.startsWith("@") ? alias.target().type() + " " : "");
        out.append(target).append('\n');
    }

    private void linkage(Global global) {
        Linkage linkage = global.linkage();
        boolean visible = global.visibility() == Global.Visibility.DEFAULT;
        out.append(linkage == Linkage.EXTERNAL ? "" : " " + Keywords.of(linkage));
        out.append(global.isDsoLocal() && visible && !linkage.isLocal() ? " dso_local" : "");
        out.append(visible ? "" : " " + Keywords.of(global.visibility()));
    }

    private void placement(Global global) {
        out.append(
                switch (global.tlsModel()) {
                    case NONE -> "";
                    case GENERAL_DYNAMIC -> " thread_local";
                    default ->
                            " thread_local("
                                    + Keywords.of(global.tlsModel()).replace("_", "")
                                    + ")";
                });
        out.append(
                switch (global.addressMatters()) {
                    case EVERYWHERE -> "";
                    case OUTSIDE -> " local_unnamed_addr";
                    case NOWHERE -> " unnamed_addr";
                });
        int space = global.type().addressSpace();
        out.append(space == 0 || global instanceof Alias ? "" : " addrspace(" + space + ")");
    }

    private void properties(Global global, String separator) {
        if (!global.section().isEmpty()) {
            out.append(separator).append("section ").append(Names.string(global.section()));
        }
        Global.Comdat comdat = global.comdat();
        if (comdat != null) {
            comdats.put(comdat.name(), comdat);
            out.append(separator).append("comdat($").append(Names.quote(comdat.name())).append(')');
        }
        if (global.alignment() != 0) {
            out.append(separator).append("align ").append(global.alignment());
        }
    }

    private void function(Function function, @Nullable Body body) {
        Signature signature = body == null ? function.signature() : body.signature();
        BodyPrinter printer = body == null ? null : new BodyPrinter(body, spell);
        String attached = spell.attachments(function.metadata(), " ");
        out.append(body == null ? "declare" + attached : "define");
        linkage(function);
        out.append(spell.resultPrefix(signature)).append(' ');
        out.append(spell.type(signature.type().result())).append(' ').append(function);
        parameters(signature, printer);
        placement(function);
        out.append(spell.group(signature.function()));
        properties(function, " ");
        clause("prefix", function.prefix());
        clause("prologue", function.prologue());
        clause("personality", function.personality());
        if (printer != null) {
            out.append(attached).append(" {\n");
            printer.print(out);
            out.append('}');
        }
        out.append('\n');
    }

    private void parameters(Signature signature, @Nullable BodyPrinter printer) {
        var list = new StringJoiner(", ", "(", ")");
        List<Type> types = signature.type().parameters();
        for (int i = 0; i < types.size(); i++) {
            String name = printer == null ? "" : " " + printer.value(printer.body.parameter(i));
            list.add(spell.type(types.get(i)) + spell.attributes(signature.parameter(i)) + name);
        }
        out.append(signature.type().isVariadic() ? list.add("...") : list);
    }

    private void clause(String keyword, @Nullable Constant constant) {
        out.append(constant == null ? "" : " " + keyword + " " + spell.typed(constant));
    }
}
