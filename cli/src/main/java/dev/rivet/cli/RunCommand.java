package dev.rivet.cli;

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
        Program program = build(flags, console);
        return simulation.run(program.executable(), program.machine(), console, files.get());
    }

    @Override
    int errorStatus() {
        return CANNOT_GO_ON;
    }
}
