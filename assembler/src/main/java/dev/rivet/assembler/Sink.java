package dev.rivet.assembler;

import dev.rivet.assembler.object.LineTable;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;

/// Takes a translation unit, piece by piece. It starts in `.text`.
///
/// Symbols go by their plain names. One that starts with `.L` is temporary. An instruction is a row
/// of the table and its bits, with zero where a symbol's value will go; the sink compresses it
/// where it can.
public interface Sink {
    void section(SectionSpec section);

    void label(String symbol);

    void mark(String symbol, SymbolMark mark);

    void size(String symbol, Expr size);

    /// `.set`.
    void assign(String symbol, Expr value);

    void common(String symbol, long size, long alignment);

    /// Pads to a power of two: code with `nop`, and data with zeros.
    void align(long bytes);

    void bytes(byte[] bytes);

    void zeros(long count);

    /// A value of 1, 2, 4 or 8 bytes.
    void data(int width, Expr value);

    void leb128(boolean signed, Expr value);

    void instruction(Insn insn, int bits);

    void instruction(Insn insn, int bits, Modifier modifier, Expr operand);

    /// A conditional branch or a `jal`. A branch that cannot reach becomes a branch around a jump.
    void branch(Insn insn, int bits, Expr target);

    /// `auipc scratch` and `jalr link`. A plain call has `ra` for both; a tail call has `zero` and
    /// `t1`.
    void call(int link, int scratch, Expr target);

    /// `.option push`, then the ISA and whether the linker may relax.
    void pushOptions(Isa isa, boolean relax);

    void popOptions();

    /// Operands that the directive does not have are ignored.
    void cfi(Cfi directive, long first, long second);

    void cfiEscape(byte[] bytes);

    /// `encoding` is a `DW_EH_PE_` value.
    void personality(int encoding, String symbol);

    void lsda(int encoding, String symbol);

    /// Sets a numeric tag of `.riscv.attributes`.
    void attribute(int tag, long value);

    void attribute(int tag, String value);

    /// `.file`: the name of the source, for the symbol table.
    void file(String name);

    /// `.file` with a number, for the line table. To define file 0 is to ask for DWARF 5.
    void sourceFile(int number, LineTable.File file);

    /// `.loc`: says where the code that follows comes from.
    void location(LineTable.Position position);

    /// `.cfi_sections`: whether to write `.eh_frame` and `.debug_frame`.
    void frameSections(boolean forExceptions, boolean forDebuggers);

    /// Inline or module assembly. Macros and symbols last from one piece to the next.
    void assembly(SourceFile text);
}
