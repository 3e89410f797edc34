/// Turns finished machine IR and a module's data into calls on the assembler's
/// [dev.rivet.assembler.Sink], which either builds an object or prints assembly. [ModuleEmitter] is
/// the way in.
@NullMarked
package dev.rivet.compiler.emit;

import org.jspecify.annotations.NullMarked;
