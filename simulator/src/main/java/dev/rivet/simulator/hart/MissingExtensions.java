package dev.rivet.simulator.hart;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.List;
import java.util.StringJoiner;

/// Words the trap for something that the hart could do with more extensions.
public final class MissingExtensions {
    private MissingExtensions() {}

    public static Trap trap(Isa isa, String subject, List<Extension> missing) {
        var names = new StringJoiner(" and ");
        for (Extension extension : missing) {
            names.add(extension.title());
        }
        String hint;
        try {
            hint = "-march=" + isa.with(missing.toArray(new Extension[0])) + " allows it";
        } catch (RivetException conflict) {
            hint = names + " cannot be added to " + isa + "; choose another -march";
        }
        String detail = subject + " needs " + names + ", which this hart lacks";
        return new Trap(Cause.ILLEGAL_INSTRUCTION, 0, detail, hint);
    }
}
