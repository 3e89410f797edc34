package dev.rivet.conformance.differential;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.conformance.differential.Outcome.Kind;
import dev.rivet.conformance.peers.PeerChain;
import dev.rivet.conformance.suite.Deadline;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.driver.Tool;
import dev.rivet.driver.lto.Lto;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.interpreter.Interpretation;
import dev.rivet.ir.interpreter.Interpreter;
import dev.rivet.ir.interpreter.Program;
import dev.rivet.ir.text.IrPrinter;
import dev.rivet.simulator.RunOptions;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/// A way to build and run IR, to be compared with interpreting it. With link-time optimisation, the
/// program is first [split][ProgramSplitter].
///
/// @param llc a compiler with llc's command line, to try in place of rivet's
/// @param maxSteps for the interpreter
public record Trial(
        Rivet rivet, Reference reference, Setup setup, @Nullable Tool llc, long maxSteps) {
    /// Wrong code may never end. Right code needs far less than this, even where one IR instruction
    /// is a long division in software.
    private static final long SPARE_INSTRUCTIONS = 50_000_000;

    private static final long INSTRUCTIONS_PER_STEP = 500;
    private static final Duration MAX_TIME = Duration.ofMinutes(2);

    /// A trial of rivet's own compiler.
    public Trial(Rivet rivet, Reference reference, Setup setup) {
        this(rivet, reference, setup, null, InterpreterOracle.MAX_STEPS);
    }

    public Trial withSetup(Setup setup) {
        return new Trial(rivet, reference, setup, llc, maxSteps);
    }

    public Trial withCompile(CompileOptions options) {
        return withSetup(new Setup(setup.build().withCompile(options), setup.run()));
    }

    Trial withoutLto() {
        return withSetup(new Setup(setup.build().withLto(Lto.NONE), setup.run()));
    }

    public Trial withLlc(@Nullable Tool llc) {
        return new Trial(rivet, reference, setup, llc, maxSteps);
    }

    public Trial withMaxSteps(long maxSteps) {
        return new Trial(rivet, reference, setup, llc, maxSteps);
    }

    public CompileOptions compile() {
        return setup.build().compile();
    }

    public Program program(IrModule module) {
        return reference.program(List.of(module), compile());
    }

    public Interpreter.Options interpreterOptions(IrModule module) {
        return InterpreterOracle.options(module, setup, new byte[0], maxSteps);
    }

    public Outcome run(SourceFile source) {
        IrModule module;
        Program program;
        try {
            module = Compiler.read(source, compile());
            program = program(module);
        } catch (RivetException invalid) {
            return new Outcome(
                    Kind.CANNOT_JUDGE, "the program is not valid", invalid.getMessage(), null);
        }
        Interpretation expected = Interpreter.run(program, interpreterOptions(module));
        if (expected.ending() != Interpretation.Ending.EXITED) {
            Diagnostic reason = Objects.requireNonNull(expected.reason());
            return new Outcome(Kind.CANNOT_JUDGE, reason.message(), reason.render(), expected);
        }
        Outcome outcome = compare(module, expected);
        if (outcome.kind() == Kind.DIFFERS
                && !Reference.hasOneMeaning(program, interpreterOptions(module), expected)) {
            return new Outcome(
                    Kind.CANNOT_JUDGE,
                    "the result depends on a choice that IR leaves open",
                    "",
                    expected);
        }
        return outcome;
    }

    /// Builds and runs a module whose meaning is known.
    Outcome compare(IrModule module, Interpretation expected) {
        var deadline = new Deadline(ForkJoinPool.commonPool(), MAX_TIME);
        try (deadline) {
            Execution actual = execute(module, expected.steps());
            return Reference.matches(expected, actual.status(), actual.output())
                    ? new Outcome(Kind.AGREES, "", "", expected)
                    : new Outcome(
                            Kind.DIFFERS,
                            "wrong result",
                            Reference.difference(expected, actual),
                            expected);
        } catch (RivetException refusal) {
            return new Outcome(
                    Kind.REFUSED,
                    general(refusal.diagnostics().getFirst().message()),
                    refusal.getMessage(),
                    expected);
        } catch (CancellationException cancelled) {
            if (!deadline.hasPassed()) {
                throw cancelled;
            }
            return new Outcome(Kind.CRASHES, "the build does not end", "", expected);
        } catch (PeerChain.PeerFailure failure) {
            return new Outcome(
                    Kind.CRASHES, general(String.valueOf(failure.getMessage())), "", expected);
        } catch (RuntimeException | AssertionError | StackOverflowError crash) {
            Throwable cause = crash.getCause() == null ? crash : crash.getCause();
            String place =
                    cause.getStackTrace().length == 0 ? "" : " at " + cause.getStackTrace()[0];
            return new Outcome(
                    Kind.CRASHES, cause.getClass().getSimpleName() + place, crash + "\n", expected);
        }
    }

    /// Names and numbers change as a program shrinks.
    private static String general(String message) {
        return message.replaceFirst(", used by .*", "")
                .replaceAll("(?<!\\w-)\\b(0x\\p{XDigit}+|\\d+)\\b", "N");
    }

    private List<Input> inputs(IrModule module) {
        if (llc != null) {
            Target target = new ModuleTarget(module, compile()).target();
            String level = compile().level() == OptLevel.O0 ? "-O0" : "-O2";
            return List.of(PeerChain.compile(llc, printed(module), target, level));
        } else if (setup.build().lto() != Lto.NONE) {
            return ProgramSplitter.split(module).stream().map(Trial::printed).toList();
        }
        return List.of(new Input(module.source().name(), Input.Kind.IR, module.source().bytes()));
    }

    private static Input printed(IrModule module) {
        return new Input(
                module.source().name(), Input.Kind.IR, IrPrinter.print(module).getBytes(UTF_8));
    }

    private Execution execute(IrModule module, long steps) {
        Executable program = rivet.build(inputs(module), setup.build());
        RunOptions run = setup.run();
        long limit =
                Math.min(
                        run.limits().instructions(),
                        SPARE_INSTRUCTIONS + INSTRUCTIONS_PER_STEP * steps);
        return rivet.run(
                program,
                run.toBuilder().limits(run.limits().withInstructions(limit)).build(),
                new byte[0]);
    }
}
