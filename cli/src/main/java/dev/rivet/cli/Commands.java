package dev.rivet.cli;

import dev.rivet.cli.flags.Usage;
import java.util.List;
import java.util.function.Supplier;

/// Every subcommand, in the order of `rivet --help`: those for a whole program, then the stages.
final class Commands {
    record Entry(String name, String summary, Supplier<Command> create) {
        Usage usage(Command command) {
            return new Usage("rivet " + name, summary, command.options);
        }
    }

    static final List<Entry> ALL =
            List.of(
                    new Entry(
                            "run", "Build a program if need be, and simulate it.", RunCommand::new),
                    new Entry(
                            "build",
                            "Build an executable from sources and objects.",
                            BuildCommand::new),
                    new Entry(
                            "explain",
                            "Write a page that shows a program's way through the tools.",
                            ExplainCommand::new),
                    new Entry(
                            "test",
                            "Run and judge every program in some folders.",
                            TestCommand::new),
                    new Entry(
                            "sweep",
                            "Run a program on many legal vector machines.",
                            SweepCommand::new),
                    new Entry(
                            "verify-relax",
                            "Link, and prove that relaxation kept the program's meaning.",
                            VerifyRelaxCommand::new),
                    new Entry(
                            "fuzz",
                            "Look for miscompilations with random programs.",
                            FuzzCommand::new),
                    new Entry("reduce", "Shrink IR while it still goes wrong.", ReduceCommand::new),
                    new Entry(
                            "bisect",
                            "Name the pass that makes a program go wrong.",
                            BisectCommand::new),
                    new Entry("opt", "Optimise LLVM IR.", OptCommand::new),
                    new Entry(
                            "compile",
                            "Compile LLVM IR to an object or to assembly.",
                            CompileCommand::new),
                    new Entry("as", "Assemble a file to an object.", AsCommand::new),
                    new Entry(
                            "ld",
                            "Link objects and libraries, with GNU ld's options.",
                            LdCommand::new),
                    new Entry("ar", "Make, change and list static libraries.", ArCommand::new),
                    new Entry(
                            "objdump",
                            "Disassemble a file, or list its contents.",
                            ObjdumpCommand::new),
                    new Entry(
                            "mca",
                            "Estimate the cycles of a loop on a processor.",
                            McaCommand::new),
                    new Entry("help", "List the commands.", HelpCommand::new));

    private Commands() {}
}
