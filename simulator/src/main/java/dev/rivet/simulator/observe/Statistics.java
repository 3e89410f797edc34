package dev.rivet.simulator.observe;

import com.google.gson.GsonBuilder;
import java.util.Map;

/// Retired instructions, counted in three ways. Each map is sorted, largest count first.
public record Statistics(
        long instructions,
        Map<String, Long> mnemonics,
        Map<String, Long> extensions,
        Map<String, Long> functions) {

    /// One object, with a member for each component.
    public String toJson() {
        return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this)
                + "\n";
    }
}
