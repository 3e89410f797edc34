package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.util.IntList;
import java.util.HashMap;
import java.util.Map;

/// Counts the live values of a region in SSA form. An order may fill each bank up to a limit, or as
/// far as the given order does if that is further.
final class RegionPressure implements Pressure {
    /// A list keeps this many registers back, for the steps that must take one before any is freed.
    private static final int RESERVE = 2;

    private final Code code;

    /// By step: the values that it reads, each once, and those that it writes.
    private final IntList[] reads;

    private final IntList[] writes;

    /// By value: its register, and how many steps read it, with one more if it outlives the region.
    private final IntList registers = new IntList();

    private final IntList readerCounts = new IntList();
    private final Map<Integer, Integer> values = new HashMap<>();

    private final int[] atStart;
    private final int[] limits;
    private int[] unread = {};
    private int[] units = {};

    /// @param after what is live after the region
    RegionPressure(Code code, Graph graph, LiveSet after, int[] limits) {
        this.code = code;
        reads = new IntList[graph.size()];
        writes = new IntList[graph.size()];
        for (int s = 0; s < graph.size(); s++) {
            reads[s] = new IntList();
            writes[s] = new IntList();
            note(s, graph.steps[s].instruction, after);
            if (graph.steps[s].partner != Code.END) {
                note(s, graph.steps[s].partner, after);
            }
        }
        // Counting from nothing gives what the region adds, and so what it must start with.
        atStart = new int[LiveSet.BANKS];
        int[] peaks = peaks(ListScheduler.givenOrder(graph.size()));
        this.limits = new int[LiveSet.BANKS];
        for (int bank = 0; bank < LiveSet.BANKS; bank++) {
            atStart[bank] = after.units[bank] - units[bank];
            this.limits[bank] = Math.max(limits[bank], atStart[bank] + peaks[bank]);
        }
    }

    private void note(int s, int i, LiveSet after) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            int reg = code.reg(o);
            if (!Reg.isVirtual(reg)) {
                continue;
            }
            int value = values.computeIfAbsent(reg, _ -> registers.size());
            if (value == registers.size()) {
                registers.add(reg);
                readerCounts.add(after.contains(reg) ? 1 : 0);
            }
            if (code.isDef(o)) {
                writes[s].add(value);
            } else if (!contains(reads[s], value)) {
                reads[s].add(value);
                readerCounts.set(value, readerCounts.get(value) + 1);
            }
        }
    }

    private static boolean contains(IntList list, int value) {
        for (int k = 0; k < list.size(); k++) {
            if (list.get(k) == value) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean allows(int[] order) {
        int[] peaks = peaks(order);
        for (int bank = 0; bank < LiveSet.BANKS; bank++) {
            if (peaks[bank] > limits[bank]) {
                return false;
            }
        }
        return true;
    }

    private int[] peaks(int[] order) {
        start();
        int[] peaks = atStart.clone();
        for (int s : order) {
            issue(s);
            for (int bank = 0; bank < LiveSet.BANKS; bank++) {
                peaks[bank] = Math.max(peaks[bank], units[bank]);
            }
        }
        return peaks;
    }

    @Override
    public void start() {
        unread = readerCounts.toArray();
        units = atStart.clone();
    }

    @Override
    public boolean isShortFor(int step) {
        if (writes[step].isEmpty()) {
            return false;
        }
        int result = writes[step].get(0);
        int bank = bank(result);
        int growth = width(result);
        for (int r = 0; r < reads[step].size(); r++) {
            int value = reads[step].get(r);
            growth -= unread[value] == 1 && bank(value) == bank ? width(value) : 0;
        }
        return growth > 0 && units[bank] + growth > limits[bank] - RESERVE;
    }

    @Override
    public void issue(int step) {
        for (int w = 0; w < writes[step].size(); w++) {
            int value = writes[step].get(w);
            units[bank(value)] += unread[value] > 0 ? width(value) : 0;
        }
        for (int r = 0; r < reads[step].size(); r++) {
            int value = reads[step].get(r);
            units[bank(value)] -= --unread[value] == 0 ? width(value) : 0;
        }
    }

    private int bank(int value) {
        return LiveSet.bank(code, registers.get(value));
    }

    private int width(int value) {
        return code.regClass(registers.get(value)).width();
    }
}
