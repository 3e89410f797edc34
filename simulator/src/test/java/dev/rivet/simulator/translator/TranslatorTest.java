package dev.rivet.simulator.translator;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A1;
import static dev.rivet.core.isa.Registers.A2;
import static dev.rivet.core.isa.Registers.A3;
import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.ZERO;
import static dev.rivet.simulator.random.RandomProgram.CODE;
import static dev.rivet.simulator.random.RandomProgram.DATA;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.flow.Settings;
import dev.rivet.simulator.translator.x86.runtime.AddressSpace;
import dev.rivet.simulator.translator.x86.runtime.FaultHandler;
import dev.rivet.simulator.translator.x86.runtime.Features;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// What random programs seldom do: the edges of the address space, of the host's stack, and of the
/// translator's own lifetime.
class TranslatorTest {
    private static final Features HOST = Features.detect();
    private static final int HOT = 16;

    private static Rig rig(int... instructions) {
        ByteBuffer code = ByteBuffer.allocate(Integer.BYTES * instructions.length);
        code.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(instructions);
        return new Rig(Isa.RV64GC, 0, code.array(), new byte[Memory.PAGE_SIZE]);
    }

    private static Translator translate(Rig rig, boolean guardPages) {
        return rig.translate(new Settings(guardPages, false, 0, HOT), HOST);
    }

    /// The loop is optimised while its addresses are good, and its checks are hoisted. Every power
    /// of two, and the translator's own code and data, must then still be out of reach.
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHotLoopCannotLeaveGuestMemory(boolean guardPages) {
        var distances = new ArrayList<Long>();
        for (int bit = Memory.PAGE_SHIFT; bit < Long.SIZE; bit++) {
            distances.addAll(List.of(1L << bit, -(1L << bit) - Long.BYTES));
        }
        for (long offset = 0; offset < 300 << 20; offset += 1 << 20) {
            distances.add(AddressSpace.REACH + offset - DATA);
        }
        try (Rig rig =
                rig(
                        Insn.ADD.encode(A2, A0, A1),
                        Insn.SD.encode(A2, 0, A2),
                        Insn.LD.encode(A3, 0, A0),
                        Insn.JAL.encode(ZERO, -12))) {
            translate(rig, guardPages);
            for (long distance : distances) {
                rig.hart.setPc(CODE);
                rig.hart.setX(A0, DATA);
                rig.hart.setX(A1, 0);
                assertThat(rig.run(400)).isNull();
                rig.hart.setX(A1, distance);
                Trap trap = requireNonNull(rig.run(400));
                assertThat(trap.kind()).isEqualTo(Cause.STORE_FAULT);
                assertThat(trap.address()).isEqualTo(DATA + distance);
                assertThat(rig.hart.pc()).isEqualTo(CODE + Integer.BYTES);
            }
        }
    }

    /// With no access in the loop, nothing shows that the pointer is still near guest memory.
    @Test
    void aPointerThatOnlyMovesIsCheckedAgain() {
        try (Rig rig =
                rig(
                        Insn.LD.encode(A3, 0, A0),
                        Insn.ADD.encode(A0, A0, A1),
                        Insn.ADDI.encode(A2, A2, -1),
                        Insn.BNE.encode(A2, ZERO, -8),
                        Insn.SD.encode(A3, 0, A0),
                        Insn.ECALL.encode())) {
            translate(rig, true);
            for (long step : new long[] {0, 0, (AddressSpace.REACH - DATA) / 1024}) {
                rig.hart.setPc(CODE);
                rig.hart.setX(A0, DATA);
                rig.hart.setX(A1, step);
                rig.hart.setX(A2, 1024);
                Trap trap = requireNonNull(rig.run(1 << 20));
                assertThat(trap.kind())
                        .isEqualTo(step == 0 ? Cause.ENVIRONMENT_CALL : Cause.STORE_FAULT);
            }
        }
    }

    @Test
    void callsThatNeverReturnDoNotOverflowTheHostStack() {
        try (Rig rig = rig(Insn.JAL.encode(RA, 0))) {
            Translator translator = translate(rig, true);
            assertThat(rig.run(10L * AddressSpace.MOST_FUEL)).isNull();
            assertThat(translator.retiredInHostCode()).isGreaterThan(9L * AddressSpace.MOST_FUEL);
        }
    }

    @Test
    void returnsThatNoCallMadeDoNotUnderflowIt() {
        try (Rig rig = rig(Insn.JALR.encode(ZERO, 0, RA))) {
            Translator translator = translate(rig, true);
            rig.hart.setX(RA, CODE);
            assertThat(rig.run(1 << 20)).isNull();
            assertThat(translator.retiredInHostCode()).isGreaterThan(1 << 19);
        }
    }

    /// Address 0 looks like an empty slot of the jump table, and -2 like what plugs that slot.
    @ParameterizedTest
    @ValueSource(longs = {0, 1, -2, -1, 1 << 19, CODE + (1 << 19), Long.MIN_VALUE})
    void aJumpToNoCodeFaults(long target) {
        try (Rig rig = rig(Insn.JALR.encode(ZERO, 0, A0))) {
            translate(rig, true);
            for (int round = 0; round < 2 * HOT; round++) {
                rig.hart.setPc(CODE);
                rig.hart.setX(A0, target);
                assertThat(requireNonNull(rig.run(1000)).kind()).isEqualTo(Cause.FETCH_FAULT);
                assertThat(rig.hart.pc()).isEqualTo(target & ~1);
            }
        }
    }

    @Test
    void changedCodeRunsAfterItIsInvalidated() {
        try (Rig rig = rig(Insn.ADDI.encode(A0, A0, 1), Insn.JAL.encode(ZERO, -4))) {
            translate(rig, true);
            assertThat(rig.run(2000)).isNull();
            rig.memory.poke(CODE, MemorySegment.ofArray(new int[] {Insn.ADDI.encode(A0, A0, 100)}));
            rig.memory.invalidateCode();
            assertThat(rig.run(2000)).isNull();
            assertThat(rig.hart.x(A0)).isEqualTo(101_000);
        }
    }

    /// The loop's header assumes that `a0` is an address, since it usually is used as one.
    @Test
    void aWrongGuessAboutARegisterIsGivenUp() {
        try (Rig rig =
                rig(
                        Insn.BEQ.encode(A1, ZERO, 8),
                        Insn.LD.encode(A2, 0, A0),
                        Insn.ADD.encode(A0, A0, A3),
                        Insn.JAL.encode(ZERO, -12))) {
            Translator translator = translate(rig, true);
            rig.hart.setX(A0, DATA);
            rig.hart.setX(A1, 1);
            assertThat(rig.run(4000)).isNull();
            rig.hart.setX(A0, -1L << 50);
            rig.hart.setX(A1, 0);
            assertThat(rig.run(1_000_000)).isNull();
            assertThat(translator.retiredInHostCode()).isGreaterThan(990_000);
        }
    }

    /// HotSpot's compiled code finds a null pointer by the same signal.
    @Test
    void theJvmStillGetsItsOwnFaults() {
        assertThat(FaultHandler.install()).isTrue();
        assertThatThrownBy(() -> lengthOf(null)).isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> recurse(0)).isInstanceOf(StackOverflowError.class);
    }

    @SuppressWarnings("NullAway")
    private static int lengthOf(int @Nullable [] array) {
        return array.length;
    }

    private static int recurse(int depth) {
        return depth < 0 ? 0 : recurse(depth + 1) + 1;
    }

    /// Address space would run out after some 250 translators that were not freed.
    @Test
    void closingFreesEveryMapping() throws IOException {
        Path maps = Path.of("/proc/self/maps");
        int before = Files.readAllLines(maps).size();
        for (int run = 0; run < 600; run++) {
            try (Rig rig = rig(Insn.SD.encode(A0, 0, A0), Insn.JAL.encode(ZERO, -4))) {
                translate(rig, true);
                rig.hart.setX(A0, DATA);
                assertThat(rig.run(200)).isNull();
            }
        }
        assertThat(Files.readAllLines(maps).size()).isLessThan(before + 100);
    }
}
