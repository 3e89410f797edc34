package dev.rivet.linker.layout;

import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.FilePattern;
import dev.rivet.linker.script.GlobIndex;
import dev.rivet.linker.script.Script;
import dev.rivet.linker.script.Statement.InputRule;
import dev.rivet.linker.script.Statement.SectionPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Finds the section patterns that match a chunk. A generated script has thousands, so a pattern
/// for files is tried once for each file, and one for sections only on names that start like it.
final class RuleIndex {
    /// One section pattern of a rule, and where the chunks that it matches go.
    ///
    /// @param order its position among all of the script's
    record Matcher(
            int order,
            OutputSection output,
            InputRule rule,
            SectionPattern pattern,
            List<Chunk> destination)
            implements Comparable<Matcher> {
        /// Tests all but the names of the section and its file.
        boolean accepts(Chunk chunk) {
            if ((~chunk.flags & rule.requiredFlags()) != 0 || chunk.has(rule.forbiddenFlags())) {
                return false;
            }
            InputFile file = chunk.origin();
            for (int i = 0; file != null && i < pattern.excludedFiles().size(); i++) {
                if (pattern.excludedFiles().get(i).excludes(file)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public int compareTo(Matcher other) {
            return Integer.compare(order, other.order);
        }
    }

    /// The matchers that share a pattern for files.
    private static final class Group {
        final FilePattern files;
        final GlobIndex<Matcher> matchers = new GlobIndex<>();
        final Map<String, List<Matcher>> byName = new HashMap<>();

        Group(FilePattern files) {
            this.files = files;
        }

        List<Matcher> matching(String name) {
            return byName.computeIfAbsent(name, matchers::matching);
        }
    }

    private final Script script;
    private final Map<String, Group> groups = new LinkedHashMap<>();
    private final Map<@Nullable InputFile, List<Group>> byFile = new HashMap<>();
    private int size;

    RuleIndex(Script script) {
        this.script = script;
    }

    /// All must be added before the first search.
    void add(
            OutputSection output, InputRule rule, SectionPattern pattern, List<Chunk> destination) {
        groups.computeIfAbsent(rule.file().toString(), _ -> new Group(rule.file()))
                .matchers
                .add(pattern.name(), new Matcher(size++, output, rule, pattern, destination));
    }

    /// The matchers for the names of the chunk and its file, in the script's order.
    List<Matcher> candidates(Chunk chunk) {
        List<Group> own = byFile.computeIfAbsent(chunk.origin(), this::groupsOf);
        if (own.size() == 1) {
            return own.getFirst().matching(chunk.name);
        }
        var found = new ArrayList<Matcher>();
        for (Group group : own) {
            found.addAll(group.matching(chunk.name));
        }
        found.sort(null);
        return found;
    }

    private List<Group> groupsOf(@Nullable InputFile file) {
        var found = new ArrayList<Group>();
        for (Group group : groups.values()) {
            if (group.files.matchesEverything()
                    || (file != null && group.files.selects(file, script))) {
                found.add(group);
            }
        }
        return found;
    }
}
