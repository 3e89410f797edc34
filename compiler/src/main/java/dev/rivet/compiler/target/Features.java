package dev.rivet.compiler.target;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.isa.Target;
import java.util.Set;

/// Reads lists of features, such as `+zba,-c`, as `-mattr` and `target-features` give them.
final class Features {
    private static final String RESERVE = "+reserve-x";

    private static final Set<String> OTHERS =
            Set.of(
                    "32bit",
                    "64bit",
                    "relax",
                    "save-restore",
                    "unaligned-scalar-mem",
                    "fast-unaligned-access");

    private Features() {}

    static boolean isKnown(String feature) {
        return (feature.startsWith("+") || feature.startsWith("-"))
                && (Extension.ofFeature(feature) != null
                        || reservedBy(feature) != 0
                        || OTHERS.contains(feature.substring(1)));
    }

    /// Applies features such as `+zba,-c` in order.
    static Isa apply(Isa base, String features) {
        Isa isa = base;
        for (String feature : features.split(",", -1)) {
            Extension extension = Extension.ofFeature(feature);
            if (extension == null || isa.has(extension) == feature.startsWith("+")) {
                continue;
            }
            isa = feature.startsWith("+") ? isa.with(extension) : isa.without(extension);
        }
        return isa;
    }

    /// The bit of the register that a `+reserve-xN` feature names, or 0.
    private static int reservedBy(String feature) {
        for (int x = 1; x < Registers.COUNT && feature.startsWith(RESERVE); x++) {
            if (feature.equals(RESERVE + x)) {
                return 1 << x;
            }
        }
        return 0;
    }

    /// What a function's `features` that are no extensions ask for, as `options` amend them.
    static Subtarget subtarget(Target target, CompileOptions options, String features) {
        int fixed = options.fixedRegisters();
        boolean relax = true;
        boolean saveRestore = false;
        boolean fastUnaligned = false;
        for (String feature : (features + "," + options.target().features()).split(",", -1)) {
            boolean on = feature.startsWith("+");
            switch (feature.isEmpty() ? "" : feature.substring(1)) {
                case "relax" -> relax = on;
                case "save-restore" -> saveRestore = on;
                case "unaligned-scalar-mem", "fast-unaligned-access" -> fastUnaligned = on;
                default -> fixed |= reservedBy(feature);
            }
        }
        return new Subtarget(target, options.level(), fixed, relax, saveRestore, fastUnaligned);
    }
}
