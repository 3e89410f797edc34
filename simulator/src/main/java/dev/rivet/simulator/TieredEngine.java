package dev.rivet.simulator;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.simulator.hart.Engine;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.interpreter.Interpreter;
import dev.rivet.simulator.translator.Translator;
import dev.rivet.simulator.translator.flow.Settings;
import org.jspecify.annotations.Nullable;

/// Starts in the interpreter, and changes to the translator once the program has run for a while.
///
/// The first translator in a JVM takes tens of milliseconds to link its native calls. A small
/// program never pays that, and for a larger one another thread makes a start on it.
final class TieredEngine implements Engine {
    /// A program is worth translating once it has run both this many instructions and this long.
    /// The first decides in a cold JVM, and the second in a warm one.
    private static final long HOT_INSTRUCTIONS = 20_000;

    private static final long HOT_NANOSECONDS = 2_000_000;

    private static final long INSTRUCTIONS_BETWEEN_LOOKS = 5_000;

    private final Hart hart;
    private final Interpreter interpreter;
    private final Settings settings;
    private final long start = System.nanoTime();
    private boolean isPreparing;
    private @Nullable Engine chosen;

    private TieredEngine(Hart hart, Interpreter interpreter, Settings settings) {
        this.hart = hart;
        this.interpreter = interpreter;
        this.settings = settings;
    }

    /// The engine that the options ask for.
    static Engine of(Hart hart, Interpreter interpreter, RunOptions options) {
        int warm = options.engine() == EngineKind.TRANSLATOR ? 0 : Settings.USUAL_WARM;
        var settings =
                new Settings(options.guardPages(), options.statistics(), warm, Settings.USUAL_HOT);
        return switch (options.engine()) {
            case INTERPRETER -> interpreter;
            case AUTO -> new TieredEngine(hart, interpreter, settings);
            case TRANSLATOR -> {
                Engine translator = open(hart, interpreter, settings);
                if (translator == null) {
                    throw new RivetException(
                            Location.NONE,
                            "the translator cannot run on this host",
                            "it needs x86-64 Linux and 513 GiB of address space; try --engine=auto");
                }
                yield translator;
            }
        };
    }

    @Override
    public void run(long count) {
        run(count, count);
    }

    @Override
    public void run(long least, long most) {
        long end = hart.retired() + least;
        while (chosen == null && hart.retired() < end) {
            chosen = choose();
            if (chosen == null) {
                interpreter.run(Math.min(end - hart.retired(), INSTRUCTIONS_BETWEEN_LOOKS));
            }
        }
        if (chosen != null) {
            long left = end - hart.retired();
            chosen.run(left, left + most - least);
        }
    }

    @Override
    public void close() {
        if (chosen != null) {
            chosen.close();
        }
    }

    /// The engine for the rest of the run, or null if it is too early to say.
    private @Nullable Engine choose() {
        if (hart.retired() < INSTRUCTIONS_BETWEEN_LOOKS
                || System.nanoTime() - start < HOT_NANOSECONDS) {
            return null;
        }
        if (hart.retired() < HOT_INSTRUCTIONS) {
            prepareInBackground();
            return null;
        }
        Engine translator = open(hart, interpreter, settings);
        return translator != null ? translator : interpreter;
    }

    private void prepareInBackground() {
        if (!isPreparing && Translator.isSupported()) {
            isPreparing = true;
            Thread.ofPlatform().daemon().name("translator").start(Translator::prepare);
        }
    }

    private static @Nullable Engine open(Hart hart, Interpreter interpreter, Settings settings) {
        return Translator.isSupported() ? Translator.open(hart, interpreter, settings) : null;
    }
}
