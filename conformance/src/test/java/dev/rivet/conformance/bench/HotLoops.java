package dev.rivet.conformance.bench;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Vtype;
import dev.rivet.core.timing.InsnClass;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.symbols.Symbols;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/// Watches a run for the paths round its loops: the instructions from the target of a backward jump
/// until the next backward jump to the same place, with no call between.
final class HotLoops implements Observer {
    private static final int LONGEST = 2000;

    /// One way round a loop.
    static final class Loop {
        final String function;
        final List<Op> path;
        final int vtype;
        long trips;

        private Loop(String function, List<Op> path, int vtype) {
            this.function = function;
            this.path = List.copyOf(path);
            this.vtype = vtype;
        }

        long instructions() {
            return trips * path.size();
        }

        long start() {
            return path.getFirst().pc;
        }

        boolean computesFloats() {
            return path.stream().anyMatch(op -> InsnClass.of(op.insn).name().startsWith("FLOAT"));
        }

        /// As a region for either mca.
        String assembly(int number) {
            var printer = new InstructionPrinter(Isa.RV64GC, true);
            String shape =
                    Vtype.isReserved(vtype)
                            ? ""
                            : "# LLVM-MCA-RISCV-LMUL %s\n# LLVM-MCA-RISCV-SEW E%d\n"
                                    .formatted(
                                            Vtype.LMUL_NAMES
                                                    .get(vtype & 7)
                                                    .toUpperCase(Locale.ROOT),
                                            Vtype.sew(vtype));
            return path.stream()
                    .map(op -> printer.print(op.instruction) + "\n")
                    .collect(
                            Collectors.joining(
                                    "",
                                    "# LLVM-MCA-BEGIN loop" + number + "\n" + shape,
                                    "# LLVM-MCA-END\n"));
        }
    }

    private final Map<Long, Loop> byHash = new HashMap<>();

    /// What has run since the last call or return, with finished trips taken out.
    private final List<Op> path = new ArrayList<>();

    private Symbols symbols = new Symbols();

    @Override
    public boolean followsOnlyPath() {
        return true;
    }

    @Override
    public void started(Hart hart, Symbols runSymbols) {
        symbols = runSymbols;
    }

    @Override
    public void retired(Hart hart, Op op) {
        path.add(op);
        if (op.isCall() || path.size() > LONGEST) {
            path.clear();
        } else if ((op.isDirectJump() || op.insn == Insn.JALR) && hart.pc() <= op.pc) {
            int start = path.size() - 1;
            while (start >= 0 && path.get(start).pc != hart.pc()) {
                start--;
            }
            if (start >= 0) {
                count(path.subList(start, path.size()), hart);
                path.clear();
            }
        }
    }

    private void count(List<Op> trip, Hart hart) {
        long hash = 0;
        for (Op op : trip) {
            hash = (hash + op.pc) * 0x9e37_79b9_7f4a_7c15L;
        }
        long vtype = hart.vector().vtype();
        int legal = Vtype.isReserved(vtype) ? -1 : (int) vtype;
        byHash.computeIfAbsent(hash, _ -> new Loop(symbols.nameAt(hart.pc()), trip, legal)).trips++;
    }

    /// The one that ran the most instructions first.
    List<Loop> loops() {
        return byHash.values().stream()
                .sorted(
                        Comparator.comparingLong(Loop::instructions)
                                .reversed()
                                .thenComparingLong(Loop::start))
                .toList();
    }
}
