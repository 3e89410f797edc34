package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.ByteCursor;
import dev.rivet.driver.cache.Key;
import dev.rivet.driver.cache.Memo;
import dev.rivet.driver.libc.UserCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Keeps the IR and the warnings that clang gives for a source.
///
/// The preprocessor runs each time, since only it knows which headers the source leads to now, and
/// the values of macros such as `__TIME__`. Its log has clang's version, and all flags, also those
/// from the environment. The files' own text is in the key too, for debug information has their
/// columns and checksums.
final class ClangCache {
    /// Other flags may have clang read or write files that it does not list.
    private static final Pattern PLAIN_FLAG = Pattern.compile("-([IDUOg]|std=|fno-).*|-W[^,]*|-w");

    private static final Pattern TEMPORARY_FILE =
            Pattern.compile("-dependency-file (\"[^\"]*\"|\\S+)");

    /// Runs clang on the source, with its flags and then these.
    interface Runner {
        Tool.Outcome run(List<String> mode, Consumer<Path> reads);
    }

    private ClangCache() {}

    static boolean suits(List<String> usersFlags) {
        return usersFlags.stream().allMatch(PLAIN_FLAG.asMatchPredicate());
    }

    /// What `clang` gives for `source` in `mode`.
    static Tool.Outcome run(Memo memo, Input source, Runner clang, List<String> mode) {
        var headers = new ArrayList<Path>();
        Tool.Outcome preprocessed = clang.run(List.of("-v", "-E"), headers::add);
        Key key =
                new Key()
                        .add("clang")
                        .add(UserCache.fingerprint())
                        .add(TEMPORARY_FILE.matcher(preprocessed.errors()).replaceAll(""))
                        .add(preprocessed.output())
                        .add(source.bytes());
        List<Object> times = changeTimes(headers);
        if (preprocessed.status() != 0 || times == null || !addTexts(headers, key)) {
            return clang.run(mode, _ -> {});
        }
        byte[] stored = memo.find(key);
        if (stored != null) {
            var in = new ByteCursor("the build cache", stored);
            String errors = new String(in.bytes(in.uleb128()), UTF_8);
            return new Tool.Outcome(0, in.bytes(in.uleb128()), errors);
        }
        var used = new ArrayList<Path>();
        Tool.Outcome outcome = clang.run(mode, used::add);
        // Someone may have saved a header since the key was made.
        if (outcome.status() == 0 && used.equals(headers) && times.equals(changeTimes(used))) {
            var entry = new ByteBuilder();
            for (byte[] part : List.of(outcome.errors().getBytes(UTF_8), outcome.output())) {
                entry.uleb128(part.length).bytes(part);
            }
            memo.store(key, entry.toArray());
            memo.trim();
        }
        return outcome;
    }

    /// Null unless all are regular files.
    private static @Nullable List<Object> changeTimes(List<Path> files) {
        var times = new ArrayList<Object>();
        try {
            for (Path file : files) {
                if (!Files.isRegularFile(file)) {
                    return null;
                }
                times.add(Files.getAttribute(file, "unix:ctime"));
            }
            return times;
        } catch (IOException _) {
            return null;
        }
    }

    /// Returns whether all could be read.
    private static boolean addTexts(List<Path> files, Key key) {
        try {
            for (Path file : files) {
                key.add(Files.readAllBytes(file));
            }
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}
