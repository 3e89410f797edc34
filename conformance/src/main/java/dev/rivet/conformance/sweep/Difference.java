package dev.rivet.conformance.sweep;

import dev.rivet.conformance.sweep.Variation.Property;
import java.util.EnumMap;
import java.util.List;

/// Two machines that differ only in one property, and on which the program does different things.
record Difference(Property property, Outcome actual, Outcome expected) {
    /// The first such pair for each property, given the grid's outcomes row by row.
    static List<Difference> among(List<Outcome> outcomes) {
        var found = new EnumMap<Property, Difference>(Property.class);
        Outcome reference = reference(outcomes);
        Outcome rowDefault = reference;
        for (Outcome outcome : outcomes) {
            boolean startsRow = outcome.variation() == Variation.DEFAULT;
            Outcome expected = startsRow ? reference : rowDefault;
            rowDefault = startsRow ? outcome : rowDefault;
            if (!outcome.matches(expected)) {
                Property property = outcome.variation().property;
                found.putIfAbsent(property, new Difference(property, outcome, expected));
            }
        }
        return List.copyOf(found.values());
    }

    /// What the others are held to: the first default machine that succeeds, if any does.
    static Outcome reference(List<Outcome> outcomes) {
        return outcomes.stream()
                .filter(outcome -> outcome.variation() == Variation.DEFAULT && outcome.succeeded())
                .findFirst()
                .orElse(outcomes.getFirst());
    }

    /// Correct programs let the machine choose the order of a sum.
    boolean isFault() {
        return property != Property.REDUCTION_ORDER;
    }
}
