package dev.rivet.simulator.trial;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;

/// The memory that trials take their data from. It begins with a window that they may store to,
/// which is put back after each store.
public final class Pool {
    public static final int WINDOW = 0x21000000;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<String, Integer> regions = new HashMap<>();
    private final int windowSize;

    public Pool(int windowSize) {
        this.windowSize = windowSize;
        byte[] contents = new byte[windowSize];
        new SplittableRandom(0).nextBytes(contents);
        bytes.writeBytes(contents);
        bytes.writeBytes(contents);
    }

    public int windowSize() {
        return windowSize;
    }

    /// The address of `size` bytes of elements. They depend only on the name, and are made once.
    public int region(String name, int size, int eew, ToLongFunction<SplittableRandom> element) {
        return regions.computeIfAbsent(
                name + eew,
                key -> {
                    int address = WINDOW + bytes.size();
                    var random = new SplittableRandom(key.hashCode());
                    for (int i = 0; i < size; i += eew / Byte.SIZE) {
                        long value = element.applyAsLong(random);
                        for (int bit = 0; bit < eew; bit += Byte.SIZE) {
                            bytes.write((int) (value >>> bit));
                        }
                    }
                    return address;
                });
    }

    byte[] bytes() {
        return bytes.toByteArray();
    }
}
