package dev.rivet.assembler.object;

import dev.rivet.assembler.SectionSpec;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// A section that is being filled.
final class OpenSection {
    final SectionSpec spec;

    /// Whether the section only counts: its labels are numbers, and it is no part of the object.
    final boolean isAbsolute;

    final ByteBuilder bytes = new ByteBuilder();
    final List<Item> items = new ArrayList<>();
    final List<Item> pieces = new ArrayList<>();
    final List<Item> orgs = new ArrayList<>(0);
    long alignment = 1;
    int relaxables;

    /// The mapping symbol in force: `$x`, `$d` and so on.
    String mapping = "";

    /// Its handle in the object.
    int handle;

    private long zeros;
    private long absoluteStart;

    /// For each number of pieces, the bytes that so many take.
    private long[] growth = new long[1];

    OpenSection(SectionSpec spec) {
        this.spec = spec;
        isAbsolute = spec.name().equals(SectionSpec.ABSOLUTE.name());
    }

    long absolutePlace() {
        return absoluteStart + zeros;
    }

    void moveAbsolutePlace(long place) {
        absoluteStart = place;
        zeros = 0;
    }

    boolean isCode() {
        return (spec.flags() & Elf.SHF_EXECINSTR) != 0;
    }

    boolean isZeroFilled() {
        return spec.type() == Elf.SHT_NOBITS || isAbsolute;
    }

    Place start() {
        return new Place(this, 0, 0, 0);
    }

    Place here() {
        return new Place(this, fixedSize(), pieces.size(), relaxables);
    }

    long fixedSize() {
        return zeros + bytes.size();
    }

    /// Refuses a size that the object could not hold.
    void checkSize(long size, Origin origin) {
        if (size < 0 || (size > Contents.MAX_BYTES && !isZeroFilled())) {
            throw new RivetException(
                    origin.locate(),
                    "section '"
                            + spec.name()
                            + "' would take the object past its limit of 256 MiB");
        }
    }

    void addZeros(long count) {
        if (isZeroFilled()) {
            zeros += count;
        } else {
            bytes.reserve((int) count);
        }
    }

    Item add(Item item) {
        items.add(item);
        if (item.kind.isPiece()) {
            pieces.add(item);
            if (pieces.size() == growth.length) {
                growth = Arrays.copyOf(growth, 4 * growth.length);
            }
            setGrowth(pieces.size(), growth[pieces.size() - 1]);
        }
        return item;
    }

    long growthBefore(int piece) {
        return growth[piece];
    }

    void setGrowth(int piece, long bytes) {
        growth[piece] = bytes;
    }
}
