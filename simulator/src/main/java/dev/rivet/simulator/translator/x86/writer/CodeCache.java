package dev.rivet.simulator.translator.x86.writer;

import dev.rivet.simulator.memory.HostMemory;
import dev.rivet.simulator.translator.flow.Block;
import dev.rivet.simulator.translator.flow.Node;
import dev.rivet.simulator.translator.flow.Region;
import dev.rivet.simulator.translator.flow.Settings;
import dev.rivet.simulator.translator.flow.Stop;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.runtime.AddressSpace;
import dev.rivet.simulator.translator.x86.runtime.Constants;
import dev.rivet.simulator.translator.x86.runtime.Convention;
import dev.rivet.simulator.translator.x86.runtime.Counters;
import dev.rivet.simulator.translator.x86.runtime.JumpTable;
import dev.rivet.simulator.translator.x86.runtime.Obstacle;
import dev.rivet.simulator.translator.x86.runtime.Routines;
import java.lang.foreign.MemorySegment;

/// All the code written under one set of assumptions. Code is only ever added; a region that has
/// been replaced stays valid for whatever still returns into it.
public final class CodeCache {
    /// Far more than the largest region takes.
    private static final int HEADROOM = 32 << 20;

    private final AddressSpace space;
    private final Assembler asm = new Assembler();
    private final Constants constants;
    private final Counters counters;
    private final JumpTable jumpTable;
    private final Emitter emitter;
    private final State resident;
    private final MemorySegment enter;
    private final int misalignedBits;

    /// What the code may take for granted.
    ///
    /// @param misalignedBits the bits that make the address of a jump trap
    /// @param checksPages whether accesses consult the page table rather than fault
    /// @param obstacles the `Obstacle` bits that may ever be set
    public record Assumptions(
            Settings settings, int misalignedBits, boolean checksPages, int obstacles) {}

    /// The address space's counters and jump table must be clear.
    public CodeCache(AddressSpace space, Convention convention, Assumptions assumptions) {
        this.space = space;
        misalignedBits = assumptions.misalignedBits;
        constants = new Constants(space);
        counters = new Counters(space, assumptions.settings);
        jumpTable = new JumpTable(space);
        resident = new State(convention);
        if (convention.width != 0 && (assumptions.obstacles & Obstacle.WILD_POINTER) == 0) {
            resident.assumeNear(Convention.POINTERS);
        }
        var routines = new Routines(asm, convention, space.base());
        asm.flushTo(space.code());
        enter = space.code().asSlice(routines.enter);
        emitter =
                new Emitter(
                        asm,
                        convention,
                        constants,
                        routines,
                        assumptions.checksPages,
                        assumptions.obstacles);
        emitter.exits.add(routines.exitToRax, new Exit(Exit.AT_RAX, resident, Stop.CONTINUE));
    }

    /// The routine to call with the context's address.
    public MemorySegment enter() {
        return enter;
    }

    public Counters counters() {
        return counters;
    }

    /// The exit that left this return address.
    public Exit exitBefore(long returnAddress) {
        return emitter.exits.at((int) (returnAddress - 1 - space.code().address()));
    }

    public void install(Region region) {
        if (region.isCounting) {
            region.root().block.counters = counters.allocate();
        }
        int[] entries =
                new RegionWriter(region, emitter, resident, counters, misalignedBits).write();
        asm.flushTo(space.code());
        for (Node node : region.nodes) {
            if (entries[node.index] != 0) {
                redirect(node.block, entries[node.index]);
                node.block.optimizations += region.isCounting ? 0 : 1;
            }
        }
    }

    public boolean isFull() {
        return asm.position() > AddressSpace.CODE_SIZE - HEADROOM
                || counters.isFull()
                || jumpTable.isNearlyFull()
                || constants.isNearlyFull();
    }

    /// Leaves the address space ready for a new cache.
    public void discard() {
        counters.clear();
        jumpTable.clear();
    }

    private void redirect(Block block, int entry) {
        block.entry = entry;
        for (int jump : block.links()) {
            HostMemory.put32(space.code().address() + jump - Integer.BYTES, entry - jump);
        }
        if (block.isAddressable) {
            jumpTable.put(block.pc, entry);
        }
    }
}
