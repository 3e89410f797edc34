package dev.rivet.compiler.optimize;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.target.OptLevel;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import org.jspecify.annotations.Nullable;

/// A quick look at a module, to see whether there is work for the optimiser.
final class Survey {
    private Survey() {}

    /// False if an optimiser has left its marks and no scalar local, or if the module only calls
    /// others.
    static boolean needsOptimizing(IrModule module) {
        boolean marked = false;
        boolean trivial = true;
        for (Function function : module.functions()) {
            if (function.isDeclaration() || function.attributes().has(Attribute.OPTNONE)) {
                continue;
            }
            if (hasScalarLocal(function.body())) {
                return true;
            }
            // Front ends do not infer these two.
            marked |=
                    function.addressMatters() == Global.AddressMatters.OUTSIDE
                            || function.attributes().has(Attribute.NOFREE);
            trivial = trivial && !function.linkage().isLocal() && onlyCallsOut(function.body());
        }
        return !marked && !trivial;
    }

    /// Whether an `alloca` is only loaded and stored at its start, which no optimiser leaves.
    private static boolean hasScalarLocal(Body body) {
        for (int value = body.first(body.entry()); value != NONE; value = body.next(value)) {
            if (body.op(value) == Op.ALLOCA && body.isUsed(value) && isOnlyAccessed(body, value)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOnlyAccessed(Body body, int alloca) {
        for (int use = body.firstUse(alloca); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            Op op = body.op(user);
            boolean accesses = op == Op.LOAD || (op == Op.STORE && body.operandIndex(use) == 1);
            if (accesses
                    ? !body.isPlainAccess(user)
                    : op != Op.LIFETIME_START && op != Op.LIFETIME_END) {
                return false;
            }
        }
        return true;
    }

    /// Whether it makes some calls of other modules, and then returns a constant of its own.
    private static boolean onlyCallsOut(Body body) {
        int value = body.first(body.entry());
        while (body.op(value) == Op.CALL && !body.isUsed(value) && isExternal(body.callee(value))) {
            value = body.next(value);
        }
        return body.op(value) == Op.RET;
    }

    private static boolean isExternal(@Nullable Function callee) {
        return callee != null && callee.isDeclaration();
    }

    /// Whether any call is to be inlined at every level. The call itself may ask for that, but only
    /// in code that no optimiser has seen.
    static boolean mustInline(IrModule module, OptLevel level) {
        boolean any = level == OptLevel.O0;
        for (Function function : module.functions()) {
            any |= !function.isDeclaration() && function.attributes().has(Attribute.ALWAYSINLINE);
        }
        for (Function function : module.functions()) {
            if (!function.isDeclaration()
                    && (any || function.attributes().has(Attribute.OPTNONE))
                    && callsAlwaysInline(function.body())) {
                return true;
            }
        }
        return false;
    }

    private static boolean callsAlwaysInline(Body body) {
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.op(value).isCall()
                    && body.block(value) != NONE
                    && body.callHas(value, Attribute.ALWAYSINLINE)) {
                return true;
            }
        }
        return false;
    }
}
