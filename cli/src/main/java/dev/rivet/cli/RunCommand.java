package dev.rivet.cli;

import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.elf.Executable;
import dev.rivet.driver.Input;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.machine.Limits;
import java.util.List;

/// `rivet run`: builds if need be, then simulates.
final class RunCommand extends ProgramCommand {
    /// As `timeout` and `env` use it, since lower statuses belong to the program.
    private static final int CANNOT_GO_ON = 125;

    private final RunFlags flags = new RunFlags(options);
    private final Simulation simulation = new Simulation(options);

    RunCommand() {
        options.examples(
                "rivet run hello.ll",
                "rivet run -march=rv32imac main.c helper.s -- first second",
                "rivet run --vlen=512 --stats=stats.json program.elf input.txt");
    }

    @Override
    int run(Console console) {
        Setup setup = flags.get(Limits.DEFAULT);
        List<Input> inputs = console.inputs(files.get());
        Executable program = console.rivet().build(inputs, setup.build());
        RunOptions.Builder machine =
                setup.run().toBuilder().name(files.get().getFirst()).arguments(arguments());
        if (inputs.getFirst().kind() == Input.Kind.EXECUTABLE) {
            // What rivet builds declares its -march itself, with all that its C library needs.
            machine.isa(setup.build().compile().target().namedIsa());
        }
        return simulation.run(program, machine, console, files.get());
    }

    @Override
    int errorStatus() {
        return CANNOT_GO_ON;
    }
}
