package dev.rivet.simulator.vector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.hart.VectorOptions.FirstFault;
import dev.rivet.simulator.hart.VectorOptions.Misaligned;
import dev.rivet.simulator.hart.VectorOptions.ReductionOrder;
import dev.rivet.simulator.hart.VectorOptions.VlChoice;
import dev.rivet.simulator.trial.Machine;
import dev.rivet.simulator.trial.Trial;
import dev.rivet.simulator.trial.Trials;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Every vector row, at every SEW and LMUL, masked and not, on both engines.
class VectorInstructionsTest {
    private static final String QEMU_EXTENSIONS = "gcv_zfh_zvfh";

    /// Of a run with Spike, every third result is kept, and fewer at a large VLEN.
    private static final int KEPT_STRIDE = 3;

    @TempDir Path folder;

    @ParameterizedTest
    @CsvSource({
        "rv64, 128, KEEP",
        "rv64, 256, KEEP",
        "rv64, 1024, KEEP",
        "rv32, 128, KEEP",
        "rv64, 128, ONES"
    })
    void agreesWithQemu(String base, int vlen, Agnostic agnostic) throws IOException {
        String march = base + QEMU_EXTENSIONS;
        try (var made = new VectorTrials(march, vlen, Trials.ROUNDS)) {
            var trials = new ArrayList<>(made.trials);
            trials.removeIf(VectorInstructionsTest::isWrongInQemu);
            if (base.equals("rv32")) {
                // QEMU 7.2 cuts the scalar of these two to XLEN bits.
                trials.removeIf(trial -> trial.instruction.insn().name().startsWith("VFSLIDE1"));
            }
            if (agnostic == Agnostic.ONES) {
                trials.removeIf(trial -> made.overlapping.contains(trial) || isKeptByQemu(trial));
            }
            new Trials(march, new VectorOptions(vlen).with(agnostic), made.pool, trials, folder)
                    .assertAgreeWith(Machine.QEMU);
        }
    }

    /// These include the encodings that must trap.
    @ParameterizedTest
    @CsvSource({
        "rv32im_zve32x_zvbb, 32",
        "rv32imf_zve32f_zvfhmin, 64",
        "rv64gc_zve64d_zvfh_zvbb, 64",
        "rv64gcv_zvfh_zvbb, 128",
        "rv32gcv_zvfh_zvbb, 256",
        "rv64gcv_zvfh_zvbb, 4096"
    })
    void agreesWithSpike(String march, int vlen) throws IOException {
        try (var made = new VectorTrials(march, vlen, Trials.spikeRounds())) {
            var trials = new ArrayList<>(made.trials);
            // Spike chooses to trap on arithmetic with vstart set, as a machine may.
            trials.removeIf(
                    trial -> trial.vstart != 0 && !trial.instruction.insn().syntax().isBase(1));
            trials.addAll(made.illegal);
            new Trials(march, new VectorOptions(vlen), made.pool, trials, folder)
                    .assertMatchSpike(march + "-" + vlen, Math.max(KEPT_STRIDE, vlen / 128 - 1));
        }
    }

    /// The rows that QEMU cannot judge, at the VLENs where it judges the others.
    @ParameterizedTest
    @CsvSource({"256", "1024"})
    void agreesWithSpikeWhereQemuCannotTell(int vlen) throws IOException {
        String march = "rv64gcv_zvfh_zvbb";
        Isa inQemu = Isa.parse("rv64" + QEMU_EXTENSIONS);
        try (var made = new VectorTrials(march, vlen, Trials.spikeRounds())) {
            var trials = new ArrayList<>(made.trials);
            trials.removeIf(
                    trial ->
                            trial.vstart != 0
                                    || (trial.instruction.insn().isAvailable(inQemu)
                                            && !isWrongInQemu(trial)));
            new Trials(march, new VectorOptions(vlen), made.pool, trials, folder)
                    .assertMatchSpike("beyond-qemu-" + vlen, 1);
        }
    }

    /// Host code serves such a machine wherever its choices cannot show, and nowhere else.
    @Test
    void enginesAgreeOnAMachineThatMakesEveryOtherChoice() throws IOException {
        String march = "rv64gcv_zvfh_zvbb";
        VectorOptions machine =
                new VectorOptions(128)
                        .with(Agnostic.RANDOM)
                        .with(VlChoice.HALF)
                        .with(ReductionOrder.TREE)
                        .with(Misaligned.TRAP)
                        .with(FirstFault.EARLY);
        try (var made = new VectorTrials(march, machine.vlen(), Trials.ROUNDS)) {
            new Trials(march, machine, made.pool, made.trials, folder)
                    .assertAgreeWith(Machine.INTERPRETER);
        }
    }

    /// Fails if the table gains a vector row that the trials above do not run.
    @Test
    void everyRowIsRun() {
        try (var made = new VectorTrials("rv64gcv_zvfh_zvbb", 128, 1)) {
            List<Instruction> run =
                    made.trials.stream()
                            .filter(trial -> trial.vl > 0 && trial.vstart == 0)
                            .map(trial -> trial.instruction)
                            .toList();
            List<Insn> rows =
                    Insn.ALL.stream().filter(row -> row.mnemonic().startsWith("v")).toList();
            assertThat(run.stream().map(Instruction::insn).distinct()).containsAll(rows);
            assertThat(run.stream().filter(Instruction::masked).map(Instruction::insn).distinct())
                    .containsAll(
                            rows.stream()
                                    .filter(row -> row.operands().contains(Field.VM))
                                    .toList());
        }
    }

    /// QEMU 7.2 aborts on the `rtz` conversions, and often fails to clear `vstart`. Where a
    /// `vsetvli` that keeps `vl` changes VLMAX, it shortens `vl`; rivet and Spike set `vill`.
    private static boolean isWrongInQemu(Trial trial) {
        Instruction instruction = trial.instruction;
        return switch (instruction.insn()) {
            case VSETVLI, VSETVL -> instruction.rd() == 0 && instruction.rs1() == 0;
            case VLRE8_V,
                    VLRE16_V,
                    VLRE32_V,
                    VLRE64_V,
                    VSR_V,
                    VMVR_V,
                    VLM_V,
                    VSM_V,
                    VMV_S_X,
                    VMV_X_S,
                    VFMV_S_F,
                    VFMV_F_S,
                    VSLIDEUP_VI,
                    VSLIDEUP_VX ->
                    trial.vstart != 0;
            default ->
                    instruction.insn().name().contains("_RTZ_")
                            || (trial.vstart != 0 && trial.vstart >= trial.vl);
        };
    }

    /// Keeping is legal too, but cannot be compared with filling.
    private static boolean isKeptByQemu(Trial trial) {
        return switch (trial.instruction.insn()) {
            case VMV_S_X, VFMV_S_F -> true;
            case VSLIDEDOWN_VI, VSLIDEDOWN_VX -> trial.instruction.masked();
            default -> false;
        };
    }
}
