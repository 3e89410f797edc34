package dev.rivet.simulator.translator.x86.writer;

import static dev.rivet.simulator.translator.flow.Step.FIRST_FLOAT;
import static dev.rivet.simulator.translator.flow.Step.NONE;
import static dev.rivet.simulator.translator.x86.runtime.Convention.FIRST_XMM;
import static dev.rivet.simulator.translator.x86.writer.State.INTEGERS;
import static dev.rivet.simulator.translator.x86.writer.State.NO_HOST;

import dev.rivet.simulator.translator.flow.Node;
import dev.rivet.simulator.translator.flow.RegionAnalysis;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Convention;
import java.util.Arrays;

/// Allocates host registers while the code is written.
///
/// Every host register is a cache for some guest register. One that is used while not cached takes
/// the place of the one with the lowest score, if its own is higher by more than the exchange
/// costs. Otherwise the instruction works on its home in the context. Without scores, nothing ever
/// moves.
final class RegisterCache {
    // In the unit of scores, where a use in the next step counts as 1.
    private static final float COST_OF_DIRTY_VICTIM = 0.9f;
    private static final float COST_OF_CLEAN_VICTIM = 0.4f;

    private final Assembler asm;
    private final Convention convention;
    private final int[] integerHosts;
    private final int[] floatHosts;
    private final float[] scores = new float[Step.REGISTERS];

    /// What a use in the current step adds to a score.
    private float weight;

    private boolean adapts;

    /// Host registers that hold the current step's sources.
    private int pinned;

    private int borrowed;

    State state;

    RegisterCache(Assembler asm, Convention convention) {
        this.asm = asm;
        this.convention = convention;
        integerHosts = hostsFrom(0);
        floatHosts = hostsFrom(FIRST_XMM);
        state = new State(convention);
    }

    private int[] hostsFrom(int first) {
        int[] hosts = new int[FIRST_XMM];
        int count = 0;
        for (int host = first; host < first + FIRST_XMM; host++) {
            if (convention.guestIn(host) != NONE) {
                hosts[count++] = host;
            }
        }
        return Arrays.copyOf(hosts, count);
    }

    void startNode(Node node) {
        adapts = node.scores.length > 0;
        Arrays.fill(scores, 0);
        System.arraycopy(node.scores, 0, scores, 0, node.scores.length);
        weight = 1 / RegionAnalysis.DECAY;
    }

    /// From now on, scores count only the uses after this step.
    void startStep(Step step) {
        pinned = 0;
        borrowed = 0;
        if (adapts) {
            weight *= RegionAnalysis.DECAY;
            RegionAnalysis.addUses(scores, step, -weight);
        }
    }

    /// The host register to read a guest's from, or `NO_HOST` for its home.
    int source(int guest) {
        int host = state.hostOf(guest);
        if (host == NO_HOST) {
            host = claim(guest, pinned);
            if (host == NO_HOST) {
                return NO_HOST;
            }
            convention.load(asm, host, guest);
            state.place(guest, host);
        }
        pinned |= 1 << host;
        return host;
    }

    /// The host register to write a guest's new value to, or `NO_HOST`. It may be one that holds a
    /// source. Until [#written], exits still find the old value.
    int target(int guest) {
        int host = state.hostOf(guest);
        return host != NO_HOST ? host : claim(guest, 0);
    }

    void written(int guest, int host) {
        if (state.hostOf(guest) == NO_HOST) {
            state.place(guest, host);
        }
        state.dirty |= 1L << guest;
    }

    /// Computes the upper half of a word, if that is still to do.
    void extend(int guest) {
        if ((state.unextended >>> guest & 1) != 0) {
            int host = state.hostOf(guest);
            asm.op(Opcode.MOVSX32, host, host);
            state.unextended &= ~(1L << guest);
        }
    }

    /// Frees a host register for a guest, if that pays.
    private int claim(int guest, int excluded) {
        int host =
                adapts
                        ? cheapest(state, hostsFor(guest), scores[guest], excluded, weight)
                        : NO_HOST;
        if (host != NO_HOST) {
            evict(host);
        }
        return host;
    }

    private void evict(int host) {
        int victim = state.guestIn(host);
        if ((state.dirty >>> victim & 1) != 0) {
            extend(victim);
            convention.store(asm, victim, host);
        }
        state.free(host);
    }

    /// Frees the general register that is worth least, whatever that costs.
    int borrow() {
        int host = cheapest(state, integerHosts, Float.MAX_VALUE, pinned | borrowed, weight);
        evict(host);
        borrowed |= 1 << host;
        return host;
    }

    void returnBorrowed() {
        borrowed = 0;
    }

    private int[] hostsFor(int guest) {
        return guest < FIRST_FLOAT ? integerHosts : floatHosts;
    }

    /// The host register whose guest is worth least, if that is less than `limit`.
    private int cheapest(State in, int[] hosts, float limit, int excluded, float unit) {
        int best = NO_HOST;
        float least = limit;
        for (int host : hosts) {
            int held = in.guestIn(host);
            boolean isDirty = (in.dirty >>> held & 1) != 0;
            float cost = unit * (isDirty ? COST_OF_DIRTY_VICTIM : COST_OF_CLEAN_VICTIM);
            float worth = held == NONE ? cost : scores[held] + cost;
            if (worth < least && (excluded >>> host & 1) == 0) {
                best = host;
                least = worth;
            }
        }
        return best;
    }

    /// Chooses the registers that a loop starts each round with, by changing few from `goal`.
    void planLoop(Node header, State goal) {
        startNode(header);
        for (int guest = 1; guest < Step.REGISTERS; guest++) {
            if (goal.hostOf(guest) == NO_HOST && scores[guest] > COST_OF_CLEAN_VICTIM) {
                int host = cheapest(goal, hostsFor(guest), scores[guest], 0, 1);
                if (host != NO_HOST) {
                    goal.free(host);
                    goal.place(guest, host);
                }
            }
        }
        long cached = 0;
        for (int host = 0; host < Convention.HOSTS; host++) {
            cached |= 1L << goal.guestIn(host);
        }
        // Whatever the loop leaves alone is stored before it, and not in it on being evicted.
        long missing = header.usedInLoop & ~cached;
        long crowded =
                ((missing & INTEGERS) != 0 ? INTEGERS : 0)
                        | ((missing & ~INTEGERS) != 0 ? ~INTEGERS : 0);
        goal.dirty = cached & ~1L & (header.changedInLoop | (goal.dirty & ~crowded));
    }
}
