package dev.rivet.simulator;

import dev.rivet.simulator.translator.Translator;

/// Which engine runs the instructions. The choice changes nothing but speed.
public enum EngineKind {
    /// Interprets until code turns hot, and then translates if the host allows it.
    AUTO,
    INTERPRETER,
    /// Translates from the first instruction; an error on a host that cannot.
    TRANSLATOR;

    /// Whether this host can run it.
    public boolean isAvailable() {
        return this != TRANSLATOR || Translator.isSupported();
    }
}
