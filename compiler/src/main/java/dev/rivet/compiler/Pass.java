package dev.rivet.compiler;

import java.util.function.Consumer;

/// One step of the [Pipeline].
///
/// @param required whether the code is wrong without it; the others do not run at `-O0`
public record Pass(String name, boolean required, Consumer<Unit> action) {}
