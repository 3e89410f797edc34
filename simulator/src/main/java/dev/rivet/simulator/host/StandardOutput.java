package dev.rivet.simulator.host;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/// The guest's standard output or error.
final class StandardOutput extends OpenFile {
    private final OutputStream stream;
    private final Terminal terminal;

    StandardOutput(OutputStream stream, Terminal terminal) {
        super(OpenFlags.WRITE_ONLY);
        this.stream = stream;
        this.terminal = terminal;
    }

    @Override
    public int write(ByteBuffer source) {
        try {
            stream.write(
                    source.array(), source.arrayOffset() + source.position(), source.remaining());
            stream.flush();
            return source.remaining();
        } catch (IOException e) {
            throw (Errno.of(e) == Errno.ENOSPC ? Errno.ENOSPC : Errno.EPIPE).error();
        }
    }

    @Override
    public boolean isTerminal() {
        return terminal.isAttached();
    }
}
