package dev.rivet.assembler.object;

import dev.rivet.assembler.object.Evaluator.Distances;
import dev.rivet.assembler.object.Evaluator.Value;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import java.util.List;

/// Gives every piece its size.
///
/// A piece's size depends on distances, and those on sizes. Branches and LEB128 numbers start at
/// their smallest and only ever grow, and padding follows from what precedes it, so the rounds end.
/// They end at the smallest layout in all but contrived cases; after [#PATIENCE] rounds, every
/// branch takes its longest form. Only the padding of an `.org` or a `.skip` can depend on what
/// follows it, and so fail to settle.
final class Layout {
    private static final int PATIENCE = 200;
    private static final int LEB128_BITS = 7;

    private final Evaluator evaluator;
    private boolean impatient;

    Layout(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    void run(List<OpenSection> sections) {
        for (OpenSection section : sections) {
            place(section);
        }
        checkTotalSize(sections);
        boolean changed = true;
        for (int round = 0; changed; round++) {
            Cancellation.check();
            impatient = round > PATIENCE;
            changed = false;
            for (OpenSection section : sections) {
                if (grow(section) || hasStalePadding(section, round)) {
                    place(section);
                    changed = true;
                }
            }
        }
        checkTotalSize(sections);
        for (OpenSection section : sections) {
            for (Item org : section.orgs) {
                if (target(org) < org.place.address()) {
                    throw new RivetException(org.origin.locate(), "'.org' cannot move backwards");
                }
            }
        }
    }

    private boolean hasStalePadding(OpenSection section, int round) {
        for (Item org : section.orgs) {
            if (org.size != Math.max(0, target(org) - org.place.address())) {
                if (round > 2 * PATIENCE) {
                    throw new RivetException(
                            org.origin.locate(), "the size of this padding depends on itself");
                }
                return true;
            }
        }
        return false;
    }

    /// Padding may make sections large that hold little.
    private static void checkTotalSize(List<OpenSection> sections) {
        long total = 0;
        for (OpenSection section : sections) {
            if (!section.isZeroFilled() && !section.items.isEmpty()) {
                total += section.here().address();
                section.checkSize(total, section.items.getLast().origin);
            }
        }
    }

    /// The place of a branch's target, if the distance to it is known here.
    static boolean isNear(Value target, Item branch) {
        OpenSymbol symbol = target.plus();
        return symbol != null
                && target.minus() == null
                && symbol.place != null
                && symbol.place.section() == branch.place.section()
                && symbol.binding != Elf.STB_WEAK
                && symbol.type != Elf.STT_GNU_IFUNC;
    }

    /// The distance from a branch to a near target, or the number that it gives as one.
    static long distance(Value target, Item branch) {
        Place place = target.plus() == null ? null : target.plus().place;
        return target.addend() + (place == null ? 0 : place.address() - branch.place.address());
    }

    private boolean grow(OpenSection section) {
        boolean grew = false;
        for (int i = 0; i < section.pieces.size(); i++) {
            Item item = section.pieces.get(i);
            long needed =
                    switch (item.kind) {
                        case BRANCH -> Math.min(branchSize(item), item.limit);
                        case ULEB128, SLEB128 -> numberSize(item);
                        default -> 0;
                    };
            if (needed > item.size) {
                item.size = needed;
                grew = true;
            }
        }
        return grew;
    }

    private void place(OpenSection section) {
        long growth = 0;
        for (int i = 0; i < section.pieces.size(); i++) {
            Item item = section.pieces.get(i);
            long address = item.place.offset() + growth;
            if (item.kind == Item.Kind.ALIGN) {
                long padding = -address & (item.boundary - 1);
                item.size = padding <= item.limit ? padding : 0;
            } else if (item.kind == Item.Kind.ORG) {
                item.size = Math.max(0, target(item) - address);
            }
            growth += item.size;
            section.setGrowth(i + 1, growth);
            section.checkSize(address + item.size, item.origin);
        }
    }

    private long target(Item org) {
        Value value = evaluator.require(org.value, Distances.ALL, org.origin);
        if (!value.isConstant() && !isNear(value, org)) {
            throw new RivetException(org.origin.locate(), "'.org' needs a place in this section");
        }
        return distance(value, org) + (value.isConstant() ? 0 : org.place.address());
    }

    private long branchSize(Item branch) {
        Value target = evaluator.require(branch, Distances.RIGID);
        boolean known = (target.isConstant() || isNear(target, branch)) && !impatient;
        long distance = distance(target, branch);
        boolean jump = branch.insn == Insn.JAL;
        if (known && branch.shortBits >= 0 && (jump ? Field.CJUMP : Field.CBRANCH).fits(distance)) {
            return 2;
        } else if (jump || (known && Field.BRANCH.fits(distance))) {
            return 4;
        }
        return branch.shortBits >= 0 ? 6 : 8;
    }

    private long numberSize(Item number) {
        long value = evaluator.require(number, Distances.ALL).addend();
        boolean signed = number.kind == Item.Kind.SLEB128;
        int bits =
                Long.SIZE
                        - Long.numberOfLeadingZeros(signed && value < 0 ? ~value : value)
                        + (signed ? 1 : 0);
        return Math.ceilDiv(bits, LEB128_BITS);
    }
}
