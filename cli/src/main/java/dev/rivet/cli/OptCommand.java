package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.CodegenFlags;
import dev.rivet.cli.flags.LlvmSpelling;
import dev.rivet.cli.flags.WatchFlags;
import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.optimize.Optimizer;
import dev.rivet.compiler.optimize.Passes;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// `rivet opt`: opt's job.
final class OptCommand extends Command {
    private final Supplier<List<String>> files =
            options.operands("FILE", "1", "LLVM IR, as text or bitcode; or - for standard input.");
    private final Supplier<Optional<String>> output =
            options.text("-o", "FILE", "The output, as text (default: standard output).");
    private final Supplier<Optional<String>> passes =
            options.text(
                    "--passes -passes", "PASS,...", "Run these passes in place of the level's.");
    private final Supplier<Boolean> printPasses =
            options.flag("--print-passes", "Only list the passes that would run.");
    private final Supplier<Optional<Long>> threads = CodegenFlags.threads(options);
    private final CodegenFlags codegen = new CodegenFlags(options);
    private final WatchFlags watch = new WatchFlags(options, "-verify-each", Passes::check);

    OptCommand() {
        options.flag("-S", "Accepted for opt's sake: the output is always text.");
        options.examples(
                "rivet opt -O2 naive.ll -o fast.ll",
                "rivet opt --passes=sroa,simplify naive.ll",
                "rivet opt -O3 -march=rv64gcv -print-after=vectorize loops.ll -o /dev/null");
    }

    @Override
    List<String> prepare(List<String> arguments) {
        return LlvmSpelling.respell(arguments, options);
    }

    @Override
    int run(Console console) {
        CompileOptions.Builder builder =
                codegen.builder().passes(watch.passOptions(console, false));
        threads.get().ifPresent(count -> builder.threads(count.intValue()));
        CompileOptions chosen = builder.build();
        var names = new ArrayList<String>();
        for (String name : passes.get().orElse("").split(",", -1)) {
            if (!name.isEmpty()) {
                names.add(Passes.check(name));
            }
        }
        Output destination = console.output(output.get().orElse(Console.STANDARD), files.get());
        String text;
        if (printPasses.get()) {
            text =
                    String.join(",", passes.get().isPresent() ? names : Passes.of(chosen.level()))
                            + "\n";
        } else {
            IrModule module = Compiler.read(console.source(files.get().getFirst()), chosen);
            text =
                    IrPrinter.print(
                            passes.get().isPresent()
                                    ? Optimizer.run(module, chosen, names)
                                    : Optimizer.optimize(module, chosen),
                            chosen.threads());
        }
        destination.write(text.getBytes(UTF_8));
        return 0;
    }
}
