package dev.rivet.compiler.prepare;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.List;
import java.util.Objects;

/// For `ssp`, `sspstrong` and `sspreq`: puts a canary above the locals, and checks it before each
/// return. This runs before legalisation, while allocas still have their types.
///
/// The canary's `ALLOCA` is marked volatile, which is how the frame knows it.
public final class StackProtector {
    private static final long DEFAULT_BUFFER_BYTES = 8;

    private final Body body;
    private final IrModule module;
    private final Builder builder;

    private StackProtector(Body body, IrModule module) {
        this.body = body;
        this.module = module;
        this.builder = new Builder(body);
    }

    public static void run(Body body, IrModule module) {
        Attributes attributes = body.function().attributes();
        boolean strong = attributes.has(Attribute.SSPSTRONG);
        boolean wanted =
                attributes.has(Attribute.SSPREQ)
                        || ((strong || attributes.has(Attribute.SSP)) && hasBuffer(body, strong));
        if (wanted && !attributes.has(Attribute.NAKED)) {
            new StackProtector(body, module).protect();
        }
    }

    private static boolean hasBuffer(Body body, boolean strong) {
        String size = body.function().attributes().string("stack-protector-buffer-size");
        long least =
                size != null && size.matches("[0-9]{1,9}")
                        ? Long.parseLong(size)
                        : DEFAULT_BUFFER_BYTES;
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.op(value) == Op.ALLOCA
                    && body.block(value) != NONE
                    && (!body.isInt(body.operand(value, 0), 1)
                            || holdsArray(body.accessType(value), strong, least)
                            || (strong && escapes(body, value)))) {
                return true;
            }
        }
        return false;
    }

    /// Any array counts for `sspstrong`, and only one of `least` characters for `ssp`.
    private static boolean holdsArray(Type type, boolean strong, long least) {
        if (type.kind() == Type.Kind.ARRAY) {
            return strong || (type.element() == Type.I8 && type.count() >= least);
        }
        for (Type field : type.isStruct() ? type.fields() : List.<Type>of()) {
            if (holdsArray(field, strong, least)) {
                return true;
            }
        }
        return false;
    }

    private static boolean escapes(Body body, int object) {
        for (int use = body.firstUse(object); use != NONE; use = body.nextUse(use)) {
            Op op = body.op(body.user(use));
            boolean accesses = op == Op.LOAD || (op == Op.STORE && body.operandIndex(use) == 1);
            if (!accesses && op != Op.LIFETIME_START && op != Op.LIFETIME_END) {
                return true;
            }
        }
        return false;
    }

    private void protect() {
        long alignment = body.layout().alignment(Type.PTR);
        builder.before(body.first(body.entry()));
        int slot = builder.stackSlot(Type.PTR, alignment);
        body.setFlags(slot, Flags.VOLATILE);
        body.setFlags(builder.store(load(guardAddress()), slot, alignment), Flags.VOLATILE);
        int failure = body.addBlock();
        for (int block = body.entry(); block != failure; block = body.nextBlock(block)) {
            int exit = body.last(block);
            if (body.op(exit) == Op.RET) {
                int rest = body.splitBefore(Instrumentation.leaving(body, exit));
                builder.atEnd(block);
                builder.branch(
                        builder.compare(Predicate.EQ, load(guardAddress()), load(slot)),
                        rest,
                        failure);
                block = rest;
            }
        }
        Signature signature =
                Signature.of(Type.VOID).withFunction(Attributes.of(Attribute.NORETURN));
        Global fail = named("__stack_chk_fail", Function.declare("__stack_chk_fail", signature));
        builder.atEnd(failure).call(signature, body.address(Type.PTR, fail, 0));
        builder.emit(Op.UNREACHABLE, Type.VOID);
    }

    private int load(int address) {
        int load = builder.load(Type.PTR, address, body.layout().alignment(Type.PTR));
        body.setFlags(load, Flags.VOLATILE);
        return load;
    }

    private int guardAddress() {
        if (module.stringFlag("stack-protector-guard").equals("tls")) {
            int thread = builder.emit(Op.THREAD_POINTER, Type.PTR);
            return builder.offset(thread, module.intFlag("stack-protector-guard-offset", 0));
        }
        var guard = new Variable("__stack_chk_guard", NONE);
        return body.address(Type.PTR, named(guard.name(), guard), 0);
    }

    private Global named(String name, Global otherwise) {
        return Objects.requireNonNullElse(module.global(name), otherwise);
    }
}
