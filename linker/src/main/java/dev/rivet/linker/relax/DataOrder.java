package dev.rivet.linker.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.Constant;
import dev.rivet.linker.model.ConstantPool;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.MergeSection;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.model.Relocation;
import dev.rivet.linker.script.DefaultScript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Gathers the data that saves the most code for its size in the 4 KiB that `gp` reaches.
///
/// This is a knapsack problem whose items are input sections and merged constants. They are taken
/// in order of gain per byte. Only the addresses that code uses have to be in reach, so the last
/// item may be a large one of which just the head is. Constants stay read-only: they go below the
/// page boundary at which the variables start. Constants that are left over, and whose address
/// `lui` builds, move to the front of `.rodata`, where `c.lui` reaches them.
final class DataOrder {
    private static final int WINDOW = 2 * GlobalPointer.REACH;
    private static final int MAX_ALIGNMENT = 16;
    private static final Set<String> MOVABLE =
            Set.of(".rodata", ".data", ".sdata", ".sbss", ".bss");

    /// A use of an item: how far into it the code reaches, and what `gp` would save.
    private record Use(long reach, int gain) {}

    private static final class Item {
        /// A [Chunk] or a [Constant].
        final Object what;

        final long size;
        final long alignment;
        final boolean writable;
        final List<Use> uses = new ArrayList<>();
        long gain;
        long compressionGain;

        Item(Object what, long size, long alignment, boolean writable) {
            this.what = what;
            this.size = size;
            this.alignment = alignment;
            this.writable = writable;
        }

        long cost() {
            return Math.max(1, Bytes.alignUp(size, alignment));
        }
    }

    private final Link link;
    private final IdentityHashMap<Object, Item> items = new IdentityHashMap<>();
    private final List<Item> ranking = new ArrayList<>();
    private final Set<Chunk> moved = new HashSet<>();
    private final Set<ConstantPool> changedPools = new LinkedHashSet<>();

    private DataOrder(Link link) {
        this.link = link;
    }

    static void gather(Link link, List<Candidate> candidates, boolean aroundGp) {
        var order = new DataOrder(link);
        for (Candidate candidate : candidates) {
            if (candidate instanceof Sequence user
                    && (user.allows(Form.GP) || user.allows(Form.COMPRESSED_LUI))) {
                order.count(user);
            }
        }
        var plan = new LinkedHashMap<String, List<Chunk>>();
        List<Item> near = aroundGp ? order.chooseNear() : List.of();
        plan.put(DefaultScript.NEAR_CONSTANTS, order.detach(near, false));
        plan.put(DefaultScript.NEAR_VARIABLES, order.detach(near, true));
        plan.put(".rodata", order.detach(order.chooseLow(near), false));
        order.apply(plan);
    }

    private void count(Sequence user) {
        Relocation reference = user.lead().relocation;
        LinkSymbol symbol = reference.symbol;
        Chunk chunk = symbol.chunk;
        long offset = symbol.value + (symbol.type == Elf.STT_SECTION ? reference.addend : 0);
        OutputSection home = chunk == null ? null : chunk.outputOf(offset);
        if (chunk == null || home == null || chunk == home || !MOVABLE.contains(home.name)) {
            return;
        }
        Item item;
        long start;
        if (chunk instanceof MergeSection merged) {
            Constant constant = merged.constantAt(offset);
            item = item(constant, constant.size, constant.alignment, false);
            start = constant.address();
        } else if (chunk.name.equals(".dynbss") || chunk.has(Elf.SHF_EXECINSTR | Elf.SHF_TLS)) {
            return;
        } else {
            item = item(chunk);
            start = chunk.address;
        }
        int compression =
                user instanceof Access access && user.allows(Form.COMPRESSED_LUI) && !item.writable
                        ? access.compressibleCount() * Instructions.COMPRESSED_SIZE
                        : 0;
        item.compressionGain += compression;
        if (user.allows(Form.GP)) {
            long reach = 0;
            for (Site low : user.lows) {
                reach = Math.max(reach, user.wanted(low) - start + 1);
            }
            item.gain += user.deletableBytes() - compression;
            item.uses.add(new Use(reach, user.deletableBytes() - compression));
        }
    }

    private Item item(Chunk chunk) {
        return item(chunk, chunk.size(), chunk.alignment, chunk.has(Elf.SHF_WRITE));
    }

    private Item item(Object what, long size, long alignment, boolean writable) {
        Item item = items.get(what);
        if (item == null) {
            item = new Item(what, size, alignment, writable);
            items.put(what, item);
            ranking.add(item);
        }
        return item;
    }

    private List<Item> chooseNear() {
        var ranked = new ArrayList<Item>();
        for (Item item : ranking) {
            if (item.gain > 0 && item.alignment <= MAX_ALIGNMENT) {
                ranked.add(item);
            }
        }
        ranked.sort((a, b) -> Long.compare(b.gain * a.cost(), a.gain * b.cost()));
        Item first = dataStart();
        ranked.remove(first);
        long room = WINDOW - (first == null ? 0 : Bytes.alignUp(first.size, MAX_ALIGNMENT));
        Tail tail = chooseTail(ranked, room);
        List<Item> near =
                fill(
                        ranked,
                        tail == null ? room : room - tail.reach,
                        tail == null ? null : tail.item);
        // From the most aligned down, items need no padding between them.
        near.sort((a, b) -> Long.compare(b.alignment, a.alignment));
        if (first != null) {
            near.addFirst(first);
        }
        if (tail != null) {
            near.add(tail.item);
        }
        return near;
    }

    /// Garbage collectors take all variables to lie between `__data_start` and `_end`.
    private @Nullable Item dataStart() {
        LinkSymbol symbol = link.symbols.get("__data_start");
        return symbol != null
                        && symbol.chunk instanceof InputSection section
                        && section.output != null
                        && section.has(Elf.SHF_WRITE)
                        && MOVABLE.contains(section.output.name)
                ? item(section)
                : null;
    }

    private static List<Item> fill(List<Item> ranked, long capacity, @Nullable Item except) {
        var taken = new ArrayList<Item>();
        long room = capacity;
        for (Item item : ranked) {
            if (item != except && item.cost() <= room) {
                taken.add(item);
                room -= item.cost();
            }
        }
        return taken;
    }

    private record Tail(Item item, long reach) {}

    /// The variable whose head gains the most over what it pushes out of the window.
    private static @Nullable Tail chooseTail(List<Item> ranked, long room) {
        List<Item> taken = fill(ranked, room, null);
        var inside = new HashSet<>(taken);
        long free = room;
        for (Item item : taken) {
            free -= item.cost();
        }
        // What it costs to clear each number of bytes, starting with the least dense items.
        double[] loss = new double[WINDOW + 1];
        Arrays.fill(loss, Double.POSITIVE_INFINITY);
        int cleared = (int) Math.max(0, free);
        Arrays.fill(loss, 0, cleared + 1, 0);
        for (Item item : taken.reversed()) {
            for (int i = 0; i < item.cost(); i++, cleared++) {
                loss[cleared + 1] = loss[cleared] + (double) item.gain / item.cost();
            }
        }
        Tail best = null;
        double bestGain = 0;
        for (Item item : ranked) {
            // Zeros among the variables take room in the file.
            if (inside.contains(item) || !item.writable || item.size > 4 * WINDOW) {
                continue;
            }
            item.uses.sort((a, b) -> Long.compare(a.reach(), b.reach()));
            long gain = 0;
            for (Use use : item.uses) {
                gain += use.gain;
                long reach = use.reach + item.alignment;
                if (reach <= WINDOW && gain - loss[(int) reach] > bestGain) {
                    bestGain = gain - loss[(int) reach];
                    best = new Tail(item, reach);
                }
            }
        }
        return best;
    }

    private List<Item> chooseLow(List<Item> near) {
        var taken = new HashSet<>(near);
        var low = new ArrayList<Item>();
        for (Item item : ranking) {
            if (item.compressionGain > 0 && !taken.contains(item)) {
                low.add(item);
            }
        }
        low.sort(
                (a, b) -> Long.compare(b.compressionGain * a.cost(), a.compressionGain * b.cost()));
        return low;
    }

    /// The chunks for the writable or read-only ones of `chosen`, with constants in new pools.
    private List<Chunk> detach(List<Item> chosen, boolean writable) {
        var chunks = new ArrayList<Chunk>();
        for (Item item : chosen) {
            if (item.writable != writable) {
                continue;
            }
            if (item.what instanceof Constant constant) {
                if (chunks.isEmpty() || !(chunks.getLast() instanceof ConstantPool)) {
                    chunks.add(new ConstantPool(constant.pool().name, Elf.SHF_ALLOC, 0));
                }
                var pool = (ConstantPool) chunks.getLast();
                changedPools.add(constant.pool());
                changedPools.add(pool);
                pool.adopt(constant);
            } else {
                chunks.add((Chunk) item.what);
                moved.add((Chunk) item.what);
            }
        }
        return chunks;
    }

    private void apply(Map<String, List<Chunk>> plan) {
        changedPools.forEach(ConstantPool::pack);
        for (OutputSection section : link.outputSections) {
            if (MOVABLE.contains(section.name)) {
                section.steps.forEach(step -> step.chunks().removeIf(moved::contains));
            }
        }
        plan.forEach(
                (name, chunks) -> {
                    if (!chunks.isEmpty()) {
                        OutputSection section = requireNonNull(link.outputSection(name));
                        chunks.forEach(chunk -> chunk.output = section);
                        section.firstInputStep().chunks().addAll(0, chunks);
                    }
                });
    }
}
