package dev.rivet.conformance.suite;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.io.InputFiles;
import dev.rivet.driver.Header;
import dev.rivet.driver.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/// A program, and what it says of itself in its leading comments and in the files beside it.
///
/// @param options words from its `options:` line, which win over the matrix
/// @param vlens from its `vlen:` line; it must pass at each
/// @param arguments from its `args:` line
/// @param status from its `status:` line
/// @param expected the contents of `NAME.expected`
/// @param stdin the contents of `NAME.stdin`
public record TestFile(
        Path path,
        Input input,
        List<String> options,
        List<String> vlens,
        List<String> arguments,
        Optional<Integer> status,
        Optional<byte[]> expected,
        Optional<byte[]> stdin) {
    static final String EXPECTED = "expected";
    static final String STDIN = "stdin";

    /// Holds the comment lines of a program that is not text.
    private static final String COMMENTS = "test";

    /// A test may come from a stranger. These choose a target and a machine; none names a file,
    /// starts a command or raises a limit.
    private static final Pattern SAFE_OPTION =
            Pattern.compile(
                    "-O[0-3sz]?|-f(no-)?(pic|PIC|pie|PIE)|-ffixed-x\\d+|-m(no-)?save-restore|--(no-)?relax"
                            + "|(-m(arch|abi|cpu|cmodel)|--(libc|opt|lto|vlen|agnostic|machine|engine|seed|relaxation|vl-choice"
                            + "|reduction-order|misaligned-elements|fault-only-first|ram))"
                            + "=[\\w:.-]+|-mtune=[\\w-]+");

    static TestFile read(Path path) {
        Input input = Input.read(confined(path, path));
        SourceFile comments =
                input.kind().isText()
                        ? input.source()
                        : new SourceFile(
                                companion(path, COMMENTS).toString(),
                                readCompanion(path, COMMENTS).orElse(new byte[0]));
        var header = new Header(comments);

        return new TestFile(
                path,
                input,
                options(header),
                words(
                        header,
                        "vlen",
                        Pattern.compile("\\d+"),
                        "list numbers, as in 'vlen: 128 256'"),
                header.words("args").stream().map(Header.Word::text).toList(),
                words(
                                header,
                                "status",
                                Pattern.compile("\\d{1,3}"),
                                "give a number, as in 'status: 3'")
                        .stream()
                        .map(Integer::valueOf)
                        .findFirst(),
                readCompanion(path, EXPECTED),
                readCompanion(path, STDIN));
    }

    /// The words on the `options:` line of a program that is text.
    public static List<String> options(Input input) {
        return input.kind().isText() ? options(new Header(input.source())) : List.of();
    }

    private static List<String> options(Header header) {
        String hint = "a test's options choose its target and machine; give others to 'rivet test'";
        return words(header, "options", SAFE_OPTION, hint);
    }

    static boolean isCompanion(Path file) {
        return FilenameUtils.isExtension(file.getFileName().toString(), EXPECTED, STDIN, COMMENTS);
    }

    /// `NAME.extension` beside the test.
    static Path companion(Path test, String extension) {
        String name = FilenameUtils.getBaseName(test.getFileName().toString());
        return test.resolveSibling(name + "." + extension);
    }

    /// The folder that a test's includes and companions must lie in.
    static Path folder(Path test) throws IOException {
        return test.toRealPath().resolveSibling("").toAbsolutePath();
    }

    /// Refuses a file that is a link to somewhere outside the test's folder, or is no plain file.
    static Path confined(Path test, Path file) {
        try {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    && !(Files.isRegularFile(file) && file.toRealPath().startsWith(folder(test)))) {
                throw new RivetException(
                        Location.of(file.toString()),
                        "this is not a plain file in the test's folder");
            }
            return file;
        } catch (IOException e) {
            throw RivetException.of("cannot read", file, e);
        }
    }

    private static Optional<byte[]> readCompanion(Path test, String extension) {
        Path file = confined(test, companion(test, extension));
        try {
            return Files.exists(file) ? Optional.of(InputFiles.read(file)) : Optional.empty();
        } catch (IOException e) {
            throw RivetException.of("cannot read", file, e);
        }
    }

    private static List<String> words(Header header, String key, Pattern allowed, String hint) {
        for (Header.Word word : header.words(key)) {
            if (!allowed.matcher(word.text()).matches()) {
                String message = "'" + word.text() + "' is not allowed after '" + key + ":'";
                throw new RivetException(header.locate(word), message, hint);
            }
        }
        return header.words(key).stream().map(Header.Word::text).toList();
    }
}
