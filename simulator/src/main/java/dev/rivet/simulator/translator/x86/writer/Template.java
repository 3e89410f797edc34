package dev.rivet.simulator.translator.x86.writer;

import dev.rivet.simulator.translator.flow.Step;

/// A step that can write itself as x86-64 code.
public abstract class Template extends Step {
    public abstract void emit(Emitter emitter);
}
