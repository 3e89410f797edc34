package dev.rivet.assembler.parse;

import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// `.include` and `.incbin`.
final class Includes implements Directives {
    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final Parser parser;
    private final AssemblerOptions options;

    Includes(
            Scanner in,
            Expressions expressions,
            ObjectSink sink,
            Parser parser,
            AssemblerOptions options) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
        this.parser = parser;
        this.options = options;
    }

    @Override
    public boolean run(String name) {
        if (name.equals(".include")) {
            Path path = find();
            parser.charge(path.toFile().length(), 1);
            var input = new Input(SourceFile.read(path));
            parser.expand(input, 0, input.bytes.length);
        } else if (name.equals(".incbin")) {
            includeBytes(find());
        } else {
            return false;
        }
        return true;
    }

    private void includeBytes(Path path) {
        long size = path.toFile().length();
        long skip = in.accept(',') && in.peek() != ',' ? expressions.constant(0, size) : 0;
        long count = in.accept(',') ? expressions.constant(0, size - skip) : size - skip;
        sink.contents().checkRoom(count);
        try (var stream = Files.newInputStream(path)) {
            stream.skipNBytes(skip);
            sink.bytes(stream.readNBytes((int) count));
        } catch (IOException e) {
            throw RivetException.of("cannot read", path, e);
        }
    }

    /// Looks in the working folder, then the `-I` folders, then beside the including file.
    private Path find() {
        int start = in.position();
        String name = in.text();
        try {
            var candidates = new ArrayList<>(List.of(Path.of(name)));
            for (Path folder : options.includeFolders()) {
                candidates.add(folder.resolve(name));
            }
            candidates.add(Path.of(in.input.name()).resolveSibling(name));
            for (Path candidate : candidates) {
                if (Files.isRegularFile(candidate) && options.includes().allows(candidate)) {
                    options.includes().listener().accept(candidate);
                    return candidate;
                }
            }
        } catch (IOException | InvalidPathException e) {
            throw in.error(start, "cannot read '" + name + "': " + e.getMessage());
        }
        throw new RivetException(
                in.locate(start, in.at),
                "cannot find '"
                        + name
                        + "'"
                        + (options.includes().roots() == null
                                ? ""
                                : " in the folders that this input may read"),
                "name its folder with -I");
    }
}
