package dev.rivet.driver;

import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.util.List;
import java.util.Optional;

/// Finds the target of a build where the options leave it open.
final class Targets {
    private Targets() {}

    /// The options, with the `-march` and `-mabi` of the first `options:` line that has one.
    static BuildOptions withHeaders(BuildOptions options, List<Input> inputs) {
        TargetChoice given = options.compile().target();
        if (given.impliedXlen() != 0) {
            return options;
        }
        for (Input input : inputs) {
            if (input.kind().isText()) {
                var header = new Header(input.source());
                Optional<String> march = header.option("-march=");
                Optional<String> mabi = header.option("-mabi=");
                if (march.isPresent() || mabi.isPresent()) {
                    return options.withTarget(parse(input, march, mabi, given));
                }
            }
        }
        return options;
    }

    /// The target for input that names none.
    static Target complete(TargetChoice choice) {
        Isa isa = choice.namedIsa();
        Abi abi = choice.abi();
        if (isa == null) {
            isa =
                    (abi != null ? abi : choice.impliedXlen() == 32 ? Abi.ILP32D : Abi.LP64D)
                            .defaultIsa();
        }
        return abi == null ? Target.of(isa) : new Target(isa, abi);
    }

    private static TargetChoice parse(
            Input input, Optional<String> march, Optional<String> mabi, TargetChoice given) {
        try {
            Isa isa = march.map(Isa::parse).orElse(null);
            return new TargetChoice(
                    isa, mabi.map(Abi::parse).orElse(null), given.cpu(), given.features(), 0);
        } catch (RivetException e) {
            Diagnostic error = e.diagnostics().getFirst();
            throw new RivetException(
                    Location.of(input.name()),
                    "in the 'options:' line: " + error.message(),
                    error.hint());
        }
    }
}
