package dev.rivet.compiler.select;

import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.VectorArguments;
import dev.rivet.core.isa.Abi;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Type;
import org.jspecify.annotations.Nullable;

/// Hands out registers and stack bytes to arguments or results in order: the psABI's "Integer
/// Calling Convention", "Hardware Floating-point Calling Convention" and "ILP32E Calling
/// Convention". Legalisation has already split structs, and passed large values by reference.
final class ArgumentPlaces {

    /// Where one value goes: in `register`, or if that is [Reg#NONE], at `offset` on the stack.
    ///
    /// @param high the place of the upper word of a double that RV32 passes as integers
    /// @param width how many registers it fills
    record Place(int register, int offset, @Nullable Place high, int width) {
        Place(int register, int offset, @Nullable Place high) {
            this(register, offset, high, 1);
        }

        boolean isOnStack() {
            return register == Reg.NONE;
        }
    }

    private final Abi abi;
    private final int wordBytes;
    private final int integerLimit;
    private int integers;
    private int floats;
    private int stackBytes;
    private @Nullable VectorArguments vectors;

    ArgumentPlaces(Abi abi) {
        this.abi = abi;
        this.wordBytes = abi.xlen() / Byte.SIZE;
        this.integerLimit = Convention.integerArguments(abi);
    }

    Place next(Type type, Attributes attributes, boolean variadic) {
        if (attributes.has(Attribute.NEST)) {
            return new Place(Reg.T2, 0, null);
        } else if (type.isScalable()) {
            vectors = vectors == null ? new VectorArguments() : vectors;
            return new Place(Reg.V0 + vectors.next(type), 0, null, Groups.width(type));
        } else if (type.isFloat()
                && type.bits() <= abi.flen()
                && !variadic
                && floats < Convention.FLOAT_ARGUMENTS) {
            return new Place(Reg.FA0 + floats++, 0, null);
        }
        boolean twoWords = type.bits() > abi.xlen();
        if ((twoWords || attributes.has(Attribute.PAIR)) && abi != Abi.ILP32E) {
            if (variadic) {
                integers += integers & 1;
            }
            if (integers == integerLimit) {
                stackBytes = (int) DataLayout.alignUp(stackBytes, 2L * wordBytes);
            }
        }
        Place low = nextWord();
        return twoWords ? new Place(low.register(), low.offset(), nextWord()) : low;
    }

    private Place nextWord() {
        if (integers < integerLimit) {
            return new Place(Reg.A0 + integers++, 0, null);
        }
        stackBytes += wordBytes;
        return new Place(Reg.NONE, stackBytes - wordBytes, null);
    }

    int stackBytes() {
        return stackBytes;
    }

    int firstFreeInteger() {
        return Reg.A0 + integers;
    }

    int freeIntegers() {
        return integerLimit - integers;
    }
}
