package dev.rivet.cli.flags;

import dev.rivet.cli.console.Console;
import dev.rivet.compiler.target.PassOptions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/// The options that skip, show, time and check passes: the compiler's, or the optimiser's.
public final class WatchFlags {
    private final Supplier<List<String>> disabled;
    private final Supplier<List<String>> printBefore;
    private final Supplier<List<String>> printAfter;
    private final Supplier<Boolean> time;
    private final Supplier<Boolean> verify;
    private final UnaryOperator<String> check;

    /// @param check gives the name of a pass back, or throws if there is no such pass
    public WatchFlags(Options command, String verifyName, UnaryOperator<String> check) {
        Options options = command.section("Passes");
        this.check = check;
        disabled = options.list("-disable-pass", "PASS,...", "Skip optional passes.");
        printBefore =
                options.list(
                        "-print-before",
                        "PASS,...",
                        "Show each function before these passes, or 'all'.");
        printAfter =
                options.list(
                        "-print-after",
                        "PASS,...",
                        "Show each function after these passes, or 'all'.");
        time = options.flag("-time-passes", "Show the time that each pass took.");
        verify = options.flag(verifyName, "Check each function after every pass.");
    }

    Set<String> disabled() {
        return names(disabled.get());
    }

    public PassOptions passOptions(Console console, boolean traceSelection) {
        Set<String> skipped = disabled();
        return new PassOptions(
                (pass, _) -> !skipped.contains(pass) && !skipped.contains(PassOptions.ALL),
                verify.get() || PassOptions.DEFAULT.verify(),
                names(printBefore.get()),
                names(printAfter.get()),
                time.get(),
                traceSelection,
                console.err()::print);
    }

    private Set<String> names(List<String> lists) {
        var names = new LinkedHashSet<String>();
        for (String list : lists) {
            for (String name : list.split(",", -1)) {
                names.add(name.equals(PassOptions.ALL) ? name : check.apply(name));
            }
        }
        return names;
    }
}
