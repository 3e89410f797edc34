package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/// Times whole commands, as a user starts them.
///
/// @param scratch an empty folder for the suite's files
record Bench(Path scratch) {
    private static final String RIVET =
            System.getProperty("rivet", Project.ROOT.resolve("rivet").toString());

    /// The command line for rivet with these arguments.
    static List<String> rivet(Object... arguments) {
        return Peers.words(RIVET, List.of(arguments));
    }

    /// A job that runs `command`, and fails unless it prints `expected`.
    static Runnable printing(String expected, Object... command) {
        return () -> {
            String printed = Peers.run(command);
            if (!printed.equals(expected)) {
                throw new AssertionError(Peers.words(command) + " printed " + printed);
            }
        };
    }

    /// What one run of a command took.
    ///
    /// @param megabytes the peak of resident memory
    /// @param errors its standard error
    record Cost(double seconds, double megabytes, String errors) {}

    /// Runs a command once, and fails unless it exits with `status`.
    static Cost cost(int status, List<String> command) {
        long start = System.nanoTime();
        Peers.Outcome outcome = Peers.attempt("/usr/bin/time", "-q", "-f", "%M", command);
        double seconds = (System.nanoTime() - start) / 1e9;
        if (outcome.status() != status) {
            throw new AssertionError(
                    command + " exited with " + outcome.status() + ": " + outcome.stderr());
        }
        long kilobytes = Long.parseLong(outcome.stderr().lines().toList().getLast());
        return new Cost(seconds, Math.rint(kilobytes / 1024.0), outcome.stderr());
    }

    /// Runs the jobs in alternating rounds, and returns the median seconds of each.
    static double[] race(int rounds, Runnable... jobs) {
        double[][] seconds = new double[jobs.length][Integer.getInteger("rounds", rounds)];
        for (int round = 0; round < seconds[0].length; round++) {
            for (int job = 0; job < jobs.length; job++) {
                long start = System.nanoTime();
                jobs[job].run();
                seconds[job][round] = (System.nanoTime() - start) / 1e9;
            }
        }
        return Arrays.stream(seconds).mapToDouble(Bench::median).toArray();
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return (values[values.length / 2] + values[(values.length - 1) / 2]) / 2;
    }
}
