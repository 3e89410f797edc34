package dev.rivet.simulator.translator;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Engine;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.interpreter.Interpreter;
import dev.rivet.simulator.translator.flow.Block;
import dev.rivet.simulator.translator.flow.Blocks;
import dev.rivet.simulator.translator.flow.Host;
import dev.rivet.simulator.translator.flow.Region;
import dev.rivet.simulator.translator.flow.RegionBuilder;
import dev.rivet.simulator.translator.flow.Settings;
import dev.rivet.simulator.translator.flow.Stop;
import dev.rivet.simulator.translator.flow.Tallies;
import dev.rivet.simulator.translator.flow.Transfer;
import dev.rivet.simulator.translator.x86.X86Host;
import dev.rivet.simulator.translator.x86.runtime.Features;
import org.jspecify.annotations.Nullable;

/// Runs a hart on host code where it can, and on the interpreter where it cannot.
///
/// A block is interpreted a few times, then translated alone with counters, and once it is hot
/// translated again with its neighbours. Host code never raises a trap: it stops before the
/// instruction, with the hart exact, and the interpreter runs that.
public final class Translator implements Engine {
    /// Entering and leaving host code takes as long as interpreting about this many instructions.
    private static final int SHORTEST_RUN = 8;

    /// Bounds the memory of a guest that keeps jumping to new addresses.
    private static final int MOST_BLOCKS = 1 << 20;

    private static final int OPCODE_MASK = 0x7f;
    private static final int BRANCH = Insn.BEQ.encoding().match();

    private final Hart hart;
    private final Interpreter interpreter;
    private final Host host;
    private final Blocks blocks;
    private final @Nullable Tallies tallies;
    private final int warm;

    /// How many instructions host code may run beyond its fuel.
    private int overshoot;

    private long retiredInHostCode;

    /// What this processor can do; asking it links the native calls.
    private static final class Processor {
        static final Features FEATURES = Features.detect();
    }

    Translator(Hart hart, Interpreter interpreter, Host host, Settings settings) {
        this.hart = hart;
        this.interpreter = interpreter;
        this.host = host;
        warm = settings.warm();
        tallies = settings.tallies() ? new Tallies(host) : null;
        if (tallies != null) {
            interpreter.beforeDrop(tallies::settle);
        }
        blocks = new Blocks(hart, interpreter, host);
    }

    /// Whether there is a translator for this host. This is quick.
    public static boolean isSupported() {
        return System.getProperty("os.name").equals("Linux")
                && System.getProperty("os.arch").equals("amd64");
    }

    /// Does the slow part of the first [#open] in a JVM. Any thread may call it, ahead of time.
    public static void prepare() {
        requireNonNull(Processor.FEATURES);
    }

    /// Moves the hart's memory into the translator, which frees it on [#close]. Returns null, and
    /// changes nothing, if the host refuses address space or executable memory.
    public static @Nullable Translator open(Hart hart, Interpreter interpreter, Settings settings) {
        Host host = X86Host.open(hart, Processor.FEATURES, settings);
        return host == null ? null : new Translator(hart, interpreter, host, settings);
    }

    /// How many of the hart's instructions did not need the interpreter.
    public long retiredInHostCode() {
        return retiredInHostCode;
    }

    @Override
    public void run(long count) {
        run(count, count);
    }

    @Override
    public void run(long least, long most) {
        long enough = hart.retired() + least;
        long end = hart.retired() + most;
        while (hart.retired() < enough && end - hart.retired() > overshoot) {
            dropStaleCode();
            Block block = blocks.current();
            long left = end - hart.retired();
            if (block.entry == 0 && block.visits++ < warm) {
                interpretBlock(left);
            } else if (block.entry == 0) {
                translate(block);
            } else if (block.length < SHORTEST_RUN && warm > 0 && endsInInterpreter(block)) {
                interpreter.run(Math.min(block.length + 1, left));
            } else {
                runHostCode(block, end);
            }
        }
        interpreter.run(enough - hart.retired());
    }

    private void dropStaleCode() {
        if (blocks.areStale() || host.needsReset() || blocks.size() > MOST_BLOCKS) {
            overshoot = 0;
            if (tallies != null) {
                tallies.settle();
            }
            blocks.clear();
            host.reset();
        }
    }

    private static boolean endsInInterpreter(Block block) {
        return block.transfer().kind == Transfer.Kind.INTERPRET;
    }

    /// Runs up to the next branch or jump.
    private void interpretBlock(long most) {
        for (long left = most; left > 0; left--) {
            Op op = interpreter.opAt(hart.pc());
            interpreter.step();
            if (hart.pc() <= op.pc) {
                blocks.at(hart.pc()).startsLoop = true;
            }
            if (hart.pc() != op.pc + op.length || (op.bits & OPCODE_MASK) == BRANCH) {
                return;
            }
        }
    }

    private void translate(Block block) {
        blocks.decode(block);
        install(RegionBuilder.counting(block));
        if (tallies != null) {
            tallies.add(block);
        }
    }

    private void install(Region region) {
        host.install(region);
        overshoot = Math.max(overshoot, region.longestPath);
    }

    private void runHostCode(Block block, long end) {
        long start = hart.retired();
        Stop stop = host.run(block, end - start - overshoot - 1);
        retiredInHostCode += hart.retired() - start;
        switch (stop.reason) {
            case CONTINUE -> {}
            case INTERPRET -> {
                if (tallies != null) {
                    tallies.stoppedAt(stop.block(), hart.pc());
                }
                interpreter.run(Math.min(1, end - hart.retired()));
            }
            case HOT -> install(RegionBuilder.around(stop.root(), host));
            case FAILED_GUESS -> {
                // Older regions may go on failing here, so each doubling gives another chance.
                int failures = ++stop.block().failedGuesses;
                if (failures >= Block.MOST_FAILED_GUESSES && Integer.bitCount(failures) == 1) {
                    install(RegionBuilder.around(stop.root(), host));
                }
                interpretBlock(end - hart.retired());
            }
        }
    }

    @Override
    public void close() {
        host.close();
    }
}
