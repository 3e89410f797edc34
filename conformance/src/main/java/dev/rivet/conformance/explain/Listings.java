package dev.rivet.conformance.explain;

import dev.rivet.assembler.dump.Disassembler;
import dev.rivet.conformance.explain.Explanation.Function;
import dev.rivet.conformance.explain.Explanation.Note;
import dev.rivet.conformance.explain.Explanation.Row;
import dev.rivet.conformance.explain.Explanation.Source;
import dev.rivet.core.dwarf.LineTable.SourceLine;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Section;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.linker.RelaxReport;
import dev.rivet.simulator.cycles.CycleEstimate.Cost;
import dev.rivet.simulator.symbols.Symbols;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/// Lists the program's own functions, and the library's that ran.
final class Listings {
    private static final Cost NEVER_RAN = new Cost(0, 0, 0);
    private static final Set<Insn> LEAVING =
            EnumSet.of(Insn.CM_POPRET, Insn.CM_POPRETZ, Insn.CM_JT, Insn.MRET);

    private final Executable program;
    private final List<String> sources;
    private final Set<String> compiled;

    private final Symbols symbols = new Symbols();
    private final Map<Long, List<Note>> notes = new HashMap<>();
    private final Map<String, Integer> sourceNumbers = new HashMap<>();

    /// @param compiled the names of the functions that were compiled from the sources
    Listings(
            Executable program,
            List<Source> sources,
            Set<String> compiled,
            RelaxReport relaxation) {
        this.program = program;
        this.sources = sources.stream().map(Source::name).toList();
        this.compiled = compiled;

        symbols.add(program, 0);
        for (RelaxReport.ShortSite site : relaxation.shortSites()) {
            note(site.address(), site.bytes(), site.kind() + " to " + site.target());
        }
        for (RelaxReport.LongSite site : relaxation.longSites()) {
            note(site.address(), 0, site.target() + ": " + site.reason());
        }
    }

    private void note(long address, int saved, String text) {
        notes.computeIfAbsent(address, _ -> new ArrayList<>()).add(new Note(saved, text));
    }

    /// The costliest first, without their histories.
    ///
    /// @param bias how far above the file's addresses the program ran
    List<Function> functions(Map<Long, Cost> costs, long bias) {
        var byAddress = new HashMap<Long, Cost>();
        costs.forEach((address, cost) -> byAddress.put(address - bias, cost));
        return disassemble().stream()
                .map(lines -> function(lines, byAddress))
                .filter(function -> function.own() || function.instructions() > 0)
                .sorted(Comparator.comparingLong(Function::cycles).reversed())
                .toList();
    }

    /// The instructions of each function.
    private Collection<List<Disassembler.Line>> disassemble() {
        var style = new Disassembler.Style(null, true, false, false, false, Set.of(), 0, -1);
        var disassembler = new Disassembler(program, style);
        var byStart = new LinkedHashMap<Long, List<Disassembler.Line>>();
        for (Section section : program.sections()) {
            if (section.has(Elf.SHF_EXECINSTR)) {
                for (Disassembler.Line line : disassembler.lines(section)) {
                    Symbols.Function around = symbols.at(line.address());
                    long start = around == null ? section.address() : around.start();
                    byStart.computeIfAbsent(start, _ -> new ArrayList<>()).add(line);
                }
            }
        }
        return byStart.values();
    }

    private Function function(List<Disassembler.Line> lines, Map<Long, Cost> costs) {
        // A symbol without a size reaches up to the next, over any padding.
        while (lines.size() > 1
                && lines.getLast().bits() == 0
                && !costs.containsKey(lines.getLast().address())) {
            lines.removeLast();
        }
        var indices = new HashMap<Long, Integer>();
        lines.forEach(line -> indices.put(line.address(), indices.size()));
        List<Row> rows =
                lines.stream()
                        .map(
                                line ->
                                        row(
                                                line,
                                                indices,
                                                costs.getOrDefault(line.address(), NEVER_RAN)))
                        .toList();
        String name = symbols.nameAt(lines.getFirst().address());
        return new Function(
                name,
                compiled.contains(name) || Function.sourceOf(rows) >= 0,
                rows.stream().mapToLong(Row::count).sum(),
                rows.stream().mapToLong(Row::cycles).sum(),
                rows,
                null);
    }

    private Row row(Disassembler.Line line, Map<Long, Integer> indices, Cost cost) {
        Instruction instruction = line.instruction() == null ? null : line.instruction().expand();
        Optional<SourceLine> place = symbols.lineAt(line.address());
        int target =
                instruction != null && jumps(instruction)
                        ? indices.getOrDefault(line.address() + instruction.imm(), -1)
                        : -1;
        // Within a function, an address is enough.
        String text = target < 0 ? line.text() : StringUtils.substringBefore(line.text(), " <");
        return new Row(
                Long.toHexString(line.address()),
                text.replace('\t', ' '),
                place.map(at -> sourceNumbers.computeIfAbsent(at.file(), this::findSource))
                        .orElse(-1),
                place.map(SourceLine::line).orElse(0),
                cost.instructions(),
                cost.cycles(),
                target,
                continues(instruction),
                notes.getOrDefault(line.address(), List.of()));
    }

    /// A line table may leave a file's folder out. If that fits several sources, none is shown.
    private int findSource(String file) {
        int[] fitting =
                IntStream.range(0, sources.size())
                        .filter(i -> sources.get(i).endsWith("/" + file))
                        .toArray();
        return sources.contains(file) || fitting.length != 1 ? sources.indexOf(file) : fitting[0];
    }

    private static boolean jumps(Instruction instruction) {
        Field immediate = instruction.insn().syntax().operand(Field.Role.IMM);
        boolean isCall = instruction.insn() == Insn.JAL && instruction.rd() != 0;
        return immediate != null && immediate.kind() == Field.Kind.TARGET && !isCall;
    }

    private static boolean continues(@Nullable Instruction instruction) {
        if (instruction == null || LEAVING.contains(instruction.insn())) {
            return false;
        }
        return !(instruction.insn() == Insn.JAL || instruction.insn() == Insn.JALR)
                || instruction.rd() != 0;
    }
}
