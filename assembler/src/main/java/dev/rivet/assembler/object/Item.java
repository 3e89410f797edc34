package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import org.jspecify.annotations.Nullable;

/// Something in a section that cannot be finished when it is met. A piece adds bytes of its own at
/// its place; any other item patches the fixed bytes there.
final class Item {
    enum Kind {
        DATA,
        OPERAND,
        /// A relocation that is written as given.
        RELOCATION,
        BRANCH,
        ALIGN,
        /// Alignment that the linker redoes.
        RELAXED_ALIGN,
        ORG,
        ULEB128,
        SLEB128;

        boolean isPiece() {
            return this != DATA && this != OPERAND && this != RELOCATION;
        }
    }

    final Kind kind;
    final Place place;
    final Origin origin;
    final Expr value;

    /// The value with its names looked up, if it is as plain as most are. For markers, which have
    /// no names, this is all there is.
    Evaluator.@Nullable Value plain;

    Insn insn = Insn.ADDI;
    Modifier modifier = Modifier.NONE;
    RelocationType relocation = RelocationType.NONE;
    boolean relax;

    /// The bytes in padding's fill. With none, it is `nop` in code, and zero elsewhere.
    byte fillWidth;

    /// A branch's bits, data's width, or padding's fill.
    int bits;

    /// A branch's 16-bit form, or a negative number.
    int shortBits = -1;

    /// Where a `.reloc` applies, if not here.
    @Nullable Expr site;

    /// An alignment; and the most bytes that padding or a branch may take.
    long boundary;

    long limit = Long.MAX_VALUE;

    /// A piece's bytes.
    long size;

    Item(Kind kind, Place place, Origin origin, Expr value) {
        this.kind = kind;
        this.place = place;
        this.origin = origin;
        this.value = value;
    }
}
