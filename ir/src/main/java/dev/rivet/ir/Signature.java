package dev.rivet.ir;

import java.util.List;

/// How a function is called, as its definition or one call sees it.
///
/// @param type a function type; a variadic call has more arguments than it has parameters
/// @param convention a keyword such as `fastcc` or `cc 10`; [#C] by default
/// @param parameters the attributes of each argument; the list may stop early
public record Signature(
        Type type,
        String convention,
        Attributes function,
        Attributes result,
        List<Attributes> parameters) {
    /// The default calling convention.
    public static final String C = "ccc";

    /// A C function without attributes.
    public static Signature of(Type result, Type... parameters) {
        Type type = Type.function(result, List.of(parameters), false);
        return new Signature(type, C, Attributes.NONE, Attributes.NONE, List.of());
    }

    public Attributes parameter(int index) {
        return index < parameters.size() ? parameters.get(index) : Attributes.NONE;
    }

    public Signature withType(Type type, Attributes result, List<Attributes> parameters) {
        return new Signature(type, convention, function, result, parameters);
    }

    public Signature withFunction(Attributes function) {
        return new Signature(type, convention, function, result, parameters);
    }
}
