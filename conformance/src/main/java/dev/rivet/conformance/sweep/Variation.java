package dev.rivet.conformance.sweep;

import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.hart.VectorOptions.FirstFault;
import dev.rivet.simulator.hart.VectorOptions.Misaligned;
import dev.rivet.simulator.hart.VectorOptions.ReductionOrder;
import dev.rivet.simulator.hart.VectorOptions.VlChoice;

/// One way to differ from the default machine of a VLEN: a column of the sweep's table.
public enum Variation {
    // spotless:off
    DEFAULT  ("default",  Property.VLEN,            Agnostic.KEEP,           ""),
    ONES     ("ones",     Property.AGNOSTIC,        Agnostic.ONES,           "--agnostic=ones"),
    RANDOM   ("random",   Property.AGNOSTIC,        Agnostic.RANDOM,         "--agnostic=random"),
    HALF_VL  ("half-vl",  Property.VL_CHOICE,       VlChoice.HALF,           "--vl-choice=half"),
    ALIGNED  ("aligned",  Property.MISALIGNED,      Misaligned.TRAP,         "--misaligned-elements=trap"),
    EARLY    ("early-ff", Property.FIRST_FAULT,     FirstFault.EARLY,        "--fault-only-first=early"),
    TREE     ("tree",     Property.REDUCTION_ORDER, ReductionOrder.TREE,     "--reduction-order=tree"),
    REVERSED ("reversed", Property.REDUCTION_ORDER, ReductionOrder.REVERSED, "--reduction-order=reversed");
    // spotless:on

    /// Something that the V extension leaves to the machine.
    public enum Property {
        VLEN("VLEN"),
        AGNOSTIC("the values of agnostic lanes"),
        VL_CHOICE("the choice of vl when AVL is between VLMAX and 2 * VLMAX"),
        MISALIGNED("support for misaligned vector elements"),
        FIRST_FAULT("where a fault-only-first load stops"),
        REDUCTION_ORDER("the order of an unordered floating-point reduction");

        final String description;

        Property(String description) {
            this.description = description;
        }
    }

    final String heading;
    final Property property;

    /// How `rivet run` selects it.
    final String option;

    private final Enum<?> choice;

    Variation(String heading, Property property, Enum<?> choice, String option) {
        this.heading = heading;
        this.property = property;
        this.choice = choice;
        this.option = option;
    }

    VectorOptions machine(int vlen, long seed) {
        return new VectorOptions(vlen).with(choice).withSeed(seed);
    }
}
