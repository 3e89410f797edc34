package dev.rivet.ir.bitcode;

import dev.rivet.core.diag.SourceFile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The outermost level of a file: one module, and the table that holds its symbols' names.
final class Container {
    static final int MAGIC_BYTES = 4;

    /// No block is shorter. An archiver or a linker may leave padding after the last.
    private static final int LEAST_BLOCK_BITS = 96;

    /// A name may be used by a global and by its comdat. Much more would be damage, and costly.
    private static final int MAX_NAME_USES = 8;

    final Bitstream module;

    private int namesStart;
    private int namesLength;
    private long nameBytesLeft;

    Container(SourceFile source) {
        var in = new Bitstream(source, MAGIC_BYTES, source.bytes().length);
        @Nullable Bitstream found = null;
        while (in.left() >= LEAST_BLOCK_BITS && in.next()) {
            if (!in.isBlock) {
                throw in.damaged("a record is outside any block");
            } else if (in.code == Blocks.MODULE && found != null) {
                throw in.refused(
                        "bitcode files with several modules are not supported; clang writes them for -fsplit-lto-unit");
            } else if (in.code == Blocks.MODULE) {
                found = in.enter();
            } else if (in.code == Blocks.STRING_TABLE) {
                readNames(in.enter());
            }
        }
        if (found == null) {
            throw in.damaged("it has no module");
        }
        module = found;
    }

    private void readNames(Bitstream in) {
        if (in.nextRecord()) {
            namesStart = in.blobStart;
            namesLength = in.blobLength;
            nameBytesLeft = (long) MAX_NAME_USES * namesLength;
        }
    }

    /// Takes the offset and the length of a name.
    String name(Bitstream in) {
        int offset = in.index(namesLength + 1L, "name");
        int length = in.index(Math.min(namesLength - offset, nameBytesLeft) + 1, "name");
        nameBytesLeft -= length;
        return in.decode(
                Arrays.copyOfRange(in.bytes, namesStart + offset, namesStart + offset + length));
    }
}
