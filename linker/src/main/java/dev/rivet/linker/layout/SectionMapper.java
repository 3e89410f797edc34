package dev.rivet.linker.layout;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.layout.RuleIndex.Matcher;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.ConstantPool;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.MergeSection;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.Statement;
import dev.rivet.linker.script.Statement.InputRule;
import dev.rivet.linker.script.Statement.SectionRule;
import dev.rivet.linker.script.Statement.SectionRule.Constraint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Gives each chunk to the first rule of the script that matches it.
public final class SectionMapper {
    private final Link link;
    private final RuleIndex rules;
    private final IdentityHashMap<List<Chunk>, Comparator<Chunk>> orders = new IdentityHashMap<>();

    private SectionMapper(Link link) {
        this.link = link;
        rules = new RuleIndex(link.script);
    }

    /// Makes the script's output sections. Chunks that no rule matches are left for [Orphans].
    public static void map(Link link) {
        var mapper = new SectionMapper(link);
        for (Statement statement : link.script.statements) {
            if (statement instanceof SectionRule rule) {
                mapper.addSection(rule);
            }
        }
        Set<OutputSection> dropped = mapper.dropUnmetConstraints();
        for (Chunk chunk : link.chunks) {
            Cancellation.check();
            for (Matcher matcher : mapper.rules.candidates(chunk)) {
                if (matcher.accepts(chunk) && !dropped.contains(matcher.output())) {
                    assign(matcher, chunk);
                    break;
                }
            }
        }
        mapper.orders.forEach(List::sort);
    }

    private void addSection(SectionRule rule) {
        var output = new OutputSection(rule);

        for (Statement statement : rule.body) {
            if (statement instanceof InputRule input) {
                addRule(output, input);
            } else {
                output.steps.add(new OutputSection.Step(statement, new ArrayList<>()));
            }
        }
        if (!rule.name.equals(SectionRule.DISCARD)) {
            link.outputSections.add(output);
        }
    }

    /// Neighbouring patterns that sort alike share a list, and so mix in input order or by key.
    private void addRule(OutputSection output, InputRule rule) {
        List<Statement.Sort> previous = null;
        for (Statement.SectionPattern pattern : rule.patterns()) {
            if (!pattern.order().equals(previous)) {
                previous = pattern.order();
                var step = new OutputSection.Step(rule, new ArrayList<>());
                output.steps.add(step);
                Comparator<Chunk> order = order(rule, pattern.order());
                if (order != null) {
                    orders.put(step.chunks(), order);
                }
            }
            rules.add(output, rule, pattern, output.steps.getLast().chunks());
        }
    }

    private @Nullable Comparator<Chunk> order(InputRule rule, List<Statement.Sort> written) {
        var keys = new ArrayList<>(written);
        String option = link.options.get(LinkOptions.SECTION_SORT);
        if (!option.isEmpty() && !keys.contains(Statement.Sort.NONE)) {
            keys.add(option.equals("name") ? Statement.Sort.NAME : Statement.Sort.ALIGNMENT);
        }
        keys.remove(Statement.Sort.NONE);
        if (keys.isEmpty() && !rule.sortsFiles()) {
            return null;
        }
        return (a, b) -> {
            int result = rule.sortsFiles() ? fileName(a).compareTo(fileName(b)) : 0;
            for (int i = 0; result == 0 && i < keys.size(); i++) {
                result =
                        switch (keys.get(i)) {
                            case ALIGNMENT -> Long.compare(b.alignment, a.alignment);
                            case INIT_PRIORITY -> Integer.compare(priority(a), priority(b));
                            case NAME, NONE -> a.name.compareTo(b.name);
                        };
            }
            return result;
        };
    }

    private static String fileName(Chunk chunk) {
        InputFile file = chunk.origin();
        return file == null ? "" : file.name();
    }

    /// The number that ends the name. `.ctors` and `.dtors` run backwards, so theirs is mirrored.
    static int priority(Chunk chunk) {
        int lowest = 65535;
        try {
            int number = Integer.parseInt(chunk.name.substring(chunk.name.lastIndexOf('.') + 1));
            boolean mirrored = chunk.name.startsWith(".ctors") || chunk.name.startsWith(".dtors");
            return mirrored ? lowest - number : number;
        } catch (NumberFormatException _) {
            return lowest + 1;
        }
    }

    /// Takes out and returns the sections whose `ONLY_IF_RO` or `ONLY_IF_RW` does not hold.
    private Set<OutputSection> dropUnmetConstraints() {
        var dropped = new HashSet<OutputSection>();
        for (OutputSection section : link.outputSections) {
            if (section.rule.constraint != Constraint.NONE) {
                dropped.add(section);
            }
        }
        if (dropped.isEmpty()) {
            return dropped;
        }
        var writable = new HashSet<OutputSection>();
        for (Chunk chunk : link.chunks) {
            for (Matcher matcher : rules.candidates(chunk)) {
                if (chunk.has(Elf.SHF_WRITE) && matcher.accepts(chunk)) {
                    writable.add(matcher.output());
                }
            }
        }
        dropped.removeIf(
                section ->
                        writable.contains(section)
                                == (section.rule.constraint == Constraint.ONLY_IF_RW));
        link.outputSections.removeIf(dropped::contains);
        return dropped;
    }

    private static void assign(Matcher matcher, Chunk chunk) {
        if (matcher.output().name.equals(SectionRule.DISCARD)) {
            chunk.live = false;
            return;
        }
        chunk.output = matcher.output();
        matcher.destination().add(chunk);
        if (chunk instanceof InputSection section) {
            section.kept = matcher.rule().keep();
        }
    }

    /// Takes dead and folded sections out of the output, and puts pools in place of merge sections.
    public static void condense(Link link) {
        var pools = new ArrayList<ConstantPool>();
        for (OutputSection output : link.outputSections) {
            for (OutputSection.Step step : output.steps) {
                var own = new HashMap<Long, ConstantPool>();
                List<Chunk> before = List.copyOf(step.chunks());
                step.chunks().clear();
                for (Chunk chunk : before) {
                    if (!chunk.live
                            || (chunk instanceof InputSection input && input.foldedInto != null)) {
                        chunk.output = null;
                    } else if (chunk instanceof MergeSection merged) {
                        merged.joinPool(poolFor(merged, own, step.chunks()));
                    } else {
                        step.chunks().add(chunk);
                    }
                }
                pools.addAll(own.values());
            }
        }
        pools.forEach(ConstantPool::pack);
    }

    private static ConstantPool poolFor(
            MergeSection section, Map<Long, ConstantPool> pools, List<Chunk> members) {
        long flags = section.flags & (Elf.SHF_ALLOC | Elf.SHF_MERGE | Elf.SHF_STRINGS);
        long kind = section.entrySize << 32 | flags;
        ConstantPool pool = pools.get(kind);
        if (pool == null) {
            pool = new ConstantPool(section.name, flags, section.entrySize);
            pool.output = section.output;
            pools.put(kind, pool);
            members.add(pool);
        }
        return pool;
    }
}
