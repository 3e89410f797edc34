package dev.rivet.linker.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// A command of a script that layout carries out.
public sealed interface Statement {
    /// `name = value`, where `name` may be `.`.
    ///
    /// @param provided whether it applies only to a symbol that is needed and not defined
    /// @param uses the symbols that `value` reads
    record Assignment(
            String name,
            Expression value,
            boolean provided,
            boolean hidden,
            List<String> uses,
            Place place)
            implements Statement {
        public boolean movesDot() {
            return name.equals(".");
        }
    }

    record Assertion(Expression check) implements Statement {}

    /// `BYTE`, `SHORT`, `LONG` or `QUAD`.
    record Data(int size, Expression value) implements Statement {}

    /// `FILL(value)` or `=value`, with the bytes that it repeats.
    record Fill(Function<Expression.Scope, byte[]> pattern) implements Statement {}

    enum Sort {
        NAME,
        ALIGNMENT,
        INIT_PRIORITY,
        /// `SORT_NONE`, which also overrides `--sort-section`.
        NONE
    }

    /// A pattern for section names, with the files it leaves out and its sort keys.
    record SectionPattern(Glob name, List<FilePattern> excludedFiles, List<Sort> order) {}

    /// `file(patterns)`: which input sections go here.
    record InputRule(
            FilePattern file,
            boolean sortsFiles,
            List<SectionPattern> patterns,
            boolean keep,
            long requiredFlags,
            long forbiddenFlags)
            implements Statement {}

    /// The description of an output section.
    final class SectionRule implements Statement {
        public static final String DISCARD = "/DISCARD/";

        public enum Constraint {
            NONE,
            ONLY_IF_RO,
            ONLY_IF_RW
        }

        public final String name;
        public final List<Statement> body = new ArrayList<>();
        public @Nullable Expression address;
        public @Nullable Expression loadAddress;
        public @Nullable Expression alignment;
        public @Nullable Expression memberAlignment;
        public @Nullable Fill fill;
        public @Nullable Place place;
        public boolean inOverlay;

        /// The `SHT_` type that `NOLOAD` or `TYPE` gives, or 0.
        public int type;

        public boolean notAllocated;
        public boolean readOnly;
        public boolean alignsWithInput;
        public Constraint constraint = Constraint.NONE;
        public String region = "";
        public String loadRegion = "";
        public List<String> programHeaders = List.of();

        public SectionRule(String name) {
            this.name = name;
        }
    }
}
