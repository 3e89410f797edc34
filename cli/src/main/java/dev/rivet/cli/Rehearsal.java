package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.core.io.Resources;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/// A scratch folder in which a training run gives its commands.
final class Rehearsal implements Closeable {
    final Path folder = Files.createTempDirectory("rivet-training");

    /// Starts with copies of these resources.
    Rehearsal(String... names) throws IOException {
        for (String name : names) {
            write(name, resource(name));
        }
    }

    static String resource(String name) {
        return Resources.text(Rehearsal.class, "training/" + name);
    }

    Path write(String name, CharSequence text) throws IOException {
        Path path = folder.resolve(name);
        PathUtils.createParentDirectories(path);
        return Files.writeString(path, text, UTF_8);
    }

    /// Runs a command in which `@/` stands for the folder. It may fail, as it does where a C
    /// library is not installed: that trains too.
    void run(String command) {
        var words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.replaceAll(word -> word.replace("@/", folder + "/"));
        Main.run(
                words,
                new Console(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        System.err,
                        true));
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }
}
