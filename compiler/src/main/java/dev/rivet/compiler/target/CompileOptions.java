package dev.rivet.compiler.target;

import dev.rivet.core.io.ReadPolicy;
import org.jspecify.annotations.Nullable;

/// How to compile a module. Start from [#DEFAULT] or [#builder].
///
/// @param relocationModel null to follow the module's `PIC Level` and `PIE Level`
/// @param codeModel null to follow the module's `Code Model`
/// @param functionSections whether each function gets a section of its own
/// @param dataSections whether each variable gets a section of its own
/// @param smallDataLimit variables of at most this many bytes go to `.sdata` and `.sbss`
/// @param fixedRegisters the integer registers that `-ffixed-xN` withholds, one bit each
/// @param framePointer whether every function keeps one
/// @param tlsDescriptors whether dynamic TLS uses descriptors in place of `__tls_get_addr`
/// @param inputLines whether the line table points into the IR or assembly text itself, in place of
///   any debug information that it has
/// @param optimizer whether a build first optimises the IR; the compiler itself never does
/// @param hosted whether the optimiser may take it that a C library will be linked
/// @param threads how many functions may compile at once; the output does not depend on it
/// @param includes what inline and module assembly, and in a build any source, may include
public record CompileOptions(
        TargetChoice target,
        Tuning tuning,
        OptLevel level,
        @Nullable RelocationModel relocationModel,
        @Nullable CodeModel codeModel,
        boolean functionSections,
        boolean dataSections,
        int smallDataLimit,
        int fixedRegisters,
        boolean framePointer,
        boolean tlsDescriptors,
        boolean inputLines,
        boolean optimizer,
        boolean hosted,
        int threads,
        ReadPolicy includes,
        PassOptions passes) {
    /// A [#smallDataLimit] that follows the module's flag.
    public static final int FROM_MODULE = -1;

    /// `-O2`, for the target that the module names.
    public static final CompileOptions DEFAULT = builder().build();

    public static Builder builder() {
        return new Builder();
    }

    /// A builder that starts from these options.
    public Builder toBuilder() {
        return builder()
                .target(target)
                .tuning(tuning)
                .level(level)
                .relocationModel(relocationModel)
                .codeModel(codeModel)
                .functionSections(functionSections)
                .dataSections(dataSections)
                .smallDataLimit(smallDataLimit)
                .fixedRegisters(fixedRegisters)
                .framePointer(framePointer)
                .tlsDescriptors(tlsDescriptors)
                .inputLines(inputLines)
                .optimizer(optimizer)
                .hosted(hosted)
                .threads(threads)
                .includes(includes)
                .passes(passes);
    }

    /// Collects options; each method sets the component of its name.
    public static final class Builder {
        private TargetChoice target = TargetChoice.NONE;
        private Tuning tuning = Tuning.DEFAULT;
        private OptLevel level = OptLevel.O2;
        private @Nullable RelocationModel relocationModel;
        private @Nullable CodeModel codeModel;
        private boolean functionSections;
        private boolean dataSections;
        private int smallDataLimit = FROM_MODULE;
        private int fixedRegisters;
        private boolean framePointer;
        private boolean tlsDescriptors;
        private boolean inputLines;
        private boolean optimizer = true;
        private boolean hosted = true;
        private int threads = Runtime.getRuntime().availableProcessors();
        private ReadPolicy includes = ReadPolicy.ANY;
        private PassOptions passes = PassOptions.DEFAULT;

        private Builder() {}

        public Builder target(TargetChoice target) {
            this.target = target;
            return this;
        }

        public Builder tuning(Tuning tuning) {
            this.tuning = tuning;
            return this;
        }

        public Builder level(OptLevel level) {
            this.level = level;
            return this;
        }

        public Builder relocationModel(@Nullable RelocationModel relocationModel) {
            this.relocationModel = relocationModel;
            return this;
        }

        public Builder codeModel(@Nullable CodeModel codeModel) {
            this.codeModel = codeModel;
            return this;
        }

        public Builder functionSections(boolean functionSections) {
            this.functionSections = functionSections;
            return this;
        }

        public Builder dataSections(boolean dataSections) {
            this.dataSections = dataSections;
            return this;
        }

        public Builder smallDataLimit(int smallDataLimit) {
            this.smallDataLimit = smallDataLimit;
            return this;
        }

        public Builder fixedRegisters(int fixedRegisters) {
            this.fixedRegisters = fixedRegisters;
            return this;
        }

        public Builder framePointer(boolean framePointer) {
            this.framePointer = framePointer;
            return this;
        }

        public Builder tlsDescriptors(boolean tlsDescriptors) {
            this.tlsDescriptors = tlsDescriptors;
            return this;
        }

        public Builder inputLines(boolean inputLines) {
            this.inputLines = inputLines;
            return this;
        }

        public Builder hosted(boolean hosted) {
            this.hosted = hosted;
            return this;
        }

        public Builder optimizer(boolean optimizer) {
            this.optimizer = optimizer;
            return this;
        }

        public Builder threads(int threads) {
            this.threads = threads;
            return this;
        }

        public Builder includes(ReadPolicy includes) {
            this.includes = includes;
            return this;
        }

        public Builder passes(PassOptions passes) {
            this.passes = passes;
            return this;
        }

        public CompileOptions build() {
            return new CompileOptions(
                    target,
                    tuning,
                    level,
                    relocationModel,
                    codeModel,
                    functionSections,
                    dataSections,
                    smallDataLimit,
                    fixedRegisters,
                    framePointer,
                    tlsDescriptors,
                    inputLines,
                    optimizer,
                    hosted,
                    threads,
                    includes,
                    passes);
        }
    }
}
