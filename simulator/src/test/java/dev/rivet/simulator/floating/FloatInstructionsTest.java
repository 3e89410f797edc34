package dev.rivet.simulator.floating;

import static dev.rivet.simulator.trial.Trial.FIRST_REGISTER;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.softfloat.BoundaryValues;
import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.core.softfloat.SoftFloat;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.trial.Machine;
import dev.rivet.simulator.trial.Pool;
import dev.rivet.simulator.trial.Trial;
import dev.rivet.simulator.trial.Trials;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Every scalar floating-point row, on boundary operands in every rounding mode.
class FloatInstructionsTest {
    private static final int[] ROUNDING_FIELDS = {0, 1, 2, 3, 4, Field.DYNAMIC_ROUNDING};
    private static final int TRIALS_PER_ROW = 300;
    private static final int WINDOW_SIZE = 64;

    @ParameterizedTest
    @ValueSource(strings = {"rv64gc_zfh", "rv32gc_zfh", "rv64im_zdinx_zhinx", "rv32im_zdinx"})
    void agreesWithQemu(String march, @TempDir Path folder) throws IOException {
        trials(march, Trials.ROUNDS, folder).assertAgreeWith(Machine.QEMU);
    }

    /// QEMU 7.2 lacks Zfa, and gets Zhinx's sign injection wrong on RV32. Spike is no judge of the
    /// rest of Zfinx: it zero-extends singles on RV64, and drops the flags of a double sent to x0.
    @ParameterizedTest
    @ValueSource(
            strings = {"rv64gc_zfh_zfa", "rv32gc_zfh_zfa", "rv32imf_zfhmin_zfa", "rv32im_zhinx"})
    void agreesWithSpike(String march, @TempDir Path folder) throws IOException {
        trials(march, Trials.spikeRounds(), folder).assertMatchSpike(march, 1);
    }

    private static Trials trials(String march, int rounds, Path folder) {
        Isa isa = Isa.parse(march);
        var trials = new ArrayList<Trial>();
        for (Insn insn : Insn.ALL) {
            if (insn.name().startsWith("F")
                    && !insn.name().startsWith("FENCE")
                    && insn.isAvailable(isa)) {
                var random = new SplittableRandom(insn.name().hashCode());
                for (int i = 0; i < TRIALS_PER_ROW * rounds; i++) {
                    trials.add(
                            trial(insn, isa, ROUNDING_FIELDS[i % ROUNDING_FIELDS.length], random));
                }
            }
        }
        return new Trials(march, VectorOptions.DEFAULT, new Pool(WINDOW_SIZE), trials, folder);
    }

    private static Trial trial(Insn insn, Isa isa, int rm, SplittableRandom random) {
        int[] values =
                insn.operands().stream().mapToInt(field -> value(field, isa, rm, random)).toArray();
        var trial = new Trial(Instruction.of(insn, insn.encode(values)));
        for (int i = 0; i < trial.x.length; i++) {
            trial.x[i] = BoundaryValues.integer(random);
        }
        // One frm in sixteen is reserved, and half of the trials start with no flag.
        int frm = random.nextInt(16) == 0 ? random.nextInt(5, 8) : random.nextInt(5);
        trial.fcsr = frm << 5 | (random.nextBoolean() ? 0 : random.nextInt(32));
        FloatFormat format = sourceFormat(insn);
        List<Long> operands = operands(format, random);
        int next = 0;
        for (Field field : insn.operands()) {
            int register = field.extract(trial.instruction.bits());
            if (field.isRead() && field.kind() != Field.Kind.X && register != 0) {
                place(
                        trial,
                        field,
                        isa,
                        register - FIRST_REGISTER,
                        box(format, operands.get(next++), random));
            }
        }
        if (insn.syntax().count() > 2 && insn.syntax().isBase(2)) {
            trial.x[trial.instruction.rs1() - FIRST_REGISTER] = Pool.WINDOW + WINDOW_SIZE / 2;
            trial.writesMemory = true;
        }
        return trial;
    }

    /// Sources mostly get registers of their own, so that each keeps the value meant for it.
    private static int value(Field field, Isa isa, int rm, SplittableRandom random) {
        if (!field.isRegister()) {
            return switch (field.kind()) {
                case ROUNDING -> field == Field.RTZ ? field.defaultValue() : rm;
                case FLI -> random.nextInt(32);
                default -> random.nextInt(-16, 16);
            };
        }
        boolean integer = field.registerClass(isa) == RegisterClass.X;
        if (integer && field != Field.RS1 && random.nextInt(32) == 0) {
            return 0;
        }
        int source =
                field.isWritten() || random.nextInt(16) == 0
                        ? random.nextInt(3)
                        : field.role().ordinal() - 1;
        return FIRST_REGISTER + (isa.has(Extension.ZFINX) ? 2 * source : source);
    }

    /// Three values, where the second often cancels the first and the third their product.
    private static List<Long> operands(FloatFormat format, SplittableRandom random) {
        long a = BoundaryValues.next(format, random);
        long b =
                random.nextInt(6) == 0
                        ? BoundaryValues.near(format, a, random)
                        : BoundaryValues.next(format, random);
        long product = new SoftFloat().multiply(format, a, b);
        long c =
                random.nextInt(4) == 0
                        ? BoundaryValues.near(format, product, random)
                        : BoundaryValues.next(format, random);
        return List.of(a, b, c);
    }

    /// One box in thirty is broken.
    private static long box(FloatFormat format, long value, SplittableRandom random) {
        long upper = random.nextInt(30) == 0 ? ~(1L << random.nextInt(Long.SIZE)) : -1;
        return value | (upper & ~format.mask());
    }

    private static void place(Trial trial, Field field, Isa isa, int index, long bits) {
        (isa.has(Extension.ZFINX) ? trial.x : trial.f)[index] = bits;
        if (field.isPair(isa)) {
            trial.x[index + 1] = bits >> Integer.SIZE;
        }
    }

    /// The last letter of a mnemonic names the source's type.
    private static FloatFormat sourceFormat(Insn insn) {
        return switch (insn.name().charAt(insn.name().length() - 1)) {
            case 'D' -> FloatFormat.BINARY64;
            case 'H' -> FloatFormat.BINARY16;
            default -> FloatFormat.BINARY32;
        };
    }
}
