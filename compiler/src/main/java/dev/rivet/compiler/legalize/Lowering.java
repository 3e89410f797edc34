package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The function being legalised, and the vocabulary that all the stages write it with.
class Lowering {
    /// What the widest scalar asks for. A vector is taken apart, and needs no more.
    private static final int MAX_SLOT_ALIGNMENT = 16;

    final Body body;
    final IrModule module;
    final Machine machine;
    final DataLayout layout;
    final Builder build;

    /// The library functions called so far that the module does not declare.
    private final Map<String, Function> library;

    Lowering(Body body, IrModule module, Machine machine) {
        this.body = body;
        this.module = module;
        this.machine = machine;
        this.layout = body.layout();
        this.build = new Builder(body);
        this.library = new HashMap<>();
    }

    /// A stage, which shares the builder and so the place where instructions go.
    Lowering(Lowering shared) {
        this.body = shared.body;
        this.module = shared.module;
        this.machine = shared.machine;
        this.layout = shared.layout;
        this.build = shared.build;
        this.library = shared.library;
    }

    static boolean isAccess(Op op) {
        return op == Op.LOAD || op == Op.STORE || op == Op.ATOMICRMW || op == Op.CMPXCHG;
    }

    final boolean optimisesSize() {
        Attributes function = body.signature().function();
        return function.has(Attribute.OPTSIZE) || function.has(Attribute.MINSIZE);
    }

    final Type type(int value) {
        return body.type(value);
    }

    final int operand(int value, int index) {
        return body.operand(value, index);
    }

    final int word(long number) {
        return body.integer(machine.word, number);
    }

    final int constant(Type type, BigInteger number) {
        return body.constant(new Constant.Int(type, number));
    }

    /// The least signed number of `type`.
    final int signBit(Type type) {
        return constant(type, BigInteger.ONE.shiftLeft(type.bits() - 1));
    }

    /// A constant with its low `count` bits set.
    final int lowBits(Type type, int count) {
        return constant(type, BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE));
    }

    /// The signed value of an integer constant of any width; null for any other value.
    final @Nullable BigInteger number(int value) {
        Op op = body.op(value);
        return (op == Op.INT || op == Op.CONSTANT)
                        && body.constantOf(value) instanceof Constant.Int known
                ? known.value()
                : null;
    }

    final int zeroResize(int value, Type type) {
        return build.resize(value, type, false);
    }

    final int signResize(int value, Type type) {
        return build.resize(value, type, true);
    }

    /// A truncation whose `NUW` or `NSW` flag says how the dropped bits extend the rest.
    final int truncate(int value, Type type, int flags) {
        int mark = body.valueCount();
        return flagIfNew(zeroResize(value, type), mark, flags);
    }

    /// Sets flags on what the builder just gave, unless that was folded to an older value.
    final int flagIfNew(int value, int mark, int flags) {
        if (value >= mark && body.block(value) != NONE) {
            body.setFlags(value, flags);
        }
        return value;
    }

    /// The bits of a scalar, as an integer.
    final int bitsOf(int value) {
        Type type = type(value);
        Op cast = type.isPointer() ? Op.PTRTOINT : Op.BITCAST;
        return build.cast(cast, value, Type.integer((int) layout.bits(type)));
    }

    final int fromBits(int bits, Type type) {
        return build.cast(type.isPointer() ? Op.INTTOPTR : Op.BITCAST, bits, type);
    }

    /// `high` above `low`, in an integer of `type`.
    final int concatenate(int low, int high, Type type) {
        return build.or(zeroResize(low, type), build.shl(zeroResize(high, type), type(low).bits()));
    }

    /// A fresh stack slot for a value of `type`.
    final int slot(Type type) {
        return build.stackSlot(type, Math.min(layout.alignment(type), MAX_SLOT_ALIGNMENT));
    }

    final int spill(int value) {
        int slot = slot(type(value));
        build.store(value, slot, body.alignment(slot));
        return slot;
    }

    final int reload(int slot, Type type) {
        return build.load(type, slot, body.alignment(slot));
    }

    /// A load or a store like `access`, of the `type` that is `offset` bytes further on.
    ///
    /// @param stored `NONE` for a load
    final int accessPart(int access, Type type, long offset, int stored) {
        int address = build.offset(body.addressOperand(access), offset);
        int part =
                stored == NONE
                        ? build.emitLike(access, type, address)
                        : build.emitLike(access, Type.VOID, stored, address);
        body.setAccessType(part, type);
        body.setAlignment(part, DataLayout.alignmentAt(body.alignment(access), offset));
        // These describe the whole value.
        body.setMetadata(part, body.metadata(part).without("range").without("tbaa"));
        return part;
    }

    /// Gives the `EXTRACTVALUE`s of `value`, which are all its users, these results. It stays.
    final void replaceResults(int value, int... results) {
        for (int use = body.firstUse(value); use != NONE; use = body.firstUse(value)) {
            int extract = body.user(use);
            body.replace(extract, results[body.indices(extract)[0]]);
        }
    }

    /// A block operation such as `MEMCPY`, whose pointers both have `alignment`.
    final void blockOperation(Op op, int destination, int source, long size, long alignment) {
        int operation =
                build.emit(op, Type.VOID, destination, source, word(size), body.bool(false));
        Attributes aligned = Attributes.NONE.with(Attribute.ALIGN, alignment);
        Signature plain = Signature.of(Type.VOID);
        body.setSignature(
                operation,
                plain.withType(plain.type(), Attributes.NONE, List.of(aligned, aligned)));
    }

    /// Calls a C function that does not throw. The psABI sign-extends its 32-bit integers.
    final int callLibrary(String name, Type result, int... arguments) {
        Attributes extended = Attributes.of(Attribute.SIGNEXT);
        var types = new ArrayList<Type>();
        var attributes = new ArrayList<Attributes>();
        for (int argument : arguments) {
            types.add(type(argument));
            attributes.add(type(argument) == Type.I32 ? extended : Attributes.NONE);
        }
        var signature =
                new Signature(
                        Type.function(result, types, false),
                        Signature.C,
                        Attributes.of(Attribute.NOUNWIND),
                        result == Type.I32 ? extended : Attributes.NONE,
                        attributes);
        return new Calls(this)
                .lowerInPlace(build.call(signature, libraryAddress(name, signature), arguments));
    }

    final int libraryAddress(String name, Signature signature) {
        Global callee = module.global(name);
        if (callee == null) {
            callee = library.computeIfAbsent(name, unknown -> Function.declare(name, signature));
        }
        return body.address(body.pointerType(), callee, 0);
    }

    final RivetException unsupported(int value, String what, String hint) {

        return new RivetException(module.locate(body, value), what + " is not supported", hint);
    }
}
