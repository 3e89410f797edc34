package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.flags.OracleFlags;
import dev.rivet.cli.flags.RunFlags;
import dev.rivet.conformance.suite.Oracle;
import dev.rivet.conformance.suite.Verdict;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Executable;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.machine.Limits;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.apache.commons.io.input.TeeInputStream;
import org.apache.commons.io.output.TeeOutputStream;

/// `rivet run`: builds if need be, then simulates.
final class RunCommand extends ProgramCommand {
    /// As `timeout` and `env` use it, since lower statuses belong to the program.
    private static final int CANNOT_GO_ON = 125;

    private final RunFlags flags = new RunFlags(options);
    private final Simulation simulation = new Simulation(options, flags.tuning());
    private final OracleFlags oracles = new OracleFlags(options);

    RunCommand() {
        options.examples(
                "rivet run hello.ll",
                "rivet run --check -march=rv32imac main.c -- first second",
                "rivet run --vlen=512 --stats=stats.json program.elf input.txt");
    }

    @Override
    int run(Console console) {
        Program program = program(flags, Limits.DEFAULT, console);
        Rivet rivet = console.rivet();
        Executable executable = program.build(rivet);
        List<Oracle> judges = oracles.get(rivet);
        return judges.isEmpty()
                ? simulation.run(executable, program.setup().run(), console).status()
                : runChecked(program, executable, judges, console);
    }

    @Override
    int errorStatus() {
        return CANNOT_GO_ON;
    }

    /// Runs as usual, while recording the streams so that the oracles can do the same again.
    private int runChecked(
            Program program, Executable executable, List<Oracle> judges, Console console) {

        var input = new ByteArrayOutputStream();
        var output = new ByteArrayOutputStream();
        Console recording =
                console.withStreams(
                        new TeeInputStream(console.in(), input),
                        new TeeOutputStream(console.out(), output));
        RunResult result = simulation.run(executable, program.setup().run(), recording);
        if (result.ending() != Ending.EXIT && result.ending() != Ending.FAULT) {
            return result.status();
        }
        var run = new Execution(result, output.toByteArray(), new byte[0]);
        Location place = Location.of(files.get().getFirst());
        for (Oracle oracle : judges) {
            Verdict verdict =
                    oracle.judge(program.inputs(), program.setup(), input.toByteArray(), run);
            if (verdict.kind() == Verdict.Kind.FAILED) {
                console.report(List.of(Diagnostic.error(place, verdict.reason())));
                console.err().print(verdict.detail());
                return CANNOT_GO_ON;
            } else if (verdict.kind() == Verdict.Kind.SKIPPED) {
                console.report(
                        List.of(Diagnostic.warning(place, "not checked: " + verdict.reason())));
            }
        }
        return result.status();
    }
}
