package dev.rivet.conformance.reduce;

import java.util.List;

/// One way to make a module simpler, which applies at many places.
interface Edit {
    /// For each place where it applies, the action that applies it there. Any subset may be run, in
    /// order.
    List<Runnable> places(Draft draft);
}
