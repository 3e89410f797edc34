package dev.rivet.driver.libc;

import dev.rivet.core.isa.Target;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import java.util.List;

/// Everything that a linker needs to make a program.
public record LinkPlan(Target target, List<LinkInput> inputs, LinkOptions options) {
    public LinkPlan {
        inputs = List.copyOf(inputs);
    }
}
