package dev.rivet.conformance.differential;

/// Where a [Bisector] found the result to change.
///
/// @param name of the pass, of the kind of relaxation, or of the simulator's engine
/// @param place the function or the relaxation site; empty if no single one is at fault
/// @param evidence how that is known
public record Blame(Stage stage, String name, String place, String evidence) {
    /// The parts of the toolchain that can be told apart.
    public enum Stage {
        PASS,
        LINK,
        RELAXATION,
        ENGINE
    }

    @Override
    public String toString() {
        String what =
                switch (stage) {
                    case PASS ->
                            "the pass '"
                                    + name
                                    + "'"
                                    + (place.isEmpty() ? "" : " on '" + place + "'");
                    case RELAXATION ->
                            "the relaxation '"
                                    + name
                                    + "'"
                                    + (place.isEmpty() ? "" : " at " + place);
                    case LINK -> "the link";
                    case ENGINE -> "the simulator's " + name;
                };
        return what + ": " + evidence;
    }
}
