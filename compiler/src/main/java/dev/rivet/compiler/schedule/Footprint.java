package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Place;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.SymbolRef;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The memory that one instruction touches: `size` bytes at `base + symbol + offset`.
final class Footprint {
    /// The size of an access that has no such simple address, or no fixed size.
    static final int UNKNOWN = 0;

    final boolean stores;
    final boolean ordered;
    final int size;
    final long offset;

    /// A register, a slot or [Reg#NONE].
    final int base;

    /// Tells apart the values that a physical base has in one region.
    private final int version;

    private final boolean inOwnSlot;
    private final @Nullable SymbolRef symbol;
    private final @Nullable MemoryAccess access;

    /// @param base with `offset`, the address of `i` in terms that its neighbours share
    Footprint(MachineFunction function, int i, int base, int version, long offset) {
        Code code = function.code;
        stores = code.has(i, Effects.STORES);
        ordered = code.has(i, Effects.ORDERED) || freesStack(code, i);
        size = size(code, i);
        this.base = base;
        this.version = version;
        this.offset = offset;
        inOwnSlot = Reg.isSlot(base) && function.frame.slot(base).area != Frame.Area.FIXED;
        symbol = code.symbol(i);
        // An instruction that two were joined into keeps what was known of only one of them.
        access = size == UNKNOWN ? null : code.memory(i);
    }

    /// Whether `i` must keep its order with some accesses.
    static boolean hasFootprint(Code code, int i) {
        return code.op(i) != Op.UNWIND
                && (code.has(i, Effects.LOADS | Effects.STORES | Effects.ORDERED)
                        || freesStack(code, i));
    }

    /// A signal may overwrite what this frees, so no access to a local may come after it.
    private static boolean freesStack(Code code, int i) {
        return code.rd(i) == Reg.SP && code.imm(i) >= 0;
    }

    /// Whether `i` has an address, even if of memory that never changes.
    static boolean touchesMemory(Code code, int i) {
        return code.has(i, Effects.LOADS | Effects.STORES) || code.memory(i) != null;
    }

    /// In bytes, for a plain scalar load or store.
    static int size(Code code, int i) {
        if (code.op(i) != Op.INSN && code.op(i) != Op.SYMBOLIC) {
            return UNKNOWN;
        }
        return switch (code.insn(i)) {
            case LB, LBU, SB -> Byte.BYTES;
            case LH, LHU, SH, FLH, FSH -> Short.BYTES;
            case LW, LWU, SW, FLW, FSW -> Integer.BYTES;
            case LD, SD, FLD, FSD -> Long.BYTES;
            default -> UNKNOWN;
        };
    }

    /// Whether `i` reads `rs1` only as its base, and can make up for a change to that in its
    /// offset.
    static boolean hasFreeOffset(Code code, int i) {
        return code.op(i) == Op.INSN
                && size(code, i) != UNKNOWN
                && code.symbol(i) == null
                && code.rs2(i) != code.rs1(i);
    }

    /// Whether the two must keep their order.
    boolean conflicts(Footprint other) {
        if (!mayEverConflict(other)) {
            return false;
        }
        return !hasSameBase(other) || overlaps(other, 0);
    }

    /// The same, whatever values their bases have.
    boolean mayEverConflict(Footprint other) {
        if (ordered || other.ordered) {
            return true;
        } else if (!stores && !other.stores) {
            return false;
        } else if (Reg.isSlot(base) && Reg.isSlot(other.base) && (inOwnSlot || other.inOwnSlot)) {
            return base == other.base;
        } else if (access == null || other.access == null) {
            return true;
        }
        Place place = access.place();
        Place otherPlace = other.access.place();
        return access.isSpill() == other.access.isSpill()
                && (place == null || otherPlace == null || place.mayOverlap(otherPlace));
    }

    /// Whether the addresses of two plain accesses differ only by their offsets.
    boolean hasSameBase(Footprint other) {
        return base == other.base
                && version == other.version
                && isSimple()
                && other.isSimple()
                && Objects.equals(symbol, other.symbol)
                // The low part of a symbol's address wraps round, unless the high part is its own.
                && (symbol == null || base == Reg.NONE || offset == other.offset);
    }

    boolean isSimple() {
        return size != UNKNOWN && !ordered;
    }

    /// Whether the two share a byte, when the base of `other` is `distance` bytes above this one's.
    boolean overlaps(Footprint other, long distance) {
        long gap = other.offset + distance - offset;
        return gap < size && -gap < other.size;
    }
}
