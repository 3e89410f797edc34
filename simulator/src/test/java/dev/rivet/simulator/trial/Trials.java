package dev.rivet.simulator.trial;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.testing.Peers;
import dev.rivet.simulator.hart.VectorOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/// A batch of trials for one machine, built by clang into the program `trials.S`.
public final class Trials {
    private static final Path SOURCES = Path.of("src/test/resources/trial");
    private static final Path CONFIRMED = SOURCES.resolve("spike");
    private static final List<String> RESULT =
            List.of(
                    "trapped",
                    "a0",
                    "a1",
                    "a2",
                    "a3",
                    "a4",
                    "a5",
                    "fa0",
                    "fa1",
                    "fa2",
                    "fa3",
                    "fcsr",
                    "vcsr",
                    "vl",
                    "vtype",
                    "vstart",
                    "registers",
                    "memory");
    private static final List<Machine> ENGINES = List.of(Machine.INTERPRETER, Machine.TRANSLATOR);
    private static final int RESULT_SIZE = RESULT.size() * Long.BYTES;

    /// Multiplies the trials of a comparison with a live peer.
    public static final int ROUNDS = Integer.getInteger("rivet.trials.rounds", 1);

    private final String march;
    private final VectorOptions vector;
    private final Pool pool;
    private final List<Trial> trials;
    private final Path folder;

    public Trials(String march, VectorOptions vector, Pool pool, List<Trial> trials, Path folder) {
        this.march = march;
        this.vector = vector;
        this.pool = pool;
        this.trials = trials;
        this.folder = folder;
    }

    /// Both engines must end every trial as the peer does.
    public void assertAgreeWith(Machine peer) throws IOException {
        assertAgreeWith(peer, peer.run(build(peer == Machine.SPIKE), march, vector));
    }

    private void assertAgreeWith(Machine peer, byte[] expected) throws IOException {
        Path program = build(false);
        for (Machine engine : ENGINES.stream().filter(engine -> engine != peer).toList()) {
            byte[] actual = engine.run(program, march, vector);
            assertThat(actual).hasSameSizeAs(expected);
            var differences = new LinkedHashMap<Insn, String>();
            Trial first = null;
            for (int i = 0; i < trials.size(); i++) {
                if (!slice(actual, i).equals(slice(expected, i))) {
                    Trial trial = trials.get(i);
                    first = first == null ? trial : first;
                    differences.putIfAbsent(
                            trial.instruction.insn(),
                            trial + describe(slice(actual, i), slice(expected, i)));
                }
            }
            if (first != null) {
                throw new AssertionError(
                        "%s differs from %s on %s, VLEN %d, in %d rows:%n%s%nThe first one's registers:%n%s"
                                .formatted(
                                        engine,
                                        peer,
                                        march,
                                        vector.vlen(),
                                        differences.size(),
                                        String.join("\n", differences.values()),
                                        registers(first, engine, peer)));
            }
        }
    }

    /// With Spike at hand, both engines must end every trial as it does, and checksums of its
    /// results for every `stride`th trial are written to a file. Without, they must match that
    /// file.
    public void assertMatchSpike(String name, int stride) throws IOException {
        Path file = CONFIRMED.resolve(name + ".txt");
        List<Integer> kept =
                IntStream.iterate(0, i -> i < trials.size(), i -> i + stride).boxed().toList();
        var sample =
                new Trials(march, vector, pool, kept.stream().map(trials::get).toList(), folder);
        if (!Machine.SPIKE_PROGRAM.isEmpty()) {
            byte[] expected = Machine.SPIKE.run(build(true), march, vector);
            assertAgreeWith(Machine.SPIKE, expected);
            if (ROUNDS == 1) {
                Files.write(file, sample.checksums(expected, stride));
            }
            return;
        }
        Path program = sample.build(false);
        for (Machine engine : ENGINES) {
            assertThat(sample.checksums(engine.run(program, march, vector), 1))
                    .as("%s on %s", engine, file)
                    .containsExactlyElementsOf(Files.readAllLines(file));
        }
    }

    /// How many rounds a comparison with Spike has: the kept checksums are those of one.
    public static int spikeRounds() {
        return Machine.SPIKE_PROGRAM.isEmpty() ? 1 : ROUNDS;
    }

    private List<String> checksums(byte[] output, int stride) {
        var sums = new TreeMap<String, CRC32>();
        for (int i = 0; i < trials.size(); i++) {
            String family = trials.get(i).instruction.insn().mnemonic().split("[.0-9]", -1)[0];
            sums.computeIfAbsent(family, _ -> new CRC32()).update(slice(output, i * stride));
        }
        var lines = new ArrayList<>(List.of("# Generated by Trials.java from Spike's results."));
        sums.forEach((family, sum) -> lines.add("%s %08x".formatted(family, sum.getValue())));
        return lines;
    }

    private static ByteBuffer slice(byte[] output, int index) {
        return ByteBuffer.wrap(output).slice(index * RESULT_SIZE, RESULT_SIZE).order(LITTLE_ENDIAN);
    }

    private static String describe(ByteBuffer actual, ByteBuffer expected) {
        var text = new StringBuilder();
        for (String name : RESULT) {
            long got = actual.getLong();
            long wanted = expected.getLong();
            if (got != wanted) {
                text.append("%n    %s is %x, not %x".formatted(name, got, wanted));
                if (name.equals("trapped")) {
                    break;
                }
            }
        }
        return text.toString();
    }

    /// The program prints the vector registers after its last trial, so this runs one alone.
    private String registers(Trial trial, Machine engine, Machine peer) throws IOException {
        var alone = new Trials(march, vector, pool, List.of(trial), folder);
        byte[] actual = engine.run(alone.build(false), march, vector);
        byte[] expected = peer.run(alone.build(peer == Machine.SPIKE), march, vector);
        int vlenb = vector.vlen() / Byte.SIZE;
        var text = new StringBuilder();
        for (int i = 0; i < Registers.COUNT; i++) {
            int from = RESULT_SIZE + i * vlenb;
            if (!Arrays.equals(actual, from, from + vlenb, expected, from, from + vlenb)) {
                HexFormat hex = HexFormat.of();
                text.append(
                        "v%-2d is  %s%n    not %s%n"
                                .formatted(
                                        i,
                                        hex.formatHex(actual, from, from + vlenb),
                                        hex.formatHex(expected, from, from + vlenb)));
            }
        }
        return text.toString();
    }

    private Path build(boolean bare) throws IOException {
        Isa isa = Isa.parse(march);
        boolean vectors = isa.has(Extension.ZVE32X);
        int trialSize = Trial.SLOTS * Long.BYTES + (vectors ? Registers.COUNT * Integer.BYTES : 0);
        ByteBuffer records = ByteBuffer.allocate(trials.size() * trialSize).order(LITTLE_ENDIAN);
        ByteBuffer code =
                ByteBuffer.allocate(trials.size() * 2 * Integer.BYTES).order(LITTLE_ENDIAN);
        Map<Integer, Integer> offsets = new LinkedHashMap<>();
        for (Trial trial : trials) {
            if (offsets.putIfAbsent(trial.instruction.bits(), code.position()) == null) {
                code.putInt(trial.instruction.bits()).putInt(Insn.JALR.encode(0, 0, Registers.RA));
            }
            trial.write(records, offsets.get(trial.instruction.bits()), vectors);
        }
        Files.write(folder.resolve("trials.bin"), records.array());
        Files.write(folder.resolve("code.bin"), Arrays.copyOf(code.array(), code.position()));
        Files.write(folder.resolve("pool.bin"), pool.bytes());
        Path program = folder.resolve(bare ? "bare.elf" : "linux.elf");
        Peers.run(
                "clang-22",
                "--target=riscv" + isa.xlen(),
                "-march=" + march,
                "-nostdlib",
                "-fuse-ld=lld",
                "-I",
                folder,
                bare ? "-DBARE" : "-DLINUX",
                "-DCOUNT=" + trials.size(),
                "-DTRIAL_SIZE=" + trialSize,
                "-DWINDOW_SIZE=" + pool.windowSize(),
                "-DREGISTER_BYTES=" + Registers.COUNT * vector.vlen() / Byte.SIZE,
                "-T",
                SOURCES.resolve("trials.ld"),
                SOURCES.resolve("trials.S"),
                "-o",
                program);
        return program;
    }
}
