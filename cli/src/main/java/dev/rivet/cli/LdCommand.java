package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.LinkTimeFlags;
import dev.rivet.cli.flags.ResponseFiles;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.linker.LinkArguments;
import dev.rivet.linker.LinkArguments.Listing;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.LinkResult;
import dev.rivet.linker.Linker;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// `rivet ld`: GNU ld's job, with its options.
final class LdCommand extends Command {
    private List<String> words = List.of();

    @Override
    List<String> prepare(List<String> arguments) {
        words = arguments;
        return List.of();
    }

    @Override
    boolean parsesItself() {
        return true;
    }

    @Override
    int run(Console console) {
        LinkArguments arguments = LinkArguments.parse(ResponseFiles.expand(words, console));
        Map<Listing, String> listings = arguments.listings();
        if (listings.containsKey(Listing.HELP)) {
            console.print(LinkArguments.help());
            return 0;
        }
        boolean versionOnly = listings.containsKey(Listing.VERSION_ONLY);
        if (versionOnly
                || listings.containsKey(Listing.VERSION)
                || listings.containsKey(Listing.SCRIPT)) {
            // Build systems look for these words to learn which options a linker takes.
            console.print(Main.version().strip() + " (compatible with GNU linkers)\n");
            if (listings.containsKey(Listing.SCRIPT)) {
                console.print(Linker.defaultScript(arguments.options()));
            }
            if (versionOnly || arguments.inputs().isEmpty()) {
                return 0;
            }
        }
        link(arguments, console);
        return 0;
    }

    private static void link(LinkArguments arguments, Console console) {
        LinkResult result = Linker.link(arguments.inputs(), LinkTimeFlags.apply(arguments));
        console.report(result.warnings());
        String name = arguments.options().get(LinkOptions.OUTPUT_NAME);
        Output output = console.output(name, result.pathsRead());
        byte[] bytes = result.bytes();
        if (!result.symbolTrace().isEmpty()) {
            console.print(lines("", result.symbolTrace()));
        }
        var texts = new LinkedHashMap<String, String>();
        Map<Listing, String> listings = arguments.listings();
        listings.forEach(
                (listing, asked) -> {
                    // The cross reference is part of the map, if there is one.
                    String file =
                            listing == Listing.CROSS_REFERENCE
                                    ? listings.getOrDefault(Listing.MAP, asked)
                                    : asked;
                    texts.merge(file, text(listing, file, result, name), String::concat);
                });
        requireApart(name, texts.keySet());
        texts.forEach(
                (file, text) ->
                        console.output(file, result.pathsRead()).write(text.getBytes(UTF_8)));
        if (arguments.options().get(LinkOptions.OUTPUT_KIND) == OutputKind.RELOCATABLE) {
            output.write(bytes);
        } else {
            output.writeExecutable(bytes);
        }
    }

    /// A listing may share a device such as `/dev/null`, but no file, with another output.
    private static void requireApart(String output, Set<String> listings) {
        if (listings.isEmpty()) {
            return;
        }
        var names = new ArrayList<>(listings);
        names.addFirst(output);
        var taken = new HashSet<File>();
        for (String name : names) {
            var file = new File(name);
            try {
                if ((file.isFile() || !file.exists()) && !taken.add(file.getCanonicalFile())) {
                    throw new RivetException(
                            Location.of(name),
                            "two outputs of the link would be this one file",
                            "give the listing a name of its own");
                }
            } catch (IOException e) {
                throw RivetException.of("cannot write", file.toPath(), e);
            }
        }
    }

    private static String text(Listing listing, String file, LinkResult result, String output) {
        return switch (listing) {
            case MAP -> result.map();
            case CROSS_REFERENCE -> result.crossReference();
            case RELAX_REPORT ->
                    file.endsWith(".json")
                            ? result.relaxReport().toJson()
                            : result.relaxReport().toText();
            case MEMORY_USAGE -> result.memoryUsage();
            case COLLECTED -> lines("removing unused section ", result.collectedSections());
            case FOLDED -> lines("folding ", result.foldedSections());
            case OBJECTS -> lines("", result.objects().stream().map(ObjectFile::name).toList());
            case DEPENDENCIES -> makeRule(output, result.pathsRead());
            case VERSION, VERSION_ONLY, HELP, SCRIPT -> "";
        };
    }

    /// Each input also gets an empty rule, so that make survives its removal.
    private static String makeRule(String output, List<String> inputs) {
        var rule = new StringBuilder(forMake(output)).append(':');
        inputs.forEach(input -> rule.append(" \\\n  ").append(forMake(input)));
        inputs.forEach(input -> rule.append("\n\n").append(forMake(input)).append(':'));
        return rule.append('\n').toString();
    }

    private static String forMake(String path) {
        return path.replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$");
    }

    private static String lines(String prefix, List<String> items) {
        var text = new StringBuilder();
        items.forEach(item -> text.append(prefix).append(item).append('\n'));
        return text.toString();
    }
}
