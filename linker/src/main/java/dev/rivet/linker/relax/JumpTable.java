package dev.rivet.linker.relax;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.isa.Registers;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.Relaxation;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Zcmt's table of jump targets. An entry costs a word, and shortens every call to its target.
final class JumpTable {
    private static final String BASE = "__jvt_base$";

    /// The low bits of the `jvt` register are its mode.
    private static final int ALIGNMENT = 64;

    /// `cm.jt` uses the entries below this, and `cm.jalt` the others.
    private static final int FIRST_LINKING = 32;

    private static final int ENTRIES = 256;

    /// The calls to one target, and the bytes that they would save, less the entry's own.
    private static final class Target {
        final List<Call> calls = new ArrayList<>();
        long gain;
    }

    private final Link link;
    private final Generated table;
    private final @Nullable LinkSymbol base;

    JumpTable(Link link) {
        this.link = link;
        // The hart fetches entries as it fetches instructions, so they must be executable.
        long flags = Elf.SHF_ALLOC | Elf.SHF_EXECINSTR;
        table = link.generate(".riscv.jvt", Elf.SHT_PROGBITS, flags, ALIGNMENT, 0);
        base = link.wanted(BASE);
        if (base != null) {
            base.provide(table, 0);
        }
    }

    long size() {
        return table.size();
    }

    /// Whether an input refers to the table, and so sets `jvt`.
    boolean isAvailable() {
        return base != null
                && table.live
                && link.kind == OutputKind.EXECUTABLE
                && link.allows(Relaxation.TABLE_JUMP);
    }

    /// Fills the table from a solved layout. Returns false if no table would pay for itself.
    boolean choose(List<Candidate> candidates) {
        List<Target> jumps = best(candidates, Registers.ZERO, FIRST_LINKING);
        List<Target> calls = best(candidates, Registers.RA, ENTRIES - FIRST_LINKING);
        long unusedEntries = (long) (FIRST_LINKING - jumps.size()) * link.wordSize();
        long callGain = gain(calls) - unusedEntries;
        if (callGain <= 0) {
            calls = List.of();
        }
        long padding = -table.address & (ALIGNMENT - 1);
        if (gain(jumps) + Math.max(0, callGain) <= padding) {
            return false;
        }
        int count = calls.isEmpty() ? jumps.size() : FIRST_LINKING + calls.size();
        var entries = new Relocation[count];
        enter(jumps, 0, entries);
        enter(calls, FIRST_LINKING, entries);
        table.grow((long) count * link.wordSize());
        table.fillWith(
                () -> {
                    var words = new ByteBuilder();
                    for (Relocation entry : entries) {
                        words.number(link.wordSize(), entry == null ? 0 : entry.target());
                    }
                    return words.toArray();
                });
        return true;
    }

    private List<Target> best(List<Candidate> candidates, int rd, int limit) {
        var byAddress = new LinkedHashMap<Long, Target>();
        for (Candidate candidate : candidates) {
            if (candidate instanceof Call call && call.rd == rd && call.wantsTable()) {
                Target target =
                        byAddress.computeIfAbsent(
                                call.lead().relocation.target(), _ -> new Target());
                target.gain += call.lead().size - Instructions.COMPRESSED_SIZE;
                target.calls.add(call);
            }
        }
        var targets = new ArrayList<>(byAddress.values());
        targets.forEach(target -> target.gain -= link.wordSize());
        targets.removeIf(target -> target.gain <= 0 || !isOnePlace(target.calls));
        targets.sort((a, b) -> Long.compare(b.gain, a.gain));
        return targets.subList(0, Math.min(limit, targets.size()));
    }

    /// Two targets that meet by chance in this layout may part in the next.
    private static boolean isOnePlace(List<Call> calls) {
        Relocation first = calls.getFirst().lead().relocation;
        for (Call call : calls) {
            Relocation other = call.lead().relocation;
            if (other.via != first.via
                    || other.addend != first.addend
                    || (other.symbol != first.symbol
                            && (other.symbol.chunk != first.symbol.chunk
                                    || other.symbol.value != first.symbol.value
                                    || other.symbol.scripted
                                    || first.symbol.scripted))) {
                return false;
            }
        }
        return true;
    }

    private static long gain(List<Target> targets) {
        long gain = 0;
        for (Target target : targets) {
            gain += target.gain;
        }
        return gain;
    }

    private static void enter(List<Target> targets, int firstIndex, Relocation[] entries) {
        int index = firstIndex;
        for (Target target : targets) {
            entries[index] = target.calls.getFirst().lead().relocation;
            for (Call call : target.calls) {
                call.tableIndex = index;
                call.forms |= Form.TABLE_JUMP.bit;
            }
            index++;
        }
    }

    /// Start-up code writes the base to `jvt` even if there is no table, and 0 is a valid value.
    void clearBase() {
        if (base != null) {
            base.define(null, 0);
        }
    }
}
