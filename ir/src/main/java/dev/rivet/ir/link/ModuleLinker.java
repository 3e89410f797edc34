package dev.rivet.ir.link;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Copies chosen definitions of several modules into a new one, and binds their references by name.
public final class ModuleLinker {
    /// What to take from one module.
    ///
    /// @param roles one for each of its globals. At most one definition of a symbol may be other
    ///   than [Role#OMITTED] or [Role#IMPORTED] in all the parts
    /// @param tag makes the names of its local globals unique in the program
    /// @param isOwn false if the part only lends copies of some functions
    public record Part(IrModule module, List<Role> roles, String tag, boolean isOwn) {}

    private final Map<String, Global> bySymbol = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final List<Global> globals = new ArrayList<>();
    private final Map<String, Variable> lists = new LinkedHashMap<>();
    private final List<Copier> copiers = new ArrayList<>();

    private ModuleLinker() {}

    /// The parts must have one data layout. The first gives the header and the module flags.
    public static IrModule link(String name, List<Part> parts) {
        var linker = new ModuleLinker();
        var origins = new ArrayList<IrModule>();
        long base = 0;
        for (Part part : parts) {
            linker.copiers.add(linker.new Copier(part, (int) base));
            origins.add(part.module);
            base += part.module.source().bytes().length;
            if (base > Integer.MAX_VALUE) {
                throw new RivetException(
                        Location.of(name),
                        "modules of more than 2 GiB together cannot be merged",
                        "use --lto=thin");
            }
        }
        linker.copy();
        IrModule.Header first = parts.getFirst().module.header();
        var header =
                new IrModule.Header(
                        first.sourceName(), first.triple(), first.layout(), "", origins);
        return new IrModule(
                new SourceFile(name, new byte[0]),
                header,
                linker.globals,
                NamedMetadata.merge(parts));
    }

    /// Real definitions claim their symbols first, then copies, and locals take the names left.
    private void copy() {
        for (Copier copier : copiers) {
            copier.createShared(Role.INTERNAL, Role.EXPORTED);
        }
        for (Copier copier : copiers) {
            copier.createShared(Role.IMPORTED, Role.IMPORTED);
        }
        copiers.forEach(Copier::createLocals);
        copiers.forEach(Copier::fill);
        globals.addAll(lists.values());
    }

    /// Copies from one part.
    private final class Copier {
        private final Part part;
        private final int base;
        private final List<Global> originals;
        private final Map<Global, Global> copies = new HashMap<>();
        private final List<Global> defined = new ArrayList<>();
        private final Map<Global, Role> roles = new HashMap<>();

        Copier(Part part, int base) {
            this.part = part;
            this.base = base;
            originals = part.module.globals();
            for (int k = 0; k < originals.size(); k++) {
                Global original = originals.get(k);
                roles.put(original, part.roles.get(k));
                if (!original.linkage().isLocal()) {
                    names.add(original.name());
                    names.add(original.symbol());
                }
            }
        }

        private Role role(Global original) {
            return roles.getOrDefault(original, Role.OMITTED);
        }

        private boolean staysLocal(Global original) {
            return original.linkage().isLocal() && role(original) == Role.INTERNAL;
        }

        private String sharedName(Global original) {
            return original.linkage().isLocal()
                    ? original.name().replace("\1", "") + ".rivet." + part.tag
                    : original.name();
        }

        private String sharedSymbol(Global original) {
            return original.linkage().isLocal() ? sharedName(original) : original.symbol();
        }

        void createShared(Role one, Role other) {
            for (Global original : originals) {
                Role role = role(original);
                if ((role == one || role == other)
                        && !staysLocal(original)
                        && original.linkage() != Linkage.APPENDING
                        && !bySymbol.containsKey(sharedSymbol(original))) {
                    bySymbol.put(sharedSymbol(original), define(original, sharedName(original)));
                }
            }
        }

        void createLocals() {
            for (Global original : originals) {
                if (staysLocal(original)) {
                    String name = original.name();
                    for (int attempt = base; !names.add(name); attempt++) {
                        name = original.name() + "." + attempt;
                    }
                    define(original, name);
                }
            }
        }

        private Global define(Global original, String name) {
            Global copy = Globals.like(original, name, position(original), true);
            Role role = role(original);
            Linkage linkage = original.linkage();
            if (role == Role.INTERNAL) {
                copy.setLinkage(linkage.isLocal() ? linkage : Linkage.INTERNAL);
                copy.setVisibility(Global.Visibility.DEFAULT);
            } else if (role == Role.IMPORTED) {
                copy.setLinkage(Linkage.AVAILABLE_EXTERNALLY);
            } else {
                // Nothing here may use it, so it must not look droppable.
                copy.setLinkage(
                        linkage == Linkage.LINKONCE
                                ? Linkage.WEAK
                                : linkage == Linkage.LINKONCE_ODR
                                        ? Linkage.WEAK_ODR
                                        : linkage.isLocal() ? Linkage.EXTERNAL : linkage);
                copy.setComdat(linkage.isLocal() ? null : original.comdat());
            }
            hideIfPromoted(original, copy);
            copies.put(original, copy);
            defined.add(original);
            globals.add(copy);
            return copy;
        }

        private static void hideIfPromoted(Global original, Global copy) {
            if (original.linkage().isLocal() && !copy.linkage().isLocal()) {
                copy.setVisibility(Global.Visibility.HIDDEN);
            }
        }

        private int position(Global original) {
            return original.position() < 0 ? -1 : base + original.position();
        }

        /// A declaration is weak only if every reference to it is.
        private Global resolve(Global original) {
            Global copy = copies.get(original);
            if (copy != null) {
                return copy;
            }
            copy = bySymbol.get(sharedSymbol(original));
            boolean isWeak = original.linkage() == Linkage.EXTERN_WEAK;
            if (copy == null) {
                copy = Globals.like(original, sharedName(original), position(original), false);
                copy.setLinkage(isWeak ? Linkage.EXTERN_WEAK : Linkage.EXTERNAL);
                hideIfPromoted(original, copy);
                bySymbol.put(sharedSymbol(original), copy);
                globals.add(copy);
            } else if (!isWeak && copy.linkage() == Linkage.EXTERN_WEAK) {
                copy.setLinkage(Linkage.EXTERNAL);
            }
            copies.put(original, copy);
            return copy;
        }

        private @Nullable Constant map(@Nullable Constant constant) {
            return constant == null ? null : Addresses.map(constant, this::resolve);
        }

        void fill() {
            for (Global original : defined) {
                Cancellation.check();
                fill(original, resolve(original));
            }
            for (Variable list : part.module.variables()) {
                if (list.linkage() == Linkage.APPENDING && role(list) != Role.OMITTED) {
                    append(list);
                }
            }
        }

        private void fill(Global original, Global copy) {
            Constant associated = map(Summary.associated(original));
            copy.setMetadata(
                    associated == null
                            ? original.metadata()
                            : original.metadata()
                                    .without("associated")
                                    .with(
                                            "associated",
                                            Metadata.Node.tuple(
                                                    List.of(new Metadata.Value(associated)))));
            if (original instanceof Variable from && copy instanceof Variable to) {
                to.setInitializer(map(from.initializer()));
            } else if (original instanceof Alias from && copy instanceof Alias to) {
                to.setTarget(Addresses.map(from.target(), this::resolve));
            } else if (original instanceof Function from && copy instanceof Function to) {
                to.setPersonality(map(from.personality()));
                to.setPrefix(map(from.prefix()));
                to.setPrologue(map(from.prologue()));
                to.setBody(
                        from.body()
                                .copyFor(
                                        to,
                                        base,
                                        constant -> Addresses.map(constant, this::resolve)));
            }
        }

        /// A constructor goes with the global that it names third, if that is not this module's.
        private void append(Variable list) {
            Variable merged =
                    lists.computeIfAbsent(
                            list.name(),
                            name -> (Variable) Globals.like(list, name, position(list), true));
            var members = new ArrayList<Constant>();
            if (merged.initializer() instanceof Constant.Aggregate earlier) {
                members.addAll(earlier.members());
            }
            Constant own = list.initializer();
            for (long k = 0; own instanceof Constant.Aggregate && k < own.type().count(); k++) {
                Constant member = own.member(k);
                Constant owner =
                        member instanceof Constant.Aggregate entry
                                ? entry.members().size() == 3 ? entry.member(2) : null
                                : member;
                if (!(owner instanceof Constant.Address key)
                        || role(key.global()) != Role.OMITTED) {
                    members.add(Objects.requireNonNull(map(member)));
                }
            }
            merged.setLinkage(Linkage.APPENDING);
            merged.setValueType(Type.array(list.valueType().element(), members.size()));
            merged.setInitializer(new Constant.Aggregate(merged.valueType(), members));
        }
    }
}
