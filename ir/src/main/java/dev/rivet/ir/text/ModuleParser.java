package dev.rivet.ir.text;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import dev.rivet.ir.read.Intrinsics;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Reads all of a module but its function bodies.
final class ModuleParser {
    private static final Linkage[] LINKAGES = Linkage.values();

    /// A body that is still to be read.
    ///
    /// @param parameterNames where each parameter's name is, or -1 if it has none
    record PendingBody(Function function, List<Integer> parameterNames, int start, int end) {}

    final List<PendingBody> bodies = new ArrayList<>();

    private final Parsers parse;
    private final Lexer in;
    private final Outline outline;
    private final List<Global> globals = new ArrayList<>();
    private final Map<String, List<Metadata.Node>> namedMetadata = new LinkedHashMap<>();
    private final StringBuilder assembly = new StringBuilder();
    private String sourceName = "";

    ModuleParser(Parsers parse) {
        this.parse = parse;
        this.in = parse.in;
        this.outline = parse.outline;
    }

    IrModule module() {
        outline.typePositions.forEach(parse.types::resolve);
        for (Map.Entry<Long, Integer> group : outline.groupPositions.entrySet()) {
            in.seek(group.getValue());
            outline.groups.put(group.getKey(), parse.attributes.group());
        }
        in.seek(0);
        while (in.token != Token.END) {
            Cancellation.check();
            entity();
        }
        var header =
                new IrModule.Header(
                        sourceName, outline.triple, outline.layout, assembly.toString());
        return new IrModule(outline.source, header, globals, namedMetadata);
    }

    private void entity() {
        switch (in.token) {
            case GLOBAL -> variableOrAlias();
            case METADATA_NUMBER -> {
                Metadata.Node node = parse.metadata.node();
                in.expect(Token.EQUALS);
                parse.metadata.define(node);
            }
            case METADATA_NAME -> namedMetadata();
            case LOCAL, COMDAT, SUMMARY -> alreadyRead();
            default -> keywordEntity();
        }
    }

    /// Steps over a type or a comdat, which were read first, or a summary, which nothing needs.
    private void alreadyRead() {
        Token kind = in.token;
        in.next();
        in.expect(Token.EQUALS);
        in.next();
        if (kind == Token.LOCAL) {
            if (!in.accept("opaque")) {
                parse.types.type();
            }
        } else if (in.token == Token.OPEN_PAREN) {
            in.parenthesized();
        } else {
            in.next();
        }
    }

    private void keywordEntity() {
        if (in.is("define") || in.is("declare")) {
            function();
        } else if (in.accept("source_filename")) {
            in.expect(Token.EQUALS);
            sourceName = in.takeRemark();
        } else if (in.accept("target")) {
            if (!in.accept("triple")) {
                in.expect("datalayout");
            }
            in.expect(Token.EQUALS);
            in.takeString();
        } else if (in.accept("module")) {
            in.expect("asm");
            assembly.append(in.takeString()).append('\n');
        } else if (in.accept("attributes")) {
            in.next();
            in.expect(Token.EQUALS);
            in.skipBrackets(position -> {});
        } else if (!skipUseListOrder(in)) {
            throw in.expected("a definition or a declaration");
        }
    }

    /// The order of uses has no meaning, only a way to reproduce LLVM's memory.
    static boolean skipUseListOrder(Lexer in) {
        if (!in.accept("uselistorder") && !in.accept("uselistorder_bb")) {
            return false;
        }
        for (boolean afterComma = false; in.token != Token.END; ) {
            boolean indices = afterComma && in.token == Token.OPEN_BRACE;
            afterComma = in.token == Token.COMMA;
            if (in.token == Token.OPEN_BRACE || in.token == Token.OPEN_PAREN) {
                in.skipBrackets(position -> {});
            } else {
                in.next();
            }
            if (indices) {
                break;
            }
        }
        return true;
    }

    private void namedMetadata() {
        List<Metadata.Node> nodes =
                namedMetadata.computeIfAbsent(in.word.text, name -> new ArrayList<>());
        in.next();
        in.expect(Token.EQUALS);
        in.expect(Token.BANG);
        in.expect(Token.OPEN_BRACE);
        for (boolean first = true; in.moreItems(first, Token.CLOSE_BRACE); first = false) {
            nodes.add(parse.metadata.node());
        }
    }

    private void variableOrAlias() {
        Global global = parse.constants.global();
        in.expect(Token.EQUALS);
        boolean declared = in.is("external") || in.is("extern_weak");
        linkage(global);
        placement(global);
        if (global instanceof Variable variable) {
            variable(variable, declared);
        } else if (global instanceof Alias alias) {
            in.next();
            alias.setValueType(parse.types.type());
            in.expect(Token.COMMA);
            // An expression here has no type before it.
            boolean typed = in.token != Token.KEYWORD || in.word.instruction == null;
            alias.setTarget(typed ? parse.constants.typed() : parse.constants.constant(Type.PTR));
        }
        while (in.accept(Token.COMMA)) {
            if (!property(global)) {
                throw in.expected("'section', 'comdat', 'align' or metadata");
            }
        }
        if (global instanceof Variable variable) {
            variable.setAttributes(parse.attributes.attributes());
        }
        globals.add(global);
    }

    private void variable(Variable variable, boolean declared) {
        variable.setExternallyInitialized(in.accept("externally_initialized"));
        variable.setConstant(in.accept("constant"));
        if (!variable.isConstant()) {
            in.expect("global");
        }
        variable.setValueType(declared ? parse.types.type() : parse.types.sizedType());
        if (!declared) {
            variable.setInitializer(parse.constants.constant(variable.valueType()));
        }
    }

    private void linkage(Global global) {
        Linkage linkage = Keywords.among(LINKAGES, in.keywordText());
        if (linkage != null) {
            global.setLinkage(linkage);
            in.next();
        }
        global.setDsoLocal(in.accept("dso_local"));
        in.accept("dso_preemptable");
        if (in.accept("hidden")) {
            global.setVisibility(Global.Visibility.HIDDEN);
        } else if (in.accept("protected")) {
            global.setVisibility(Global.Visibility.PROTECTED);
        }
        in.accept("default");
        // These mean nothing in ELF.
        in.accept("dllimport");
        in.accept("dllexport");
    }

    private void placement(Global global) {
        if (in.accept("thread_local")) {
            int position = in.start;
            global.setTlsModel(
                    switch (in.token == Token.OPEN_PAREN ? in.parenthesized() : "") {
                        case "" -> Global.TlsModel.GENERAL_DYNAMIC;
                        case "localdynamic" -> Global.TlsModel.LOCAL_DYNAMIC;
                        case "initialexec" -> Global.TlsModel.INITIAL_EXEC;
                        case "localexec" -> Global.TlsModel.LOCAL_EXEC;
                        default -> throw in.error(position, "unknown thread-local model", "");
                    });
        }
        if (in.accept("unnamed_addr")) {
            global.setAddressMatters(Global.AddressMatters.NOWHERE);
        } else if (in.accept("local_unnamed_addr")) {
            global.setAddressMatters(Global.AddressMatters.OUTSIDE);
        }
        global.setType(Type.pointer(parse.types.addressSpace()));
    }

    /// Takes one of the clauses that may end a global's header, if there is one.
    private boolean property(Global global) {
        if (in.token == Token.METADATA_NAME) {
            global.setMetadata(parse.metadata.attachment(global.metadata()));
        } else if (in.accept("section")) {
            global.setSection(in.takeString());
        } else if (in.accept("align")) {
            global.setAlignment(in.takeAlignment());
        } else if (in.is("comdat")) {
            comdat(global);
        } else if (in.accept("partition") || in.accept("code_model")) {
            in.takeString();
        } else if (in.keywordText().contains("sanitize_")) {
            in.next();
        } else {
            return false;
        }
        return true;
    }

    private void comdat(Global global) {
        int position = in.start;
        in.next();
        String name = global.name();
        if (in.accept(Token.OPEN_PAREN)) {
            name = in.name();
            in.expect(Token.COMDAT);
            in.expect(Token.CLOSE_PAREN);
        }
        Global.Comdat comdat = outline.comdats.get(name);
        if (comdat == null) {
            throw in.error(position, "the comdat '$" + name + "' is not defined", "");
        }
        global.setComdat(comdat);
    }

    private void function() {
        boolean defined = in.is("define");
        in.next();
        int start = in.start;
        // The name comes after the linkage, so the header is read once to find it.
        header(new Function("", -1));
        if (!(parse.constants.global() instanceof Function function)) {
            throw in.error(start, "expected the name of a function", "");
        }
        in.seek(start);
        Signature head = header(function);
        in.next();
        var names = new ArrayList<Integer>();
        Signature signature = parameters(head, names);
        placement(function);
        Attributes attributes = Attributes.NONE;
        for (Attributes.Entry entry : functionAttributes(function).entries()) {
            attributes = entry.kind() == Attribute.ALIGN ? attributes : attributes.with(entry);
        }
        function.setSignature(signature.withFunction(attributes));
        clauses(function, defined);
        if (defined) {
            in.require(Token.OPEN_BRACE);
            int end = outline.braceEnds.getOrDefault(in.start, in.start + 1);
            bodies.add(new PendingBody(function, names, in.start, end));
            in.seek(end);
        }
        if (defined || !function.isIntrinsic() || Intrinsics.find(function.name()) == null) {
            globals.add(function);
        }
    }

    private Attributes functionAttributes(Function function) {
        Attributes attributes = parse.attributes.attributes();
        function.setAlignment(attributes.number(Attribute.ALIGN));
        return attributes;
    }

    /// Reads up to the function's name.
    private Signature header(Function function) {
        while (in.token == Token.METADATA_NAME) {
            property(function);
        }
        linkage(function);
        String convention = parse.attributes.convention();
        Attributes result = parse.attributes.attributes();
        return new Signature(parse.types.type(), convention, Attributes.NONE, result, List.of());
    }

    /// @param head has the result's type as its type
    private Signature parameters(Signature head, List<Integer> names) {
        var types = new ArrayList<Type>();
        var attributes = new ArrayList<Attributes>();
        boolean variadic = false;
        in.expect(Token.OPEN_PAREN);
        while (in.moreItems(types.isEmpty(), Token.CLOSE_PAREN)) {
            if (in.accept(Token.ELLIPSIS)) {
                in.expect(Token.CLOSE_PAREN);
                variadic = true;
                break;
            }
            types.add(parse.types.type());
            attributes.add(parse.attributes.attributes());
            int position = in.start;
            names.add(in.accept(Token.LOCAL) ? position : -1);
        }
        return head.withType(
                Type.function(head.type(), types, variadic), head.result(), attributes);
    }

    private void clauses(Function function, boolean defined) {
        while (true) {
            if (in.accept("personality")) {
                function.setPersonality(parse.constants.typed());
            } else if (in.accept("prefix")) {
                function.setPrefix(parse.constants.typed());
            } else if (in.accept("prologue")) {
                Constant prologue = parse.constants.typed();
                function.setPrologue(prologue);
            } else if (in.is("gc")) {
                throw in.error("garbage collection strategies ('gc') are not supported");
            } else if ((!defined && in.token == Token.METADATA_NAME) || !property(function)) {
                // After a declaration, `!name` starts named metadata.
                return;
            }
        }
    }
}
