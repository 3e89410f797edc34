/// Reads GNU assembly, and feeds an object sink.
///
/// [dev.rivet.assembler.text.Parser] takes one statement at a time from a `Scanner`. It hands a
/// macro or a repetition to `Macros`, whose expansion is simply more text; a directive to
/// `Directives`; and an instruction to `InstructionParser`, which tries each form that the
/// instruction table gives the mnemonic. An error costs one statement, so a run reports them all.
@NullMarked
package dev.rivet.assembler.text;

import org.jspecify.annotations.NullMarked;
