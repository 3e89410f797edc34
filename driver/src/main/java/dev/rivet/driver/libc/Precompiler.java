package dev.rivet.driver.libc;

import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/// A build step: writes libc-stubs for the common targets, and the [UserCache]'s fingerprint, as
/// resources of this package.
public final class Precompiler {
    private static final List<String> COMMON = List.of("rv64gc", "rv32gc", "rv32imac", "rv32i");
    private static final int FINGERPRINT_BYTES = 12;

    private Precompiler() {}

    /// The one argument is the folder of this module's classes.
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path folder = Path.of(arguments[0], Precompiler.class.getPackageName().split("\\.", -1));
        Files.writeString(folder.resolve(UserCache.FINGERPRINT), fingerprint());
        for (String march : COMMON) {
            Target target = StubsCompiler.simplify(Target.of(Isa.parse(march)));
            Files.write(
                    folder.resolve(StubsCompiler.fileName(target)), StubsCompiler.compile(target));
        }
    }

    /// A hash of the class path, less what this step itself writes.
    private static String fingerprint() throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            try (var files = Files.walk(Path.of(entry))) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    if (!file.endsWith(UserCache.FINGERPRINT) && !file.toString().endsWith(".a")) {
                        digest.update(Files.readAllBytes(file));
                    }
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES);
    }
}
