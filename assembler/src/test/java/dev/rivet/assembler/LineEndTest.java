package dev.rivet.assembler;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// A file means the same however an editor ended its lines.
class LineEndTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void everyLineIsRead(String end) {
        String text = String.join(end, "\uFEFF# größe", "\tNOP", "\tNOP # again", "ret");
        ObjectFile object =
                Assembler.assemble(SourceFile.of("a.s", text), AssemblerOptions.DEFAULT);
        assertThat(object.contents(requireNonNull(object.section(".text"))))
                .asHexString()
                .isEqualTo("010001008280");
    }
}
