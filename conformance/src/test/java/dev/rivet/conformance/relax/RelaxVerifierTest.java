package dev.rivet.conformance.relax;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.driver.Tool;
import dev.rivet.linker.LinkArguments;
import dev.rivet.linker.LinkResult;
import dev.rivet.linker.Linker;
import dev.rivet.linker.Placement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/// The checker accepts three linkers' right links, and catches planted and real faults.
class RelaxVerifierTest {
    private static final String GNU_LD = "riscv64-linux-gnu-ld";
    private static final String RV64 = "rv64gc";
    private static final String RV32_ZCMT = "rv32ima_zicsr_zcmt";

    private static final String START =
            """
            .globl _start
            _start: .option push; .option norelax; lla gp, __global_pointer$; .option pop
            """;

    @TempDir Path folder = Path.of("");

    @Test
    void everyKindOfRewriteIsProved() throws IOException {
        Report report = RelaxVerifier.verify(null, everyKind(RV64), true);
        assertThat(report.text())
                .contains(
                        "ran the same relaxed and unrelaxed, with status 0",
                        " 0 wrong, 0 undecided");
        assertThat(report.rewrites())
                .containsKeys(
                        "CALL to jal",
                        "CALL to c.j",
                        "HI20 deleted",
                        "HI20 to c.lui",
                        "LO12_I through gp",
                        "LO12_S through gp",
                        "PCREL_HI20 through gp",
                        "GOT_HI20 deleted",
                        "TPREL_ADD deleted",
                        "TPREL_LO12_I through tp",
                        "TLS_GOT_HI20 to addi",
                        "TLSDESC_HI20 deleted",
                        "alignment");
        Report rv32 = RelaxVerifier.verify(null, everyKind(RV32_ZCMT), true);
        assertThat(rv32.text()).contains("with status 0", " 0 wrong, 0 undecided");
        assertThat(rv32.rewrites())
                .containsKeys("CALL to c.jal", "CALL to cm.jalt", "LO12_I through zero");
    }

    /// Any change to a rewritten instruction, its target, padding, a label difference, a jump
    /// table's entry or an unwind table is a fault, so one is planted in each bit in turn.
    @ParameterizedTest
    @ValueSource(strings = {RV64, RV32_ZCMT})
    void aFaultInAnyBitIsCaught(String isa) throws IOException {
        RelaxVerifier.Link link = RelaxVerifier.link(null, everyKind(isa));
        Executable image = link.image();
        var offsets = new ArrayList<Long>();
        for (Placement placement : link.placements()) {
            Section output = image.section(placement.outputSection());
            if (output != null
                    && List.of(".text", ".rodata", ".sdata").contains(placement.section().name())) {
                LongStream.range(0, placement.size())
                        .forEach(
                                i ->
                                        offsets.add(
                                                output.offset()
                                                        + placement.address()
                                                        - output.address()
                                                        + i));
            }
        }
        for (String name : List.of(".riscv.jvt", ".eh_frame")) {
            Section section = image.section(name);
            // The jump table's last entry is the one in use; the frame's last bytes are its rules.
            long end =
                    section == null
                            ? 0
                            : section.offset() + (name.equals(".eh_frame") ? 40 : section.size());
            LongStream.range(Math.max(0, end - (name.equals(".eh_frame") ? 16 : 4)), end)
                    .forEach(offsets::add);
        }
        assertThat(offsets).hasSizeGreaterThan(200);
        var missed = new ArrayList<String>();
        for (long offset : offsets) {
            for (int bit = 0; bit < 8; bit++) {
                byte[] bytes = image.bytes().clone();
                bytes[(int) offset] ^= (byte) (1 << bit);
                if (check(Executable.read("planted", bytes), link.placements()).status() != 1) {
                    missed.add("0x%x bit %d".formatted(offset, bit));
                }
            }
        }
        assertThat(missed).isEmpty();
    }

    @Test
    void aSymbolThatDoesNotFollowItsCodeIsCaught() throws IOException {
        RelaxVerifier.Link link = RelaxVerifier.link(null, everyKind(RV64));
        SymbolTable symbols = link.image().symbols();
        long entry =
                requireNonNull(link.image().sectionOfType(Elf.SHT_SYMTAB)).offset()
                        + 24L * symbols.indexOf(symbols.find("_start"));
        for (int field : new int[] {8, 16}) {
            byte[] bytes = link.image().bytes().clone();
            bytes[(int) entry + field] ^= (byte) 2;
            assertThat(check(Executable.read("planted", bytes), link.placements()).text())
                    .contains("symbol '_start' should be at");
        }
    }

    /// Each image is right for the first text, and is checked against the second.
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    call f; f: ret | .option norelax; call f; f: ret | lacks R_RISCV_RELAX
                    .option norvc; tail f; .option rvc; f: ret | .option norvc; .option norelax; tail f; .option rvc; f: ret | lacks R_RISCV_RELAX
                    lw a0, x; .data; x: .word 1 | .attribute x3_reg_usage, 2; lw a0, x; .data; x: .word 1 | give x3 another job
                    j 1f; .section .text.cold, "ax"; 1: lw a0, %lo(_start)(a2) | lui a2, %hi(_start); j 1f; .section .text.cold, "ax"; 1: lw a0, %lo(_start)(a2) | could not be followed
                    call f; .balign 4; f: ret | call f; .balign 64; f: ret | boundary
                    .option norvc; beq a0, a1, 12; jal f; f: ret | .option norvc; beq a0, a1, 12; call f; f: ret | it reaches
                    slli a1, a2, 1; ret | lui a2, %hi(_start); slli a1, a2, 1; ret | still reads its result
                    beqz a0, 1f; ret; 1: mv a3, a2; lw a0, %lo(_start)(a3) | lui a2, %hi(_start); beqz a0, 1f; ret; 1: mv a3, a2; lw a0, %lo(_start)(a3) | still reads its result
                    .cfi_startproc; .cfi_escape 0x48; call f; f: ret; .cfi_endproc | .cfi_startproc; .cfi_escape 0x48; call f; f: ret; .cfi_endproc | has no relocation
                    """)
    void aRewriteThatTheInputDidNotAllowIsCaught(String linked, String claimed, String expected)
            throws IOException {
        RelaxVerifier.Link link = RelaxVerifier.link(null, List.of(object(START + linked, RV64)));
        ObjectFile other = ObjectFile.read(Path.of(object(START + claimed, RV64)));
        assertThat(check(link.image(), withInput(link, other)).text()).contains(expected);
    }

    /// The image is right for the first ISA, and is checked against an object for the second.
    @ParameterizedTest
    @CsvSource({
        "rv32imac, rv32ima, does not use compressed instructions",
        RV32_ZCMT + ", rv32imac_zicsr, does not use Zcmt"
    })
    void anExtensionThatTheObjectLacksIsCaught(String linked, String claimed, String expected)
            throws IOException {
        String text =
                ".globl _start; _start: .rept 150; call f; .endr; .4byte 0; .zero 4096; call f; f: .4byte 0; .data; .weak __jvt_base$; .word __jvt_base$";
        RelaxVerifier.Link link = RelaxVerifier.link(null, List.of(object(text, linked)));
        ObjectFile other = ObjectFile.read(Path.of(object(text, claimed)));
        assertThat(check(link.image(), withInput(link, other)).text()).contains(expected);
    }

    /// What a linker leaves if it forgets these tables: each relocated field in turn is two bytes
    /// off.
    @Test
    void aTableThatDoesNotFollowItsCodeIsCaught() {
        Path object = folder.resolve("sample.o");
        Peers.run(
                "clang++-22",
                "--target=riscv64-linux-gnu",
                "-O1",
                "-g",
                "-gdwarf-4",
                "-fno-pic",
                "-ffunction-sections",
                "-c",
                Project.ROOT.resolve("tests/link/damaged/sample.cpp"),
                "-o",
                object);
        RelaxVerifier.Link link =
                RelaxVerifier.link(
                        null, List.of(object.toString(), "--unresolved-symbols=ignore-all"));
        Executable image = link.image();
        assertThat(check(image, link.placements()).faults()).isEmpty();
        var planted = new HashSet<String>();
        for (Placement placement : link.placements()) {
            if (!placement.outputSection().matches(".debug_(line|ranges|loc)|.gcc_except_table")) {
                continue;
            }
            Section output = requireNonNull(image.section(placement.outputSection()));
            Relocations table = placement.file().relocations(placement.section());
            for (int i = 0; i < table.size(); i++) {
                byte[] bytes = image.bytes().clone();
                bytes[
                                (int)
                                        (output.offset()
                                                + placement.address()
                                                - output.address()
                                                + table.offset(i))] ^=
                        2;
                assertThat(check(Executable.read("planted", bytes), link.placements()).faults())
                        .as("%s+%d", output.name(), table.offset(i))
                        .isNotEmpty();
                planted.add(output.name());
            }
        }
        assertThat(planted)
                .containsExactlyInAnyOrder(
                        ".debug_line", ".debug_ranges", ".debug_loc", ".gcc_except_table");
    }

    @Test
    void gpIsOnlyForProgramsThatSetItUp() throws IOException {
        String access =
                ".globl _start; _start: .option norvc; %s; .section .sdata; .zero 64; x: .word 1";
        RelaxVerifier.Link link =
                RelaxVerifier.link(null, List.of(object(access.formatted("lw a0, 0(gp)"), RV64)));
        ObjectFile other = ObjectFile.read(Path.of(object(access.formatted("lw a0, x"), RV64)));
        assertThat(check(link.image(), withInput(link, other)).text())
                .contains("which no input sets up");
    }

    @Test
    void lldDeletesALuiThatIsStillNeeded() throws IOException {
        String text =
                START
                        + """
                lui a1, %hi(array)
                lw a0, %lo(array)(a1)
                lw a2, %lo(array + 8)(a1)
                li a7, 93
                ecall
                .section .sdata, "aw"
                .balign 16
                .zero 4096 - 4
                array: .zero 16
                """;
        List<String> arguments =
                List.of(
                        "--relax-gp",
                        "-Tdata=0x20000",
                        "--section-start=.sdata=0x20400",
                        object(text, RV64));
        Report report = RelaxVerifier.verify(Tool.find("ld.lld", "as a peer"), arguments, false);
        assertThat(report.status()).isEqualTo(1);
        assertThat(report.text())
                .contains(
                        "(.text+0x8): error: the R_RISCV_HI20 instruction for 'array' was deleted",
                        "before: lui a1, 0",
                        "after:  (deleted)");
        assertThat(RelaxVerifier.verify(null, arguments, true).status()).isZero();
    }

    /// The program ends with 0 only if each reference follows the script, not the object.
    @ParameterizedTest
    @ValueSource(strings = {"rivet", "rivet's map", GNU_LD, "ld.lld"})
    void aScriptMayRedefineSymbols(String linker) throws IOException {
        String source =
                """
                .globl _start, strong, hidden, added, right, number
                .weak weak
                _start: li a0, 4
                    call strong; call weak; call hidden; call added
                    lui a1, %hi(number); addi a1, a1, %lo(number)
                    addi a1, a1, -7; or a0, a0, a1
                    li a7, 93; ecall
                .option norvc
                strong: weak: hidden: added: ret
                right: addi a0, a0, -1; ret
                .size strong, 4
                .data
                number: .dword strong
                """;
        String commands =
                """
                SECTIONS { . = 0x10000; .text : { *(.text) strong = right; } .data : { *(.data) } }
                weak = right; HIDDEN(hidden = right); added %s; PROVIDE(right = 0);
                """
                        .formatted(
                                linker.equals("ld.lld")
                                        ? "= right"
                                        : "+= 4"); // lld never settles on +=
        Path script = Files.writeString(folder.resolve("script.ld"), commands);
        List<String> arguments =
                List.of(object(source, RV64), "-T", script.toString(), "--defsym=number=7");
        if (linker.equals("rivet's map")) {
            LinkArguments parsed = LinkArguments.parse(arguments);
            LinkResult result = Linker.link(parsed.inputs(), parsed.options());
            RelaxVerifier.Link link =
                    MapFile.read(SourceFile.of("map", result.map()), result.executable());
            assertThat(link.assigned())
                    .containsExactlyInAnyOrder("strong", "weak", "hidden", "added", "number");
            assertThat(RelaxVerifier.check(link, List.of()).status()).isZero();
            assertThat(check(link.image(), link.placements()).status()).isEqualTo(1);
        } else {
            Tool tool = linker.equals("rivet") ? null : Tool.find(linker, "as a peer");
            assertThat(RelaxVerifier.verify(tool, arguments, true).text())
                    .contains("unrelaxed, with status 0", " 0 wrong, 0 undecided");
        }
    }

    static List<Path> linkCases() {
        return Project.files("tests/cases/link", ".s");
    }

    @ParameterizedTest
    @MethodSource("linkCases")
    void theLinkCasesAreProved(Path source) throws IOException {
        String text = Project.read(source);
        Matcher march = Pattern.compile("-march=(\\w+)").matcher(text);
        Report report =
                RelaxVerifier.verify(
                        null, List.of(object(text, march.find() ? march.group(1) : RV64)), true);
        assertThat(report.status()).as(report.text()).isZero();
    }

    /// `-Dworkloads=all` takes every workload.
    static List<String> workloads() {
        return Project.workloadsOrAll("json");
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void noLinkerRaisesAnAlarmOnAWorkload(String name) {
        var arguments =
                new ArrayList<>(
                        Project.linkArguments(name, Project.workload(name).resolve("ref.o")));
        assertProved(null, arguments);
        assertProved(Tool.find(GNU_LD, "as a peer"), arguments);
        arguments.add("--relax-gp");
        assertProved(Tool.find("ld.lld", "as a peer"), arguments);
    }

    private static void assertProved(@Nullable Tool linker, List<String> arguments) {
        Report report = RelaxVerifier.verify(linker, arguments, false);
        assertThat(report.status()).as("%s: %s", linker, report.text()).isZero();
        assertThat(report.rewrites().get("CALL to jal")).isGreaterThan(1000);
    }

    private static Report check(Executable image, List<Placement> placements) {
        return RelaxVerifier.check(new RelaxVerifier.Link(image, placements, Set.of()), List.of());
    }

    private static List<Placement> withInput(RelaxVerifier.Link link, ObjectFile input) {
        return link.placements().stream()
                .map(
                        old ->
                                new Placement(
                                        input,
                                        requireNonNull(input.section(old.section().name())),
                                        0,
                                        old.outputSection(),
                                        old.address(),
                                        old.size()))
                .toList();
    }

    private List<String> everyKind(String isa) throws IOException {
        String text = Project.read(Path.of("src/test/resources/relax/every-kind.s"));
        return List.of(
                object((isa.equals(RV32_ZCMT) ? "TABLE_JUMPS = 1\n" : "") + text, isa),
                "--defsym=low_address=0x7f0",
                "--defsym=middle_address=0x1e123");
    }

    private String object(String text, String isa) throws IOException {
        ObjectFile object =
                Assembler.assemble(
                        SourceFile.of("test.s", text),
                        AssemblerOptions.of(Target.of(Isa.parse(isa))));
        return Files.write(Files.createTempFile(folder, "input", ".o"), object.bytes()).toString();
    }
}
