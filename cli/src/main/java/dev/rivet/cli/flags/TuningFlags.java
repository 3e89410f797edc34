package dev.rivet.cli.flags;

import dev.rivet.cli.console.Console;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.ProcessorModels;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// The options that choose a processor model.
public final class TuningFlags {
    private final Supplier<Optional<String>> cpu;
    private final Supplier<Optional<String>> tune;
    private @Nullable ProcessorModel named;

    public TuningFlags(Options options) {
        cpu = options.text("-mcpu", "NAME", "A processor's ISA and model, such as sifive-u74's.");
        tune =
                options.text(
                        "-mtune",
                        "NAME|FILE",
                        "Only the model: generic, rocket, sifive-u74, sifive-x280, spacemit-x60,"
                                + " or a .model file.");
        options.reads(this::files);
    }

    public String cpu() {
        return cpu.get().orElse("");
    }

    /// The model that `-mtune` names. A file is read once, since it may be a pipe.
    public @Nullable ProcessorModel named() {
        if (named == null && tune.get().isPresent()) {
            named = Tuning.modelFor(tune.get().get());
        }
        return named;
    }

    /// The model to estimate cycles with.
    public ProcessorModel requireModel() {
        ProcessorModel model = named();
        boolean generic = cpu().isEmpty() || cpu().startsWith(ProcessorModels.GENERIC);
        return model != null
                ? model
                : ProcessorModels.load(generic ? ProcessorModels.GENERIC : cpu());
    }

    /// The model's file, if it is one, which no output may replace.
    private List<String> files() {
        String name = tune.get().orElse("");
        return ProcessorModels.isFile(name) ? List.of(name) : List.of();
    }

    public static void warnOfUnknown(String model, List<String> mnemonics, Console console) {
        if (!mnemonics.isEmpty()) {
            String message = model + " has no figures for " + String.join(", ", mnemonics);
            String hint =
                    "each counts as one cycle; sifive-x280, spacemit-x60 and generic have some";
            console.report(List.of(Diagnostic.warning(Location.NONE, message).withHint(hint)));
        }
    }
}
