package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Type;

/// The `llvm.riscv.*` loads and stores. Their names leave out the element width, and spell segments
/// in their own way: `vlseg3ff` is `vleff` with three fields, `vluxseg3` is `vluxei`, and so on.
final class IntrinsicAccesses extends IntrinsicCall {
    private static final String SEGMENTS = "seg";
    private static final String FIRST_ONLY = "ff";

    /// What comes before the element width in the mnemonic, and what comes after it.
    private final String head;

    private final String tail;

    private final boolean isSegmented;
    private final int fields;
    private final boolean isMask;

    IntrinsicAccesses(Vocabulary shared, int call, String stem) {
        super(shared, call);
        int at = stem.indexOf(SEGMENTS);
        isSegmented = at > 0 && stem.length() > at + SEGMENTS.length();
        fields = isSegmented ? stem.charAt(at + SEGMENTS.length()) - '0' : 1;
        tail = stem.endsWith(FIRST_ONLY) ? FIRST_ONLY : "";
        head =
                isSegmented
                        ? stem.substring(0, at) + (stem.charAt(at - 1) == 'x' ? "ei" : "e")
                        : stem.substring(0, stem.length() - tail.length());
        isMask = stem.equals("vlm") || stem.equals("vsm");
    }

    /// Gives `NONE` if the name is no access's.
    int lower(boolean masked) {
        Row sample = Row.named(head + (isMask ? "" : Byte.SIZE + tail) + ".v");
        return sample == null || !sample.isAccess() ? NONE : finish(access(sample, masked));
    }

    /// @param sample the instruction at some element width
    private int access(Row sample, boolean masked) {
        boolean loads = sample.kind != Row.Kind.STORE;
        int data = isMask && loads ? NONE : next(true);
        Type type = type(data == NONE ? call : data);
        int address = next(false);
        boolean hasSecond = sample.insn.syntax().operand(Field.Role.RS2) != null;
        int second = hasSecond ? next(sample.isIndexed()) : NONE;
        int mask = masked ? next(true) : NONE;
        int length = length();
        int kept = masked && loads ? policy() : Form.TAIL;
        int sew = isSegmented ? enterField(type) : enterVector(type);
        Insn insn =
                isMask
                        ? sample.insn
                        : Row.access(head, sample.isIndexed() ? bits(second) : sew, tail);
        if (!unit.has(insn)) {
            throw unsupported(call);
        }
        int value =
                op(insn, sew)
                        .fields(fields)
                        .old(data == NONE ? NONE : group(data), loads ? kept : 0)
                        .vs1(address)
                        .vs2(sample.isIndexed() ? group(second) : second)
                        .mask(maskOf(mask))
                        .length(length)
                        .emit();
        if (sample.kind != Row.Kind.FIRST_LOAD) {
            return loads ? result(value) : body.poison(Type.VOID);
        }
        require(type(call).isStruct() && type(call).count() == 2);
        return struct(
                type(call), held(type, value), pseudo(Pseudo.Kind.LOADED_LENGTH, 0, word, value));
    }

    /// Works in the group of `vector`, and gives its SEW.
    private int enterVector(Type vector) {
        require(isMask == (unit.bits(vector) == Row.MASK_BITS));
        enter(vector);
        return unit.bits(vector);
    }

    /// The same for one field of `tuple`, whose SEW is the next argument.
    private int enterField(Type tuple) {
        int sew = 1 << number(Integer.numberOfTrailingZeros(unit.elen) + 1);
        require(
                !tuple.isVector()
                        && tuple.count() == fields
                        && sew >= Byte.SIZE
                        && tuple.element().lanes() * Byte.SIZE >= sew);
        enter(Type.vector(Type.integer(sew), tuple.element().lanes() * Byte.SIZE / sew, true));
        return sew;
    }
}
