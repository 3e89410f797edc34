/// Instructions and directives to an object.
///
/// Everything passes through a [dev.rivet.assembler.Sink], as values. The compiler and the text
/// parser feed one; a [dev.rivet.assembler.TextSink] prints what it gets, and an
/// [dev.rivet.assembler.object.ObjectSink] lays it out as a relocatable ELF file. Assembling the
/// printed text gives the same bytes as the object that was made directly.
@NullMarked
package dev.rivet.assembler;

import org.jspecify.annotations.NullMarked;
