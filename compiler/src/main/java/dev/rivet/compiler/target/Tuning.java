package dev.rivet.compiler.target;

import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.ProcessorModels;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What the user said about scheduling.
///
/// @param model `-mtune`, or null to follow `-mcpu` and then each function's attributes
/// @param order `-pre-RA-sched`, or null for [Order#HYBRID] wherever there is a model
public record Tuning(@Nullable ProcessorModel model, @Nullable Order order) {
    public static final Tuning DEFAULT = new Tuning(null, null);

    /// How to order instructions before registers are allocated.
    public enum Order {
        /// As they were selected.
        SOURCE,
        /// For parallelism, however many registers that takes.
        ILP,
        /// For parallelism while there are registers to spare.
        HYBRID;

        /// Also in llc's spelling, as `list-ilp`.
        public static Order parse(String text) {
            return switch (text) {
                case "source" -> SOURCE;
                case "ilp", "list-ilp" -> ILP;
                case "hybrid", "list-hybrid", "default" -> HYBRID;
                default ->
                        throw new IllegalArgumentException(
                                "choose source, list-ilp or list-hybrid");
            };
        }
    }

    /// For a function that is to be scheduled.
    public ProcessorModel requireModel() {
        return Objects.requireNonNull(model);
    }

    /// The model for `-mtune`: a file's, a processor's, or the generic one for a processor that has
    /// none of its own.
    public static ProcessorModel modelFor(String nameOrFile) {
        ProcessorModel own = ProcessorModels.find(nameOrFile);
        if (own != null) {
            return own;
        }
        boolean known =
                !ProcessorModels.isFile(nameOrFile)
                        && (nameOrFile.startsWith("generic-")
                                || Processors.find(nameOrFile) != null);
        return ProcessorModels.load(known ? ProcessorModels.GENERIC : nameOrFile);
    }
}
