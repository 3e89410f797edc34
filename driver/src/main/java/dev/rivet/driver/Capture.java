package dev.rivet.driver;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/// Keeps a program's output up to a limit. Past it writes fail, which the program meets as a broken
/// pipe.
final class Capture extends OutputStream {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final int limit;

    Capture(int limit) {
        this.limit = limit;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int room = limit - kept.size();
        kept.write(bytes, offset, Math.min(length, room));
        if (length > room) {
            throw new IOException("more than " + limit + " bytes of output");
        }
    }

    byte[] bytes() {
        return kept.toByteArray();
    }
}
