package dev.rivet.conformance.sweep;

import dev.rivet.conformance.sweep.Variation.Property;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.isa.Isa;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/// What a [Sweep] found.
public final class SweepReport {
    private static final String CELL = "%-9s";

    private final Isa isa;
    private final List<Integer> skipped;
    private final List<Outcome> outcomes;
    private final List<Diagnostic> agnosticUses;
    private final Outcome reference;
    private final List<Difference> differences;

    SweepReport(
            Isa isa, List<Integer> skipped, List<Outcome> outcomes, List<Diagnostic> agnosticUses) {
        this.isa = isa;
        this.skipped = skipped;
        this.outcomes = outcomes;
        this.agnosticUses = agnosticUses;
        reference = Difference.reference(outcomes);
        differences = Difference.among(outcomes);
    }

    /// Whether the program succeeds everywhere with the same output, the order of sums aside.
    public boolean passed() {
        return reference.succeeded() && differences.stream().noneMatch(Difference::isFault);
    }

    /// The properties that change the result, whether or not that fails the sweep.
    public List<Property> dependencies() {
        return differences.stream().map(Difference::property).toList();
    }

    /// The table and the findings.
    ///
    /// @param command gives the `rivet run` command for a machine's options
    public String render(UnaryOperator<String> command) {
        var text = new StringBuilder();
        if (outcomes.size() == 1) {
            text.append("The program is built for ")
                    .append(isa)
                    .append(", without vectors, so it ran once.\n");
        } else {
            appendTable(text);
        }
        for (Difference difference : differences) {
            text.append(difference.isFault() ? "\nFAILED: " : "\nnote: ");
            text.append("the result depends on ").append(difference.property().description);
            text.append(difference.isFault() ? ".\n" : ", as that of a correct program may.\n");
            text.append("With ").append(difference.actual().options()).append(' ');
            text.append(difference.actual().departureFrom(difference.expected())).append(".\n");
            appendEvidence(text, difference.actual(), command);
            if (difference.property() == Property.AGNOSTIC) {
                agnosticUses.forEach(use -> text.append(use.render()));
            }
        }
        if (passed()) {
            text.append(
                    outcomes.size() == 1
                            ? "\nPASSED\n"
                            : "\nPASSED on " + outcomes.size() + " machines\n");
        } else if (!reference.succeeded()) {
            boolean everywhere = outcomes.stream().noneMatch(Outcome::succeeded);
            text.append("\nFAILED: the program fails on ")
                    .append(everywhere ? "every machine" : "the default machine of every VLEN");
            text.append(".\nWith ")
                    .append(reference.options())
                    .append(" it ")
                    .append(reference.ending())
                    .append(".\n");
            appendEvidence(text, reference, command);
        }
        return text.toString();
    }

    private void appendTable(StringBuilder text) {
        var line = new StringBuilder(CELL.formatted("VLEN"));
        for (Variation variation : Variation.values()) {
            line.append(CELL.formatted(variation.heading));
        }
        for (Outcome outcome : outcomes) {
            if (outcome.variation() == Variation.DEFAULT) {
                text.append(line.toString().stripTrailing()).append('\n');
                line = new StringBuilder(CELL.formatted(outcome.vlen()));
            }
            line.append(CELL.formatted(outcome.summary(reference)));
        }
        text.append(line.toString().stripTrailing()).append('\n');
        if (!skipped.isEmpty()) {
            text.append("Skipped VLEN ")
                    .append(
                            skipped.stream()
                                    .map(String::valueOf)
                                    .collect(Collectors.joining(", ")));
            text.append(": the program is built for Zvl").append(isa.minVlen()).append("b.\n");
        }
    }

    private static void appendEvidence(
            StringBuilder text, Outcome outcome, UnaryOperator<String> command) {
        text.append("    ").append(command.apply(outcome.options())).append('\n');
        outcome.result().diagnostics().forEach(diagnostic -> text.append(diagnostic.render()));
    }
}
