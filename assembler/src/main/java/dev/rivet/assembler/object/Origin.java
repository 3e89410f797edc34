package dev.rivet.assembler.object;

import dev.rivet.core.diag.Location;

/// The statement that something came from. It is located only if there is an error.
public interface Origin {
    Location locate();
}
