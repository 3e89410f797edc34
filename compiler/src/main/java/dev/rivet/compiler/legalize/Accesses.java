package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;

/// Expansions of address arithmetic, and of loads and stores that no one instruction can do.
final class Accesses extends Lowering {
    Accesses(Lowering shared) {
        super(shared);
    }

    /// The constant part is added last, where a load or a store can absorb it.
    int elementPointer(int value) {
        int address = operand(value, 0);
        Type type = body.accessType(value);
        long offset = 0;
        for (int i = 1; i < body.operandCount(value); i++) {
            int index = operand(value, i);
            if (i > 1 && type.isStruct()) {
                long field = body.fieldIndex(index);
                offset += layout.offset(type, field);
                type = type.member(field);
                continue;
            }
            type = i > 1 ? type.element() : type;
            if (body.isInt(index)) {
                offset += body.signedValue(index) * layout.size(type);
            } else {
                address =
                        build.add(
                                address,
                                scale(value, signResize(index, machine.word), layout.size(type)));
            }
        }
        return build.offset(address, offset);
    }

    private int scale(int origin, int index, long size) {
        int mark = body.valueCount();
        int bytes =
                Long.bitCount(size) == 1 && size <= Integer.MAX_VALUE
                        ? build.shl(index, Long.numberOfTrailingZeros(size))
                        : build.immediate(Op.MUL, index, size);
        return flagIfNew(
                bytes, mark, body.has(origin, Flags.INBOUNDS | Flags.NUSW) ? Flags.NSW : 0);
    }

    int alloca(int value) {
        int count = zeroResize(operand(value, 0), machine.word);
        long size = layout.size(body.accessType(value));
        if (body.isInt(count)
                && (Math.unsignedMultiplyHigh(size, body.unsignedValue(count)) != 0
                        || (size * body.unsignedValue(count)) >>> (machine.xlen - 1) != 0)) {
            throw unsupported(value, "an 'alloca' of half the address space or more", "");
        }
        body.setOperand(value, 0, scale(value, count, size));
        body.setAccessType(value, Type.I8);
        return value;
    }

    /// The greater of `stated` and what the object at `address` is known to have.
    long knownAlignment(int address, long stated) {
        long known = 1;
        if (body.op(address) == Op.ALLOCA) {
            known = body.alignment(address);
        } else if (body.op(address) == Op.GLOBAL
                && body.global(address) instanceof Variable variable) {
            known =
                    DataLayout.alignmentAt(
                            Math.max(1, variable.alignment()), body.globalOffset(address));
        }
        return Math.max(known, stated);
    }

    int loadOrStore(int access) {
        boolean loads = body.op(access) == Op.LOAD;
        Type type = body.accessType(access);
        int bits = type.bits();
        int bytes = Math.ceilDiv(bits, Byte.SIZE);
        if (body.alignment(access) < bytes) {
            body.setAlignment(
                    access, knownAlignment(body.addressOperand(access), body.alignment(access)));
        }
        boolean aligned = machine.fastUnaligned || body.alignment(access) >= bytes;
        if (type.isFloat()) {
            boolean storesConstant =
                    !loads && body.isConstant(operand(access, 0)) && bits <= machine.xlen;
            return aligned && machine.holds(type) && !storesConstant
                    ? access
                    : asInteger(access, Type.integer(bits));
        } else if (machine.isWide(type)) {
            return access;
        } else if (bits != bytes * Byte.SIZE) {
            return asInteger(access, Type.integer(bytes * Byte.SIZE));
        }
        return aligned && Integer.bitCount(bytes) == 1 ? access : inPieces(access, type);
    }

    /// The same access, of an integer with at least as many bits. LLVM stores zeros in the spare
    /// ones.
    int asInteger(int access, Type integer) {
        if (body.op(access) == Op.STORE) {
            accessPart(access, integer, 0, zeroResize(bitsOf(operand(access, 0)), integer));
            return NONE;
        }
        Type type = type(access);
        int bits = zeroResize(accessPart(access, integer, 0, NONE), Type.integer(type.bits()));
        return fromBits(bits, type);
    }

    private int inPieces(int access, Type type) {
        int bytes = type.bits() / Byte.SIZE;
        int result = NONE;
        for (int offset = 0, size; offset < bytes; offset += size) {
            size =
                    pieceSize(
                            bytes - offset, DataLayout.alignmentAt(body.alignment(access), offset));
            Type piece = Type.integer(size * Byte.SIZE);
            if (body.op(access) == Op.STORE) {
                accessPart(
                        access,
                        piece,
                        offset,
                        zeroResize(build.lshr(operand(access, 0), offset * 8L), piece));
            } else {
                int part =
                        build.shl(
                                zeroResize(accessPart(access, piece, offset, NONE), type),
                                offset * 8L);
                result = result == NONE ? part : build.or(result, part);
            }
        }
        return result;
    }

    /// How many of `bytes` bytes one access can take, at an address with `alignment`.
    int pieceSize(long bytes, long alignment) {
        long widest =
                machine.fastUnaligned ? machine.wordBytes : Math.min(alignment, machine.wordBytes);
        return (int) Math.min(widest, Long.highestOneBit(bytes));
    }
}
