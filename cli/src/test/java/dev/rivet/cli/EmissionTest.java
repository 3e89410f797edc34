package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// `rivet compile -S` prints exactly what `rivet compile` encodes, in a form that LLVM accepts.
final class EmissionTest {
    @ParameterizedTest
    @CsvSource({
        "tests/programs/codegen/globals.c, rv64gc, -O2 -fPIC -ffunction-sections -fdata-sections",
        "tests/programs/codegen/addresses.c, rv64gc, -O2 -mcmodel=large",
        "tests/programs/codegen/addresses.c, rv32gc, -O2 -fPIC -mtls-dialect=desc",
        "tests/programs/codegen/atomics.c, rv32imac, -O0",
        "tests/programs/codegen/frame-sizes.c, rv32imac_zcmp_zilsd, -Oz",
        "tests/programs/codegen/switches.c, rv64imac, -Os -msave-restore -mcmodel=medany",
        "tests/unwinding/exceptions.cpp, rv64gc, -O2",
    })
    void textAssemblesToTheSameObject(String file, String isa, String flags, @TempDir Path folder) {
        Path ir = folder.resolve("a.ll");
        Path text = folder.resolve("a.s");
        String triple = "riscv" + isa.substring(2, 4);
        Programs.toIr(Project.ROOT.resolve(file), ir, triple, List.of("-march=" + isa, "-O1"));
        List<String> options = List.of(flags.split(" ", -1));
        Cli.run("compile", options, ir, "-o", folder.resolve("direct.o"));
        Cli.run("compile", options, ir, "-S", "-o", text);
        Cli.run("as", "-march=" + isa, text, "-o", folder.resolve("assembled.o"));
        assertThat(folder.resolve("assembled.o"))
                .hasSameBinaryContentAs(folder.resolve("direct.o"));
        Peers.run("llvm-mc-22", "-triple=" + triple, "-mattr=+relax", "-filetype=null", text);
    }
}
