package dev.rivet.core.diag;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/// Bad input, or a job that cannot be done. Any other exception from rivet is a fault in rivet.
public final class RivetException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Diagnostic> diagnostics;

    public RivetException(List<Diagnostic> diagnostics) {
        this.diagnostics = List.copyOf(diagnostics);
    }

    public RivetException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public RivetException(Location location, String message) {
        this(Diagnostic.error(location, message));
    }

    public RivetException(Location location, String message, String hint) {
        this(Diagnostic.error(location, message).withHint(hint));
    }

    /// A failed file operation, as in `a.ll: error: cannot read: no such file or folder`.
    public static RivetException of(String action, Path path, IOException cause) {
        String reason =
                switch (cause) {
                    case NoSuchFileException _ -> "no such file or folder";
                    case AccessDeniedException _ -> "permission denied";
                    case FileSystemException e when e.getReason() != null -> e.getReason();
                    default -> String.valueOf(cause.getMessage());
                };
        var error = new RivetException(Location.of(path.toString()), action + ": " + reason);
        error.initCause(cause);
        return error;
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /// All the diagnostics, as the command line prints them.
    @Override
    public String getMessage() {
        var out = new StringBuilder();
        for (Diagnostic diagnostic : diagnostics) {
            out.append(diagnostic.render());
        }
        return out.toString();
    }
}
