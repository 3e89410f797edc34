package dev.rivet.core.elf;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finds LLVM bitcode, which may stand wherever an object does, and inside one.
public final class Bitcode {
    /// The bytes `B`, `C`, 0xc0 and 0xde.
    private static final int MAGIC = 0xdec04342;

    /// Where rustc and `-fembed-bitcode` put it, and where `-ffat-lto-objects` does.
    private static final List<String> SECTIONS = List.of(".llvmbc", ".llvm.lto");

    private Bitcode() {}

    /// Whether a file that starts with `bytes` is bitcode.
    public static boolean hasMagic(byte[] bytes) {
        return bytes.length >= Integer.BYTES && Bytes.i32(bytes, 0) == MAGIC;
    }

    /// The bitcode that `object` was compiled from, if it has kept it.
    public static byte @Nullable [] embeddedIn(ObjectFile object) {
        for (String name : SECTIONS) {
            Section section = object.section(name);
            byte[] contents = section == null ? null : object.contents(section);
            if (contents != null && hasMagic(contents)) {
                return contents;
            }
        }
        return null;
    }
}
