package dev.rivet.assembler.object;

import dev.rivet.assembler.SectionSpec;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import java.util.ArrayList;
import java.util.List;

/// A section that is being filled.
final class OpenSection {
    final SectionSpec spec;
    final ByteBuilder bytes = new ByteBuilder();
    final List<Item> items = new ArrayList<>();
    long alignment = 1;
    int relaxables;

    /// The mapping symbol in force: `$x`, `$d` and so on.
    String mapping = "";

    /// Its handle in the object.
    int handle;

    private long zeros;
    private int pieces;

    OpenSection(SectionSpec spec) {
        this.spec = spec;
    }

    boolean isCode() {
        return (spec.flags() & Elf.SHF_EXECINSTR) != 0;
    }

    boolean isZeroFilled() {
        return spec.type() == Elf.SHT_NOBITS;
    }

    Place start() {
        return new Place(this, 0, 0, 0, 0);
    }

    Place here() {
        return new Place(this, fixedSize(), items.size(), pieces, relaxables);
    }

    long fixedSize() {
        return zeros + bytes.size();
    }

    void addZeros(long count) {
        if (isZeroFilled()) {
            zeros += count;
        } else {
            bytes.reserve((int) count);
        }
    }

    Item add(Item item) {
        item.growth = growthBefore(items.size());
        items.add(item);
        pieces += item.kind.isPiece() ? 1 : 0;
        return item;
    }

    long growthBefore(int item) {
        return item == 0 ? 0 : items.get(item - 1).growth;
    }
}
