package dev.rivet.compiler.prepare;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What clang's profiling and hardening flags leave for the code generator to add. The hooks of
/// `-pg` and `-finstrument-functions-after-inlining` are added here. The rest is refused, because a
/// program that silently lacks its protection is worse than none.
public final class Instrumentation {
    private final Body body;
    private final IrModule module;
    private final Builder builder;

    private Instrumentation(Body body, IrModule module) {
        this.body = body;
        this.module = module;
        this.builder = new Builder(body);
    }

    public static void run(Body body, IrModule module) {
        Attributes attributes = body.function().attributes();
        String flag = missingFlag(attributes, module);
        if (flag != null) {
            throw new RivetException(
                    module.locate(body.function().position()),
                    "the instrumentation of clang's " + flag + " is not supported",
                    "make the IR without that flag");
        }
        String entry = attributes.string("instrument-function-entry-inlined");
        String exit = attributes.string("instrument-function-exit-inlined");
        if ((entry != null || exit != null) && !attributes.has(Attribute.NAKED)) {
            new Instrumentation(body, module).addHooks(entry, exit);
        }
    }

    private static @Nullable String missingFlag(Attributes attributes, IrModule module) {
        if (attributes.has(Attribute.SHADOWCALLSTACK)) {
            return "-fsanitize=shadow-call-stack";
        } else if (attributes.has(Attribute.SAFESTACK)) {
            return "-fsanitize=safe-stack";
        } else if (attributes.string("hw-shadow-stack") != null
                || module.intFlag("cf-protection-branch", 0) != 0) {
            return "-fcf-protection";
        }
        boolean traced =
                attributes.string("xray-instruction-threshold") != null
                        || "xray-always".equals(attributes.string("function-instrument"));
        return traced ? "-fxray-instrument" : null;
    }

    private void addHooks(@Nullable String entry, @Nullable String exit) {
        if (entry != null) {
            call(entry, body.first(body.entry()));
        }
        for (int block = body.entry();
                exit != null && block != NONE;
                block = body.nextBlock(block)) {
            if (body.op(body.last(block)) == Op.RET) {
                call(exit, leaving(body, body.last(block)));
            }
        }
    }

    /// The last point at which code can run before `ret`: that, or its `musttail` call.
    static int leaving(Body body, int ret) {
        int before = body.previous(ret);
        return before != NONE && body.has(before, Flags.MUST_TAIL) ? before : ret;
    }

    /// `_mcount` takes the return address; GCC's hooks take the function's address first.
    private void call(String hook, int position) {
        builder.before(position);
        int caller = builder.emit(Op.RETURNADDRESS, Type.PTR, body.integer(Type.I32, 0));
        int[] arguments =
                hook.startsWith("__cyg_profile_func_")
                        ? new int[] {body.address(Type.PTR, body.function(), 0), caller}
                        : new int[] {caller};
        var types = new Type[arguments.length];
        Arrays.fill(types, Type.PTR);
        Signature signature = Signature.of(Type.VOID, types);
        var callee =
                Objects.requireNonNullElse(module.global(hook), Function.declare(hook, signature));
        builder.call(signature, body.address(Type.PTR, callee, 0), arguments);
    }
}
