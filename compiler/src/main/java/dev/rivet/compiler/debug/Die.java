package dev.rivet.compiler.debug;

import dev.rivet.assembler.Expr;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.ir.debug.DwarfNames;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A debugging information entry (DWARF 5, section 7.5). Its attributes are encoded as they come.
final class Die {
    private static final int FORM_ADDR = 0x01;
    private static final int FORM_DATA2 = 0x05;
    private static final int FORM_BLOCK = 0x09;
    private static final int FORM_DATA1 = 0x0b;
    private static final int FORM_SDATA = 0x0d;
    private static final int FORM_STRP = 0x0e;
    private static final int FORM_UDATA = 0x0f;
    private static final int FORM_REF4 = 0x13;
    private static final int FORM_SEC_OFFSET = 0x17;
    private static final int FORM_EXPRLOC = 0x18;
    private static final int FORM_FLAG_PRESENT = 0x19;

    /// The place in [#values] for the offset of another entry.
    record Reference(int at, Die target) {}

    final long tag;

    /// The name and the form of each attribute, as an abbreviation lists them.
    final ByteBuilder shape = new ByteBuilder();

    final Data values = new Data();
    final List<Reference> references = new ArrayList<>(2);
    final List<Die> children = new ArrayList<>(0);

    /// Children go in this order: a parameter has its number, and all else comes after.
    long rank = Long.MAX_VALUE;

    /// From the start of the unit, once that is laid out.
    int offset;

    Die(long tag) {
        this.tag = tag;
    }

    Die(String tag) {
        this(DwarfNames.value(tag));
    }

    /// Adds `child`, and gives it.
    Die add(Die child) {
        children.add(child);
        return child;
    }

    private ByteBuilder start(String attribute, int form) {
        shape.uleb128(DwarfNames.value(attribute)).u8(form);
        return values.bytes;
    }

    void number(String attribute, long value) {
        if (value >>> Byte.SIZE == 0) {
            start(attribute, FORM_DATA1).u8((int) value);
        } else if (value >>> Short.SIZE == 0) {
            start(attribute, FORM_DATA2).u16((int) value);
        } else {
            start(attribute, FORM_UDATA).uleb128(value);
        }
    }

    void numberUnlessZero(String attribute, long value) {
        if (value != 0) {
            number(attribute, value);
        }
    }

    /// A number of any size, whose form shows its sign.
    void constant(String attribute, BigInteger value) {
        if (value.signum() >= 0 && value.bitLength() <= Long.SIZE) {
            start(attribute, FORM_UDATA).uleb128(value.longValue());
        } else if (value.bitLength() < Long.SIZE) {
            start(attribute, FORM_SDATA).sleb128(value.longValue());
        } else {
            int words = Math.max(2, Math.ceilDiv(value.bitLength(), Long.SIZE));
            ByteBuilder out = start(attribute, FORM_BLOCK).uleb128((long) words * Long.BYTES);
            for (int word = 0; word < words; word++) {
                out.number(Long.BYTES, value.shiftRight(word * Long.SIZE).longValue());
            }
        }
    }

    void flag(String attribute, boolean isSet) {
        if (isSet) {
            start(attribute, FORM_FLAG_PRESENT);
        }
    }

    void string(String attribute, Expr label) {
        start(attribute, FORM_STRP);
        values.field(Integer.BYTES, label);
    }

    void sectionOffset(String attribute, Expr label) {
        start(attribute, FORM_SEC_OFFSET);
        values.field(Integer.BYTES, label);
    }

    void address(String attribute, int width, Expr value) {
        start(attribute, FORM_ADDR);
        values.field(width, value);
    }

    void expression(String attribute, Data expression) {
        start(attribute, FORM_EXPRLOC).uleb128(expression.size());
        values.append(expression);
    }

    void reference(String attribute, @Nullable Die target) {
        if (target != null) {
            references.add(
                    new Reference(start(attribute, FORM_REF4).reserve(Integer.BYTES), target));
        }
    }
}
