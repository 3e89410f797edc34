package dev.rivet.assembler.object;

import static java.util.Objects.requireNonNull;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.object.Evaluator.Distances;
import dev.rivet.assembler.object.Evaluator.Value;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Writes one laid-out section: fills in each item's value, or leaves a relocation for it.
final class Resolver {
    private static final int NOP = 0x13;
    private static final int C_NOP = 0x01;

    /// Flipping this bit of `funct3` gives the opposite condition.
    private static final int NEGATE = 1 << 12;

    private static final int NEGATE_SHORT = 1 << 13;

    /// By the logarithm of the width.
    private static final List<RelocationType> ADD =
            List.of(
                    RelocationType.ADD8,
                    RelocationType.ADD16,
                    RelocationType.ADD32,
                    RelocationType.ADD64);

    private static final List<RelocationType> SUBTRACT =
            List.of(
                    RelocationType.SUB8,
                    RelocationType.SUB16,
                    RelocationType.SUB32,
                    RelocationType.SUB64);

    private final Evaluator evaluator;
    private final ObjectBuilder object;
    private final SymbolWriter symbols;
    private final OpenSection section;
    private final byte[] out;

    /// Adds the section to the object; [#resolve] then completes it.
    Resolver(Evaluator evaluator, ObjectBuilder object, SymbolWriter symbols, OpenSection section) {
        this.evaluator = evaluator;
        this.object = object;
        this.symbols = symbols;
        this.section = section;
        var spec = section.spec;
        long size = section.here().address();
        out = new byte[section.isZeroFilled() ? 0 : (int) size];
        section.handle =
                section.isZeroFilled()
                        ? object.addZeroSection(spec.name(), spec.flags(), section.alignment, size)
                        : object.addSection(
                                spec.name(),
                                spec.type(),
                                spec.flags(),
                                section.alignment,
                                spec.entrySize(),
                                out);
    }

    void resolve(List<Diagnostic> errors) {
        if (section.isZeroFilled()) {
            return;
        }
        int copied = 0;
        for (Item item : section.pieces) {
            int end = (int) item.place.offset();
            System.arraycopy(
                    section.bytes.array(),
                    copied,
                    out,
                    (int) item.place.address() - (end - copied),
                    end - copied);
            copied = end;
        }
        int rest = section.bytes.size() - copied;
        System.arraycopy(section.bytes.array(), copied, out, out.length - rest, rest);
        for (Item item : section.items) {
            try {
                resolve(item, (int) item.place.address());
            } catch (RivetException e) {
                errors.addAll(e.diagnostics());
            }
        }
    }

    private void resolve(Item item, int at) {
        switch (item.kind) {
            case DATA -> data(item, at);
            case OPERAND -> operand(item, at);
            case RELOCATION -> relocate(item, site(item, at), item.relocation, value(item));
            case BRANCH -> branch(item, at);
            case ALIGN, ORG -> pad(item, at);
            case RELAXED_ALIGN -> {
                pad(item, at);
                object.addRelocation(section.handle, at, RelocationType.ALIGN, 0, item.size);
            }
            case ULEB128, SLEB128 -> number(item, at);
        }
    }

    private int site(Item item, int at) {
        if (item.site == null) {
            return at;
        }
        Value site = evaluator.require(item.site, Distances.ALL, item.origin);
        long offset = site.isConstant() ? site.addend() : at + Layout.distance(site, item);
        if ((!site.isConstant() && !Layout.isNear(site, item))
                || offset < 0
                || offset > out.length) {
            throw new RivetException(
                    item.origin.locate(), "'.reloc' needs a place in this section");
        }
        return (int) offset;
    }

    private void data(Item item, int at) {
        int width = item.bits;
        if (item.value instanceof Expr.Special special && width == 4) {
            Value value = evaluator.require(special.operand(), Distances.RIGID, item.origin);
            relocate(item, at, special.modifier().relocation(false), value);
            return;
        }
        Value value = value(item);
        Place base = value.minus() == null ? null : value.minus().place;
        if (value.isConstant()) {
            Contents.checkWidth(value.addend(), width, item.origin);
            put(at, width, value.addend());
        } else if (width == 4
                && section.spec.name().equals(FrameTable.EXCEPTION_SECTION)
                && base != null
                && base.section() == section
                && base.address() == at) {
            add(at, RelocationType.PCREL32, value.plus(), value.addend());
        } else if (value.minus() != null) {
            int index = Integer.numberOfTrailingZeros(width);
            add(at, ADD.get(index), value.plus(), value.addend());
            add(at, SUBTRACT.get(index), value.minus(), 0);
        } else if (width >= 4) {
            relocate(item, at, width == 4 ? RelocationType.ABS32 : RelocationType.ABS64, value);
        } else {
            throw new RivetException(
                    item.origin.locate(), "an address needs 4 or 8 bytes", "use .word or .dword");
        }
    }

    private void operand(Item item, int at) {
        Value value = value(item);
        Field field = item.insn.syntax().operand(Field.Role.IMM);
        RelocationType type = item.modifier.relocation(field == Field.SIMM12);
        if (value.isConstant() && (item.modifier == Modifier.HI || item.modifier == Modifier.LO)) {
            type.apply(out, at, value.addend());
        } else if (item.modifier != Modifier.NONE) {
            if (item.modifier.isTls() && value.plus() != null) {
                value.plus().type = Elf.STT_TLS;
            }
            relocate(item, at, type, value);
        } else if (!value.isConstant()) {
            throw new RivetException(
                    item.origin.locate(),
                    "this operand is not a constant",
                    "for an address, write %lo(symbol) or %hi(symbol), or use 'la'");
        } else if (field == null || !field.fits(value.addend())) {
            throw new RivetException(
                    item.origin.locate(),
                    value.addend() + " is out of range for '" + item.insn.mnemonic() + "'");
        } else {
            put(at, item.insn.length(), field.replace(item.bits, (int) value.addend()));
        }
    }

    private void branch(Item item, int at) {
        if (item.size == 2) {
            boolean jump = item.insn == Insn.JAL;
            jump(
                    item,
                    at,
                    2,
                    item.shortBits,
                    jump ? RelocationType.RVC_JUMP : RelocationType.RVC_BRANCH);
        } else if (item.size == 4) {
            jump(
                    item,
                    at,
                    4,
                    item.bits,
                    item.insn == Insn.JAL ? RelocationType.JAL : RelocationType.BRANCH);
        } else {
            boolean compressed = item.size == 6;
            int around = (int) item.size - 4;
            put(at, around, compressed ? item.shortBits ^ NEGATE_SHORT : item.bits ^ NEGATE);
            (compressed ? RelocationType.RVC_BRANCH : RelocationType.BRANCH)
                    .apply(out, at, item.size);
            jump(item, at + around, 4, Insn.JAL.encode(0, 0), RelocationType.JAL);
        }
    }

    private void jump(Item item, int at, int width, int bits, RelocationType type) {
        put(at, width, bits);
        Value target = value(item);
        OpenSymbol symbol = target.plus();
        if (symbol != null && !Layout.isNear(target, item)) {
            relocate(item, at, type, target);
            return;
        }
        long distance = Layout.distance(target, item) - (at - item.place.address());
        if (!type.field().fits(distance, 64)) {
            throw new RivetException(
                    item.origin.locate(),
                    "the target is "
                            + distance
                            + " bytes away, "
                            + (distance % 2 == 0 ? "out of reach" : "at an odd distance"),
                    distance % 2 == 0
                            ? "'call', 'tail' and 'jump' reach 2 GiB"
                            : "put '.balign 2' before its label");
        } else if (symbol != null
                && (symbol.isExported()
                        || item.relax
                        || !requireNonNull(symbol.place).isRigidTo(item.place))) {
            relocate(item, at, type, target);
        } else {
            type.apply(out, at, distance);
        }
    }

    private void pad(Item item, int at) {
        int end = at + (int) item.size;
        if (item.fillWidth > 0) {
            repeat(item, at, end);
            return;
        } else if (!section.isCode()) {
            return;
        }
        int next = at + (int) item.size % 2;
        if ((end - next) % 4 != 0) {
            put(next, 2, C_NOP);
            next += 2;
        }
        for (; next < end; next += 4) {
            put(next, 4, NOP);
        }
    }

    private void repeat(Item padding, int at, int end) {
        if (padding.size % padding.fillWidth != 0) {
            throw new RivetException(
                    padding.origin.locate(),
                    "a pattern of " + padding.fillWidth + " bytes cannot fill " + padding.size);
        }
        for (int next = at; next < end; next += padding.fillWidth) {
            put(next, padding.fillWidth, Integer.toUnsignedLong(padding.bits));
        }
    }

    /// A number that needs fewer bytes than it was given is padded with continuation bytes.
    private void number(Item item, int at) {
        Value now = evaluator.require(item, Distances.ALL);
        Value linked = value(item);
        if (!now.isConstant() || (!linked.isConstant() && item.kind == Item.Kind.SLEB128)) {
            throw new RivetException(
                    item.origin.locate(), "this LEB128 value is not known before linking");
        }
        long rest = now.addend();
        for (int i = 0; i < item.size; i++) {
            out[at + i] = (byte) ((rest & 0x7f) | (i + 1 < item.size ? 0x80 : 0));
            rest = item.kind == Item.Kind.ULEB128 ? rest >>> 7 : rest >> 7;
        }
        if (!linked.isConstant()) {
            add(at, RelocationType.SET_ULEB128, linked.plus(), linked.addend());
            add(at, RelocationType.SUB_ULEB128, linked.minus(), 0);
        }
    }

    private Value value(Item item) {
        return evaluator.require(item, Distances.RIGID);
    }

    private void relocate(Item item, int at, RelocationType type, Value value) {
        if (value.minus() != null) {
            throw new RivetException(
                    item.origin.locate(),
                    "the linker may change this distance, so it cannot be an operand");
        }
        add(at, type, value.plus(), value.addend());
        if (item.relax && type != RelocationType.RVC_JUMP) {
            add(at, RelocationType.RELAX, null, 0);
        }
    }

    private void add(int at, RelocationType type, @Nullable OpenSymbol symbol, long addend) {
        object.addRelocation(
                section.handle, at, type, symbol == null ? 0 : symbols.handle(symbol), addend);
    }

    private void put(int at, int width, long value) {
        Bytes.put(out, at, width, value);
    }
}
