package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// The intrinsics of `riscv_vector.h`, as clang emits them, give the same results from rivet's code
/// as from llc's. Lanes that are agnostic are random.
///
/// By default each form of each intrinsic is tried under one of its policies. `-Dtypes=N` tries
/// every policy, at N types each.
final class VectorIntrinsicsTest {
    private static final int TYPES = Integer.getInteger("types", 0);

    /// It has no factor in common with any number of policies, so the policies take turns.
    private static final int SAMPLE = 5;

    @TempDir Path scratch;

    private record Sample(int xlen) implements IntrinsicProgram.Choice {
        @Override
        public int count(int number, boolean hasScalar) {
            return xlen < Long.SIZE && !hasScalar
                    ? 0
                    : TYPES > 0 ? TYPES : number % SAMPLE == 0 ? 1 : 0;
        }

        @Override
        public boolean allows(int sew) {
            return xlen == Long.SIZE || sew == Long.SIZE;
        }
    }

    @Test
    void agreeWithLlcOnRv64() throws IOException {
        compare(64, "lp64d", new IntrinsicProgram(new Sample(64)));
    }

    /// Only these are lowered differently there.
    @Test
    void thoseWithWideScalarsAgreeOnRv32() throws IOException {
        compare(32, "ilp32d", new IntrinsicProgram(new Sample(32)));
    }

    private void compare(int xlen, String abi, IntrinsicProgram program) throws IOException {
        Path source = Files.writeString(scratch.resolve("calls.c"), program.text());
        Path ir = scratch.resolve("calls.ll");
        Path theirs = scratch.resolve("llc.o");
        String march = "-march=rv" + xlen + "gcv_zvfh_zvbb";
        Peers.run(
                "clang-22",
                "--target=riscv" + xlen,
                march,
                "-mabi=" + abi,
                "-O1",
                "-ffreestanding",
                "-w",
                "-S",
                "-emit-llvm",
                source,
                "-o",
                ir);
        Peers.run("llc-22", "-O0", "-filetype=obj", ir, "-o", theirs);
        List<String> expected =
                Cli.run("run", "--opt=off", "--vlen=256", "--agnostic=ones", theirs)
                        .lines()
                        .toList();
        assertThat(expected).hasSize(program.count());
        for (String level : TYPES > 0 ? List.of("-O2", "-O0") : List.of("-O2")) {
            Path ours = scratch.resolve("rivet.o");
            Cli.run("compile", level, "-verify-machineinstrs", ir, "-o", ours);
            var lines =
                    new ArrayList<>(
                            Cli.run("run", "--opt=off", "--vlen=256", "--agnostic=random", ours)
                                    .lines()
                                    .toList());
            assertThat(lines).hasSameSizeAs(expected);
            lines.removeAll(new HashSet<>(expected));
            assertThat(lines).as("the calls that differ at " + level).isEmpty();
        }
    }
}
