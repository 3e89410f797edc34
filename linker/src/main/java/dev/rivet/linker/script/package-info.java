/// Linker scripts and version scripts: their syntax, and the value of their expressions.
///
/// `ScriptParser` fills a `Script` with `Statement`s. Every link is laid out by a script; where the
/// user gives none, `DefaultScript` writes one.
@NullMarked
package dev.rivet.linker.script;

import org.jspecify.annotations.NullMarked;
