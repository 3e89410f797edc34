package dev.rivet.linker.relax;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.model.Relocation;
import java.util.ArrayList;
import java.util.List;

/// A candidate made of high parts, which relaxation deletes, and the low parts that use them.
abstract class Sequence extends Candidate {
    final List<Site> highs = new ArrayList<>(1);
    final List<Site> lows = new ArrayList<>(1);

    /// The extremes of what the low parts want, when they were last measured.
    long lowest;

    long highest;

    Sequence(Context context) {
        super(context);
    }

    @Override
    final Site lead() {
        return highs.isEmpty() ? lows.getFirst() : highs.getFirst();
    }

    @Override
    final List<Site> sites() {
        var sites = new ArrayList<>(highs);
        sites.addAll(lows);
        return sites;
    }

    /// What a site refers to: a pc-relative low part has only the label of its high part.
    static Relocation reference(Site site) {
        return site.relocation.high == null ? site.relocation : site.relocation.high;
    }

    static boolean allMarked(List<Site> sites) {
        for (int i = 0; i < sites.size(); i++) {
            if (!sites.get(i).relocation.relaxable) {
                return false;
            }
        }
        return true;
    }

    /// Deletes those of `sites` that are marked, or restores them.
    static void setDeleted(List<Site> sites, boolean deleted) {
        for (int i = 0; i < sites.size(); i++) {
            Site site = sites.get(i);
            site.resize(deleted && site.relocation.relaxable ? 0 : site.length);
        }
    }

    /// Whether this is one `auipc` whose low parts all load a word from the GOT, and are marked.
    final boolean isMarkedGotLoad() {
        obstacle =
                lows.isEmpty()
                        ? Obstacle.NO_LOW_PART
                        : allMarked(lows) ? null : Obstacle.NOT_MARKED;
        boolean expected =
                Instructions.is(Insn.AUIPC, lead().instruction()) && lead().relocation.addend == 0;
        for (Site low : lows) {
            expected &=
                    Instructions.is(Instructions.wordLoad(context.link), low.instruction())
                            && low.relocation.addend == 0;
        }
        if (!expected) {
            obstacle = Obstacle.UNEXPECTED_CODE;
        }
        return obstacle == null;
    }

    /// Allows [Form#GP], unless there is no `gp` or this code is what sets it.
    final void allowGp() {
        boolean setsGp = lead().relocation.symbol == context.gp;
        for (Site site : highs) {
            setsGp |= site.rd() == Registers.GP;
        }
        for (Site site : lows) {
            setsGp |= site.rd() == Registers.GP && Instructions.writesInteger(site.instruction());
        }
        if (context.gp == null || setsGp) {
            obstacle = setsGp ? Obstacle.SETS_GP : Obstacle.NO_GP;
        } else {
            allow(Form.GP);
        }
    }

    /// The address that a low part wants.
    long wanted(Site low) {
        return reference(low).target();
    }

    @Override
    final void measure() {
        lowest = Long.MAX_VALUE;
        highest = Long.MIN_VALUE;
        for (int i = 0; i < lows.size(); i++) {
            long target = wanted(lows.get(i));
            lowest = target < lowest ? target : lowest;
            highest = target > highest ? target : highest;
        }
    }

    /// Whether one base could serve all the low parts.
    final boolean isCompact() {
        return Long.compareUnsigned(highest - lowest, 2 * GlobalPointer.REACH) < 0;
    }

    /// Whether every low part reaches its target from `base`.
    final boolean allReach(long base, long margin) {
        return fitsOffset(lowest - base, margin)
                && (highest == lowest || (fitsOffset(highest - base, margin) && isCompact()));
    }

    /// The bytes that deleting the marked high parts saves.
    final int deletableBytes() {
        int bytes = 0;
        for (Site site : highs) {
            bytes += site.relocation.relaxable ? site.length : 0;
        }
        return bytes;
    }

    @Override
    long distance() {
        return farthestFrom(context.gpAddress);
    }

    @Override
    String base() {
        return "gp";
    }

    final long farthestFrom(long base) {
        long farthest = 0;
        for (Site low : lows) {
            long distance = context.link.signed(wanted(low) - base);
            farthest = Math.abs(distance) > Math.abs(farthest) ? distance : farthest;
        }
        return farthest;
    }
}
