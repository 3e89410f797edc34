package dev.rivet.core.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.apache.commons.compress.archivers.ar.ArArchiveEntry;
import org.apache.commons.compress.archivers.ar.ArArchiveInputStream;
import org.jspecify.annotations.Nullable;

/// Parses the member header at any offset.
///
/// Commons Compress reads from front to back, but a link wants a few members out of thousands, and
/// a thin archive has no data between its headers. So the library is fed a stream that answers its
/// reading of the previous member with filler, and then goes on at the wanted header.
final class HeaderReader {
    /// A header, and the offset that follows it and its name.
    record Header(ArArchiveEntry entry, int end) {
        /// A BSD name is padded with zeros.
        String name() {
            int end = entry.getName().indexOf(0);
            return end < 0 ? entry.getName() : entry.getName().substring(0, end);
        }

        long size() {
            return entry.getLength();
        }
    }

    private final Feed feed;
    private final ArArchiveInputStream parser;
    private long previousSize = -1;

    HeaderReader(ByteBuffer file) {
        feed = new Feed(file);
        parser = new ArArchiveInputStream(feed);
    }

    /// The first header at or after `offset` that is not the table of long names, or null at the
    /// end of the file. Start at the first header, so that the library sees that table.
    @Nullable Header read(int offset) throws IOException {
        if (previousSize >= 0) {
            feed.filler = previousSize + ((parser.getBytesRead() + previousSize) & 1);
        }
        feed.position = offset;
        ArArchiveEntry entry = parser.getNextEntry();
        previousSize = entry == null ? 0 : entry.getLength();
        return entry == null ? null : new Header(entry, feed.position);
    }

    private static final class Feed extends InputStream {
        private final ByteBuffer file;
        private final ByteBuffer magic = ByteBuffer.wrap(Archive.magic(false));
        long filler;
        int position;

        Feed(ByteBuffer file) {
            this.file = file;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int at, int length) {
            int count;
            if (magic.hasRemaining()) {
                count = Math.min(length, magic.remaining());
                magic.get(into, at, count);
            } else if (filler > 0) {
                count = (int) Math.min(length, filler);
                filler -= count;
            } else if (position < file.limit()) {
                count = Math.min(length, file.limit() - position);
                file.get(position, into, at, count);
                position += count;
            } else {
                count = length == 0 ? 0 : -1;
            }
            return count;
        }
    }
}
