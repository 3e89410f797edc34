package dev.rivet.conformance.relax;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Section;
import dev.rivet.linker.Placement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Reads from the `-Map` of ld.lld, rivet or GNU ld where input sections went and which symbols a
/// script set, and opens the inputs.
public final class MapFile {
    private static final Pattern LLD_LINE =
            Pattern.compile(" *(\\p{XDigit}+) +\\p{XDigit}+ +(\\p{XDigit}+) +\\d+ ( {8})?(\\S.*)");
    private static final Pattern GNU_INPUT =
            Pattern.compile(" (\\S+)? +0x(\\p{XDigit}+) +0x(\\p{XDigit}+) (\\S.*)");

    /// After the columns of numbers, where GNU ld may put a value in brackets. `PROVIDE` does not
    /// count, since it yields to an object.
    private static final Pattern ASSIGNMENT =
            Pattern.compile(
                    " *(?:\\[?(?:0x)?\\p{XDigit}+]? +){1,4}(?:HIDDEN ?\\( ?)?\"?([^\\s\"(]+)\"? (?:[-+*/&|^]|<<|>>)?= .*");

    private final List<Placement> placements = new ArrayList<>();
    private final Map<String, Archive> archives = new HashMap<>();

    /// By file, then by name, the sections that no line has claimed yet.
    private final Map<String, Map<String, List<Candidate>>> unclaimed = new HashMap<>();

    private record Candidate(ObjectFile file, Section section) {}

    private MapFile() {}

    /// @throws RivetException if the text is not a map, or an input cannot be read
    public static RelaxVerifier.Link read(SourceFile map, Executable image) {
        var reader = new MapFile();
        List<String> lines = map.text().lines().toList();
        int gnuStart = lines.indexOf("Linker script and memory map");
        if (gnuStart >= 0) {
            reader.readGnu(lines.subList(gnuStart, lines.size()));
        } else {
            reader.readLld(lines);
        }
        if (reader.placements.isEmpty()) {
            throw new RivetException(
                    Location.of(map.name()),
                    "this map places no input section",
                    "give the -Map of ld.lld, GNU ld or rivet");
        }
        return new RelaxVerifier.Link(image, reader.placements, assignedSymbols(lines));
    }

    private static Set<String> assignedSymbols(List<String> lines) {
        return lines.stream()
                .filter(line -> line.contains("= "))
                .map(ASSIGNMENT::matcher)
                .filter(Matcher::matches)
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    private void readLld(List<String> lines) {
        String output = "";
        for (String line : lines) {
            Matcher match = LLD_LINE.matcher(line);
            if (!match.matches()) {
                continue;
            }
            String text = match.group(4);
            int open = text.indexOf(":(");
            if (match.group(3) == null) {
                output = text.contains(" ") ? output : text;
            } else if (open > 0 && text.endsWith(")") && !text.startsWith("<")) {
                String section =
                        text.substring(open + 2, text.length() - 1)
                                .replaceFirst("\\+0x\\p{XDigit}+$", "");
                place(text.substring(0, open), section, output, match.group(1), match.group(2));
            }
        }
    }

    /// A long section name has a line to itself.
    private void readGnu(List<String> lines) {
        String output = "";
        String previous = "";
        for (String line : lines) {
            Matcher match = GNU_INPUT.matcher(line);
            if (!line.isEmpty() && line.charAt(0) != ' ') {
                output = line.split(" ", 2)[0];
            } else if (match.matches()
                    && !output.equals("/DISCARD/")
                    && !match.group(4).equals("linker stubs")) {
                String section = match.group(1) != null ? match.group(1) : previous.strip();
                boolean named = match.group(1) != null || previous.matches(" \\S+");
                if (named && !section.startsWith("*")) {
                    place(match.group(4), section, output, match.group(2), match.group(3));
                }
            }
            previous = line;
        }
    }

    /// Sections of one name come in the file's order. Only code changes size, and it only shrinks.
    private void place(String file, String name, String output, String hexAddress, String hexSize) {
        long size = Long.parseUnsignedLong(hexSize, 16);
        List<Candidate> candidates =
                unclaimed.computeIfAbsent(file, this::sectionsOf).getOrDefault(name, List.of());
        if (candidates.isEmpty()) {
            return; // The linker made it, or it is a further piece of a section that was cut up.
        }
        int chosen = 0;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Section section = candidates.get(i).section;
            chosen =
                    section.size() == size
                                    || (section.size() > size && section.has(Elf.SHF_EXECINSTR))
                            ? i
                            : chosen;
        }
        Candidate found = candidates.remove(chosen);
        placements.add(
                new Placement(
                        found.file,
                        found.section,
                        0,
                        output,
                        Long.parseUnsignedLong(hexAddress, 16),
                        size));
    }

    private Map<String, List<Candidate>> sectionsOf(String name) {
        Map<String, List<Candidate>> byName = new HashMap<>();
        for (ObjectFile file : open(name)) {
            for (Section section : file.sections()) {
                byName.computeIfAbsent(section.name(), _ -> new ArrayList<>())
                        .add(new Candidate(file, section));
            }
        }
        return byName;
    }

    /// An archive may hold several members of one name.
    private List<ObjectFile> open(String name) {
        int open = name.lastIndexOf('(');
        if (open < 0 || !name.endsWith(")")) {
            SourceFile source = SourceFile.read(Path.of(name));
            return ElfFile.parse(name, source.bytes()) instanceof ObjectFile object
                    ? List.of(object)
                    : List.of();
        }
        Archive archive =
                archives.computeIfAbsent(
                        name.substring(0, open), path -> Archive.open(Path.of(path)));
        String member = name.substring(open + 1, name.length() - 1);
        return archive.members().stream()
                .filter(each -> each.name().equals(member))
                .map(each -> archive.object(archive.key(each)))
                .toList();
    }
}
