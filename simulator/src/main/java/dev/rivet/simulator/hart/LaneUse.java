package dev.rivet.simulator.hart;

/// How full the vector unit ran. It sums over the instructions that obey `vl`, which leaves out
/// `vsetvli`, and the moves of whole registers, single elements and masks in memory.
public final class LaneUse {
    private long instructions;
    private long available;
    private long body;
    private long active;

    public void add(int vlmax, int bodyLanes, int activeLanes) {
        instructions++;
        available += vlmax;
        body += bodyLanes;
        active += activeLanes;
    }

    public long instructions() {
        return instructions;
    }

    /// The sum of VLMAX.
    public long available() {
        return available;
    }

    /// The lanes from `vstart` up to `vl`.
    public long body() {
        return body;
    }

    /// Those of the body that were not masked off.
    public long active() {
        return active;
    }
}
