package dev.rivet.compiler.optimize.vector;

import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.List;

/// Adds calls of the intrinsics that take a vector length.
final class VectorCalls {
    private static final Attributes RETURNS =
            Attributes.of(Attribute.NOUNWIND).with(Attribute.WILLRETURN);

    private final Body body;
    private final Builder builder;

    VectorCalls(Builder builder) {
        this.body = builder.body();
        this.builder = builder;
    }

    int pure(String name, Type result, int... arguments) {
        return call(name, "none", result, List.of(), arguments);
    }

    /// @param model the scalar load or store; its address is the first argument, or else the second
    int access(String name, int model, Type result, int... arguments) {
        boolean loads = body.op(model) == Op.LOAD;
        Attributes aligned =
                Attributes.NONE.with(
                        Attribute.ALIGN, body.layout().storeSize(body.accessType(model)));
        int call =
                call(
                        name,
                        loads ? "read" : "readwrite",
                        result,
                        loads ? List.of(aligned) : List.of(Attributes.NONE, aligned),
                        arguments);
        body.setMetadata(call, Pointers.typeOnly(body, model));
        body.copyOrigin(call, model);
        return call;
    }

    private int call(
            String name,
            String memory,
            Type result,
            List<Attributes> parameters,
            int... arguments) {
        var types = new Type[arguments.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = body.type(arguments[i]);
        }
        Signature plain = Signature.of(result, types);
        Attributes effects =
                RETURNS.with(new Attributes.Entry(Attribute.MEMORY, "memory", memory, null));
        Function callee = Function.declare("llvm." + name, plain.withFunction(effects));
        Signature signature = plain.withType(plain.type(), Attributes.NONE, parameters);
        return builder.call(signature, body.address(Type.PTR, callee, 0), arguments);
    }
}
