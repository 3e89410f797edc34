package dev.rivet.ir.interpreter;

import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/// All the objects, at addresses with gaps between them, and typed access to them.
final class Memory {
    private static final long STATIC_START = 0x1_0000;
    private static final long STACK_START = 0x7000_0000;
    private static final long STACK_SIZE = 64 << 20;
    private static final long MAX_BYTES = 256 << 20;
    private static final int GAP = 16;

    /// A place in an object.
    record Place(Allocation object, int offset) {}

    final Scale scale;

    private final DataLayout layout;
    private final TreeMap<Long, Allocation> objects = new TreeMap<>();
    private final List<Allocation> stack = new ArrayList<>();
    private final long stackStart;
    private long nextStatic;
    private long liveBytes;

    /// @param shift moves every address, to show whether a program depends on them
    Memory(Scale scale, long shift) {
        this.scale = scale;
        this.layout = scale.layout();
        nextStatic = STATIC_START + shift;
        stackStart = STACK_START + shift;
    }

    /// An object that is not on the stack, filled with zeros. No address is used twice.
    Allocation allocate(Allocation.Kind kind, long size, long alignment) {
        Allocation object = add(kind, DataLayout.alignUp(nextStatic, alignment), size);
        nextStatic = object.start + size + GAP;
        if (nextStatic >= STACK_START) {
            throw Stop.unknown("a program that allocates this much");
        }
        return object;
    }

    private Allocation add(Allocation.Kind kind, long start, long size) {
        liveBytes += size;
        if (size < 0 || size > MAX_BYTES || liveBytes > MAX_BYTES) {
            throw Stop.unknown("a program with more than " + (MAX_BYTES >> 20) + " MiB of data");
        }
        var object = new Allocation(kind, start, (int) size);
        objects.put(start, object);
        return object;
    }

    void free(Allocation object) {
        object.alive = false;
        liveBytes -= object.size;
        objects.remove(object.start);
    }

    /// An uninitialised object on the stack.
    Allocation push(long size, long alignment) {
        long top =
                stack.isEmpty() ? stackStart : stack.getLast().start + stack.getLast().size + GAP;
        if (top - stackStart > STACK_SIZE) {
            throw Stop.unknown("a program that overflows its stack");
        }
        stack.add(add(Allocation.Kind.STACK, DataLayout.alignUp(top, alignment), size));
        stack.getLast().forget();
        return stack.getLast();
    }

    int stackDepth() {
        return stack.size();
    }

    void popTo(long depth) {
        while (stack.size() > depth) {
            free(stack.removeLast());
        }
    }

    /// The object that a pointer is for: its origin, or else whatever is at its address.
    Allocation objectOf(Value pointer, String use) {
        long address = pointer.number("the address of " + use);
        Allocation object = pointer.origin();
        if (object == null) {
            Map.Entry<Long, Allocation> below = objects.floorEntry(address);
            if (below == null || address > below.getKey() + below.getValue().size) {
                throw Stop.undefined(
                        use + (address == 0 ? " through a null pointer" : " where no object is"));
            }
            object = below.getValue();
        }
        if (!object.alive) {
            throw Stop.undefined(use + " of an object whose life has ended");
        }
        return object;
    }

    /// `pointer` plus `bytes`, for the same object.
    Value offset(Value pointer, long bytes) {
        return Value.of(pointer.number("an address") + bytes, layout.pointerBits())
                .withOrigin(pointer.origin());
    }

    /// How many bytes of its object are at or after `pointer`.
    long room(Value pointer) {
        Allocation object = objectOf(pointer, "a load");
        return object.start + object.size - pointer.bits().longValue();
    }

    /// The distance between lanes that are accessed one by one.
    long laneSize(Type element) {
        if (layout.bits(element) != layout.size(element) * Byte.SIZE) {
            throw Stop.unknown("a masked access to lanes of " + element);
        }
        return layout.size(element);
    }

    /// Checks an access of `size` bytes.
    Place place(Value pointer, long size, long alignment, boolean writes) {
        String use = writes ? "a store" : "a load";
        Allocation object = objectOf(pointer, use);
        long address = pointer.bits().longValue();
        long offset = address - object.start;
        if (offset < 0 || size < 0 || offset > object.size - size) {
            throw Stop.undefined(
                    use
                            + " of "
                            + size
                            + " bytes at offset "
                            + offset
                            + " in an object of "
                            + object.size);
        } else if (address % alignment != 0) {
            throw Stop.undefined(use + " at an address that is not a multiple of " + alignment);
        } else if (object.kind == Allocation.Kind.CODE) {
            throw Stop.unknown("a program that reads or writes its code");
        } else if (writes && object.kind == Allocation.Kind.CONSTANT) {
            throw Stop.undefined("a store to a constant");
        }
        return new Place(object, (int) offset);
    }

    Value load(Value pointer, Type type, long alignment) {
        Place place = place(pointer, scale.storeSize(type), alignment, false);
        return read(place.object, place.offset, scale.fixed(type));
    }

    void store(Value pointer, Type type, long alignment, Value value) {
        Place place = place(pointer, scale.storeSize(type), alignment, true);
        write(place.object, place.offset, scale.fixed(type), value);
    }

    private boolean isPacked(Type type) {
        return type.isVector()
                && layout.bits(type.element()) != layout.size(type.element()) * Byte.SIZE;
    }

    private Value read(Allocation object, long offset, Type type) {
        if (type.isScalar() || isPacked(type)) {
            Value raw = object.read((int) offset, (int) layout.storeSize(type));
            int width = (int) layout.bits(type);
            BigInteger unknown = Value.wrap(raw.unknown(), width);
            Allocation origin = type.isPointer() ? raw.origin() : null;
            var value =
                    new Value(
                            Value.wrap(raw.bits(), width),
                            unknown,
                            raw.poison(),
                            origin,
                            List.of());
            return type.isScalar() ? value : Casts.split(value, type, layout);
        }
        var members = new ArrayList<Value>();
        for (int i = 0; i < type.count(); i++) {
            members.add(read(object, offset + scale.offset(type, i), scale.fixed(type.member(i))));
        }
        return Value.of(members);
    }

    void write(Allocation object, long offset, Type type, Value value) {
        if (type.isScalar() || isPacked(type)) {
            Value bits = type.isScalar() ? value : Casts.join(value, type, layout);
            object.write((int) offset, (int) layout.storeSize(type), bits);
            return;
        }
        for (int i = 0; i < type.count(); i++) {
            write(
                    object,
                    offset + scale.offset(type, i),
                    scale.fixed(type.member(i)),
                    value.member(i));
        }
    }

    void copy(Value to, Value from, long size, boolean mayOverlap) {
        if (size == 0) {
            return;
        }
        Place source = place(from, size, 1, false);
        Place target = place(to, size, 1, true);
        int distance = Math.abs(source.offset - target.offset);
        if (!mayOverlap && source.object == target.object && distance != 0 && distance < size) {
            throw Stop.undefined("a memcpy between ranges that overlap");
        }
        target.object.copy(target.offset, source.object, source.offset, (int) size);
    }

    void fill(Value to, Value filler, long size) {
        if (size != 0) {
            Place target = place(to, size, 1, true);
            for (int i = 0; i < size; i++) {
                target.object.write(target.offset + i, 1, filler);
            }
        }
    }
}
