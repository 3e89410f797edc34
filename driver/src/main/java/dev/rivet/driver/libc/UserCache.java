package dev.rivet.driver.libc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.core.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/// Files that rivet makes once, under `$XDG_CACHE_HOME/rivet` or `~/.cache/rivet`. Each build of
/// rivet has its own folder, named by a hash of its code and resources. Files appear whole or not
/// at all, so processes can share the cache, and it is safe to delete.
public final class UserCache {
    /// The resource that holds the hash.
    static final String FINGERPRINT = "fingerprint";

    /// The contents of a file, which `maker` makes if it is not there.
    byte[] file(String name, Supplier<byte[]> maker) throws IOException {
        Path path = root().resolve(name);
        if (Files.isReadable(path)) {
            return Files.readAllBytes(path);
        }
        byte[] bytes = maker.get();
        try {
            store(path, bytes);
        } catch (IOException | RivetException _) {
            // A read-only home costs time, and nothing else.
        }
        return bytes;
    }

    /// A folder with these text files.
    Path folder(String name, Supplier<? extends Map<String, String>> files) {
        Path folder = root().resolve(name);
        try {
            for (Map.Entry<String, String> file : files.get().entrySet()) {
                if (!Files.exists(folder.resolve(file.getKey()))) {
                    store(folder.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
                }
            }
        } catch (IOException e) {
            throw RivetException.of("cannot write to the cache (set XDG_CACHE_HOME)", folder, e);
        }
        return folder;
    }

    private static void store(Path path, byte[] bytes) throws IOException {
        Files.createDirectories(path.toAbsolutePath().getParent());
        AtomicFiles.write(path, bytes);
    }

    private static Path root() {
        return home().resolve(fingerprint());
    }

    /// The folder that all builds of rivet share.
    public static Path home() {
        String caches = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return (caches.isEmpty() ? Path.of(home, ".cache") : Path.of(caches)).resolve("rivet");
    }

    /// The hash of this build of rivet.
    public static String fingerprint() {
        return Resources.text(UserCache.class, FINGERPRINT);
    }
}
