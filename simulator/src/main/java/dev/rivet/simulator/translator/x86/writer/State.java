package dev.rivet.simulator.translator.x86.writer;

import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.x86.runtime.Convention;
import java.util.Arrays;

/// Where the guest's registers are at one point of the code, and what is known of their values.
final class State {
    static final int NO_HOST = -1;

    /// The `x` registers, in a set of guest registers.
    static final long INTEGERS = (1L << Step.FIRST_FLOAT) - 1;

    /// The guest in each host register, then the host of each guest. Exits share this array, so it
    /// is replaced and never changed.
    private byte[] places;

    /// Registers whose homes in the context are out of date.
    long dirty;

    /// `x` registers whose values are sign-extended 32-bit ones.
    long words;

    /// Those words whose upper halves have not been computed. They are all in host registers.
    long unextended;

    /// `f` registers that hold NaN-boxed single-precision values.
    long boxed;

    /// For each `x` register, a bound on its magnitude; see [Reach].
    final short[] reach;

    /// Instructions that have retired but have not been taken from the fuel. It may be negative.
    int pending;

    /// The state between regions.
    State(Convention convention) {
        places = new byte[Convention.HOSTS + Step.REGISTERS];
        Arrays.fill(places, Convention.HOSTS, places.length, (byte) NO_HOST);
        for (int host = 0; host < Convention.HOSTS; host++) {
            if (convention.guestIn(host) != Step.NONE) {
                place(convention.guestIn(host), host);
            }
        }
        dirty = convention.resident();
        reach = new short[Step.FIRST_FLOAT];
        forgetFacts();
    }

    State(State other) {
        places = other.places;
        dirty = other.dirty;
        words = other.words;
        unextended = other.unextended;
        boxed = other.boxed;
        reach = other.reach.clone();
        pending = other.pending;
    }

    byte[] places() {
        return places;
    }

    int guestIn(int host) {
        return places[host];
    }

    int hostOf(int guest) {
        return places[Convention.HOSTS + guest];
    }

    /// The host register must be free, and the guest in none.
    void place(int guest, int host) {
        places = places.clone();
        places[host] = (byte) guest;
        places[Convention.HOSTS + guest] = (byte) host;
    }

    void free(int host) {
        int guest = places[host];
        if (guest != Step.NONE) {
            places = places.clone();
            places[host] = Step.NONE;
            places[Convention.HOSTS + guest] = NO_HOST;
            dirty &= ~(1L << guest);
        }
    }

    void assumeNear(long registers) {
        for (long left = registers; left != 0; left &= left - 1) {
            reach[Long.numberOfTrailingZeros(left)] = Reach.NEAR;
        }
    }

    /// The registers that are not known to be within the bounds that another state has.
    long beyondReachIn(State other) {
        long registers = 0;
        for (int guest = 1; guest < reach.length; guest++) {
            registers |= reach[guest] > other.reach[guest] ? 1L << guest : 0;
        }
        return registers;
    }

    void forgetFacts() {
        Arrays.fill(reach, (short) Reach.UNKNOWN);
        reach[0] = 0;
        words = 1;
        unextended = 0;
        boxed = 0;
    }
}
