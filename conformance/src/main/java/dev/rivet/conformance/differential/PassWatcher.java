package dev.rivet.conformance.differential;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.ir.Body;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/// Records one compilation pass by pass, and may hold back optional passes.
final class PassWatcher implements PassOptions.Gate {
    /// One pass on one function.
    record Step(String pass, String function) {}

    /// The steps that started, in order.
    final List<Step> steps = new ArrayList<>();

    /// For each pass on SSA, the functions that it left, by name.
    final Map<String, Map<String, Body>> bodies = new LinkedHashMap<>();

    private final CompileOptions base;
    private final PassOptions.Gate inner;
    private final Predicate<Step> allowed;

    PassWatcher(CompileOptions base, Predicate<Step> allowed) {
        this.base = base;
        this.inner = base.passes().gate();
        this.allowed = allowed;
    }

    /// The base options, on one thread and with this watching.
    CompileOptions options(boolean verify) {
        return base.toBuilder()
                .threads(1)
                .passes(base.passes().withGate(this).withVerify(verify))
                .build();
    }

    @Override
    public boolean allows(String pass, String function) {
        return inner.allows(pass, function) && allowed.test(new Step(pass, function));
    }

    @Override
    public void starts(String pass, String function) {
        steps.add(new Step(pass, function));
        inner.starts(pass, function);
    }

    @Override
    public void ran(String pass, Body body) {
        inner.ran(pass, body);
        bodies.computeIfAbsent(pass, _ -> new HashMap<>()).put(body.function().name(), body.copy());
    }

    @Override
    public void ran(String pass, MachineFunction function) {
        inner.ran(pass, function);
    }
}
