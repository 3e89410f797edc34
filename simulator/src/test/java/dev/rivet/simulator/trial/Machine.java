package dev.rivet.simulator.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.testing.Peers;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.host.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// Something that can run the trials' program.
public enum Machine {
    INTERPRETER,
    TRANSLATOR,
    QEMU,
    /// Debian has no package, so only a run with `-Drivet.spike=PROGRAM` uses it.
    SPIKE;

    public static final String SPIKE_PROGRAM = System.getProperty("rivet.spike", "");

    public byte[] run(Path program, String march, VectorOptions vector) throws IOException {
        Isa isa = Isa.parse(march);
        return switch (this) {
            case INTERPRETER -> rivet(program, vector, EngineKind.INTERPRETER);
            case TRANSLATOR -> rivet(program, vector, EngineKind.TRANSLATOR);
            case QEMU -> peer("qemu-riscv" + isa.xlen(), "-cpu", qemuCpu(isa, vector), program);
            case SPIKE -> {
                String zvl = isa.has(Extension.ZVE32X) ? "_zvl" + vector.vlen() + "b" : "";
                yield peer(
                        SPIKE_PROGRAM,
                        "--isa=" + march + zvl + "_zicclsm",
                        "-m0x20000000:0x20000000",
                        program);
            }
        };
    }

    private static byte[] rivet(Path program, VectorOptions vector, EngineKind engine)
            throws IOException {
        var out = new ByteArrayOutputStream();
        var streams = new Streams(InputStream.nullInputStream(), out, System.err);
        RunOptions options =
                RunOptions.builder().vector(vector).engine(engine).streams(streams).build();
        RunResult result =
                Simulator.run(Executable.read("trials", Files.readAllBytes(program)), options);
        assertThat(result.status()).as("%s", result.diagnostics()).isZero();
        return out.toByteArray();
    }

    private static byte[] peer(Object... command) {
        Peers.Outcome outcome = Peers.attempt(command);
        assertThat(outcome.status()).as("%s: %s", command[0], outcome.stderr()).isZero();
        return outcome.stdout();
    }

    private static String qemuCpu(Isa isa, VectorOptions vector) {
        var words = new ArrayList<>(List.of("rv" + isa.xlen()));
        if (isa.has(Extension.ZFINX)) {
            words.add("f=false,d=false,zfinx=true,zdinx=true,zhinx=true");
        } else {
            words.add("Zfh=true");
        }
        if (isa.has(Extension.ZBKB)) {
            words.add("zkn=true,zks=true");
        }
        if (isa.has(Extension.V)) {
            words.add("v=true,vext_spec=v1.0,elen=64,vlen=" + vector.vlen());
        }
        if (vector.agnostic() == Agnostic.ONES) {
            words.add("rvv_ta_all_1s=true,rvv_ma_all_1s=true");
        }
        return String.join(",", words);
    }
}
