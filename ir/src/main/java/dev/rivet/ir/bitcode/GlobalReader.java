package dev.rivet.ir.bitcode;

import dev.rivet.ir.Alias;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import dev.rivet.ir.read.Intrinsics;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/// Reads the records of variables, functions and aliases. The constants that they name come later,
/// and are filled in by [#finish].
final class GlobalReader {
    private static final List<String> SELECTIONS =
            List.of("any", "exactmatch", "largest", "nodeduplicate", "samesize");
    private static final Global.Visibility[] VISIBILITIES = Global.Visibility.values();
    private static final Global.TlsModel[] TLS_MODELS = Global.TlsModel.values();
    private static final Global.AddressMatters[] ADDRESS_MATTERS = {
        Global.AddressMatters.EVERYWHERE,
        Global.AddressMatters.NOWHERE,
        Global.AddressMatters.OUTSIDE
    };

    /// A parameter takes much more memory than a part of a constant.
    private static final int PARTS_PER_PARAMETER = 16;

    private record Later(int position, long number, Consumer<Constant> setter) {}

    /// The functions that have a body, in the order of their blocks.
    final List<Function> definitions = new ArrayList<>();

    private final Bitstream in;
    private final Container container;
    private final Tables tables;
    private final List<Global> variables = new ArrayList<>();
    private final List<Global> aliases = new ArrayList<>();
    private final List<Global> functions = new ArrayList<>();
    private final List<String> sections = new ArrayList<>(List.of(""));
    private final List<Global.Comdat> comdats = new ArrayList<>();
    private final List<Later> later = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private int unnamed;

    GlobalReader(Container container, Tables tables) {
        this.in = container.module;
        this.container = container;
        this.tables = tables;
    }

    void section() {
        sections.add(in.string());
    }

    void comdat() {
        String name = container.name(in);
        comdats.add(
                new Global.Comdat(
                        name,
                        SELECTIONS.get(
                                in.check(in.take() - 1, SELECTIONS.size(), "comdat selection"))));
    }

    void variable() {
        var variable = new Variable(name(), in.position);
        Type type = tables.types.take(in);
        long kind = in.take();
        long initializer = in.take();
        variable.setValueType(initializer == 0 ? type : TypeTable.sized(in, type, tables.layout));
        variable.setConstant((kind & 1) != 0);
        variable.setType(TypeTable.pointer(in, kind >>> 2));
        later(initializer, constant -> variable.setInitializer(checked(constant, type)));
        variable.setLinkage(linkage());
        placement(variable);
        variable.setVisibility(visibility());
        variable.setTlsModel(tlsModel());
        variable.setAddressMatters(addressMatters());
        variable.setExternallyInitialized(in.optional() != 0);
        in.optional(); // DLL storage means nothing in ELF
        takeComdat(variable);
        variable.setAttributes(
                tables.attributes.signature(in, type, 0, in.optional(), 0).function());
        variable.setDsoLocal(in.optional() != 0);
        add(variable, variables);
    }

    private Constant checked(Constant constant, Type type) {
        if (!constant.type().equals(type)) {
            throw in.damaged("an initialiser has type " + constant.type() + ", not " + type);
        }
        return constant;
    }

    void function() {
        var function = new Function(name(), in.position);
        Type type = tables.types.takeFunction(in);
        in.expand((long) PARTS_PER_PARAMETER * type.parameters().size());
        long convention = in.take();
        boolean isDefined = in.take() == 0;
        function.setLinkage(linkage());
        function.setSignature(
                tables.attributes.signature(
                        in, type, convention, in.take(), type.parameters().size()));
        placement(function);
        function.setVisibility(visibility());
        if (in.optional() != 0) {
            throw in.refused("garbage collection strategies ('gc') are not supported");
        }
        function.setAddressMatters(addressMatters());
        later(in.optional(), function::setPrologue);
        in.optional(); // DLL storage
        takeComdat(function);
        later(in.optional(), function::setPrefix);
        later(in.optional(), function::setPersonality);
        function.setDsoLocal(in.optional() != 0);
        function.setType(TypeTable.pointer(in, in.optional()));
        Intrinsics.Known intrinsic =
                function.isIntrinsic() && !isDefined ? Intrinsics.find(function.name()) : null;
        if (intrinsic != null) {
            tables.intrinsics.put(function, intrinsic);
        } else if (isDefined) {
            definitions.add(function);
        }
        add(function, intrinsic == null ? functions : new ArrayList<>());
    }

    void alias(boolean isIfunc) {
        var alias = new Alias(name(), in.position, isIfunc);
        alias.setValueType(tables.types.take(in));
        alias.setType(TypeTable.pointer(in, in.take()));
        later.add(new Later(in.position, in.take(), alias::setTarget));
        alias.setLinkage(linkage());
        alias.setVisibility(visibility());
        if (!isIfunc) {
            in.optional(); // DLL storage
            alias.setTlsModel(tlsModel());
            alias.setAddressMatters(addressMatters());
        }
        alias.setDsoLocal(in.optional() != 0);
        add(alias, aliases);
    }

    private String name() {
        String name = container.name(in);
        return name.isEmpty() ? "__unnamed_" + unnamed++ : name;
    }

    private void add(Global global, List<Global> list) {
        if (!names.add(global.name())) {
            throw in.damaged("'" + global + "' is defined twice");
        }
        list.add(global);
        tables.constants.add(global);
    }

    /// @param number that of a constant plus one, or 0 for none
    private void later(long number, Consumer<Constant> setter) {
        if (number != 0) {
            later.add(new Later(in.position, number - 1, setter));
        }
    }

    private Linkage linkage() {
        long code = in.take();
        return switch (in.check(code, Integer.MAX_VALUE, "linkage")) {
            case 0 -> Linkage.EXTERNAL;
            case 2 -> Linkage.APPENDING;
            case 3 -> Linkage.INTERNAL;
            case 7 -> Linkage.EXTERN_WEAK;
            case 8 -> Linkage.COMMON;
            case 9 -> Linkage.PRIVATE;
            case 12 -> Linkage.AVAILABLE_EXTERNALLY;
            case 16 -> Linkage.WEAK;
            case 17 -> Linkage.WEAK_ODR;
            case 18 -> Linkage.LINKONCE;
            case 19 -> Linkage.LINKONCE_ODR;
            default -> throw in.damaged("there is no linkage number " + code);
        };
    }

    private void placement(Global global) {
        global.setAlignment(Operations.alignment(in, in.take()));
        global.setSection(sections.get(in.index(sections.size(), "section")));
    }

    private Global.Visibility visibility() {
        return VISIBILITIES[in.check(in.optional(), VISIBILITIES.length, "visibility")];
    }

    private Global.TlsModel tlsModel() {
        return TLS_MODELS[in.check(in.optional(), TLS_MODELS.length, "thread-local model")];
    }

    private Global.AddressMatters addressMatters() {
        return ADDRESS_MATTERS[
                in.check(in.optional(), ADDRESS_MATTERS.length, "kind of 'unnamed_addr'")];
    }

    private void takeComdat(Global global) {
        int number = in.check(in.optional(), comdats.size() + 1L, "comdat");
        global.setComdat(number == 0 ? null : comdats.get(number - 1));
    }

    /// All the globals, in the order that text has them.
    List<Global> finish() {
        for (Later one : later) {
            in.position = one.position;
            one.setter.accept(tables.constants.get(in, one.number));
        }
        var all = new ArrayList<>(variables);
        all.addAll(aliases);
        all.addAll(functions);
        return all;
    }
}
