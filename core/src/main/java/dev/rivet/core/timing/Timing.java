package dev.rivet.core.timing;

/// What one instruction asks of a processor.
public final class Timing {
    /// Stands in where a model has no figures: one cycle, and no unit.
    public static final Timing UNKNOWN = new Timing(1, Bypass.NONE, new int[0], new int[0]);

    final int latency;
    private final Bypass bypass;
    final int[] units;
    final int[] cycles;

    Timing(int latency, Bypass bypass, int[] units, int[] cycles) {
        this.latency = latency;
        this.bypass = bypass;
        this.units = units;
        this.cycles = cycles;
    }

    @SuppressWarnings("ReferenceEquality") // There is one such object.
    public boolean isKnown() {
        return this != UNKNOWN;
    }

    /// The cycles from its issue until its result is written.
    public int latency() {
        return latency;
    }

    /// The cycles from its issue until `reader` may issue. An address never takes a bypass.
    public int latencyTo(Timing reader, boolean asAddress) {
        return asAddress ? latency : Math.max(0, latency - bypass.gainTo(reader.bypass));
    }

    /// How many units it needs at once.
    public int useCount() {
        return units.length;
    }

    /// The units that can serve as its `use`th, one bit each.
    public int units(int use) {
        return units[use];
    }

    /// How long it keeps that unit.
    public int cycles(int use) {
        return cycles[use];
    }

    public Timing withLatency(int other) {
        return new Timing(other, new Bypass(0, bypass.late(), bypass.reads()), units, cycles);
    }
}
