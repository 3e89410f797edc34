package dev.rivet.ir.bitcode;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.Limits;
import java.util.ArrayList;
import java.util.List;

/// A module's types, by number. Only a typed pointer may name a later one, and it becomes `ptr`.
final class TypeTable {
    private static final int COUNT = 1;
    private static final int VOID = 2;
    private static final int FLOAT = 3;
    private static final int DOUBLE = 4;
    private static final int LABEL = 5;
    private static final int OPAQUE = 6;
    private static final int INTEGER = 7;
    private static final int TYPED_POINTER = 8;
    private static final int HALF = 10;
    private static final int ARRAY = 11;
    private static final int VECTOR = 12;
    private static final int FP128 = 14;
    private static final int METADATA = 16;
    private static final int LITERAL_STRUCT = 18;
    private static final int NAME = 19;
    private static final int NAMED_STRUCT = 20;
    private static final int FUNCTION = 21;
    private static final int TOKEN = 22;
    private static final int BFLOAT = 23;
    private static final int POINTER = 25;
    private static final int TARGET = 26;

    /// Types share their parts, so a few records could spell one of any length.
    private static final int MAX_SPELLING = 1 << 20;

    private final List<Type> types = new ArrayList<>();

    /// For each type, how many are written in spelling it.
    private final IntList spellings = new IntList();

    private String name = "";
    private int unnamed;
    private long spelling;

    void read(Bitstream in) {
        while (in.nextRecord()) {
            if (in.code == NAME) {
                name = in.string();
            } else if (in.code != COUNT) {
                spelling = 1;
                Type type = define(in);
                if (type.depth() > Limits.MAX_NESTING) {
                    throw in.refused(
                            "this type is nested more than " + Limits.MAX_NESTING + " levels deep");
                } else if (spelling > MAX_SPELLING) {
                    throw in.refused("this type has more than " + MAX_SPELLING + " parts");
                }
                types.add(type);
                spellings.add(in.code == NAMED_STRUCT ? 1 : (int) spelling);
            }
        }
    }

    private Type define(Bitstream in) {
        return switch (in.code) {
            case VOID -> Type.VOID;
            case FLOAT -> Type.FLOAT;
            case DOUBLE -> Type.DOUBLE;
            case LABEL -> Type.LABEL;
            case HALF -> Type.HALF;
            case FP128 -> Type.FP128;
            case METADATA -> Type.METADATA;
            case TOKEN -> Type.TOKEN;
            case BFLOAT -> Type.BFLOAT;
            case OPAQUE -> Type.opaque(takeName());
            case INTEGER ->
                    Type.integer(
                            1 + in.check(in.take() - 1, Type.MAX_INTEGER_BITS, "integer type"));
            case POINTER -> pointer(in, in.take());
            case TYPED_POINTER -> {
                in.take();
                yield pointer(in, in.optional());
            }
            case ARRAY -> array(in);
            case VECTOR -> vector(in);
            case LITERAL_STRUCT -> struct(in, "");
            case NAMED_STRUCT -> struct(in, takeName());
            case FUNCTION -> function(in);
            case TARGET -> target(in);
            default -> throw in.refused("RISC-V has no type with the code " + in.code);
        };
    }

    static Type pointer(Bitstream in, long addressSpace) {
        return Type.pointer(in.check(addressSpace, Limits.MAX_ADDRESS_SPACE + 1, "address space"));
    }

    private String takeName() {
        String taken = name.isEmpty() ? Integer.toString(unnamed++) : name;
        name = "";
        return taken;
    }

    private Type part(Bitstream in) {
        int index = in.index(types.size(), "type");
        spelling += spellings.get(index);
        return types.get(index);
    }

    private Type member(Bitstream in) {
        Type type = part(in);
        if (!type.isSized() && type.kind() != Type.Kind.OPAQUE) {
            throw in.damaged("an aggregate cannot hold " + type);
        }
        return type;
    }

    private Type array(Bitstream in) {
        long count = in.take();
        if (count < 0) {
            throw in.refused("this type is too large");
        }
        return Type.array(member(in), count);
    }

    private Type vector(Bitstream in) {
        long lanes = in.take();
        Type element = part(in);
        if (lanes < 1 || lanes > Limits.MAX_LANES || !element.isScalar()) {
            throw in.refused(
                    "a vector needs from 1 to "
                            + Limits.MAX_LANES
                            + " integers, floats or pointers");
        }
        return Type.vector(element, (int) lanes, in.optional() != 0);
    }

    private Type struct(Bitstream in, String structName) {
        boolean packed = in.take() != 0;
        var fields = new ArrayList<Type>();
        while (in.remaining() > 0) {
            fields.add(member(in));
        }
        return Type.struct(structName, fields, packed);
    }

    private Type function(Bitstream in) {
        boolean variadic = in.take() != 0;
        Type result = part(in);
        var parameters = new ArrayList<Type>();
        while (in.remaining() > 0) {
            parameters.add(part(in));
        }
        if (result.kind() == Type.Kind.FUNCTION) {
            throw in.damaged("a function cannot return a function");
        }
        return Type.function(result, parameters, variadic);
    }

    private Type target(Bitstream in) {
        String targetName = takeName();
        if (!targetName.equals("riscv.vector.tuple") || in.take() != 1) {
            throw in.refused("the target type '" + targetName + "' is not supported");
        }
        return Type.vectorTuple(member(in), in.index(Limits.MAX_TUPLE_FIELDS + 1, "tuple field"));
    }

    Type take(Bitstream in) {
        return get(in, in.take());
    }

    Type get(Bitstream in, long number) {
        return types.get(in.check(number, types.size(), "type"));
    }

    Type takeFunction(Bitstream in) {
        Type type = take(in);
        if (type.kind() != Type.Kind.FUNCTION) {
            throw in.damaged(type + " is not the type of a function");
        }
        return type;
    }

    static Type sized(Bitstream in, Type type, DataLayout layout) {
        if (!type.isSized()) {
            throw in.damaged("the type " + type + " has no size");
        } else if (!type.isScalar() && layout.size(type) >= DataLayout.TOO_LARGE) {
            throw in.refused("this type is too large");
        }
        return type;
    }
}
