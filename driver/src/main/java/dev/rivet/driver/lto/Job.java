package dev.rivet.driver.lto;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.driver.cache.Key;
import dev.rivet.ir.link.ModuleLinker;
import dev.rivet.ir.link.Role;
import java.util.List;

/// What goes into one object.
///
/// @param shares the first is a unit whose place the object takes. If that has no tag, it is the
///   only one, and is compiled as it is
record Job(List<Share> shares) {
    /// @param roles one for each entry of the unit
    /// @param isOwn false if the unit only lends copies of some functions
    record Share(Unit unit, List<Role> roles, String tag, boolean isOwn) {
        ModuleLinker.Part part(CompileOptions options) {
            return new ModuleLinker.Part(unit.module(options), roles, tag, isOwn);
        }

        /// Adds all that its [#part] depends on, apart from the options.
        void describe(Key key) {
            var codes = new byte[roles.size()];
            for (int k = 0; k < codes.length; k++) {
                codes[k] = (byte) roles.get(k).ordinal();
            }
            key.add(isOwn ? "own" : "lent").add(unit.digest).add(codes).add(tag);
        }
    }

    static Job whole(Unit unit) {
        return new Job(List.of(new Share(unit, List.of(), "", true)));
    }

    Unit first() {
        return shares.getFirst().unit;
    }

    boolean isWhole() {
        return shares.getFirst().tag.isEmpty();
    }

    /// Whether it has the code of several units.
    boolean isMerged() {
        return shares.size() > 1 && shares.get(1).isOwn;
    }
}
