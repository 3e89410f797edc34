package dev.rivet.conformance.sweep;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Gives every run the same input, in the same pieces. The source is read only as far as some run
/// asks, so a program that reads nothing never waits for a terminal.
final class SharedInput {
    private static final int PIECE_BYTES = 1 << 16;

    private final InputStream source;
    private final List<byte[]> pieces = new ArrayList<>();
    private boolean ended;

    SharedInput(InputStream source) {
        this.source = source;
    }

    /// A stream from the beginning.
    InputStream open() {
        return new InputStream() {
            private InputStream current = InputStream.nullInputStream();
            private int next;

            @Override
            public int read() throws IOException {
                return unread().read();
            }

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                return length == 0 ? 0 : unread().read(target, offset, length);
            }

            private InputStream unread() throws IOException {
                if (current.available() == 0) {
                    current = new ByteArrayInputStream(piece(next++));
                }
                return current;
            }
        };
    }

    /// Empty at the end of the input.
    private synchronized byte[] piece(int index) throws IOException {
        if (index == pieces.size() && !ended) {
            byte[] buffer = new byte[PIECE_BYTES];
            int count = source.read(buffer);
            ended = count < 0;
            if (!ended) {
                pieces.add(Arrays.copyOf(buffer, count));
            }
        }
        return index < pieces.size() ? pieces.get(index) : new byte[0];
    }
}
