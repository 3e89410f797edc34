package dev.rivet.cli.flags;

import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.hart.VectorOptions.FirstFault;
import dev.rivet.simulator.hart.VectorOptions.Misaligned;
import dev.rivet.simulator.hart.VectorOptions.ReductionOrder;
import dev.rivet.simulator.hart.VectorOptions.VlChoice;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// The options that choose one of the legal vector machines.
public final class VectorFlags {
    private final Supplier<Optional<Integer>> vlen;
    private final List<Supplier<? extends Optional<? extends Enum<?>>>> choices;

    VectorFlags(Options command) {
        Options options = command.section("Vector machines");
        vlen =
                options.value(
                        "--vlen",
                        "N",
                        "Bits in a vector register, 32 to 65536 (default: 128, or the program's minimum).",
                        VectorFlags::parseVlen);
        choices =
                List.of(
                        options.choice(
                                "--agnostic",
                                Agnostic.values(),
                                "What agnostic vector lanes become (default: keep)."),
                        options.choice(
                                "--vl-choice",
                                VlChoice.values(),
                                "vl when AVL is between VLMAX and 2 * VLMAX (default: max)."),
                        options.choice(
                                "--reduction-order",
                                ReductionOrder.values(),
                                "How unordered float reductions add (default: ordered)."),
                        options.choice(
                                "--misaligned-elements",
                                Misaligned.values(),
                                "What misaligned vector accesses do (default: allow)."),
                        options.choice(
                                "--fault-only-first",
                                FirstFault.values(),
                                "Whether such a load may stop without a fault (default: full)."));
    }

    public static int parseVlen(String text) {
        return VectorOptions.requireLegal(
                (int) Options.parseNumber(text, VectorOptions.MIN_VLEN, VectorOptions.MAX_VLEN));
    }

    /// Changes what the user asked for, and leaves the rest of `defaults` as it is.
    VectorOptions applyTo(VectorOptions defaults) {
        VectorOptions machine = vlen.get().map(defaults::withVlen).orElse(defaults);
        for (var choice : choices) {
            machine = choice.get().map(machine::with).orElse(machine);
        }
        return machine;
    }
}
