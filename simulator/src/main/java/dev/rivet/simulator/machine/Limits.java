package dev.rivet.simulator.machine;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/// What a guest may use up.
///
/// @param instructions the run ends once this many have retired
/// @param timeout the run ends after this much real time; null for never
/// @param memory bytes that may be mapped; past it, the guest's requests fail with ENOMEM
public record Limits(long instructions, @Nullable Duration timeout, long memory) {
    public static final Limits DEFAULT = new Limits(Long.MAX_VALUE, null, 4L << 30);

    /// The error for a program that does not even fit when it is loaded.
    public RivetException tooLittleMemory(Location program) {
        return new RivetException(
                program,
                "it needs more memory than the limit of " + memory + " bytes",
                "--memory sets the limit");
    }

    public Limits withInstructions(long instructions) {
        return new Limits(instructions, timeout, memory);
    }

    public Limits withTimeout(@Nullable Duration timeout) {
        return new Limits(instructions, timeout, memory);
    }

    public Limits withMemory(long memory) {
        return new Limits(instructions, timeout, memory);
    }
}
