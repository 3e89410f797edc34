package dev.rivet.compiler.vector;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.ssa.DeadCode;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.vector.expand.BlockCopies;
import dev.rivet.compiler.vector.expand.Expansions;
import dev.rivet.compiler.vector.lower.Lowerer;
import dev.rivet.compiler.vector.state.Configurer;
import dev.rivet.compiler.vector.state.CopyGuard;
import dev.rivet.compiler.vector.state.Grouper;
import dev.rivet.compiler.vector.state.MaskPlacer;
import dev.rivet.compiler.vector.state.Overwrites;
import dev.rivet.compiler.vector.state.RoundingModes;
import dev.rivet.compiler.vector.tune.FirstLanes;
import dev.rivet.compiler.vector.tune.LengthNarrower;
import dev.rivet.compiler.vector.tune.MergeFolder;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.BlockOrder;

/// The vector passes, as the pipeline runs them. Each first looks whether the function has any work
/// for it, so that scalar code loads none of their classes.
public final class Vectors {
    private Vectors() {}

    /// Leaves no scalable vector, and only the fixed ones that are best done lane by lane.
    public static void lower(Body body, IrModule module, Subtarget subtarget) {
        boolean hasUnit = subtarget.isa().minVlen() > 0;
        if (hasUnit && subtarget.optimizes()) {
            BlockCopies.run(body, subtarget);
        }
        if (hasVectors(body, hasUnit)) {
            BlockOrder.removeUnreachable(body);
            var vocabulary = new Vocabulary(body, module, new VectorUnit(subtarget.isa()));
            if (hasUnit) {
                Expansions.run(vocabulary);
            }
            Lowerer.run(vocabulary);
        }
    }

    private static boolean hasVectors(Body body, boolean hasUnit) {
        for (int value = 0; value < body.valueCount(); value++) {
            Op op = body.op(value);
            Type type =
                    op == Op.ALLOCA || op == Op.GETELEMENTPTR
                            ? body.accessType(value)
                            : body.type(value);
            if (op == Op.VSCALE
                    || hasVector(type)
                    || body.type(value).isVector()
                    || (hasUnit
                            && (op == Op.READ_REGISTER
                                    || (op == Op.CALL && setsLength(body, value))))) {
                return true;
            }
        }
        return false;
    }

    /// Whether `type` is a vector or a tuple, or has one as a member.
    public static boolean hasVector(Type type) {
        for (int i = 0; type.isStruct() && i < type.count(); i++) {
            if (type.member(i).isVector() || type.member(i).isScalable()) {
                return true;
            }
        }
        return type.isVector()
                || type.isScalable()
                || (type.kind() == Type.Kind.ARRAY && hasVector(type.element()));
    }

    private static boolean setsLength(Body body, int call) {
        Function callee = body.block(call) == Body.NONE ? null : body.callee(call);
        return callee != null
                && callee.isIntrinsic()
                && (callee.name().contains(".vsetvli") || callee.name().contains(".vector.length"));
    }

    public static void tune(Body body, Subtarget subtarget) {
        for (int value = 0; subtarget.isa().minVlen() > 0 && value < body.valueCount(); value++) {
            if (body.op(value).isVector()) {
                FirstLanes.run(body);
                MergeFolder.run(body);
                LengthNarrower.run(body);
                DeadCode.run(body);
                return;
            }
        }
    }

    /// Makes explicit what vector instructions need of `vl`, `vtype`, v0 and the rounding modes.
    public static void configure(MachineFunction function) {
        if (hasVectors(function)) {
            if (function.subtarget.optimizes()) {
                Grouper.run(function);
                Overwrites.run(function);
            }
            RoundingModes.run(function);
            Configurer.run(function);
            MaskPlacer.run(function);
        }
    }

    public static void guardCopies(MachineFunction function) {
        if (hasVectors(function)) {
            CopyGuard.run(function);
        }
    }

    private static boolean hasVectors(MachineFunction function) {
        Code code = function.code;
        for (int i = 0; function.subtarget.isa().minVlen() > 0 && i < code.limit(); i++) {
            int rd = code.rd(i);
            if (VectorCode.isPending(code, i)
                    || (Reg.isVirtual(rd) ? code.regClass(rd).isVector() : rd >= Reg.V0)) {
                return true;
            }
        }
        return false;
    }
}
