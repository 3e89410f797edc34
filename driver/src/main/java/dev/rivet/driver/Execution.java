package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.simulator.RunResult;

/// A finished run, with what the program wrote to standard output and standard error.
public record Execution(RunResult result, byte[] output, byte[] errors) {
    /// The status that `rivet run` would exit with.
    public int status() {
        return result.status();
    }

    public String outputText() {
        return new String(output, UTF_8);
    }

    public String errorText() {
        return new String(errors, UTF_8);
    }
}
