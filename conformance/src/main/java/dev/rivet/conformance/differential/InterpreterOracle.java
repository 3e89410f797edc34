package dev.rivet.conformance.differential;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.conformance.suite.Oracle;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.conformance.suite.Verdict;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.isa.Isa;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.interpreter.Interpretation;
import dev.rivet.ir.interpreter.Interpreter;
import dev.rivet.ir.interpreter.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/// Holds a run against what the program's IR means.
public final class InterpreterOracle implements Oracle {
    /// Some tens of seconds of interpreting.
    static final long MAX_STEPS = 200_000_000;

    private final Rivet rivet;
    private final Reference reference = new Reference();

    public InterpreterOracle(Rivet rivet) {
        this.rivet = rivet;
    }

    static Interpreter.Options options(IrModule module, Setup setup, byte[] stdin, long maxSteps) {
        Isa isa = new ModuleTarget(module, setup.build().compile()).target().isa();
        var arguments = new ArrayList<>(setup.run().arguments());
        arguments.addFirst(setup.run().name());
        return Interpreter.Options.of(maxSteps)
                .withInvocation(arguments, stdin)
                .withVlen(setup.run().vector().vlenFor(isa));
    }

    @Override
    public String option() {
        return "--check";
    }

    @Override
    public Verdict judge(List<Input> inputs, Setup setup, byte[] stdin, Execution actual) {
        var modules = new ArrayList<IrModule>();
        for (Input input : inputs) {
            Input source = rivet.preprocess(input, setup.build());
            if (source.kind() != Input.Kind.IR) {
                return Verdict.skipped(
                        "the IR interpreter cannot judge " + input.name() + ", which is not IR");
            }
            modules.add(Compiler.read(source.source(), setup.build().compile()));
        }
        Program program = reference.program(modules, setup.build().compile());
        Interpreter.Options options = options(modules.getFirst(), setup, stdin, MAX_STEPS);
        Interpretation expected = Interpreter.run(program, options);
        if (expected.ending() != Interpretation.Ending.EXITED) {
            Diagnostic reason = Objects.requireNonNull(expected.reason());
            return expected.ending() == Interpretation.Ending.UNKNOWN
                    ? Verdict.skipped(reason.message())
                    : Verdict.failed("the program is at fault", reason.render());
        } else if (Reference.matches(expected, actual.status(), actual.output())) {
            return Verdict.PASSED;
        }
        return Reference.hasOneMeaning(program, options, expected)
                ? Verdict.failed(
                        "differs from what its IR means", Reference.difference(expected, actual))
                : Verdict.skipped(
                        "its result depends on addresses, or on another choice that IR leaves open");
    }
}
