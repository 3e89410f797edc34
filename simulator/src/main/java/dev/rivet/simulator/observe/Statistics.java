package dev.rivet.simulator.observe;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.rivet.simulator.cycles.CycleEstimate;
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
        return toJson(null);
    }

    /// The same, with an estimate of cycles if there is one.
    public String toJson(@Nullable CycleEstimate estimate) {
        Gson gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
        JsonObject json = gson.toJsonTree(this).getAsJsonObject();
        if (estimate != null) {
            json.addProperty("processor", estimate.model());
            json.addProperty("cycles", estimate.cycles());
            json.addProperty("vectorCycles", estimate.total().vectorCycles());
            json.addProperty("mispredictions", estimate.mispredictions());
            json.add("functionCycles", gson.toJsonTree(estimate.functions()));
        }
        return gson.toJson(json) + "\n";
    }
}
