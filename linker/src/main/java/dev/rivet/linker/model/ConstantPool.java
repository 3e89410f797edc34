package dev.rivet.linker.model;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/// The distinct constants of the merge sections that go to one output section.
public final class ConstantPool extends Chunk {
    private final Map<Constant, Constant> known = new HashMap<>();
    private final List<Constant> constants = new ArrayList<>();
    private long size;

    public ConstantPool(String name, long flags, long entrySize) {
        super(name, Elf.SHT_PROGBITS, flags, 1);
        this.entrySize = entrySize;
    }

    /// The pool's constant with these bytes, aligned enough for both.
    Constant intern(Constant constant) {
        Constant first = known.putIfAbsent(constant, constant);
        if (first == null) {
            adopt(constant);
            return constant;
        }
        first.alignment = Math.max(first.alignment, constant.alignment);
        return first;
    }

    /// Moves a constant here. Both pools must be packed again.
    public void adopt(Constant constant) {
        constant.pool = this;
        constants.add(constant);
    }

    /// Gives the constants their offsets. A loaded string that ends another one shares its bytes.
    public void pack() {
        constants.removeIf(constant -> constant.pool != this);
        var hosts = new IdentityHashMap<Constant, Constant>();
        if (has(Elf.SHF_ALLOC)) {
            findHosts(hosts);
        }
        size = 0;
        for (Constant constant : constants) {
            if (hosts.isEmpty() || !hosts.containsKey(constant)) {
                constant.offset = Bytes.alignUp(size, constant.alignment);
                size = constant.offset + constant.size;
                alignment = Math.max(alignment, constant.alignment);
            }
        }
        hosts.forEach((tail, host) -> tail.offset = host.offset + host.size - tail.size);
    }

    private void findHosts(Map<Constant, Constant> hosts) {
        var unaligned = new ArrayList<Constant>();
        for (Constant constant : constants) {
            if (constant.alignment == 1) {
                unaligned.add(constant);
            }
        }
        unaligned.sort(Constant::compareTails);
        Constant host = null;
        for (Constant constant : unaligned) {
            if (host != null && host.endsWith(constant)) {
                hosts.put(constant, host);
            } else {
                host = constant;
            }
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void write(byte[] image, int at) {
        for (Constant constant : constants) {
            System.arraycopy(
                    constant.data,
                    constant.start,
                    image,
                    at + (int) constant.offset,
                    constant.size);
        }
    }
}
