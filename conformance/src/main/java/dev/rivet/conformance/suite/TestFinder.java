package dev.rivet.conformance.suite;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.driver.Input;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Lists the tests in files and folders.
public final class TestFinder {
    private static final Set<Input.Kind> RUNNABLE =
            Set.of(Input.Kind.IR, Input.Kind.ASSEMBLY, Input.Kind.CLANG, Input.Kind.EXECUTABLE);

    /// Where the ELF header has the low byte of `e_machine`.
    private static final int MACHINE_OFFSET = 18;

    private TestFinder() {}

    /// The named files, and the programs below the named folders in the order of their paths.
    /// Hidden folders and those named `inputs` hold no tests.
    ///
    /// @throws RivetException if a path does not exist, or is a folder with no tests
    public static List<Path> find(List<Path> paths) {
        var tests = new LinkedHashSet<Path>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new RivetException(Location.of(path.toString()), "no such file or folder");
            }
            List<Path> found = Files.isDirectory(path) ? below(path) : List.of(path);
            if (found.isEmpty()) {
                throw new RivetException(
                        Location.of(path.toString()),
                        "this folder has no tests",
                        "a test is a .ll, .bc, .s, .S, .c or .cpp file, or a RISC-V executable");
            }
            tests.addAll(found);
        }
        return List.copyOf(tests);
    }

    /// Part `part`, counted from 1, of `parts` that together hold every test once.
    public static List<Path> shard(List<Path> tests, int part, int parts) {
        var chosen = new ArrayList<Path>();
        for (int i = part - 1; i < tests.size(); i += parts) {
            chosen.add(tests.get(i));
        }
        return chosen;
    }

    private static List<Path> below(Path folder) {
        var tests = new ArrayList<Path>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString();
                if (name.startsWith(".") || name.equalsIgnoreCase("inputs")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    tests.addAll(below(entry));
                } else if (Files.isRegularFile(entry) && isProgram(entry)) {
                    tests.add(entry);
                }
            }
        } catch (IOException e) {
            throw RivetException.of("cannot read", folder, e);
        } catch (UncheckedIOException e) {
            throw RivetException.of("cannot read", folder, new IOException(e));
        }
        return tests;
    }

    private static boolean isProgram(Path file) {
        if (TestFile.isCompanion(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(Input.MAGIC_LENGTH);
            return Input.kindOf(file.toString(), start)
                    .filter(RUNNABLE::contains)
                    .filter(kind -> kind.isText() || isForRiscv(start))
                    .isPresent();
        } catch (IOException e) {
            return true; // it fails as a test, and says why
        }
    }

    private static boolean isForRiscv(byte[] header) {
        return header.length > MACHINE_OFFSET && header[MACHINE_OFFSET] == (byte) Elf.EM_RISCV;
    }
}
