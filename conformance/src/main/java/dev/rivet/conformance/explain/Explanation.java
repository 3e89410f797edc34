package dev.rivet.conformance.explain;

import java.util.List;
import java.util.Map;

/// All that the page shows. Its script reads these records as JSON, so their names are its names.
///
/// @param functions the costliest first
/// @param histories by function, for those whose passes were recorded
/// @param vectorWork empty unless vector instructions ran
public record Explanation(
        String program,
        String isa,
        Run run,
        long bytesRelaxed,
        List<Source> sources,
        List<Function> functions,
        Map<String, History> histories,
        List<Work> vectorWork) {

    /// @param model the processor for which cycles are estimated
    /// @param output the start of what the program printed, and then rivet's messages
    record Run(int status, long instructions, long cycles, String model, String output) {}

    record Source(String name, String text) {}

    /// @param own whether it comes from one of the sources
    record Function(String name, boolean own, long instructions, long cycles, List<Row> rows) {}

    /// One machine instruction.
    ///
    /// @param source an index into the sources, or -1
    /// @param target the row in the same function to which it may jump, or -1
    /// @param continues whether the next row may run after it
    /// @param relaxation what the linker did here, or why it did nothing
    record Row(
            String address,
            int size,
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

    /// @param lines indices into the history's lines
    record Stage(String pass, int[] lines) {}

    record Work(int vlen, long instructions, int status) {}
}
