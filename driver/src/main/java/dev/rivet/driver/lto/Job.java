package dev.rivet.driver.lto;

import dev.rivet.ir.link.Role;
import java.util.List;

/// What goes into one object.
///
/// @param shares the first is a unit whose place the object takes. If that has no roles, it is the
///   only one, and is compiled as it is
record Job(List<Share> shares) {
    /// @param roles one for each entry of the unit
    /// @param isOwn false if the unit only lends copies of some functions
    record Share(Unit unit, List<Role> roles, String tag, boolean isOwn) {}

    static Job whole(Unit unit) {
        return new Job(List.of(new Share(unit, List.of(), "", true)));
    }

    Unit first() {
        return shares.getFirst().unit;
    }

    boolean isWhole() {
        return shares.getFirst().tag.isEmpty();
    }

    /// Adds all that the object depends on, apart from the options.
    Key describe(Key key) {
        for (Share share : shares) {
            var roles = new byte[share.roles.size()];
            for (int k = 0; k < roles.length; k++) {
                roles[k] = (byte) share.roles.get(k).ordinal();
            }
            key.add(share.unit.digest).add(roles).add(share.tag).add(share.isOwn ? "own" : "lent");
        }
        return key;
    }
}
