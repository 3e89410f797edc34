package dev.rivet.ir.link;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Alias;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What the rest of a program needs to know of a module.
///
/// @param entries one for each of the module's [globals][IrModule#globals], which go by their
///   position there
public record Summary(List<Entry> entries) {
    /// The size of what must not be copied into another module.
    public static final int NOT_IMPORTABLE = Integer.MAX_VALUE;

    /// What kind of thing a global is.
    public enum Kind {
        DECLARATION,
        ORDINARY,
        ALIAS,
        /// It has a section of its own or is listed as used, so something unseen may need it.
        PINNED,
        /// One of LLVM's own lists, such as the constructors.
        LIST
    }

    /// One global.
    ///
    /// @param size a function's instructions, or [#NOT_IMPORTABLE]
    /// @param references the globals that its definition names
    /// @param callees those of them that it calls
    @SuppressWarnings("ArrayRecordComponent") // never compared or changed
    public record Entry(
            String symbol, Linkage linkage, Kind kind, int size, int[] references, int[] callees) {}

    public static Summary of(IrModule module) {
        var positions = new HashMap<Global, Integer>();
        for (Global global : module.globals()) {
            positions.put(global, positions.size());
        }
        var pinned = new Scan(positions);
        for (String list : List.of("llvm.used", "llvm.compiler.used")) {
            pinned.constant(
                    module.global(list) instanceof Variable used ? used.initializer() : null);
        }
        var entries = new ArrayList<Entry>();
        for (Global global : module.globals()) {
            var scan = new Scan(positions);
            int size = scan.definition(global);
            Kind kind = kindOf(global, pinned.references.contains(entries.size()));
            entries.add(
                    new Entry(
                            global.symbol(),
                            global.linkage(),
                            kind,
                            size,
                            toArray(scan.references),
                            toArray(scan.callees)));
        }
        return new Summary(entries);
    }

    private static Kind kindOf(Global global, boolean isUsed) {
        if (global.isDeclaration()) {
            return Kind.DECLARATION;
        } else if (global.linkage() == Linkage.APPENDING) {
            return Kind.LIST;
        } else if (isUsed || (!global.section().isEmpty() && !global.linkage().isLocal())) {
            return Kind.PINNED;
        }
        return global instanceof Alias ? Kind.ALIAS : Kind.ORDINARY;
    }

    private static int[] toArray(Set<Integer> numbers) {
        var array = new int[numbers.size()];
        int k = 0;
        for (int number : numbers) {
            array[k++] = number;
        }
        return array;
    }

    /// The global that `!associated` ties this one's section to.
    static @Nullable Constant associated(Global global) {
        Metadata.Node node = global.metadata().get("associated");
        return node != null
                        && node.operands().size() == 1
                        && node.operands().getFirst() instanceof Metadata.Value value
                ? value.constant()
                : null;
    }

    /// Gathers the globals that one definition names.
    private static final class Scan {
        final Set<Integer> references = new LinkedHashSet<>();
        final Set<Integer> callees = new LinkedHashSet<>();
        private final Map<Global, Integer> positions;

        Scan(Map<Global, Integer> positions) {
            this.positions = positions;
        }

        /// Gives its size.
        int definition(Global global) {
            constant(associated(global));
            if (global instanceof Variable variable) {
                constant(variable.initializer());
            } else if (global instanceof Alias alias) {
                constant(alias.target());
            } else if (global instanceof Function function && !function.isDeclaration()) {
                constant(function.personality());
                constant(function.prefix());
                constant(function.prologue());
                int size = body(function.body());
                boolean staysHere =
                        function.attributes().has(Attribute.NOINLINE)
                                || function.linkage().isInterposable();
                return staysHere ? NOT_IMPORTABLE : size;
            }
            return NOT_IMPORTABLE;
        }

        /// Assembly may name symbols that are not seen here, and a label has only one address.
        private int body(Body body) {
            int size = 0;
            boolean importable = true;
            for (int value = 0; value < body.valueCount(); value++) {
                Op op = body.op(value);
                if (body.block(value) != NONE) {
                    size++;
                    importable &= !body.isAddressTaken(body.block(value));
                    note(op.isCall() ? body.callee(value) : null, callees);
                } else if (body.isUsed(value)) {
                    importable &= op != Op.ASM && op != Op.BLOCK_ADDRESS;
                    constant(
                            op == Op.GLOBAL || op == Op.CONSTANT || op == Op.BLOCK_ADDRESS
                                    ? body.constantOf(value)
                                    : null);
                }
            }
            return importable ? size : NOT_IMPORTABLE;
        }

        void constant(@Nullable Constant constant) {
            if (constant != null) {
                Addresses.map(
                        constant,
                        global -> {
                            note(global, references);
                            return global;
                        });
            }
        }

        /// An intrinsic that the module does not declare has no position.
        private void note(@Nullable Global global, Set<Integer> set) {
            Integer position = positions.get(global);
            if (position != null) {
                set.add(position);
            }
        }
    }
}
