package dev.rivet.linker.output;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.model.FrameSection;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;
import dev.rivet.linker.model.RelocationReader;
import dev.rivet.linker.model.SymbolFinder;
import dev.rivet.linker.relax.Instructions;
import java.util.ArrayList;
import java.util.List;

/// Applies the relocations of one input section, once its bytes are in the image.
final class RelocationWriter {
    private final Link link;
    private final InputSection section;
    private final byte[] image;
    private final int start;
    private final int end;
    private final int xlen;

    /// The value of an `R_RISCV_SET_ULEB128`, which waits for its `R_RISCV_SUB_ULEB128`.
    private long minuend;

    private final List<Diagnostic> errors = new ArrayList<>();

    RelocationWriter(Link link, InputSection section, byte[] image, int start) {
        this.link = link;
        this.section = section;
        this.image = image;
        this.start = start;
        end = start + (int) section.size();
        xlen = link.elfClass.xlen();
    }

    /// Returns an error for each value that does not fit.
    List<Diagnostic> apply() {
        if (section.has(Elf.SHF_ALLOC) || section instanceof FrameSection) {
            for (Relocation relocation : section.relocations()) {
                if (relocation.position != Relocation.DROPPED && !relocation.settled) {
                    applyLoaded(relocation);
                }
            }
        } else {
            applyUnloaded();
        }
        return errors;
    }

    private void applyLoaded(Relocation relocation) {
        RelocationType type = relocation.type;
        Field field = type.field();
        if (field == Field.NONE) {
            return;
        }
        int at = start + relocation.position;
        long value = value(relocation);
        if (isAbsoluteInstead(relocation, value)) {
            boolean jump = type == RelocationType.JAL;
            int rd = Instructions.rd(Bytes.i32(image, at));
            Bytes.put32(
                    image, at, Instructions.make(jump ? Insn.JALR : Insn.LUI, rd, Registers.ZERO));
            (jump ? Field.I_TYPE : field).write(image, at, relocation.target());
        } else if (!store(type, relocation.position, value)) {
            overflow(relocation.offset, type, relocation.symbol, value);
        }
    }

    private long value(Relocation relocation) {
        if (relocation.high != null) {
            return lowPart(relocation, relocation.high);
        }
        return value(relocation.type, relocation.symbol, relocation.target(), relocation.position);
    }

    private long value(RelocationType type, LinkSymbol symbol, long target, long position) {
        return switch (type) {
            case BRANCH,
                    JAL,
                    CALL,
                    CALL_PLT,
                    RVC_BRANCH,
                    RVC_JUMP,
                    PCREL_HI20,
                    PCREL32,
                    PLT32,
                    GOT_HI20,
                    GOT32_PCREL,
                    TLS_GOT_HI20,
                    TLS_GD_HI20,
                    TLSDESC_HI20 ->
                    target - (section.address + position);
            case TPREL_HI20, TPREL_LO12_I, TPREL_LO12_S -> target - link.tlsBase(symbol);
            case TLS_DTPREL32, TLS_DTPREL64 -> target - link.tlsBase(symbol) - Link.DTV_OFFSET;
            case GPREL_I, GPREL_S ->
                    target - requireNonNull(link.symbols.get(Link.GLOBAL_POINTER)).address();
            default -> target;
        };
    }

    private long lowPart(Relocation low, Relocation high) {
        long distance = value(high);
        long whole = isAbsoluteInstead(high, distance) ? high.target() : distance;
        if (Field.highPart(whole + low.addend) != Field.highPart(whole)) {
            throw new RivetException(
                    section.locate(low.offset),
                    "the addend of " + low.type.elfName() + " does not fit beside its high part",
                    "put the addend in the %pcrel_hi");
        }
        return whole + low.addend;
    }

    /// A fixed address, above all the 0 of an undefined weak symbol, may be beyond the reach of
    /// `auipc` or `jal`, and has no fixed distance from code that may move. `lui` or `x0` reaches
    /// it.
    private boolean isAbsoluteInstead(Relocation relocation, long distance) {
        if ((relocation.via != null || !relocation.symbol.isAbsolute())
                && (distance == (int) distance || link.isPositionIndependent())) {
            return false;
        }
        Field field = relocation.type.field();
        long target = relocation.target();
        boolean reachable =
                switch (relocation.type) {
                    case PCREL_HI20, GOT_HI20, CALL, CALL_PLT -> field.fits(target, xlen);
                    case JAL -> Field.highPart(link.signed(target)) == 0;
                    default -> false;
                };
        return reachable && (link.isPositionIndependent() || !field.fits(distance, xlen));
    }

    /// Debugging sections hold most of a large link's relocations, so these are read in place.
    private void applyUnloaded() {
        var entry = new RelocationReader(section);
        while (entry.next()) {
            applyUnloaded(entry);
        }
    }

    private void applyUnloaded(RelocationReader entry) {
        RelocationType type = entry.type;
        long target = section.file.finalAddress(entry.symbol, entry.addend);
        long value = target;
        if (target == InputFile.DISCARDED) {
            // In these two lists, a pair of zeros would be the end.
            boolean zeroEnds =
                    section.name.equals(".debug_ranges") || section.name.equals(".debug_loc");
            value =
                    zeroEnds && (type == RelocationType.ABS32 || type == RelocationType.ABS64)
                            ? 1
                            : 0;
        } else if (!type.isPlainData()) {
            value = value(type, section.file.symbol(entry.symbol), target, entry.offset);
        }
        if (!store(type, entry.offset, value)) {
            overflow(entry.offset, type, section.file.symbol(entry.symbol), value);
        }
    }

    /// Returns false if the value does not fit.
    private boolean store(RelocationType type, int position, long value) {
        int at = start + position;
        if (type == RelocationType.SET_ULEB128) {
            minuend = value;
            return true;
        }
        if (type == RelocationType.SUB_ULEB128) {
            return storeUleb128(at, minuend - value);
        }
        type.apply(image, at, value);
        return type == RelocationType.ABS32
                ? xlen == 32 || value == (int) value || value >>> 32 == 0
                : type.field().fits(value, xlen);
    }

    private boolean storeUleb128(int at, long value) {
        long bits = 7;
        for (int i = at; image[i] < 0; bits += 7) {
            if (++i == end) {
                return false;
            }
        }
        Field.ULEB128.write(image, at, value);
        return bits >= Long.SIZE || value >>> bits == 0;
    }

    private void overflow(int offset, RelocationType type, LinkSymbol symbol, long value) {
        if (errors.size() == Link.MAX_ERRORS) {
            return;
        }
        Field field = type.field();
        String what =
                type.elfName()
                        + " against '"
                        + symbol.name()
                        + "' (at "
                        + Link.hex(symbol.address())
                        + ")";
        String problem;
        if (field.min() == Long.MIN_VALUE) {
            problem = " does not fit in its field";
        } else if (field.fits(value & ~1, xlen)) {
            problem = " has the odd distance " + value;
        } else {
            problem =
                    " is out of range: "
                            + link.signed(value)
                            + " is not between "
                            + field.min()
                            + " and "
                            + field.max();
        }
        String owner = new SymbolFinder(section.file).enclosing(section, offset);
        errors.add(
                Diagnostic.error(section.locate(offset), "in " + owner + ", " + what + problem)
                        .withHint(remedy(type)));
    }

    private static String remedy(RelocationType type) {
        return switch (type) {
            case HI20 -> "compile with -mcmodel=medany, or place the target in the lowest 2 GiB";
            case PCREL_HI20, CALL, CALL_PLT, PCREL32, PLT32 ->
                    "keep code and data within 2 GiB of each other, or compile with -mcmodel=large";
            case JAL, RVC_JUMP -> "use 'call' or 'tail', which the linker shortens where it can";
            case BRANCH, RVC_BRANCH -> "invert the branch, and let it skip a 'tail' to the target";
            case ABS32 -> "use a 64-bit word, or place the target in the lowest 4 GiB";
            default -> "";
        };
    }
}
