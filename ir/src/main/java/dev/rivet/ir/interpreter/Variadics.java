package dev.rivet.ir.interpreter;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;

/// Variadic arguments, laid out in memory as the psABI says: clang's `va_arg` is already pointer
/// arithmetic when it reaches IR.
final class Variadics {
    /// An argument of a call.
    record Argument(Type type, Value value, Attributes attributes) {}

    private final Memory memory;
    private final DataLayout layout;
    private final int word;

    Variadics(Memory memory, DataLayout layout) {
        this.memory = memory;
        this.layout = layout;
        this.word = layout.pointerBits() / Byte.SIZE;
    }

    private boolean isIndirect(Type type) {
        return layout.size(type) > 2L * word;
    }

    /// ILP32E aligns any argument to one word only. LP64E has no such rule.
    private long slotAlignment(Type type, boolean pair) {
        boolean wide = pair || (!isIndirect(type) && layout.alignment(type) > word);
        return wide && layout.stackAlignment() > Integer.BYTES ? 2L * word : word;
    }

    private long slotSize(Type type) {
        return isIndirect(type) ? word : DataLayout.alignUp(layout.size(type), word);
    }

    /// Puts `arguments` on the stack, and gives the address of the first.
    Value push(List<Argument> arguments) {
        var scalars = new ArrayList<Argument>();
        arguments.forEach(argument -> flatten(argument, scalars));
        Allocation area = memory.push(4L * word * scalars.size(), 2L * word);
        long offset = 0;
        for (Argument argument : scalars) {
            Type type = argument.type;
            offset =
                    DataLayout.alignUp(
                            offset, slotAlignment(type, argument.attributes.has(Attribute.PAIR)));
            if (isIndirect(type)) {
                Allocation copy = memory.push(layout.size(type), layout.alignment(type));
                memory.write(copy, 0, type, argument.value);
                memory.write(area, offset, Type.PTR, Value.pointer(copy, 0));
            } else if (layout.size(type) < word && type.isInteger()) {
                Value extended = Interpreter.coerce(argument, layout.intPointer(), memory.scale);
                memory.write(area, offset, layout.intPointer(), extended);
            } else {
                memory.write(area, offset, type, argument.value);
            }
            offset += slotSize(type);
        }
        return Value.pointer(area, 0);
    }

    private static void flatten(Argument argument, List<Argument> scalars) {
        if (argument.type.isScalar()) {
            scalars.add(argument);
        }
        List<Value> members = argument.value.members();
        for (int i = 0; i < members.size(); i++) {
            flatten(
                    new Argument(argument.type.member(i), members.get(i), Attributes.NONE),
                    scalars);
        }
    }

    /// The `va_arg` instruction.
    Value next(Value list, Type type) {
        Value cursor = memory.load(list, Type.PTR, 1);
        long address = cursor.number("a va_list");
        Value slot =
                memory.offset(
                        cursor, DataLayout.alignUp(address, slotAlignment(type, false)) - address);
        memory.store(list, Type.PTR, 1, memory.offset(slot, slotSize(type)));
        return memory.load(isIndirect(type) ? memory.load(slot, Type.PTR, 1) : slot, type, 1);
    }
}
