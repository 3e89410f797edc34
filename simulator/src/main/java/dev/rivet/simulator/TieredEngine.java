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
/// program never pays that, and a larger one goes on running while another thread does it.
final class TieredEngine implements Engine {
    /// After this many instructions the translator is prepared, and used as soon as it is ready.
    private static final long HOT = 100_000;

    private static final long INSTRUCTIONS_BETWEEN_LOOKS = 10_000;

    private final Hart hart;
    private final Interpreter interpreter;
    private final Settings settings;
    private @Nullable Thread preparing;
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
                Engine translator =
                        Translator.isSupported()
                                ? Translator.open(hart, interpreter, settings)
                                : null;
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
        long end = hart.retired() + count;
        while (chosen == null && hart.retired() < end) {
            chosen = hart.retired() < HOT ? null : choose();
            if (chosen == null) {
                interpreter.run(Math.min(end - hart.retired(), INSTRUCTIONS_BETWEEN_LOOKS));
            }
        }
        if (chosen != null) {
            chosen.run(end - hart.retired());
        }
    }

    @Override
    public void close() {
        if (chosen != null) {
            chosen.close();
        }
    }

    /// The engine for the rest of the run, or null if it is not ready yet.
    private @Nullable Engine choose() {
        if (!Translator.isSupported()) {
            return interpreter;
        }
        if (preparing == null) {
            preparing = Thread.ofPlatform().daemon().name("translator").start(Translator::prepare);
        }
        if (preparing.isAlive()) {
            return null;
        }
        Engine translator = Translator.open(hart, interpreter, settings);
        return translator != null ? translator : interpreter;
    }
}
