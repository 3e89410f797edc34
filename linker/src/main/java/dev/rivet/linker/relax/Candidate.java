package dev.rivet.linker.relax;

import dev.rivet.core.elf.Field;
import dev.rivet.linker.Relaxation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Sites that change together: a call, or a high part with the low parts that use it.
abstract class Candidate {
    private static final int OFFSET_MIN = -2048;
    private static final int OFFSET_MAX = 2047;

    final Context context;

    /// The set of forms that the code and the options allow.
    int forms = Form.ORIGINAL.bit;

    Form form = Form.ORIGINAL;

    /// Why the shorter forms are not allowed, if they are not.
    @Nullable Obstacle obstacle;

    Candidate(Context context) {
        this.context = context;
    }

    /// The site that stands for the candidate in reports.
    abstract Site lead();

    /// Decides which forms are allowed, once all sites are known.
    abstract void prepare();

    /// Notes where the targets are in the present layout.
    void measure() {}

    /// Whether `candidate` works in the layout that was last measured, with `margin` bytes to
    /// spare.
    abstract boolean fits(Form candidate, long margin);

    /// Gives the sites the sizes that they have in the present form.
    abstract void resize();

    /// Writes the present form's instructions and relocations.
    abstract void rewrite();

    abstract List<Site> sites();

    /// What the short forms count from.
    abstract String base();

    Relaxation kind() {
        return form.kind;
    }

    /// For the report: how far the target is from [#base].
    abstract long distance();

    final boolean allows(Form candidate) {
        return (forms & candidate.bit) != 0;
    }

    final void allow(Form candidate) {
        if (context.isEnabled(candidate)) {
            forms |= candidate.bit;
        } else if (obstacle == null) {
            obstacle = Obstacle.DISABLED;
        }
    }

    /// The shortest form that fits the present layout and is not before `floor`.
    final Form shortest(Form floor, long margin) {
        measure();
        int rest = forms & -floor.bit;
        Form first = Form.first(rest);
        while (rest != first.bit && !fits(first, margin)) {
            rest -= first.bit;
            first = Form.first(rest);
        }
        return first;
    }

    final void take(Form chosen) {
        form = chosen;
        resize();
    }

    final boolean hasChoice() {
        return (forms & (forms - 1)) != 0;
    }

    /// Takes the form that it falls back on, for good.
    void giveUp(Obstacle reason) {
        obstacle = hasChoice() ? reason : obstacle;
        forms = Integer.highestOneBit(forms);
        take(Form.last(forms));
    }

    /// Whether the candidate has the form that it falls back on.
    final boolean isLongest() {
        return form == Form.last(forms);
    }

    final boolean within(long value, long min, long max, long margin) {
        long signed = context.link.signed(value);
        return signed >= min + margin && signed <= max - margin;
    }

    final boolean fitsField(Field field, long value, long margin) {
        return within(value, field.min(), field.max(), margin)
                && ((value & 1) == 0 || !field.isEven());
    }

    /// Whether `value` fits a 12-bit immediate.
    final boolean fitsOffset(long value, long margin) {
        return within(value, OFFSET_MIN, OFFSET_MAX, margin);
    }
}
