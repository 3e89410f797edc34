package dev.rivet.linker.model;

import dev.rivet.core.elf.RelocationType;
import org.jspecify.annotations.Nullable;

/// One relocation of a loaded section. Relaxation rewrites its type and target.
public final class Relocation {
    public static final int DROPPED = -1;

    /// The offset in the section as the object holds it.
    public final int offset;

    /// The offset in the section as the output holds it, or [#DROPPED].
    public int position;

    public RelocationType type;
    public LinkSymbol symbol;
    public long addend;

    /// Whether `R_RISCV_RELAX` stands at the same offset.
    public boolean relaxable;

    /// For the low part of a pc-relative pair, the high part that its label names.
    public @Nullable Relocation high;

    /// The GOT slot or PLT entry through which the symbol is reached.
    public @Nullable LinkSymbol via;

    /// Set where nothing is left for the scanner or the writer to do about the original type:
    /// relaxation will certainly replace it, or the dynamic loader will apply it.
    public boolean settled;

    Relocation(int offset, RelocationType type, LinkSymbol symbol, long addend) {
        this.offset = offset;
        this.position = offset;
        this.type = type;
        this.symbol = symbol;
        this.addend = addend;
    }

    /// The address that the place refers to, in the present layout.
    public long target() {
        return via == null ? symbol.addressPlus(addend) : via.address() + addend;
    }

    /// Makes this a relocation of another type, against what `source` refers to.
    public void become(RelocationType newType, Relocation source) {
        type = newType;
        symbol = source.symbol;
        addend = source.addend;
        via = source.via;
        high = null;
        settled = false;
    }
}
