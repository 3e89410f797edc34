package dev.rivet.conformance.suite;

import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import java.util.List;

/// An independent way to find out what a program should have done.
public interface Oracle {
    /// The option of `rivet run` that asks for it.
    String option();

    /// Judges a run that ended by itself. It is skipped if the oracle cannot tell.
    Verdict judge(List<Input> inputs, Setup setup, byte[] stdin, Execution actual);
}
