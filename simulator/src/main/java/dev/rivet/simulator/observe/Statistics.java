package dev.rivet.simulator.observe;

import com.google.gson.GsonBuilder;
import dev.rivet.simulator.hart.LaneUse;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Retired instructions, counted in three ways. Each map is sorted, largest count first.
///
/// @param vectorLanes null if the hart has no vector unit
public record Statistics(
        long instructions,
        Map<String, Long> mnemonics,
        Map<String, Long> extensions,
        Map<String, Long> functions,
        @Nullable LaneUse vectorLanes) {

    /// One object, with a member for each component.
    public String toJson() {
        return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this)
                + "\n";
    }
}
