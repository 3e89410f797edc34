package dev.rivet.conformance.differential;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.conformance.generate.LoopProgram;
import dev.rivet.conformance.generate.RandomProgram;
import dev.rivet.conformance.reduce.Reducer;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Isa;
import dev.rivet.driver.Rivet;
import dev.rivet.driver.Tool;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Tries the random program of a seed, under the options that the seed picks. Threads may share it.
public final class Fuzzer {
    /// One seed in this many also runs the verifiers and the allocation checker after every pass.
    /// They see faults that a run misses, but take as long as the rest.
    private static final int VERIFY_EVERY = 4;

    /// Of the seeds that use the optimiser, one in this many makes a program of loops for it.
    private static final int LOOPS_EVERY = 3;

    private final Rivet rivet;
    private final Reference reference = new Reference();
    private final Function<List<String>, Setup> parser;
    private final List<List<String>> given;
    private final boolean vectors;
    private final @Nullable Tool llc;

    /// @param parser gives the meaning of command-line options
    /// @param given the user's options: each seed takes one word from each list
    /// @param vectors whether the seeds pick targets that have vectors
    /// @param llc a compiler to test in place of rivet's
    public Fuzzer(
            Rivet rivet,
            Function<List<String>, Setup> parser,
            List<List<String>> given,
            boolean vectors,
            @Nullable Tool llc) {
        this.rivet = rivet;
        this.parser = parser;
        this.given = List.copyOf(given);
        this.vectors = vectors;
        this.llc = llc;
    }

    public String program(long seed) {
        List<String> options = Configurations.choose(seed, vectors, given);
        boolean loops =
                seed % LOOPS_EVERY == 0
                        && llc == null
                        && parser.apply(options).build().compile().optimizer();
        return loops ? LoopProgram.generate(seed) : RandomProgram.generate(seed, isa(options));
    }

    private Isa isa(List<String> options) {
        Isa named = parser.apply(options).build().compile().target().namedIsa();
        return named == null ? Isa.RV64GC : named;
    }

    /// The finding as it is, if the seed gives one.
    public Optional<Finding> attempt(long seed) {
        List<String> chosen = Configurations.choose(seed, vectors, given);
        List<String> options =
                Stream.concat(Configurations.machine(seed, isa(chosen)).stream(), chosen.stream())
                        .toList();
        String program = program(seed);
        Outcome outcome = trial(seed, options).run(source(seed, program));
        // A random program is meant to be well defined, so one that cannot be judged is a fault
        // too.
        return outcome.kind() == Outcome.Kind.AGREES
                ? Optional.empty()
                : Optional.of(new Finding(seed, options, program, outcome, null));
    }

    /// The same finding, reduced and then blamed.
    public Finding investigate(Finding found) {
        if (!found.outcome().isFault()) {
            return found;
        }
        long seed = found.seed();
        Trial trial = trial(seed, found.options());
        String small =
                Reducer.whileFailing(
                        trial,
                        source(seed, found.program()),
                        found.outcome(),
                        Reducer.Listener.SILENT);
        Outcome outcome = trial.run(source(seed, small));
        Blame blame =
                llc == null && outcome.isFault()
                        ? Bisector.blame(trial, source(seed, small), outcome)
                        : null;
        return new Finding(seed, found.options(), small, outcome, blame);
    }

    private static SourceFile source(long seed, String program) {
        return SourceFile.of("seed-" + seed + ".ll", program);
    }

    private Trial trial(long seed, List<String> options) {
        Trial trial = new Trial(rivet, reference, parser.apply(options)).withLlc(llc);
        CompileOptions compile = trial.compile();
        boolean verify = compile.passes().verify() || seed % VERIFY_EVERY == 0;
        return trial.withCompile(
                compile.toBuilder().threads(1).passes(compile.passes().withVerify(verify)).build());
    }
}
