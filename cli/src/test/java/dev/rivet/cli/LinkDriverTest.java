package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.testing.Peers;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Builds with the command lines that gcc and clang give their tools, and judges the results with
/// QEMU, gdb and LLVM's tools.
final class LinkDriverTest {
    private static final String GCC = "riscv64-linux-gnu-g++ -O2";
    private static final String CLANG = "clang++-22 --target=riscv64-linux-gnu -O2";
    private static final String SYSROOT = "/usr/riscv64-linux-gnu";
    private static final String COMMON_LINES =
            """
            data 42 3
            pointers 1 1 1
            callback 42
            tls 120 11 152
            caught thrown
            """;

    @TempDir Path scratch;

    /// What a program prints, on QEMU and on rivet alike.
    private String output(Object... command) {
        String printed = Peers.run("qemu-riscv64", "-L", SYSROOT, List.of(command));
        assertThat(Cli.run("run", "--sysroot=" + SYSROOT, "--dir=" + scratch, List.of(command)))
                .isEqualTo(printed);
        return printed;
    }

    private static void assertWellFormed(Path file) {
        assertThat(Peers.attempt("llvm-readelf-22", "--all", file).stderr()).isEmpty();
        assertThat(Peers.attempt("riscv64-linux-gnu-readelf", "--all", file).stderr()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {GCC, CLANG})
    void sharedObjectsWorkWithFixedAndMovableExecutables(String driver) {
        var gcc = new CompilerDriver(scratch, driver);
        Path library =
                gcc.link("libshared.so", "-shared", gcc.compile("dynamic/library.cpp", "-fPIC"));
        String versions = "-Wl,--version-script=" + CompilerDriver.source("dynamic/plugin.map");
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
                        "-Wl,-rpath," + scratch + ",--export-dynamic-symbol=callback");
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
            assertThat(output(program, plugin))
                    .isEqualTo(COMMON_LINES + "preempted 2\nplugin 42 2 1 1\n");
        }
        List.of(library, plugin, programs.getFirst(), programs.getLast())
                .forEach(LinkDriverTest::assertWellFormed);
    }

    @Test
    void staticProgramsSurviveEveryWayOfShrinkingThem() {
        var gcc = new CompilerDriver(scratch, CLANG);
        // Descriptors and general-dynamic access must both work without a loader.
        Path main = gcc.compile("dynamic/main.cpp", "-DONE_MODULE", "-fPIC", "-mtls-dialect=desc");
        Path library = gcc.compile("dynamic/library.cpp", "-fPIC", "-ffunction-sections");
        Path joined = scratch.resolve("joined.o");
        Cli.run("ld", "-r", main, library, "-o", joined);
        for (String options :
                List.of(
                        "--gc-sections,--icf=safe",
                        "--no-relax",
                        "--emit-relocs,-z,separate-code")) {
            Path program = gcc.link("static", "-static", joined, "-Wl," + options);
            assertThat(output(program)).as(options).isEqualTo(COMMON_LINES);
            assertWellFormed(program);
        }
        Peers.run(
                gcc.driver(),
                "-static",
                "--ld-path=/usr/bin/ld.lld-22",
                joined,
                "-o",
                scratch.resolve("peer"));
        assertThat(output(scratch.resolve("peer"))).isEqualTo(COMMON_LINES);
    }

    @ParameterizedTest
    @CsvSource({
        "riscv64-linux-gnu-gcc -gdwarf-4, zlib, zstd",
        "clang-22 --target=riscv64-linux-gnu -gdwarf-5, zstd, zlib"
    })
    void debuggingInformationFollowsRelaxation(
            String driver, String inputCompression, String compression) {
        var gcc =
                new CompilerDriver(
                        scratch, driver + " -O1 -Wa,--compress-debug-sections=" + inputCompression);
        Path object = gcc.compile("debug/lines.c");
        assertThat(ObjectFile.read(object).sections())
                .anyMatch(section -> section.has(Elf.SHF_COMPRESSED));
        // Only a second unit has offsets other than 0 into the other debugging sections.
        Path second = gcc.compile("debug/lines.c", "-O0");
        Path program =
                gcc.link(
                        "lines",
                        "-static",
                        object,
                        second,
                        "-Wl,-z,muldefs,--compress-debug-sections=" + compression);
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
            Path object = new CompilerDriver(scratch, driver).compile("debug/lines.c");
            assertThat(Cli.attempt("ld", object, "-o", scratch.resolve("none")).stderr())
                    .matches("(?s).*undefined symbol 'puts', used by add \\(.*lines.c:10\\).*");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rv32imac, ilp32, 0",
        "rv32imac, ilp32, 0x80000000",
        "rv64imac, lp64, 0",
        "rv64imac, lp64, 0x80000000"
    })
    void firmwareRunsFromPicolibcsScript(String march, String abi, String flash) {
        var gcc =
                new CompilerDriver(
                        scratch,
                        "riscv64-unknown-elf-gcc --specs=picolibc.specs --oslib=semihost --crt0=semihost -Os -mcmodel=medany -march=%s -mabi=%s"
                                .formatted(march, abi));
        Path object = gcc.compile("firmware/firmware.c");
        String memory = "-Wl,--defsym=__flash=%1$s,--defsym=__ram=%1$s+1M".formatted(flash);
        assertThat(Cli.run("run", gcc.link("firmware", object, memory)))
                .isEqualTo("1359 42 1 1.732\n");
        Cli.run("verify-relax", gcc.lastCommand(object, memory));
    }
}
