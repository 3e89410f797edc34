package dev.rivet.cli.flags;

import dev.rivet.conformance.suite.Setup;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Libc;
import dev.rivet.simulator.MachineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.machine.Limits;

/// The options that say how to build a program, and on which machine to run it.
public final class RunFlags {
    private final BuildFlags build;
    private final SimulatorFlags simulator;

    public RunFlags(Options options) {
        build = new BuildFlags(options);
        simulator = new SimulatorFlags(options);
    }

    public TuningFlags tuning() {
        return build.tuning();
    }

    public BuildOptions forFiles(BuildOptions options, int count) {
        return build.forFiles(options, count);
    }

    /// `limits` hold where the user gave none.
    public Setup get(Limits limits) {
        BuildOptions options = build.get();
        MachineKind machine = options.libc() == Libc.PICOLIBC ? MachineKind.BARE : null;
        RunOptions defaults = RunOptions.builder().machine(machine).limits(limits).build();
        return new Setup(options, simulator.applyTo(defaults).build());
    }
}
