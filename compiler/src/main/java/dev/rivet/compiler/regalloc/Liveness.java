package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Builds the interval of each virtual register, by walking back from its uses to its definitions.
/// The work is proportional to the size of the result.
final class Liveness {
    private final Numbering numbering;

    // For each block, the last register found to be written in it, live into it, or live out.
    private final int[] writtenIn;
    private final int[] liveIn;
    private final int[] liveOut;
    private final int[] listed;

    /// The start of each block in which the current register lives.
    private final int[] liveStarts;

    private int liveCount;
    private final Block[] pending;

    private Liveness(MachineFunction function, Numbering numbering) {
        this.numbering = numbering;
        int blocks = function.blockLimit();
        writtenIn = new int[blocks];
        liveIn = new int[blocks];
        liveOut = new int[blocks];
        listed = new int[blocks];
        liveStarts = new int[blocks];
        pending = new Block[blocks];
    }

    /// The interval of each virtual register that the code mentions, by register.
    static @Nullable Interval[] intervals(MachineFunction function, Numbering numbering) {
        Code code = function.code;
        @Nullable Interval[] intervals = new Interval[code.regLimit()];
        for (int mention = 0; mention < numbering.mentionCount; mention++) {
            int reg = code.reg(numbering.operand(mention));
            Interval interval = intervals[reg];
            if (interval == null) {
                interval = new Interval(code.regClass(reg), 2);
                intervals[reg] = interval;
            }
            interval.addMention(mention);
        }
        var liveness = new Liveness(function, numbering);
        for (int reg = 0; reg < intervals.length; reg++) {
            Interval interval = intervals[reg];
            if (interval != null) {
                liveness.build(reg, interval);
            }
        }
        return intervals;
    }

    private void build(int reg, Interval interval) {
        int first = interval.mentions[0];
        Block block = numbering.blockAt(numbering.position(first));
        int last = numbering.position(interval.mentions[interval.mentionCount - 1]);
        if (numbering.isDef(first) && last < numbering.end(block)) {
            addRanges(reg, interval, block, 0);
            return;
        }
        findLiveBlocks(reg, interval);
        Arrays.sort(liveStarts, 0, liveCount);
        for (int k = 0, next = 0; k < liveCount; k++) {
            next = addRanges(reg, interval, numbering.blockAt(liveStarts[k]), next);
        }
    }

    private void findLiveBlocks(int reg, Interval interval) {
        liveCount = 0;
        int depth = 0;
        for (int k = 0; k < interval.mentionCount; k++) {
            int mention = interval.mentions[k];
            Block block = numbering.blockAt(numbering.position(mention));
            if (numbering.isDef(mention)) {
                writtenIn[block.id] = reg;
            } else if (listed[block.id] != reg) {
                liveIn[block.id] = reg;
                pending[depth++] = block;
            }
            list(reg, block);
        }
        while (depth > 0) {
            Block block = pending[--depth];
            for (int p = 0; p < block.predecessorCount(); p++) {
                Block from = block.predecessor(p);
                liveOut[from.id] = reg;
                if (writtenIn[from.id] != reg && liveIn[from.id] != reg) {
                    liveIn[from.id] = reg;
                    pending[depth++] = from;
                    list(reg, from);
                }
            }
        }
    }

    private void list(int reg, Block block) {
        if (listed[block.id] != reg) {
            listed[block.id] = reg;
            liveStarts[liveCount++] = numbering.start(block);
        }
    }

    /// Adds the ranges within `block`, whose mentions start at `next`; returns where they end.
    private int addRanges(int reg, Interval interval, Block block, int next) {
        int end = numbering.end(block);
        int from = numbering.start(block);
        int to = from;
        int k = next;
        for (; k < interval.mentionCount; k++) {
            int mention = interval.mentions[k];
            int position = numbering.position(mention);
            if (position >= end) {
                break;
            }
            if (numbering.isDef(mention)) {
                interval.addRange(from, to);
                from = position;
                to = Numbering.after(position);
            } else {
                to = position + 1;
            }
        }
        interval.addRange(from, liveOut[block.id] == reg ? end : to);
        return k;
    }
}
