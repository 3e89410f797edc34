/// Reads GNU assembly, and feeds an [dev.rivet.assembler.object.ObjectSink].
///
/// The [dev.rivet.assembler.parse.Parser] takes one statement at a time, straight from the bytes,
/// with no token list. Each distinct name becomes one `Word`, which remembers what it means as a
/// register, mnemonic, directive, macro or symbol. An instruction is matched against the forms that
/// the instruction table gives for its mnemonic. Each family of directives has a class of its own.
/// An error ends its statement only, so one run reports them all.
@NullMarked
package dev.rivet.assembler.parse;

import org.jspecify.annotations.NullMarked;
