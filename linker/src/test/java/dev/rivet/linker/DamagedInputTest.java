package dev.rivet.linker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.linker.LinkOptions.OutputKind;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/// Whatever is wrong with an input, the link ends with a result or with a message.
final class DamagedInputTest {
    private static final byte[] OBJECT =
            Peers.attempt(
                            "clang-22",
                            "--target=riscv64-linux-gnu",
                            "-O1",
                            "-g",
                            "-fPIC",
                            "-ffunction-sections",
                            "-c",
                            Project.ROOT.resolve("tests/link/damaged/sample.cpp"),
                            "-o",
                            "-")
                    .stdout();
    private static final String SCRIPT =
            Project.read(Project.ROOT.resolve("tests/files/link/script-memory.ld"));
    private static final List<String> MODES =
            List.of(
                    "",
                    "--gc-sections --icf=safe --eh-frame-hdr",
                    "-shared",
                    "-r",
                    "--emit-relocs");

    private static void assertEndsWell(List<LinkInput> inputs, String mode) {
        var words =
                Peers.words(
                        "--unresolved-symbols=ignore-all",
                        Stream.of(mode.split(" ")).filter(word -> !word.isEmpty()).toList());
        try {
            LinkResult result = Linker.link(inputs, LinkArguments.parse(words).options());
            assertThat(Elf.hasMagic(result.bytes())).isTrue();
            assertThat(result.map() + result.relaxReport().toText()).contains("VMA", "saved");
        } catch (RivetException e) {
            assertThat(e.getMessage()).contains("error: ");
        }
    }

    @Test
    void theUndamagedObjectLinks() {
        var options = LinkOptions.DEFAULT.with(LinkOptions.OUTPUT_KIND, OutputKind.SHARED);
        Executable linked =
                Linker.link(List.of(LinkInput.of(ElfFile.parse("a.o", OBJECT))), options)
                        .executable();
        assertThat(linked.dynamicSymbols().find("_start")).isNotNull();
    }

    @Property(tries = 1500)
    void aDamagedObject(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        for (int i = 0; i < Integer.getInteger("repeat", 1); i++) {
            byte[] bytes = OBJECT.clone();
            bytes[random.nextInt(bytes.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(70) : random.nextInt());
            ElfFile file;
            try {
                file = ElfFile.parse("a.o", bytes);
            } catch (RivetException e) {
                assertThat(e.getMessage()).startsWith("a.o: error: ");
                continue;
            }
            assertEndsWell(List.of(LinkInput.of(file)), MODES.get(random.nextInt(MODES.size())));
        }
    }

    @Property(tries = 500)
    void aDamagedScript(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var text = new StringBuilder(SCRIPT);
        int at = random.nextInt(SCRIPT.indexOf("ENTRY"), SCRIPT.indexOf("too large"));
        text.replace(
                at,
                at + random.nextInt(4),
                random.nextBoolean() ? "" : Character.toString(random.nextInt(' ', '~')));
        assertEndsWell(
                List.of(
                        LinkInput.script(SourceFile.of("a.ld", text.toString())),
                        LinkInput.of(ElfFile.parse("a.o", OBJECT))),
                "");
    }
}
