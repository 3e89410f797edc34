package dev.rivet.simulator.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/// Makes a program of a few instructions with clang. It starts with 64 KiB of zeros at `s0`, and
/// ends by exiting with `s1`, which starts as 0.
public final class Snippet {
    private static final String FRAME =
            """
            .option norelax
            .globl _start
            _start: lla s0, data; li s1, 0
            CODE
            mv a0, s1; li a7, 93; ecall
            .bss; .balign 4096
            data: .zero 65536
            """;

    private Snippet() {}

    public static Executable build(String march, String code, Path folder) throws IOException {
        Path program = folder.resolve("snippet");
        Peers.Outcome clang =
                Peers.pipe(
                        FRAME.replace("CODE", code).getBytes(UTF_8),
                        "clang-22",
                        "--target=riscv" + Isa.parse(march).xlen(),
                        "-march=" + march,
                        "-nostdlib",
                        "-fuse-ld=lld",
                        "-x",
                        "assembler",
                        "-",
                        "-o",
                        program);
        assertThat(clang.status()).as(clang.stderr()).isZero();
        return Executable.read("snippet", Files.readAllBytes(program));
    }
}
