package dev.rivet.simulator.host;

import java.io.InputStream;
import java.io.OutputStream;

/// A guest's standard streams. The run never closes them. A failed write is the guest's broken
/// pipe.
///
/// @param inherited whether they are this process's own, so that the guest sees a terminal where
///   the process has one
public record Streams(InputStream in, OutputStream out, OutputStream err, boolean inherited) {
    public Streams(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, false);
    }

    /// No input, and output that is dropped.
    public static Streams none() {
        OutputStream dropped = OutputStream.nullOutputStream();
        return new Streams(InputStream.nullInputStream(), dropped, dropped);
    }
}
