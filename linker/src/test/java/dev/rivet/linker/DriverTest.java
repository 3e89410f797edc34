package dev.rivet.linker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.testing.Peers;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Links with the command lines that gcc and clang give their linker, and judges the results with
/// QEMU, gdb and LLVM's tools.
final class DriverTest {
    private static final String GCC = "riscv64-linux-gnu-g++ -O2";
    private static final String CLANG = "clang++-22 --target=riscv64-linux-gnu -O2";
    private static final String COMMON_LINES =
            """
            data 42 3
            pointers 1 1 1
            callback 42
            tls 120 11 152
            caught thrown
            """;

    @TempDir Path scratch;

    private static String qemu(Object... command) {
        return Peers.run("qemu-riscv64", "-L", "/usr/riscv64-linux-gnu", List.of(command));
    }

    private static void assertWellFormed(Path file) {
        assertThat(Peers.attempt("llvm-readelf-22", "--all", file).stderr()).isEmpty();
        assertThat(Peers.attempt("riscv64-linux-gnu-readelf", "--all", file).stderr()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {GCC, CLANG})
    void sharedObjectsWorkWithFixedAndMovableExecutables(String driver) {
        var gcc = new Gcc(scratch, driver);
        Path library =
                gcc.link("libshared.so", "-shared", gcc.compile("dynamic/library.cpp", "-fPIC"));
        String versions = "-Wl,--version-script=" + Gcc.source("dynamic/plugin.map");
        Path plugin =
                gcc.link(
                        "plugin.so",
                        "-shared",
                        versions,
                        gcc.compile("dynamic/plugin.c", "-xc", "-fPIC"));
        List<String> uses =
                List.of(
                        "-L" + scratch,
                        "-lshared",
                        "-Wl,-rpath,$ORIGIN,--export-dynamic-symbol=callback");
        Path movable = gcc.compile("dynamic/main.cpp", "-fPIE");
        List<Path> programs =
                List.of(
                        gcc.link("pie", "-pie", movable, uses),
                        gcc.link(
                                "now",
                                "-pie",
                                movable,
                                uses,
                                "-Wl,-z,now,--hash-style=sysv,--gc-sections,-s"),
                        gcc.link(
                                "fixed",
                                "-no-pie",
                                gcc.compile("dynamic/main.cpp", "-fno-pie"),
                                uses));
        for (Path program : programs) {
            assertThat(qemu(program, plugin))
                    .isEqualTo(COMMON_LINES + "preempted 2\nplugin 42 2 1 1\n");
        }
        List.of(library, plugin, programs.getFirst(), programs.getLast())
                .forEach(DriverTest::assertWellFormed);
    }

    @Test
    void staticProgramsSurviveEveryWayOfShrinkingThem() {
        var gcc = new Gcc(scratch, CLANG);
        // Descriptors and general-dynamic access must both work without a loader.
        Path main = gcc.compile("dynamic/main.cpp", "-DONE_MODULE", "-fPIC", "-mtls-dialect=desc");
        Path library = gcc.compile("dynamic/library.cpp", "-fPIC", "-ffunction-sections");
        Path joined =
                Gcc.write(scratch.resolve("joined.o"), Gcc.run(Peers.words("-r", main, library)));
        for (String options :
                List.of(
                        "--gc-sections,--icf=safe",
                        "--no-relax",
                        "--emit-relocs,-z,separate-code")) {
            Path program = gcc.link("static", "-static", joined, "-Wl," + options);
            assertThat(qemu(program)).as(options).isEqualTo(COMMON_LINES);
            assertWellFormed(program);
        }
        Peers.run(
                gcc.driver(),
                "-static",
                "--ld-path=/usr/bin/ld.lld-22",
                joined,
                "-o",
                scratch.resolve("peer"));
        assertThat(qemu(scratch.resolve("peer"))).isEqualTo(COMMON_LINES);
    }

    @ParameterizedTest
    @CsvSource({
        "riscv64-linux-gnu-gcc -gdwarf-4 -gz, zstd",
        "clang-22 --target=riscv64-linux-gnu -gdwarf-5 -gz=zstd, zlib"
    })
    void debuggingInformationFollowsRelaxation(String driver, String compression) {
        var gcc = new Gcc(scratch, driver + " -O1");
        Path object = gcc.compile("debug/lines.c");
        Path program =
                gcc.link(
                        "lines", "-static", object, "-Wl,--compress-debug-sections=" + compression);
        assertThat(Peers.run("llvm-dwarfdump-22", "--verify", program)).contains("No errors");
        Path socket = scratch.resolve("gdb");
        String session =
                Peers.run(
                        "sh",
                        "-c",
                        "qemu-riscv64 -g \"$1\" \"$2\" & until [ -S \"$1\" ]; do sleep 0.05; done;"
                                + " gdb-multiarch -nx -batch -ex \"target remote $1\" -ex 'break lines.c:10'"
                                + " -ex continue -ex backtrace -ex 'print total' -ex kill \"$2\"; wait",
                        "sh",
                        socket,
                        program);
        assertThat(session)
                .containsPattern("#0 +add .*lines.c:10")
                .containsPattern("#1 .* main .*lines.c:17")
                .contains("= 6");
    }

    @Test
    void anUndefinedSymbolIsReportedWithItsSourceLine() {
        for (String driver :
                List.of(
                        "riscv64-linux-gnu-gcc -gdwarf-4",
                        "clang-22 --target=riscv64-linux-gnu -gdwarf-5")) {
            Path object = new Gcc(scratch, driver).compile("debug/lines.c");
            assertThatThrownBy(() -> Gcc.run(Peers.words(object)))
                    .hasMessageMatching(
                            "(?s).*undefined symbol 'puts', used by add \\(.*lines.c:10\\).*");
        }
    }
}
