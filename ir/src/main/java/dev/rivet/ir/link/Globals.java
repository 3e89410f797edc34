package dev.rivet.ir.link;

import dev.rivet.ir.Alias;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.List;

/// Makes the empty shell of a copy of a global.
final class Globals {
    private Globals() {}

    /// It has no linkage, comdat, metadata or contents yet. An alias is declared as what it stands
    /// for.
    static Global like(Global original, String name, int position, boolean isDefinition) {
        Global copy;
        if (original instanceof Alias alias && isDefinition) {
            copy = new Alias(name, position, alias.isIfunc());
        } else if (original.valueType().kind() == Type.Kind.FUNCTION
                && !(original instanceof Variable)) {
            var function = new Function(name, position);
            function.setSignature(
                    original instanceof Function own
                            ? own.signature()
                            : new Signature(
                                    original.valueType(),
                                    Signature.C,
                                    Attributes.NONE,
                                    Attributes.NONE,
                                    List.of()));
            copy = function;
        } else {
            copy = variable(original, name, position);
        }
        copy.setType(original.type());
        copy.setValueType(original.valueType());
        copy.setVisibility(original.visibility());
        copy.setAddressMatters(original.addressMatters());
        copy.setTlsModel(original.tlsModel());
        copy.setDsoLocal(original.isDsoLocal());
        copy.setSection(original.section());
        copy.setAlignment(original.alignment());
        return copy;
    }

    private static Variable variable(Global original, String name, int position) {
        var variable = new Variable(name, position);
        if (original instanceof Variable own) {
            variable.setConstant(own.isConstant());
            variable.setExternallyInitialized(own.isExternallyInitialized());
            variable.setAttributes(own.attributes());
        }
        return variable;
    }
}
