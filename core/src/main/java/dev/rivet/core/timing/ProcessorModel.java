package dev.rivet.core.timing;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.util.IntList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The figures of one in-order processor. [ProcessorModels] has those that come with rivet.
public final class ProcessorModel {
    /// A `vl` that stands for as many elements as fit in the model's registers.
    public static final int VLMAX = -1;

    /// The figures that belong to no one instruction.
    ///
    /// @param source where the figures come from
    /// @param writesInOrder whether results are written in program order, so that a short
    ///   instruction waits behind a long one
    /// @param takenBranch the cycles lost to a taken branch that was predicted
    /// @param mispredict the cycles lost to a wrong prediction
    /// @param shortForwardBranch whether a branch over one simple instruction runs as a predicate
    /// @param datapath how many bits of a vector one cycle handles
    public record Core(
            String name,
            String source,
            int issueWidth,
            List<String> units,
            boolean writesInOrder,
            int takenBranch,
            int mispredict,
            boolean shortForwardBranch,
            int vlen,
            int datapath) {}

    final List<Row> rows;

    /// For the first row of each fused pair, the rows that may follow it.
    final Map<Insn, Set<Insn>> fusions;

    /// Each set of several units among which some row may choose.
    final int[] unitChoices;

    private final boolean fusesAny;
    private final Core core;
    private final String text;

    // Threads may race to fill this, harmlessly: the values are equal and have only final fields.
    private final @Nullable Timing[] scalars = new Timing[Insn.ALL.size()];

    ProcessorModel(Core core, List<Row> rows, Map<Insn, Set<Insn>> fusions, String text) {
        this.core = core;
        this.rows = List.copyOf(rows);
        this.fusions = fusions;
        this.text = text;
        fusesAny = !fusions.isEmpty();
        var seen = new HashSet<Integer>();
        var choices = new IntList();
        for (Row row : rows) {
            for (Row.Use use : row.uses()) {
                if (Integer.bitCount(use.units()) > 1 && seen.add(use.units())) {
                    choices.add(use.units());
                }
            }
        }
        unitChoices = choices.toArray();
    }

    /// @throws dev.rivet.core.diag.RivetException at the first fault in the file
    public static ProcessorModel parse(SourceFile file) {
        return new ModelReader(file).read();
    }

    public Core core() {
        return core;
    }

    public String name() {
        return core.name();
    }

    /// The file that this was read from.
    public String text() {
        return text;
    }

    /// The timing of a scalar instruction, or [Timing#UNKNOWN].
    public Timing timing(Insn insn) {
        Timing known = scalars[insn.ordinal()];
        if (known == null) {
            scalars[insn.ordinal()] = known = timing(insn, 1, 0, VLMAX);
        }
        return known;
    }

    /// The timing of any instruction, or [Timing#UNKNOWN].
    ///
    /// @param count its segments, whole registers or pushed registers
    public Timing timing(Insn insn, int count, int vtype, int vl) {
        Insn full = Objects.requireNonNullElse(insn.base(), insn);
        Shape shape = Shape.of(full, count, vtype, vl, core.vlen());
        String mnemonic = full.mnemonic();
        String group = InsnClass.of(full).withFields(shape.fields()).spelling();
        String precise = group + mnemonic.substring(Math.max(0, mnemonic.lastIndexOf('.')));
        String family = group.startsWith("vector") ? ModelReader.VECTOR : ModelReader.SCALAR;
        for (Row row : rows.reversed()) {
            for (String name : row.names()) {
                if (name.equals(group)
                        || name.equals(precise)
                        || name.equals(family)
                        || (name.equals(mnemonic) && shape.fields() == 1)) {
                    return row.timing(shape, core.datapath());
                }
            }
        }
        return Timing.UNKNOWN;
    }

    /// The issue slots that a taken branch wastes, on average, when it was predicted.
    public float slotsLostToJump() {
        return (core.issueWidth() - 1) / 2f + core.takenBranch() * core.issueWidth();
    }

    /// The cycles that `insn` adds to a chain of additions, when it takes the place of one.
    public int delay(Insn insn) {
        Timing add = timing(Insn.ADD);
        Timing other = timing(insn);
        return Math.max(
                0,
                add.latencyTo(other, false)
                        + other.latencyTo(add, false)
                        - 2 * add.latencyTo(add, false));
    }

    boolean startsFusion(Insn insn) {
        return fusesAny && fusions.containsKey(insn);
    }

    /// Whether the two run as one when `second` follows `first`, and reads and replaces its result.
    public boolean fuses(Insn first, Insn second) {
        return fusesAny && fusions.getOrDefault(first, Set.of()).contains(second);
    }

    /// Whether `insn` is simple enough to be what a short forward branch skips.
    public boolean predicates(Insn insn) {
        return core.shortForwardBranch() && InsnClass.of(insn) == InsnClass.ALU;
    }

    @Override
    public String toString() {
        return text;
    }
}
