package dev.rivet.linker.synthetic;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.OutputSection;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// The note that identifies the output.
public final class BuildId {
    private static final int NT_GNU_BUILD_ID = 3;
    private static final String OWNER = "GNU";
    private static final int HEADER_SIZE = 16;

    private final Generated note;
    private final @Nullable MessageDigest digest;

    BuildId(Link link) {
        String style = link.options.get(LinkOptions.BUILD_ID);
        note = link.generate(".note.gnu.build-id", Elf.SHT_NOTE, Elf.SHF_ALLOC, 4, 0);
        digest = style.equals("sha1") || style.equals("md5") ? digest(style) : null;
        if (!style.isEmpty()) {
            byte[] id = digest != null ? new byte[digest.getDigestLength()] : literal(style);
            var out = new ByteBuilder().u32(OWNER.length() + 1).u32(id.length).u32(NT_GNU_BUILD_ID);
            note.setContents(out.string(OWNER).bytes(id).align(4).toArray());
        }
    }

    private static MessageDigest digest(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has " + algorithm, e);
        }
    }

    private static byte[] literal(String style) {
        String digits = style.equals("uuid") ? "0x" + UUID.randomUUID() : style;
        try {
            if (digits.startsWith("0x")) {
                return HexFormat.of().parseHex(digits.substring(2).replace("-", ""));
            }
        } catch (IllegalArgumentException _) {
            // Reported below.
        }
        throw new RivetException(
                Location.NONE,
                "bad value '" + style + "' for --build-id",
                "give sha1, md5, uuid, none, or 0x and an even number of digits");
    }

    /// Hashes the finished image, in which the identifier is still zero, and stores the result.
    public void sign(byte[] image) {
        OutputSection section = note.output;
        if (digest != null && section != null && section.hasContents()) {
            byte[] id = digest.digest(image);
            long at = section.fileOffset + note.address - section.address + HEADER_SIZE;
            System.arraycopy(id, 0, image, (int) at, id.length);
        }
    }
}
