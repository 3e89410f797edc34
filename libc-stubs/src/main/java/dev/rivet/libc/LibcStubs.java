package dev.rivet.libc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/// The library's files, each as a map from name to text.
public final class LibcStubs {
    private static final String PRELUDE = "prelude.s";

    private LibcStubs() {}

    /// The C headers, by the name that `#include` gives.
    public static SortedMap<String, String> headers() {
        return folder("include/");
    }

    /// The IR for an ABI such as `lp64d`. It names no extension, and suits every target with that
    /// ABI. Its only way to the outside is `__syscall`, which is written in assembly.
    public static SortedMap<String, String> ir(String abi) {
        SortedMap<String, String> modules =
                folder("generated/" + abi.replaceAll("[fd]$", "") + "/");
        modules.putAll(folder("generated/" + abi + "/"));
        return modules;
    }

    /// The assembly files, with `symbols` defined at their top. `prelude.s` lists those they need.
    public static SortedMap<String, String> assembly(Map<String, Integer> symbols) {
        SortedMap<String, String> files = folder("asm/");
        var top = new StringBuilder();
        new TreeMap<>(symbols)
                .forEach((name, value) -> top.append(".equ " + name + ", " + value + "\n"));
        top.append(files.remove(PRELUDE));
        files.replaceAll((_, text) -> top + text);
        return files;
    }

    private static SortedMap<String, String> folder(String prefix) {
        var files = new TreeMap<String, String>();
        for (String path : read("generated/index.txt").lines().toList()) {
            if (path.startsWith(prefix)) {
                files.put(path.substring(prefix.length()), read(path));
            }
        }
        return files;
    }

    private static String read(String path) {
        try (InputStream in = requireNonNull(LibcStubs.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
