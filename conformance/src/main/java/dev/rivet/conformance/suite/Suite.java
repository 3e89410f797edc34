package dev.rivet.conformance.suite;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/// What holds for every test of a run.
///
/// @param options words that every test gets, before the matrix's and its own
/// @param parser turns such words into options, as `rivet run` would; many threads call it
/// @param oracles each must agree with a run
/// @param timeLimit for a test's build, and again for its run
/// @param outputLimit bytes, on each of a test's two streams
/// @param update whether to record a test's output as expected, in place of comparing it
/// @param jobs how many tests run at once
public record Suite(
        List<String> options,
        Matrix matrix,
        Function<List<String>, Setup> parser,
        List<Oracle> oracles,
        Duration timeLimit,
        int outputLimit,
        boolean update,
        int jobs) {}
