package dev.rivet.compiler.target;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.ir.Body;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/// Which passes run, and what they show of their work. A pass is named as in the pass list.
///
/// @param gate decides whether an optional pass runs on a function
/// @param verify whether the function is checked after every pass
/// @param printBefore the passes before which the function goes to the log; may hold [#ALL]
/// @param printAfter the passes after which it does
/// @param time whether the log ends with the time that each pass took
/// @param traceSelection whether the log shows the candidate rules and the chosen cover
/// @param log takes all that is shown, function by function in the module's order
public record PassOptions(
        Gate gate,
        boolean verify,
        Set<String> printBefore,
        Set<String> printAfter,
        boolean time,
        boolean traceSelection,
        Consumer<String> log) {
    private static final double NANOSECONDS_PER_MILLISECOND = 1e6;

    /// Stands for every pass.
    public static final String ALL = "all";

    /// Runs everything in silence. With assertions on, as in tests, it verifies too.
    public static final PassOptions DEFAULT =
            new PassOptions(
                    (_, _) -> true,
                    PassOptions.class.desiredAssertionStatus(),
                    Set.of(),
                    Set.of(),
                    false,
                    false,
                    _ -> {});

    /// Lets a search for a fault turn optional passes off, function by function.
    @FunctionalInterface
    public interface Gate {
        /// Called from several threads, in no fixed order.
        boolean allows(String pass, String function);

        /// Hears of each pass that is about to run, required or not.
        default void starts(String pass, String function) {}

        /// Sees a function in SSA form just before a pass.
        default void given(Body body) {}

        /// Sees a function in SSA form just after a pass, before it is verified.
        default void ran(String pass, Body body) {}

        /// The same, for a function in machine IR.
        default void ran(String pass, MachineFunction function) {}
    }

    public PassOptions withGate(Gate gate) {
        return new PassOptions(gate, verify, printBefore, printAfter, time, traceSelection, log);
    }

    public PassOptions withVerify(boolean verify) {
        return new PassOptions(gate, verify, printBefore, printAfter, time, traceSelection, log);
    }

    /// What to throw when a verifier finds `fault` after a pass.
    public static IllegalStateException broken(
            String pass, String function, RuntimeException fault) {
        return new IllegalStateException(
                "the pass '" + pass + "' broke '" + function + "': " + fault.getMessage(), fault);
    }

    /// A table of the nanoseconds that each pass took.
    public static String timeReport(Map<String, Long> times) {
        long total = 1;
        for (long time : times.values()) {
            total += time;
        }
        var report = new StringBuilder("%-18s %9s %6s%n".formatted("pass", "ms", "share"));
        for (Map.Entry<String, Long> row : times.entrySet()) {
            double milliseconds = row.getValue() / NANOSECONDS_PER_MILLISECOND;
            double share = 100.0 * row.getValue() / total;
            report.append(
                    String.format(
                            Locale.ROOT,
                            "%-18s %9.1f %5.1f%%%n",
                            row.getKey(),
                            milliseconds,
                            share));
        }
        return report.toString();
    }
}
