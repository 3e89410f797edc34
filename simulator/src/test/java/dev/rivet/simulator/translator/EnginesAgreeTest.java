package dev.rivet.simulator.translator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.random.RandomProgram;
import dev.rivet.simulator.translator.flow.Settings;
import dev.rivet.simulator.translator.x86.runtime.Features;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/// Holds the translator to the interpreter on random programs. Both stop after the same random
/// numbers of instructions, and at every trap, and must then have the same state.
///
/// `-Drivet.programs=N` runs N programs for each try, as a campaign.
class EnginesAgreeTest {
    private static final int PROGRAMS = Integer.getInteger("rivet.programs", 1);
    private static final Features HOST = Features.detect();

    /// A wild store can ruin a loop counter or a return address.
    private static final int MOST_SLICES = 500;

    private static final String BITS = "_zba_zbb_zbc_zbs_zicond";
    private static final String RARE = "_zfh_zfa_zacas_zabha_zcb_zicbop_zicboz_zimop_zawrs";

    private static final List<String> SCALAR =
            List.of(
                    "rv64im",
                    "rv64gc",
                    "rv64gc" + BITS + RARE,
                    "rv64imaf_zca_zcmp_zcmt" + BITS,
                    "rv64imc_zdinx",
                    "rv32im",
                    "rv32gc" + BITS + RARE,
                    "rv32imaf_zca_zcmp_zcmt_zilsd_zclsd",
                    "rv32emc_zcmp");

    private static final List<String> VECTOR =
            List.of("rv64gcv_zvbb_zvfh", "rv64gcv", "rv32gcv_zvbb", "rv32imf_zve32f");

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(random -> random.nextLong());
    }

    @Property(
            tries = 100,
            seed = "1",
            shrinking = ShrinkingMode.OFF,
            edgeCases = EdgeCasesMode.NONE)
    void scalarPrograms(@ForAll("seeds") long seed) {
        for (int i = 0; i < PROGRAMS; i++) {
            compare(seed + i, SCALAR);
        }
    }

    @Property(tries = 60, seed = "2", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void vectorPrograms(@ForAll("seeds") long seed) {
        for (int i = 0; i < PROGRAMS; i++) {
            compare(seed + i, VECTOR);
        }
    }

    /// In this program an inlined function ends in a `cm.popret` that returns past its call.
    @Test
    void aPopThatReturnsElsewhereRunsOnce() {
        compare(-5035212236335665119L, SCALAR);
    }

    /// The comparison would show nothing if the translator left the work to the interpreter.
    @Test
    void mostInstructionsRunAsHostCode() {
        for (String march : List.of("rv64gc" + BITS, "rv32gc", "rv64gcv")) {
            Isa isa = Isa.parse(march);
            RandomProgram program = RandomProgram.generate(7, isa, isa.has(Extension.V), 30);
            try (Rig rig = rig(isa, 128, program)) {
                Translator translator = rig.translate(new Settings(true, false, 0, 4), HOST);
                while (rig.hart.pc() != RandomProgram.CODE + program.code().length) {
                    skipTrap(rig, rig.run(1 << 20));
                }
                assertThat(translator.retiredInHostCode())
                        .as(march)
                        .isGreaterThan(rig.hart.retired() * 9 / 10);
            }
        }
    }

    static void compare(long seed, List<String> marches) {
        var random = new SplittableRandom(seed);
        Isa isa =
                Isa.parse(marches.get(random.nextInt(marches.size())))
                        .with(Extension.ZICSR, Extension.ZICNTR);
        int vlen =
                Math.max(
                        isa.minVlen(),
                        32 << (random.nextInt(8) == 0 ? random.nextInt(9) : random.nextInt(2, 5)));
        var settings =
                new Settings(
                        random.nextInt(4) != 0,
                        random.nextInt(4) == 0,
                        random.nextInt(2),
                        random.nextInt(2, 24));
        Features features = random.nextInt(8) == 0 ? Features.BASELINE : HOST;
        RandomProgram program = RandomProgram.generate(seed, isa, true, 12);
        String title =
                "seed %d, %s, VLEN %d, %s, %s".formatted(seed, isa, vlen, settings, features);
        try (Rig expected = rig(isa, vlen, program);
                Rig actual = rig(isa, vlen, program)) {
            actual.translate(settings, features);
            long end = RandomProgram.CODE + program.code().length;
            for (int slice = 0; slice < MOST_SLICES && expected.hart.pc() != end; slice++) {
                long from = expected.hart.pc();
                long count = 1L + random.nextInt(1 << random.nextInt(8, 14));
                Trap trap = expected.run(count);
                String difference = differ(trap, actual.run(count));
                difference = difference != null ? difference : actual.differenceFrom(expected);
                if (difference != null) {
                    throw new AssertionError(
                            "%s: from %#x to %#x, %s"
                                    .formatted(title, from, expected.hart.pc(), difference));
                }
                skipTrap(expected, trap);
                skipTrap(actual, trap);
            }
            if (settings.tallies()) {
                assertThat(actual.executions()).as(title).isEqualTo(expected.executions());
            }
        }
    }

    /// Two bytes of zeros after the code stop the run there.
    private static Rig rig(Isa isa, int vlen, RandomProgram program) {
        return new Rig(
                isa,
                vlen,
                Arrays.copyOf(program.code(), program.code().length + 2),
                program.data());
    }

    private static @Nullable String differ(@Nullable Trap expected, @Nullable Trap actual) {
        return describe(expected).equals(describe(actual))
                ? null
                : describe(actual) + " in place of " + describe(expected);
    }

    private static String describe(@Nullable Trap trap) {
        return trap == null ? "no trap" : trap.kind() + " at " + Long.toHexString(trap.address());
    }

    private static void skipTrap(Rig rig, @Nullable Trap trap) {
        Op op = rig.interpreter.opAt(rig.hart.pc());
        if (trap != null && trap.kind() != Cause.PAUSE && op.word != 0) {
            rig.hart.setPc(op.pc + op.length);
        }
    }
}
