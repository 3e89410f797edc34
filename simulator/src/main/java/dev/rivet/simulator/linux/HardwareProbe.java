package dev.rivet.simulator.linux;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.hart.Platform;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.memory.Memory;

/// `riscv_hwprobe`, by which a program learns what its hart has.
final class HardwareProbe {
    /// The letters that `AT_HWCAP` reports: A, C, D, F, I, M and V.
    static final long HWCAP_LETTERS = 0x20112d;

    private static final int BASE_BEHAVIOUR = 3;
    private static final int EXTENSIONS = 4;
    private static final int MISALIGNED_SPEED_OLD = 5;
    private static final int ZICBOZ_BLOCK_SIZE = 6;
    private static final int HIGHEST_ADDRESS = 7;
    private static final int TIME_FREQUENCY = 8;
    private static final int MISALIGNED_SPEED = 9;
    private static final int ZICBOM_BLOCK_SIZE = 12;
    private static final int FAST = 3;
    private static final int PAIR_SIZE = 16;

    /// The extension that each bit of the `IMA_EXT_0` key stands for, from bit 0.
    private static final String EXTENSION_BITS =
            "d c v zba zbb zbs zicboz zbc zbkb zbkc zbkx zknd zkne zknh zksed zksh zkt zvbb zvbc"
                    + " zvkb zvkg zvkned zvknha zvknhb zvksed zvksh zvkt zfh zfhmin zihintntl zvfh"
                    + " zvfhmin zfa ztso zacas zicond zihintpause zve32x zve32f zve64x zve64f"
                    + " zve64d zimop zca zcb zcd zcf zcmop zawrs supm zicntr zihpm zfbfmin zvfbfmin"
                    + " zvfbfwma zicbom zaamo zalrsc zabha zalasr zicbop zilsd zclsd";

    private final Isa isa;
    private final AddressSpace space;

    HardwareProbe(Isa isa, AddressSpace space) {
        this.isa = isa;
        this.space = space;
    }

    /// `riscv_hwprobe(pairs, count, set size, processors, flags)`. An unknown key becomes -1.
    long probe(Call call) {
        Errno.EINVAL.unless(call.integer(4) == 0);
        Memory memory = call.memory();
        for (long i = 0; Long.compareUnsigned(i, call.word(1)) < 0; i++) {
            long pair = call.word(0) + i * PAIR_SIZE;
            long key = memory.load64(pair);
            boolean known = key >= 0 && key <= ZICBOM_BLOCK_SIZE;
            memory.store64(pair, known ? key : -1);
            memory.store64(pair + Long.BYTES, known ? value((int) key) : 0);
        }
        return 0;
    }

    /// The keys not named here are identifiers and vendor extensions, for which 0 means none.
    private long value(int key) {
        return switch (key) {
            case BASE_BEHAVIOUR -> isa.has(Extension.M) && isa.has(Extension.A) ? 1 : 0;
            case EXTENSIONS -> extensionBits();
            case MISALIGNED_SPEED_OLD, MISALIGNED_SPEED -> FAST;
            case ZICBOZ_BLOCK_SIZE -> isa.has(Extension.ZICBOZ) ? Platform.CACHE_BLOCK : 0;
            case ZICBOM_BLOCK_SIZE -> isa.has(Extension.ZICBOM) ? Platform.CACHE_BLOCK : 0;
            case HIGHEST_ADDRESS -> space.limit() - 1;
            case TIME_FREQUENCY -> Platform.TIME_FREQUENCY;
            default -> 0;
        };
    }

    private long extensionBits() {
        long bits = 0;
        long bit = 1;
        for (String name : EXTENSION_BITS.split(" ", -1)) {
            Extension extension = Extension.named(name);
            bits |= extension != null && isa.has(extension) ? bit : 0;
            bit <<= 1;
        }
        return bits;
    }
}
