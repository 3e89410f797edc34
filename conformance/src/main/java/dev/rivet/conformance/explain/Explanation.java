package dev.rivet.conformance.explain;

import dev.rivet.linker.RelaxReport.Saving;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// All that the page shows. Its script reads these records as JSON, so their names are its names.
///
/// @param functions the costliest first
/// @param vectorWork empty unless vector instructions ran
public record Explanation(
        String program,
        String isa,
        Run run,
        Relaxation relaxation,
        List<Source> sources,
        List<Function> functions,
        List<Work> vectorWork) {

    Explanation withoutFunctions() {
        return new Explanation(program, isa, run, relaxation, sources, List.of(), vectorWork);
    }

    /// @param isStopped whether a limit ended the run
    /// @param model the processor for which cycles are estimated
    /// @param output the start of what the program printed, and then rivet's messages
    record Run(
            int status,
            boolean isStopped,
            long instructions,
            long cycles,
            String model,
            String output) {}

    record Relaxation(long bytesSaved, List<Saving> kinds, int longSites) {}

    record Source(String name, String text) {}

    /// @param own whether it comes from one of the sources
    /// @param history null if its passes were not recorded
    record Function(
            String name,
            boolean own,
            long instructions,
            long cycles,
            List<Row> rows,
            @Nullable History history) {
        /// Where its lines are, or -1.
        static int sourceOf(List<Row> rows) {
            return rows.stream().mapToInt(Row::source).filter(k -> k >= 0).findFirst().orElse(-1);
        }

        Function with(PassRecorder recorder) {
            return new Function(
                    name, own, instructions, cycles, rows, recorder.history(name, sourceOf(rows)));
        }
    }

    /// One machine instruction.
    ///
    /// @param source an index into the sources, or -1
    /// @param target the row in the same function to which it may jump, or -1
    /// @param continues whether the next row may run after it
    /// @param relaxation what the linker did here, or why it did nothing
    record Row(
            String address,
            String text,
            int source,
            int line,
            long count,
            long cycles,
            int target,
            boolean continues,
            List<Note> relaxation) {}

    /// @param saved 0 for a site that stayed long
    record Note(int saved, String text) {}

    /// A function after each pass. Most lines outlive many passes, so each is kept once.
    record History(List<String> lines, List<Stage> stages) {}

    /// @param lines indices into the history's lines; null if nothing changed
    @SuppressWarnings("ArrayRecordComponent") // it is only ever written out
    record Stage(String pass, Phase phase, int @Nullable [] lines) {}

    enum Phase {
        INPUT,
        OPTIMIZER,
        LOWERING,
        MACHINE,
        /// Not a pass, but the state that the next one starts from.
        BETWEEN
    }

    record Work(int vlen, long instructions, int status) {}
}
