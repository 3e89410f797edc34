package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.List;

/// Turns whatever ended a job into a message.
final class Failures {
    private Failures() {}

    static void report(Throwable failure, Console console) {
        if (failure instanceof RivetException known) {
            console.report(known.diagnostics());
        } else if (failure instanceof InternalError) {
            // How the JVM reports a read past the end of a mapped file that has shrunk.
            report(
                    "an input file was cut short while in use",
                    String.valueOf(failure.getMessage()),
                    console);
        } else if (failure instanceof OutOfMemoryError) {
            report("out of memory", "raise the heap: RIVET_JAVA_OPTIONS=-Xmx16g", console);
        } else {
            report(
                    "internal error: " + failure,
                    "this is a fault in rivet; RIVET_TRACE=1 shows where",
                    console);
            if (System.getenv("RIVET_TRACE") != null) {
                failure.printStackTrace(console.err());
            }
        }
    }

    private static void report(String message, String hint, Console console) {
        console.report(List.of(Diagnostic.error(Location.NONE, message).withHint(hint)));
    }
}
