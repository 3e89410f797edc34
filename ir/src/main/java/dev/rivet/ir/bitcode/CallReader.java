package dev.rivet.ir.bitcode;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.Calls;
import dev.rivet.ir.read.Intrinsics;

/// Reads `call`, `invoke` and `callbr`.
final class CallReader {
    // The bits beside a call's convention.
    private static final int TAIL = 1;
    private static final int MUST_TAIL = 1 << 14;
    private static final int NO_TAIL = 1 << 16;
    private static final int HAS_FAST_MATH = 1 << 17;

    private static final int CONVENTION_MASK = 0x3ff;

    private final BodyReader function;
    private final Bitstream in;
    private final Body body;
    private final Locals locals;
    private final Tables tables;
    private final IntList arguments = new IntList();

    CallReader(BodyReader function) {
        this.function = function;
        in = function.in;
        body = function.body;
        locals = function.locals;
        tables = function.tables;
    }

    int call() {
        long attributes = in.take();
        long bits = in.take();
        int flags =
                (bits & MUST_TAIL) != 0
                        ? Flags.MUST_TAIL
                        : (bits & TAIL) != 0
                                ? Flags.TAIL
                                : (bits & NO_TAIL) != 0 ? Flags.NO_TAIL : 0;
        if ((bits & HAS_FAST_MATH) != 0) {
            flags |= Operations.flags(Op.CALL, in.take());
        }
        return rest(Op.CALL, attributes, bits >>> 1, flags);
    }

    int invoke() {
        long attributes = in.take();
        long convention = in.take();
        function.successor();
        function.successor();
        return rest(Op.INVOKE, attributes, convention, 0);
    }

    int callBranch() {
        long attributes = in.take();
        long bits = in.take();
        function.successor();
        for (long left = in.take(); left != 0; left--) {
            function.successor();
        }
        return rest(Op.CALLBR, attributes, bits >>> 1, 0);
    }

    /// Reads the function's type, the callee and the arguments.
    private int rest(Op op, long attributes, long convention, int flags) {
        Type type = tables.types.takeFunction(in);
        int number = locals.takeNumber();
        ConstantTable.Entry entry =
                locals.constants.has(number) ? locals.constants.entry(in, number) : null;
        Global named =
                entry != null && entry.constant instanceof Constant.Address address
                        ? address.global()
                        : null;
        Intrinsics.Known intrinsic = named == null ? null : tables.intrinsics.get(named);
        checkBundle(intrinsic != null);
        if (named != null && op == Op.CALL && named.name().startsWith("llvm.dbg.")) {
            function.debugCall(named.name());
            return NONE;
        }
        int callee = NONE;
        if (entry != null && entry.assembly != null) {
            in.expand(entry.assembly.text().length() + entry.assembly.constraints().length());
            callee = body.asm(entry.assembly);
        } else if (intrinsic == null) {
            callee =
                    number < locals.next()
                            ? locals.defined(number)
                            : locals.get(number, tables.types.take(in));
        }
        takeArguments(type);
        Signature signature =
                tables.attributes.signature(
                        in, type, convention & CONVENTION_MASK, attributes, arguments.size());
        if (intrinsic == null) {
            return Calls.add(function, op, callee, signature, arguments, flags);
        }
        int value = Calls.addIntrinsic(function, op, intrinsic, signature, arguments, flags);
        if (!(value == NONE ? Type.VOID : body.type(value)).equals(type.result())) {
            throw in.damaged("'" + named + "' cannot return " + type.result());
        }
        return value;
    }

    /// Bundles on `llvm.assume` only add facts, so they may be dropped; no others may.
    private void checkBundle(boolean droppable) {
        if (function.bundle != null && !droppable) {
            throw in.refused("the operand bundle \"" + function.bundle + "\" is not supported");
        }
        function.bundle = null;
    }

    private void takeArguments(Type type) {
        arguments.clear();
        for (Type parameter : type.parameters()) {
            arguments.add(
                    parameter == Type.METADATA
                            ? body.metadataOperand(function.metadata.get(in, locals.takeNumber()))
                            : locals.take(parameter));
        }
        while (type.isVariadic() && in.remaining() > 0) {
            arguments.add(locals.take());
        }
    }
}
