package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.ByteCursor;
import dev.rivet.driver.cache.Key;
import dev.rivet.driver.cache.Memo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/// Keeps the IR and the warnings that clang gives for a source.
///
/// The preprocessor runs each time, since only it knows which headers the source leads to now. What
/// it prints has clang's version and the values of macros such as `__TIME__`. The headers' own text
/// is in the key too, for debug information has their columns and checksums.
final class ClangCache {
    /// Other flags may have clang read or write files that it does not list.
    private static final Pattern PLAIN_FLAG = Pattern.compile("-([IDUOg]|std=|fno-).*|-W[^,]*|-w");

    /// Runs clang on the source, with its flags and then these.
    interface Runner {
        Tool.Outcome run(List<String> mode, Consumer<Path> reads);
    }

    private ClangCache() {}

    static boolean suits(List<String> usersFlags) {
        return usersFlags.stream().allMatch(PLAIN_FLAG.asMatchPredicate());
    }

    /// What `clang` gives in `mode`.
    ///
    /// @param key has the source and the whole command
    static Tool.Outcome run(Memo memo, Key key, Runner clang, List<String> mode) {
        var headers = new ArrayList<Path>();
        Tool.Outcome preprocessed = clang.run(List.of("-E", "-dD"), headers::add);
        byte[][] texts = read(headers);
        if (preprocessed.status() != 0 || texts.length != headers.size()) {
            return clang.run(mode, _ -> {});
        }
        key.add(preprocessed.output());
        for (byte[] text : texts) {
            key.add(text);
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
        if (outcome.status() == 0 && used.equals(headers) && Arrays.deepEquals(texts, read(used))) {
            var entry = new ByteBuilder();
            for (byte[] part : List.of(outcome.errors().getBytes(UTF_8), outcome.output())) {
                entry.uleb128(part.length).bytes(part);
            }
            memo.store(key, entry.toArray());
            memo.trim();
        }
        return outcome;
    }

    /// None, unless all are regular files that can be read.
    private static byte[][] read(List<Path> files) {
        var texts = new byte[files.size()][];
        try {
            for (int k = 0; k < texts.length; k++) {
                if (!Files.isRegularFile(files.get(k))) {
                    return new byte[0][];
                }
                texts[k] = Files.readAllBytes(files.get(k));
            }
            return texts;
        } catch (IOException _) {
            return new byte[0][];
        }
    }
}
