package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.debug.Bindings;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Variable;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.BlockOrder;
import dev.rivet.ir.analysis.Effects;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A function on its way through the optimiser. Between passes, all its blocks are reachable,
/// except that one whose address is taken may be left with only `unreachable`.
public final class Routine {
    private final IrModule module;
    private final Subtarget subtarget;
    private final boolean hosted;
    private Body body;
    private Neighbours neighbours = Neighbours.UNKNOWN;
    private Effects effects = Effects.ANY;

    private Bindings bindings;
    private final List<Variable> tables = new ArrayList<>();

    private @Nullable Shape shape;
    private @Nullable Shape pruned;
    private int tablesMade;
    private boolean mayIdle;

    /// Takes over `body`, which is in `module`.
    ///
    /// @param hosted whether a C library will be linked
    public Routine(IrModule module, Body body, Subtarget subtarget, boolean hosted) {
        this.hosted = hosted;
        this.module = module;
        this.body = body;
        this.subtarget = subtarget;
        this.bindings = isOptimized() ? Bindings.takeFrom(body) : new Bindings(body);
    }

    /// False for a function that must stay as it is, but for inlining what is `alwaysinline`.
    public boolean isOptimized() {
        return subtarget.optimizes() && !body.function().attributes().has(Attribute.NAKED);
    }

    public Bindings bindings() {
        return bindings;
    }

    /// The constants that passes have made, and that the module has yet to list.
    public List<Variable> tables() {
        return tables;
    }

    /// A new private constant.
    public Variable addTable(Constant contents) {
        String name;
        do {
            name = "table." + function().name() + "." + tablesMade++;
        } while (module.global(name) != null);
        var table = new Variable(name, NONE);
        table.setValueType(contents.type());
        table.setInitializer(contents);
        table.setConstant(true);
        table.setLinkage(Linkage.PRIVATE);
        table.setAddressMatters(Global.AddressMatters.NOWHERE);
        table.setAlignment(body.layout().alignment(contents.type()));
        tables.add(table);
        return table;
    }

    /// The body, with its debug records again.
    public Body finish() {
        bindings.restore();
        if (mayIdle) {
            Attributes kept = function().attributes().without(Attribute.MUSTPROGRESS);
            setSignature(body.signature().withFunction(kept), body.parameters());
        }
        return body;
    }

    public Body body() {
        return body;
    }

    public Function function() {
        return body.function();
    }

    public Subtarget subtarget() {
        return subtarget;
    }

    public Neighbours neighbours() {
        return neighbours;
    }

    public void setNeighbours(Neighbours neighbours) {
        this.neighbours = neighbours;
    }

    /// What a call of it may do, as far as that has been inferred.
    public Effects effects() {
        return effects;
    }

    public void setEffects(Effects effects) {
        this.effects = effects;
    }

    /// The flow graph as it is now.
    public Shape shape() {
        if (shape == null || !shape.describes(body)) {
            shape = new Shape(body, new BlockOrder(body));
        }
        return shape;
    }

    /// Does what [BlockOrder#removeUnreachable] does, if the graph has changed since last time.
    public void removeUnreachable() {
        if (pruned == null || !pruned.describes(body)) {
            pruned = new Shape(body, BlockOrder.removeUnreachable(body));
            shape = pruned;
        }
    }

    /// Lets go of the analyses, which would otherwise stay for as long as the module.
    public void forgetShape() {
        shape = null;
        pruned = null;
    }

    public Aliasing aliasing() {
        return new Aliasing(body, neighbours);
    }

    /// Goes on with a copy of the body that has no gaps in its numbers, and leaves the old one
    /// alone.
    public void renumber() {
        Cloner cloner = isOptimized() ? Cloner.compact(body) : null;
        body = cloner == null ? body.copy() : cloner.target();
        bindings = bindings.translate(body, cloner == null ? value -> value : cloner::valueIfAny);
    }

    /// Whether it calls `setjmp` or its kin, which resumes along edges that the flow graph lacks.
    public boolean returnsTwice() {
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.op(value).isCall()
                    && body.block(value) != NONE
                    && body.callHas(value, Attribute.RETURNS_TWICE)) {
                return true;
            }
        }
        return false;
    }

    /// Whether a loop without effects may be taken to end.
    public boolean mustProgress() {
        return function().attributes().has(Attribute.WILLRETURN)
                || (!mayIdle && function().attributes().has(Attribute.MUSTPROGRESS));
    }

    /// It has taken in code that may loop for ever on purpose.
    public void allowIdling() {
        mayIdle = true;
    }

    /// Only a pass on the whole module may call this, as other functions read the signature.
    public void setSignature(Signature signature, int[] parameters) {
        body.setSignature(signature, parameters);
        function().setSignature(signature);
    }

    /// Whether `name` has the meaning that the C standard gives it, for calls from here.
    public boolean mayAssumeLibrary(String name) {
        Attributes attributes = function().attributes();
        return hosted
                && attributes.string("no-builtins") == null
                && attributes.string("no-builtin-" + name) == null
                && !function().name().equals(name);
    }
}
