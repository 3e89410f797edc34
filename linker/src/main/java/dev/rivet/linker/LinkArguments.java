package dev.rivet.linker;

import dev.rivet.core.io.Resources;
import java.util.List;
import java.util.Map;

/// A GNU ld command line, whose response files have been expanded.
///
/// @param generatorOptions what was said for the [CodeGenerator], each as `-plugin-opt` would have
///   it, such as `O2`
/// @param listings those that were asked for, each with its file or [#STANDARD_OUTPUT]
public record LinkArguments(
        List<LinkInput> inputs,
        LinkOptions options,
        List<String> generatorOptions,
        Map<Listing, String> listings) {
    /// Something that the command prints or writes besides its output.
    public enum Listing {
        MAP,
        CROSS_REFERENCE,
        RELAX_REPORT,
        MEMORY_USAGE,
        COLLECTED,
        FOLDED,
        OBJECTS,
        DEPENDENCIES,
        VERSION,
        /// The version, and then no link.
        VERSION_ONLY,
        HELP,
        SCRIPT
    }

    /// The destination of a listing that goes to standard output.
    public static final String STANDARD_OUTPUT = "-";

    /// @throws RivetException for an option that is unknown, unsupported or malformed
    public static LinkArguments parse(List<String> arguments) {
        return new ArgumentParser(arguments).parse();
    }

    /// The text of `--help`.
    public static String help() {
        return Resources.text(LinkArguments.class, "options.txt");
    }

    /// A decimal or `0x` number.
    public static long number(String option, String text) {
        boolean hexadecimal = text.regionMatches(true, 0, "0x", 0, 2);
        try {
            return Long.parseUnsignedLong(
                    text.substring(hexadecimal ? 2 : 0), hexadecimal ? 16 : 10);
        } catch (NumberFormatException _) {
            throw OptionScanner.badValue(option, text, "give a number");
        }
    }
}
