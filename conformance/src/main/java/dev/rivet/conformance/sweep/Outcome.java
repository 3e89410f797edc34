package dev.rivet.conformance.sweep;

import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.machine.Ending;

/// How the program fared on one machine.
record Outcome(int vlen, Variation variation, RunResult result, Transcript out, Transcript err) {
    boolean succeeded() {
        return result.ending() == Ending.EXIT && result.status() == 0;
    }

    boolean ranToItsEnd() {
        return result.ending() != Ending.INSTRUCTION_LIMIT;
    }

    boolean matches(Outcome other) {
        return endsLike(other) && out.matches(other.out) && err.matches(other.err);
    }

    /// The options of `rivet run` for this machine.
    String options() {
        return ("--vlen=" + vlen + " " + variation.option).strip();
    }

    /// A word or two for the table.
    String summary(Outcome reference) {
        if (succeeded()) {
            return matches(reference) || !reference.succeeded() ? "ok" : "differs";
        }
        return switch (result.ending()) {
            case EXIT -> "exit " + result.status();
            case FAULT -> "fault";
            case DEADLOCK -> "deadlock";
            case INSTRUCTION_LIMIT, TIMEOUT, INTERRUPTED -> "stopped";
        };
    }

    /// A clause about the first thing in which this differs from another outcome.
    String departureFrom(Outcome expected) {
        if (!endsLike(expected)) {
            return "it " + ending() + "; with " + expected.options() + " it " + expected.ending();
        }
        String change =
                out.matches(expected.out)
                        ? "its standard error " + err.departureFrom(expected.err)
                        : "its output " + out.departureFrom(expected.out);
        return change + ", compared with " + expected.options();
    }

    String ending() {
        return switch (result.ending()) {
            case EXIT -> "exits with " + result.status();
            case FAULT -> "faults";
            case DEADLOCK -> "deadlocks";
            case INSTRUCTION_LIMIT, TIMEOUT, INTERRUPTED -> "does not finish";
        };
    }

    private boolean endsLike(Outcome other) {
        return result.ending() == other.result.ending() && result.status() == other.result.status();
    }
}
