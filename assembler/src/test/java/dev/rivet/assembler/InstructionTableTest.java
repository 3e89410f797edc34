package dev.rivet.assembler;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Decoder;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.isa.Target;
import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/// Holds every row and alias of the instruction table to llvm-mc.
class InstructionTableTest {
    private static final String COMMON =
            "_zicsr_zifencei_zihintpause_zihintntl_zicond_zimop_zicbom_zicbop_zicboz_zabha_zacas"
                    + "_zawrs_zba_zbb_zbc_zbs_zkn_zks";

    /// Between them, these machines have every row. Without Zca, nothing is compressed.
    private static final List<Isa> MACHINES =
            Stream.of(
                            "rv64imafdv_zfh_zfa_zvbb_zvfh",
                            "rv32imafdv_zfh_zfa_zvbb",
                            "rv64imafdcp_zcb_zcmop",
                            "rv32imafdcp_zcb",
                            "rv64ima_zdinx_zhinx_zcmp_zcmt",
                            "rv32ema_zdinx_zhinx_zcb_zcmp_zcmt_zclsd")
                    .map(name -> Isa.parse(name + COMMON))
                    .toList();

    private static final int SAMPLES = 6;

    @Example
    void theMachinesHaveEveryRow() {
        assertThat(Insn.ALL).allMatch(insn -> MACHINES.stream().anyMatch(insn::isAvailable));
    }

    @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyRowEncodesAsLlvmDoesAndDecodesBack(@ForAll long seed) {
        var random = new Random(seed);
        for (Isa isa : MACHINES) {
            List<Instruction> samples = samples(isa, random);
            var plain = new InstructionPrinter(isa, false);
            var decoder = new Decoder(isa);
            var expected = new ByteBuilder();
            for (Instruction sample : samples) {
                expected.number(sample.length(), sample.bits());
                Instruction decoded =
                        requireNonNull(decoder.decode(sample.bits()), sample.toString());
                // A special case such as `pause` has a row of its own, with the same bits.
                assertThat(
                                decoded.insn() == sample.insn()
                                        || fixedBits(decoded) > fixedBits(sample))
                        .as("%s decodes as %s", sample, decoded)
                        .isTrue();
            }
            List<String> exact = samples.stream().map(plain::print).toList();
            assertThat(sameCode(isa, ".option exact", exact)).isEqualTo(expected.toArray());
            sameCode(
                    isa,
                    "",
                    samples.stream().map(new InstructionPrinter(isa, true)::print).toList());
        }
    }

    @Property(tries = 2, seed = "2", shrinking = ShrinkingMode.OFF)
    void whatCanBeCompressedIsCompressedAsLlvmDoes(@ForAll long seed) {
        var random = new Random(seed);
        for (Isa isa : MACHINES.subList(2, MACHINES.size())) {
            var printer = new InstructionPrinter(isa, false);
            var decoder = new Decoder(isa);
            var lines = new ArrayList<String>();
            for (int i = 0; i < 8000; i++) {
                Instruction compressed = decoder.decode(random.nextInt(1 << 16));
                if (compressed != null
                        && compressed.length() == 2
                        && compressed.insn() != Insn.C_UNIMP) {
                    lines.add(printer.print(compressed.expand()));
                }
            }
            sameCode(isa, "", lines);
        }
    }

    @Property(tries = 2, seed = "3", shrinking = ShrinkingMode.OFF)
    void theCompilerBuildsConstantsAsLlvmDoes(@ForAll long seed) {
        var random = new Random(seed);
        for (String name :
                List.of("rv32i", "rv64i", "rv64ic_zba", "rv64i_zbb", "rv64i_zbs", "rv64gcb")) {
            Isa isa = Isa.parse(name);
            var printer = new InstructionPrinter(isa, false);
            var lines = new StringBuilder();
            var steps = new ArrayList<String>();
            for (int i = 0; i < 4000; i++) {
                long value = isa.is64() ? constant(random) : (int) constant(random);
                lines.append("li a0, ").append(value).append('\n');
                int source = Registers.ZERO;
                for (ConstantSequence.Step step : ConstantSequence.of(value, isa)) {
                    steps.add(
                            printer.print(
                                    Instruction.of(
                                            step.insn(), step.encode(Registers.A0, source))));
                    source = Registers.A0;
                }
            }
            assertThat(sameCode(isa, "", steps))
                    .isEqualTo(text(LlvmMc.assemble(lines.toString(), Target.of(isa), false)));
        }
    }

    @Property(tries = 2, seed = "4", shrinking = ShrinkingMode.OFF)
    void liExpandsAsInGnuAs(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        for (String name : List.of("rv32i", "rv64i", "rv64ic")) {
            Isa isa = Isa.parse(name);
            var lines = new StringBuilder();
            for (int i = 0; i < 4000; i++) {
                lines.append("li a0, ")
                        .append(isa.is64() ? constant(random) : (int) constant(random))
                        .append('\n');
            }

            // GNU as pads the section to a word.
            lines.append(".balign 4\n");
            Path source = Files.writeString(Files.createTempFile("constants", ".s"), lines);
            Path object = Files.createTempFile("constants", ".o");
            Peers.run("riscv64-linux-gnu-as", "-march=" + name, "-mno-relax", source, "-o", object);
            assertThat(
                            text(
                                    Assembler.assemble(
                                            SourceFile.read(source),
                                            AssemblerOptions.of(Target.of(isa)))))
                    .isEqualTo(text(ObjectFile.read(object)));
            Files.delete(source);
            Files.delete(object);
        }
    }

    private static byte[] text(ObjectFile object) {
        return object.contents(requireNonNull(object.section(".text")));
    }

    @Example
    void isaStringsExpandAsInLlvm() {
        for (String name :
                List.of(
                        "rv32e",
                        "rv32imafc",
                        "rv64gc",
                        "rv32i_zce",
                        "rv32if_zce",
                        "rv64i_zca",
                        "rv64id_zca",
                        "rv64i_zba_zbb_zbs",
                        "rv32i_zve32f_zvl256b_zvfh",
                        "rv32i_zhinx_zdinx_zclsd",
                        "rv64i_zabha_zalrsc",
                        "rva20u64",
                        "rva22u64",
                        "rva23u64",
                        "rvb23u64")) {
            Isa isa = Isa.parse(name);
            String report =
                    Peers.run(
                            "clang-22",
                            "--target=riscv" + isa.xlen(),
                            "-march=" + name,
                            "--print-enabled-extensions");
            assertThat(report).as(name).contains("ISA String: " + isa.toAttribute() + "\n");
            assertThat(Isa.parse(isa.toString())).isEqualTo(isa);
            assertThat(Isa.parse(isa.toAttribute())).isEqualTo(isa);
        }
    }

    @Example
    void csrNamesAgreeWithLlvm() {
        Isa isa = Isa.parse("rv32if");
        var printer = new InstructionPrinter(isa, true);
        sameCode(
                isa,
                "",
                IntStream.range(0, 4096)
                        .mapToObj(
                                csr ->
                                        printer.print(
                                                Instruction.of(
                                                        Insn.CSRRS, Insn.CSRRS.encode(10, csr, 0))))
                        .toList());
    }

    private static int fixedBits(Instruction instruction) {
        return Integer.bitCount(instruction.insn().encoding().mask());
    }

    /// Runs of ones, sparse bits and small multiples, which the special methods look for.
    private static long constant(Random random) {
        long value =
                switch (random.nextInt(5)) {
                    case 0 -> random.nextLong() >> random.nextInt(64);
                    case 1 -> random.nextLong() >>> random.nextInt(64) << random.nextInt(40);
                    case 2 ->
                            Long.rotateLeft(
                                    random.nextInt() >> random.nextInt(32), random.nextInt(64));
                    case 3 -> (long) random.nextInt() * ((2 << random.nextInt(3)) + 1);
                    default -> 1L << random.nextInt(64) ^ (random.nextInt() >> random.nextInt(32));
                };
        return random.nextBoolean() ? value : ~value;
    }

    private static List<Instruction> samples(Isa isa, Random random) {
        var samples = new ArrayList<Instruction>();
        for (Insn insn : Insn.ALL) {
            for (int found = 0; found < SAMPLES && insn.isAvailable(isa); ) {
                int bits = insn.encoding().match();
                for (Field field : insn.operands()) {
                    // Zeros and ones bring out the aliases and the ends of ranges.
                    int choice = random.nextInt(6);
                    bits |= field.mask() & (choice == 0 ? 0 : choice == 1 ? -1 : random.nextInt());
                }
                if (insn.allows(bits, isa) && isAcceptedByLlvm(Instruction.of(insn, bits))) {
                    samples.add(Instruction.of(insn, bits));
                    found++;
                }
            }
        }
        return samples;
    }

    /// LLVM refuses some overlaps of vector registers, which do not bear on the encoding.
    private static boolean isAcceptedByLlvm(Instruction instruction) {
        List<Integer> vectors =
                instruction.insn().operands().stream()
                        .filter(field -> field.kind() == Field.Kind.VECTOR && field != Field.V0)
                        .map(field -> field.extract(instruction.bits()))
                        .toList();
        boolean whole =
                instruction.insn().syntax().infix() == Field.NREG
                        || instruction.insn() == Insn.VMVR_V;
        return !vectors.contains(0)
                && vectors.stream().distinct().count() == vectors.size()
                && (!whole || vectors.stream().allMatch(v -> v % instruction.nf() == 0));
    }

    /// Assembles the lines with both tools, and gives the code, which must be the same.
    private static byte[] sameCode(Isa isa, String preamble, List<String> lines) {
        var text = new StringBuilder(preamble).append('\n');
        for (int i = 0; i < lines.size(); i++) {
            text.append("line").append(i).append(": ").append(lines.get(i)).append('\n');
        }
        Target target = Target.of(isa);
        ObjectFile theirs = LlvmMc.assemble(text.toString(), target, false);
        ObjectFile ours =
                Assembler.assemble(
                        SourceFile.of("rows.s", text.toString()), AssemblerOptions.of(target));
        List<String> expected = codeByLine(theirs, lines);
        assertThat(codeByLine(ours, lines).stream().filter(new HashSet<>(expected)::add).limit(20))
                .as("on %s, lines that llvm-mc encodes otherwise", isa)
                .isEmpty();
        return text(ours);
    }

    private static List<String> codeByLine(ObjectFile object, List<String> lines) {
        byte[] code = text(object);
        int[] starts = new int[lines.size() + 1];
        starts[lines.size()] = code.length;
        for (Symbol symbol : object.symbols()) {
            if (symbol.name().startsWith("line")) {
                starts[Integer.parseInt(symbol.name().substring("line".length()))] =
                        (int) symbol.value();
            }
        }
        return IntStream.range(0, lines.size())
                .mapToObj(
                        i ->
                                lines.get(i)
                                        + " = "
                                        + HexFormat.of().formatHex(code, starts[i], starts[i + 1]))
                .toList();
    }
}
