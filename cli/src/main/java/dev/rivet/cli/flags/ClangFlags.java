package dev.rivet.cli.flags;

import dev.rivet.driver.Libc;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// The options that C and C++ input needs.
public final class ClangFlags {
    private final Supplier<Optional<Libc>> libc;
    private final Supplier<List<String>> folders;
    private final Supplier<List<String>> macros;
    private final Supplier<List<String>> others;

    public ClangFlags(Options command) {
        Options options = command.section("C and C++");
        libc =
                options.choice(
                        "--libc", Libc.values(), "The C library (default: stubs, rivet's own).");
        folders = options.list("-I", "DIR", "Look for C headers here.");
        macros = options.list("-D", "NAME[=VALUE]", "Define a C macro.");
        others =
                options.list(
                        "--clang-flag",
                        "FLAG",
                        "Give clang this flag, for C and C++ input. -g and its kin may stand alone.");
        options.shorthand(word -> word.startsWith("-g") ? "--clang-flag=" + word : word);
    }

    public Libc libc() {
        return libc.get().orElse(Libc.STUBS);
    }

    public List<String> flags() {
        var flags = new ArrayList<String>();
        for (String folder : folders.get()) {
            flags.add("-I" + folder);
        }
        for (String macro : macros.get()) {
            flags.add("-D" + macro);
        }
        flags.addAll(others.get());
        return flags;
    }
}
