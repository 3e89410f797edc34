package dev.rivet.core.elf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Holds the readers and writers to llvm-readelf and llvm-mc.
final class ElfTest {
    @TempDir Path scratch;

    private static ObjectFile sample(int xlen) {
        var builder = new ObjectBuilder(xlen, Elf.EF_RISCV_RVC);
        long code = Elf.SHF_ALLOC | Elf.SHF_EXECINSTR;
        int text = builder.addSection(".text.f", Elf.SHT_PROGBITS, code, 4, 0, new byte[8]);
        builder.addZeroSection(".bss", Elf.SHF_ALLOC | Elf.SHF_WRITE, 16, 1000);
        int f =
                builder.addSymbol(
                        new Symbol("f", 0, 8, Elf.STB_WEAK, Elf.STT_FUNC, Elf.STV_HIDDEN, text));
        int label = builder.addSymbol(new Symbol("inner", 4, 0, Elf.STB_LOCAL, 0, 0, text));
        builder.addSymbol(
                new Symbol("pool", 8, 24, Elf.STB_GLOBAL, Elf.STT_OBJECT, 0, Symbol.COMMON));
        builder.addRelocation(text, 0, RelocationType.CALL_PLT, label, -4);
        builder.addGroup(new Group(f, true, List.of(text)));
        builder.addAttributes(
                Attributes.NONE
                        .with(Attributes.ARCH, "rv" + xlen + "i2p1")
                        .with(Attributes.STACK_ALIGN, 16));
        return builder.build("sample.o");
    }

    private String readelf(ObjectFile object, String... options) throws IOException {
        Path file = Files.write(scratch.resolve("sample.o"), object.bytes());
        Peers.Outcome outcome = Peers.attempt("llvm-readelf-22", List.of(options), file);
        assertThat(outcome.stderr()).isEmpty();
        return outcome.text().replaceAll("\\s+", " ");
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 64})
    void builtObjectsReadAlikeInLlvmAndRivet(int xlen) throws IOException {
        ObjectFile object = sample(xlen);
        assertThat(readelf(object, "--all", "--arch-specific"))
                .contains("ELF" + xlen, "0x1, RVC", "R_RISCV_CALL_PLT", "inner - 4")
                .contains("8 FUNC WEAK HIDDEN 2 f", "24 OBJECT GLOBAL DEFAULT COM pool")
                .contains("[f] contains 2 sections", "rv" + xlen + "i2p1");
        Relocations relocations = object.relocations(object.section(2));
        assertThat(object.symbols().name(relocations.symbol(0))).isEqualTo("inner");
        assertThat(relocations.addend(0)).isEqualTo(-4);
        assertThat(object.symbols().find("pool"))
                .extracting(Symbol::section)
                .isEqualTo(Symbol.COMMON);
        assertThat(object.attributes().number(Attributes.STACK_ALIGN)).isEqualTo(16);
    }

    @Test
    void sectionIndicesMayExceedSixteenBits() throws IOException {
        var builder = new ObjectBuilder(64, 0);
        int last = 0;
        while (last < Elf.SHN_ABS) {
            last = builder.addSection(".s", Elf.SHT_PROGBITS, 0, 1, 0, new byte[0]);
        }
        builder.addSymbol(new Symbol("far", 0, 0, Elf.STB_GLOBAL, 0, 0, last));
        ObjectFile object = builder.build("many.o");
        assertThat(object.symbols().section(1)).isEqualTo(last);
        assertThat(readelf(object, "--symbols")).contains(last + " far");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "B_TYPE  | beq a0, a1, %d    | 2",
                "J_TYPE  | jal ra, %d        | 2",
                "CB_TYPE | c.beqz a0, %d     | 2",
                "CJ_TYPE | c.j %d            | 2",
                "I_TYPE  | lw a0, %d(a1)     | 1",
                "S_TYPE  | sw a0, %d(a1)     | 1"
            })
    void everyBitOfAFieldLandsWhereLlvmPutsIt(Field field, String template, int step) {
        long min = Math.max(field.min(), field.isEven() ? Long.MIN_VALUE : -2048);
        var values = new ArrayList<>(List.of(min));
        for (long bit = step; bit < -min; bit *= 2) {
            values.add(bit);
        }
        String source = values.stream().map(template::formatted).collect(Collectors.joining("\n"));
        String header = template.startsWith("c.") ? ".option rvc\n" : "";
        byte[] bytes =
                Peers.pipe(
                                (header + source).getBytes(UTF_8),
                                "llvm-mc-22",
                                "-triple=riscv32",
                                "-filetype=obj")
                        .stdout();
        ObjectFile object = ObjectFile.read("llvm.o", bytes);
        byte[] expected = object.contents(requireNonNull(object.section(".text")));
        byte[] actual = expected.clone();
        for (int i = 0; i < values.size(); i++) {
            field.write(actual, i * field.size(), ~values.get(i));
            field.write(actual, i * field.size(), values.get(i));
        }
        assertThat(actual).hasSize(values.size() * field.size()).isEqualTo(expected);
    }

    @Test
    void theUpperPartWrapsOnlyOnRv32() {
        assertThat(Field.U_TYPE.fits(0x7ffff7ffL, 64)).isTrue();
        assertThat(Field.U_TYPE.fits(0x7ffff800L, 64)).isFalse();
        assertThat(Field.U_TYPE.fits(0x7ffff800L, 32)).isTrue();
        assertThat(Field.J_TYPE.fits(0xfffffffeL, 32)).isTrue();
        assertThat(Field.J_TYPE.fits(1 << 20, 64)).isFalse();
    }

    @Property(tries = 300)
    void variableLengthNumbersReadBack(@ForAll long value) {
        var cursor = new ByteCursor("", new ByteBuilder().uleb128(value).sleb128(value).toArray());
        assertThat(cursor.uleb128()).isEqualTo(value);
        assertThat(cursor.sleb128()).isEqualTo(value);
        assertThat(cursor.hasMore()).isFalse();
    }

    @Test
    void aTruncatedFileIsRefusedByName() {
        byte[] whole = sample(64).bytes();
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> ObjectFile.read("cut.o", cut))
                    .isInstanceOf(RivetException.class)
                    .hasMessageStartingWith("cut.o: error: ");
        }
    }
}
