package dev.rivet.simulator.shadow;

import dev.rivet.core.isa.RegisterClass;
import dev.rivet.simulator.hart.Hart;
import java.util.Arrays;

/// The taints of one thread's registers.
public final class RegisterShadows {
    private final Taint[] x = clean();
    private final Taint[] f = clean();
    private final Shadow vectors = new Shadow();
    private final int xlen;
    private final int vlenb;

    public RegisterShadows(Hart hart) {
        xlen = hart.xlen();
        vlenb = hart.vector().vlen() / Byte.SIZE;
    }

    public Taint x(int register) {
        return x[register];
    }

    public void setX(int register, Taint taint) {
        x[register] = register == 0 ? Taint.CLEAN : taint.extended(xlen, true);
    }

    /// The taint of an integer or floating-point register.
    public Taint scalar(RegisterClass file, int register) {
        return file == RegisterClass.F ? f[register] : x[register];
    }

    public void setScalar(RegisterClass file, int register, Taint taint) {
        if (file == RegisterClass.F) {
            f[register] = taint;
        } else {
            setX(register, taint);
        }
    }

    /// The taint of an element of 1, 8, 16, 32 or 64 bits, in the group that starts at `register`.
    public Taint element(int register, int eew, int index) {
        long address = address(register, eew, index);
        return eew == 1
                ? vectors.getBit(address, index % Byte.SIZE)
                : vectors.get(address, eew / Byte.SIZE);
    }

    public void setElement(int register, int eew, int index, Taint taint) {
        long address = address(register, eew, index);
        if (eew == 1) {
            vectors.setBit(address, index % Byte.SIZE, taint);
        } else {
            vectors.set(address, eew / Byte.SIZE, taint);
        }
    }

    /// Taints every bit of the elements from `from` up to `to`.
    public void fill(int register, int eew, int from, int to, Origin origin) {
        int first = from;
        int end = to;
        // A mask may share its first and its last byte with other elements.
        for (; first < end && first * eew % Byte.SIZE != 0; first++) {
            setElement(register, eew, first, new Taint(1, origin));
        }
        for (; first < end && end * eew % Byte.SIZE != 0; end--) {
            setElement(register, eew, end - 1, new Taint(1, origin));
        }
        vectors.fill(address(register, eew, first), (long) (end - first) * eew / Byte.SIZE, origin);
    }

    private long address(int register, int eew, int index) {
        return (long) register * vlenb + (long) index * eew / Byte.SIZE;
    }

    private static Taint[] clean() {
        var taints = new Taint[Hart.REGISTERS];
        Arrays.fill(taints, Taint.CLEAN);
        return taints;
    }
}
