package dev.rivet.linker.relax;

import dev.rivet.core.elf.Attributes;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import org.jspecify.annotations.Nullable;

/// What all the candidates of a link consult.
final class Context {
    /// `Tag_RISCV_x3_reg_usage` above this gives `x3` another job than that of `gp`.
    private static final int X3_IS_GP = 1;

    final Link link;

    /// The symbol `__global_pointer$`, if code may be made relative to it.
    @Nullable LinkSymbol gp;

    /// Its value in the present layout.
    long gpAddress;

    private final int enabledForms;

    Context(Link link) {
        this.link = link;
        int forms = 0;
        for (Form form : Form.values()) {
            forms |= link.allows(form.kind) ? form.bit : 0;
        }
        enabledForms = forms;
    }

    /// Whether the kind of output and the objects' attributes let `gp` be used.
    static boolean permitsGp(Link link) {
        return link.kind == OutputKind.EXECUTABLE
                && link.attributes.number(Attributes.X3_REG_USAGE) <= X3_IS_GP;
    }

    boolean isEnabled(Form form) {
        return (enabledForms & form.bit) != 0;
    }

    /// Whether the symbol's address is known at link time.
    boolean isFixed(LinkSymbol symbol) {
        return !link.isPositionIndependent() || (symbol.isAbsolute() && !symbol.preemptible);
    }
}
