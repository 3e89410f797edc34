package dev.rivet.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Runs programs one instruction at a time. Before each, the unwind table, as llvm-dwarfdump reads
/// it, must lead to the stack pointer and the saved registers that the function was entered with.
final class UnwindTableTest {
    private static final Pattern FUNCTION =
            Pattern.compile("FDE .* pc=(\\p{XDigit}+)\\.+(\\p{XDigit}+)");
    private static final Pattern ROW =
            Pattern.compile("^ +0x(\\p{XDigit}+): CFA=X(\\d+)([+-]\\d+)?(.*)");
    private static final Pattern SAVE = Pattern.compile("X(\\d+)=\\[CFA([+-]\\d+)]");
    private static final Pattern DEFINITION = Pattern.compile("define [^@]*@(\\w+)");
    private static final int SAVED_REGISTERS = 12;

    private record Row(long start, long end, int base, long offset, Map<Integer, Long> saves) {}

    private record Activation(long function, long frameAddress) {}

    @ParameterizedTest
    @CsvSource({
        "frame-saves.c, -O2",
        "frame-sizes.c, -O2",
        "frame-saves.c, -O2 -fno-omit-frame-pointer",
        "frame-saves.c, -Os -march=rv64imac_zcmp",
        "frame-sizes.c, -Os -msave-restore",
        "frame-saves.c, -O2 -mtune=sifive-u74",
        "frame-sizes.c, -O2 -mtune=sifive-u74",
    })
    void isExactAtEveryInstruction(String file, String flags, @TempDir Path folder) {
        Path ir = folder.resolve("a.ll");
        Path program = folder.resolve("a.elf");
        List<String> options = List.of(flags.split(" ", -1));
        // The scheduler only mixes other work into a frame that has no probes.
        boolean probes = !flags.contains("-mtune");
        Programs.toIr(
                Project.ROOT.resolve("tests/programs/codegen/" + file),
                ir,
                "riscv64",
                options,
                "-fasynchronous-unwind-tables",
                probes ? "-fstack-clash-protection" : "-fno-stack-clash-protection");
        Cli.run("build", options, ir, "-o", program);
        NavigableMap<Long, Row> rows = rows(Peers.run("llvm-dwarfdump-22", "--eh-frame", program));
        Set<Long> compiled = addresses(program, Project.read(ir));
        rows.values().removeIf(row -> !compiled.contains(row.start));
        var checker = new Checker(rows);
        var result =
                Simulator.run(
                        Executable.read(program),
                        RunOptions.builder().addObserver(checker).build());
        assertThat(result.status()).isZero();
        assertThat(checker.faults).isEmpty();
        assertThat(checker.checked).isGreaterThan(10_000);
    }

    /// Where the functions that `ir` defines are; the C library has some in assembly.
    private static Set<Long> addresses(Path program, String ir) {
        Set<String> names =
                DEFINITION.matcher(ir).results().map(match -> match.group(1)).collect(toSet());
        return Peers.run("llvm-nm-22", "--defined-only", program)
                .lines()
                .map(line -> line.split(" ", -1))
                .filter(symbol -> names.contains(symbol[2]))
                .map(symbol -> Long.parseLong(symbol[0], 16))
                .collect(toSet());
    }

    private static NavigableMap<Long, Row> rows(String dump) {
        var rows = new TreeMap<Long, Row>();
        long start = 0;
        long end = 0;
        for (String line : dump.lines().toList()) {
            Matcher function = FUNCTION.matcher(line);
            Matcher row = ROW.matcher(line);
            if (function.find()) {
                start = Long.parseLong(function.group(1), 16);
                end = Long.parseLong(function.group(2), 16);
            } else if (row.find()) {
                Map<Integer, Long> saves = new HashMap<>();
                SAVE.matcher(row.group(4))
                        .results()
                        .forEach(
                                save ->
                                        saves.put(
                                                Integer.valueOf(save.group(1)),
                                                Long.valueOf(save.group(2))));
                long offset = row.group(3) == null ? 0 : Long.parseLong(row.group(3));
                rows.put(
                        Long.parseLong(row.group(1), 16),
                        new Row(start, end, Integer.parseInt(row.group(2)), offset, saves));
            }
        }
        return rows;
    }

    private static final class Checker implements Observer {
        private final NavigableMap<Long, Row> rows;
        private final Map<Activation, long[]> entries = new HashMap<>();
        private final List<String> faults = new ArrayList<>();
        private int checked;

        Checker(NavigableMap<Long, Row> rows) {
            this.rows = rows;
        }

        @Override
        public void before(Hart hart, Op op) {
            Map.Entry<Long, Row> found = rows.floorEntry(hart.pc());
            if (found == null || hart.pc() >= found.getValue().end || !faults.isEmpty()) {
                return;
            }
            Row row = found.getValue();
            if (hart.pc() == row.start) {
                entries.put(
                        new Activation(row.start, hart.x(Registers.SP)), hart.registers().clone());
            }
            long frameAddress = hart.x(row.base) + row.offset;
            long[] onEntry = entries.get(new Activation(row.start, frameAddress));
            for (int k = -1; k < SAVED_REGISTERS; k++) {
                int register = k < 0 ? Registers.RA : Registers.saved(k);
                Long slot = row.saves.get(register);
                if (onEntry == null
                        || onEntry[register]
                                != (slot == null
                                        ? hart.x(register)
                                        : hart.memory().peek(frameAddress + slot, Long.BYTES))) {
                    faults.add(
                            "x" + register + " at 0x" + Long.toHexString(hart.pc()) + ": " + row);
                }
            }
            checked++;
        }
    }
}
