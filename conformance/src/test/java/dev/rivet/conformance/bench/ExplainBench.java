package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Browser;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/// `rivet explain` on Duktape: writing the page, and using it in Chromium.
final class ExplainBench {
    private static final int ROUNDS = 3;

    /// Sees `NAME=MILLISECONDS` for each action, up to the frame that shows its result. The page
    /// opens on the interpreter's loop, which is the largest function by far.
    private static final String STEPS =
            """
            async function slowest(name, nodes) {
              if (!nodes.length) throw new Error(`nothing to click for ${name}`);
              let most = 0;
              for (const node of nodes) {
                const start = performance.now();
                node.click();
                await painted();
                most = Math.max(most, performance.now() - start);
              }
              see(`${name}=${most}`);
            }
            await started;
            await painted();
            see(`load=${performance.now()}`);
            await slowest("choose a function", all("#functions button").slice(0, 10).reverse());
            await slowest("select a line", all("#code .linked").slice(0, 10));
            await slowest("change the view", all("#tabs button").filter((tab) => tab.textContent !== "Passes"));
            await slowest("open the passes", [find("#tabs button", "Passes")]);
            await slowest("step to a pass", all("#passes button:not(.idle)"));
            """;

    private ExplainBench() {}

    static void run(Bench bench) throws IOException {
        for (String file : List.of("O2.ll", "raw.ll")) {
            Path source = Project.workload("duktape").resolve(file);
            Path page = bench.scratch().resolve(file + ".html");
            List<Object> program = List.of("--libc=glibc", source, "--", "1");
            Runnable explain = Bench.printing("", Bench.rivet("explain", "-o", page, program));
            Runnable run =
                    Bench.printing(Project.expectedOutput("duktape"), Bench.rivet("run", program));
            String title = "Seconds for duktape's " + file + "; in Chromium, the slowest of each";
            try (var table = new Table(title, "rivet run", Table.Ratio.COST)) {
                table.row("write the page", Bench.race(ROUNDS, explain, run));
                for (String seen : Browser.drive(page, STEPS)) {
                    String[] action = seen.split("=", 2);
                    if (action.length < 2) {
                        throw new AssertionError("the page failed: " + seen);
                    }
                    table.row(action[0], Double.parseDouble(action[1]) / 1000);
                }
            }
        }
    }
}
