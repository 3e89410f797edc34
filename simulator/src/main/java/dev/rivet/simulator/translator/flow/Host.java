package dev.rivet.simulator.translator.flow;

import dev.rivet.simulator.hart.Op;
import java.util.List;

/// Writes and runs the code of one kind of processor, for one hart.
public interface Host extends AutoCloseable {
    /// Whether the translation of this instruction depends on the vector shape.
    boolean needsShape(Op op);

    /// The hart's vector shape, which is never negative.
    int currentShape();

    /// Appends the steps of an instruction other than a branch or jump of the base ISA. Returns
    /// false if it has no template.
    boolean translate(Op op, int shape, List<Step> steps);

    /// Replaces the steps of a block by fewer or faster ones.
    void simplify(List<Step> steps, Transfer transfer);

    /// Writes a region's code, and leads every jump to one of its entries there.
    void install(Region region);

    /// The registers that are in host registers between regions.
    long residentRegisters();

    /// How often a block's counting translation has been entered.
    int executions(Block block);

    /// How often the branch of that translation was not taken.
    int fallThroughs(Block block);

    /// How often any translation of a block has been entered, if the settings ask for that.
    long tally(Block block);

    /// Whether the hart, as it is now, must not run the code written so far, or there is no room
    /// for more. The caller then drops its blocks and calls [#reset].
    boolean needsReset();

    void reset();

    /// Runs from an installed block, and brings the hart up to date. It stops at the latest at the
    /// first loop edge or exit from a region after `fuel` instructions.
    Stop run(Block block, long fuel);

    /// Frees the guest's memory too.
    @Override
    void close();
}
