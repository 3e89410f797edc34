package dev.rivet.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.testing.Peers;
import java.util.stream.Collectors;

/// LLVM's assembler, as an oracle.
final class LlvmMc {
    private LlvmMc() {}

    static ObjectFile assemble(String text, Target target, boolean relax) {
        Peers.Outcome outcome =
                Peers.pipe(
                        text.getBytes(UTF_8),
                        "llvm-mc-22",
                        "-filetype=obj",
                        "-triple=riscv" + target.xlen(),
                        "-target-abi=" + target.abi(),
                        "-mattr=" + features(target.isa()) + (relax ? ",+relax" : ""));
        assertThat(outcome.status()).as(outcome.stderr()).isZero();
        return ObjectFile.read("llvm-mc", outcome.stdout());
    }

    static String features(Isa isa) {
        return isa.extensions().stream()
                .map(e -> (e == Extension.P ? "+experimental-" : "+") + e.id())
                .collect(Collectors.joining(","));
    }
}
