package dev.rivet.compiler.optimize.module;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Where each global is named.
public final class References {
    /// A `GLOBAL` leaf that has users.
    record Leaf(Routine routine, int value) {}

    private final Map<Global, List<Leaf>> leaves = new HashMap<>();

    /// For each that is named in a constant, whose that is: an initialiser, an alias, or an
    /// expression or aggregate in code.
    private final Map<Global, List<Global>> inConstants = new HashMap<>();

    /// What each global names.
    private final Map<Global, List<Global>> named = new HashMap<>();

    References(Program program) {
        for (Global global : program.globals()) {
            named.put(global, new ArrayList<>());
            scanConstants(global);
            Routine routine =
                    global instanceof Function function ? program.routine(function) : null;
            if (routine != null) {
                scan(routine);
            }
        }
    }

    private void scanConstants(Global global) {
        if (global instanceof Function function) {
            scan(function.personality(), global);
            scan(function.prefix(), global);
            scan(function.prologue(), global);
        } else if (global instanceof Variable variable) {
            scan(variable.initializer(), global);
        } else if (global instanceof Alias alias) {
            scan(alias.target(), global);
        }
        Metadata.Node associated = global.metadata().get("associated");
        for (Metadata operand : associated == null ? List.<Metadata>of() : associated.operands()) {
            scan(operand instanceof Metadata.Value value ? value.constant() : null, global);
        }
    }

    private void scan(Routine routine) {
        Body body = routine.body();
        List<Global> found = namedBy(routine.function());
        for (int value = 0; value < body.valueCount(); value++) {
            Op op = body.op(value);
            if (op == Op.GLOBAL && body.isUsed(value)) {
                found.add(body.global(value));
                leaves.computeIfAbsent(body.global(value), _ -> new ArrayList<>())
                        .add(new Leaf(routine, value));
            } else if ((op == Op.CONSTANT || op == Op.BLOCK_ADDRESS) && body.isUsed(value)) {
                scan(body.constantOf(value), routine.function());
            }
        }
    }

    /// The depth of this recursion is that of constants, which the readers limit.
    @SuppressWarnings("IfChainToSwitch") // a switch on types is slow to link at start-up
    private void scan(@Nullable Constant constant, Global owner) {
        List<Constant> parts = List.of();
        if (constant instanceof Constant.Address address) {
            addInConstant(address.global(), owner);
        } else if (constant instanceof Constant.BlockAddress label) {
            addInConstant(label.function(), owner);
        } else if (constant instanceof Constant.Aggregate aggregate) {
            parts = aggregate.members();
        } else if (constant instanceof Constant.Expression expression) {
            parts = expression.operands();
        } else if (constant instanceof Constant.Splat splat) {
            parts = List.of(splat.element());
        }
        for (int i = 0; i < parts.size(); i++) {
            scan(parts.get(i), owner);
        }
    }

    private void addInConstant(Global global, Global owner) {
        namedBy(owner).add(global);
        inConstants.computeIfAbsent(global, _ -> new ArrayList<>()).add(owner);
    }

    /// Forgets what the other globals name.
    void retain(Set<Global> live) {
        if (named.keySet().retainAll(live)) {
            for (List<Leaf> list : leaves.values()) {
                list.removeIf(leaf -> !live.contains(leaf.routine.function()));
            }
            for (List<Global> owners : inConstants.values()) {
                owners.retainAll(live);
            }
        }
    }

    /// The globals that the definition of `global` names.
    public List<Global> namedBy(Global global) {
        return named.getOrDefault(global, List.of());
    }

    List<Leaf> leavesOf(Global global) {
        return leaves.getOrDefault(global, List.of());
    }

    boolean isInConstant(Global global) {
        return !inConstants.getOrDefault(global, List.of()).isEmpty();
    }

    /// A call in some function.
    record Call(Routine routine, int value) {}

    /// Every call of `function` in the module; null if it is named in any other way.
    @Nullable List<Call> callsOf(Function function) {
        var calls = new ArrayList<Call>();
        for (Leaf leaf : leavesOf(function)) {
            Body body = leaf.routine.body();
            for (int use = body.firstUse(leaf.value); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                if (!body.op(user).isCall()
                        || body.operandIndex(use) != 0
                        || body.callee(user) != function
                        || !body.signature(user).type().equals(function.signature().type())) {
                    return null;
                }
                calls.add(new Call(leaf.routine, user));
            }
        }
        return isInConstant(function) ? null : calls;
    }

    /// The function with the only call of a local one, which nothing else names.
    public @Nullable Function soleCaller(Function function) {
        List<Call> calls = function.linkage().isLocal() ? callsOf(function) : null;
        return calls != null && calls.size() == 1 ? calls.getFirst().routine.function() : null;
    }
}
