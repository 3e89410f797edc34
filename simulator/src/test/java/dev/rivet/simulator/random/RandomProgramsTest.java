package dev.rivet.simulator.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.testing.Peers;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.trial.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Random programs leave the same registers, flags and memory on both engines as on a peer, and
/// retire as many instructions. QEMU judges the extensions that it has, and Spike the rest.
///
/// `-Drivet.programs=N` runs N programs for each ISA against a live peer.
class RandomProgramsTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final int PROGRAMS = Integer.getInteger("rivet.programs", 1);
    private static final int LOOPS = 250;
    private static final List<Machine> ENGINES = List.of(Machine.INTERPRETER, Machine.TRANSLATOR);

    private static final String IN_QEMU = "gc_zfh_zba_zbb_zbc_zbs_zihintpause";

    private static final String CRYPTOGRAPHY =
            "imac_zicsr_zbkb_zbkc_zbkx_zknd_zkne_zknh_zksed_zksh";

    /// Spike drops a reservation every few thousand instructions, so Zalrsc is left to QEMU.
    private static final String IN_SPIKE =
            "imfd_zaamo_zacas_zabha_zfa_zfh_zca_zcb_zcmp_zcmt_zcmop_zba_zbb_zicond_zimop_zicbom"
                    + "_zicbop_zicboz";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rv64" + IN_QEMU,
                "rv32" + IN_QEMU,
                "rv64imac_zdinx_zhinx",
                "rv64" + CRYPTOGRAPHY,
                "rv32" + CRYPTOGRAPHY
            })
    void agreeWithQemu(String march, @TempDir Path folder) throws IOException {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Path program = build(generate(seed, march, LOOPS), march, false, folder);
            assertEnginesGive(run(Machine.QEMU, program, march), program, march, seed);
        }
    }

    /// Stepping QEMU logs one line for each instruction.
    @ParameterizedTest
    @ValueSource(strings = {"rv64gc", "rv32gc"})
    void retireAsManyInstructionsAsQemu(String march, @TempDir Path folder) throws IOException {
        Path program = build(generate(0, march, 10), march, false, folder);
        Path log = folder.resolve("log");
        Peers.run(
                "qemu-riscv" + Isa.parse(march).xlen(),
                "-singlestep",
                "-d",
                "exec,nochain",
                "-D",
                log,
                program);
        Executable executable = Executable.read("random", Files.readAllBytes(program));
        try (Stream<String> lines = Files.lines(log)) {
            long expected = lines.count();
            for (EngineKind engine : EngineKind.values()) {
                RunResult result =
                        Simulator.run(executable, RunOptions.builder().engine(engine).build());
                assertThat(result.instructions()).as("%s", engine).isEqualTo(expected);
            }
        }
    }

    /// Spike's result is kept as a checksum. A run with `-Drivet.spike=PROGRAM` renews it.
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rv64" + IN_SPIKE,
                "rv32" + IN_SPIKE,
                "rv32im_zicsr_zca_zilsd_zclsd_zdinx",
                "rv32e_zicsr_zmmul_zca_zcb_zcmp"
            })
    void agreeWithSpike(String march, @TempDir Path folder) throws IOException {
        String name = march.replace(IN_SPIKE, "");
        Path confirmed = RESOURCES.resolve("random/spike-" + name + ".txt");
        for (int seed = Machine.SPIKE_PROGRAM.isEmpty() ? -1 : PROGRAMS - 1; seed >= 0; seed--) {
            Path program = build(generate(seed, march, LOOPS), march, true, folder);
            byte[] expected = run(Machine.SPIKE, program, march);
            assertEnginesGive(expected, program, march, seed);
            Files.writeString(confirmed, checksum(expected));
        }
        Path program = build(generate(0, march, LOOPS), march, true, folder);
        for (Machine engine : ENGINES) {
            assertThat(checksum(run(engine, program, march)))
                    .isEqualTo(Files.readString(confirmed));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rv64" + IN_QEMU, "rv32" + IN_SPIKE})
    void aFewProgramsContainEveryRow(String march) {
        Isa isa = Isa.parse(march);
        Set<Insn> missing = EnumSet.noneOf(Insn.class);
        Insn.ALL.stream().filter(insn -> Computations.isDrawn(insn, isa)).forEach(missing::add);
        for (int seed = 0; seed < 8; seed++) {
            missing.removeAll(generate(seed, march, LOOPS).rows());
        }
        assertThat(missing).isEmpty();
    }

    private static RandomProgram generate(int seed, String march, int loops) {
        return RandomProgram.generate(seed, Isa.parse(march), false, loops);
    }

    private static byte[] run(Machine machine, Path program, String march) throws IOException {
        return machine.run(program, march, VectorOptions.DEFAULT);
    }

    private static void assertEnginesGive(byte[] expected, Path program, String march, int seed)
            throws IOException {
        assertThat(expected).hasSize(RandomProgram.DATA_SIZE);
        for (Machine engine : ENGINES) {
            assertThat(Arrays.mismatch(run(engine, program, march), expected))
                    .as("the first byte to differ: %s, %s, seed %d", engine, march, seed)
                    .isEqualTo(-1);
        }
    }

    private static String checksum(byte[] data) {
        var sum = new CRC32();
        sum.update(data);
        return "# Generated by RandomProgramsTest from Spike's result.\n%08x\n"
                .formatted(sum.getValue());
    }

    private static Path build(RandomProgram program, String march, boolean bare, Path folder)
            throws IOException {
        Files.write(folder.resolve("code.bin"), program.code());
        Files.write(folder.resolve("data.bin"), program.data());
        Path executable = folder.resolve("program");
        Peers.run(
                "clang-22",
                "--target=riscv" + Isa.parse(march).xlen(),
                "-march=" + march,
                "-nostdlib",
                "-fuse-ld=lld",
                "-I",
                folder,
                bare ? "-DBARE" : "-DLINUX",
                "-DDATA_SIZE=" + RandomProgram.DATA_SIZE,
                "-T",
                RESOURCES.resolve("trial/trials.ld"),
                RESOURCES.resolve("random/program.S"),
                "-o",
                executable);
        return executable;
    }
}
