package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Sink;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.ir.debug.DwarfNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Bytes, among which some fields wait for a symbol's value.
final class Data {
    private record Field(int offset, int width, Expr value) {}

    final ByteBuilder bytes = new ByteBuilder();
    private final List<Field> fields = new ArrayList<>(0);

    int size() {
        return bytes.size();
    }

    /// Appends an operation of a DWARF expression, and gives the place for its operands.
    ByteBuilder op(String name) {
        return bytes.u8((int) DwarfNames.value(name));
    }

    Data field(int width, Expr value) {
        fields.add(new Field(bytes.reserve(width), width, value));
        return this;
    }

    void append(Data other) {
        for (Field field : other.fields) {
            fields.add(new Field(size() + field.offset, field.width, field.value));
        }
        bytes.bytes(other.bytes.array(), 0, other.size());
    }

    void write(Sink sink) {
        int written = 0;
        for (Field field : fields) {
            writeBytes(sink, written, field.offset);
            sink.data(field.width, field.value);
            written = field.offset + field.width;
        }
        writeBytes(sink, written, size());
    }

    private void writeBytes(Sink sink, int from, int to) {
        if (to > from) {
            sink.bytes(Arrays.copyOfRange(bytes.array(), from, to));
        }
    }
}
