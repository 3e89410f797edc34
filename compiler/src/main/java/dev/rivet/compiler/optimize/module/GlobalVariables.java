package dev.rivet.compiler.optimize.module;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.ConstantMemory;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import dev.rivet.ir.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/// Looks at all the uses of each local variable. One that is never changed becomes a constant, and
/// one that is never read loses its stores. One whose address stays in sight is noted for alias
/// analysis.
public final class GlobalVariables {
    private final Variable variable;
    private final List<References.Call> writes = new ArrayList<>();
    private boolean read;
    private boolean changed;
    private boolean passed;
    private boolean lost;

    private GlobalVariables(Variable variable) {
        this.variable = variable;
    }

    public static void run(Program program) {
        References references = program.references();
        program.unexposed().clear();
        for (Global global : program.globals()) {
            if (global instanceof Variable variable
                    && isPrivate(variable, program)
                    && !references.isInConstant(variable)) {
                var usage = new GlobalVariables(variable);
                for (References.Leaf leaf : references.leavesOf(variable)) {
                    usage.follow(leaf, program);
                }
                usage.conclude(program);
            } else if (global instanceof Function function
                    && function.addressMatters() == Global.AddressMatters.EVERYWHERE
                    && program.isOptimized(function)
                    && references.callsOf(function) != null) {
                function.setAddressMatters(Global.AddressMatters.OUTSIDE);
            }
        }
    }

    private static boolean isPrivate(Variable variable, Program program) {
        return variable.linkage().isLocal()
                && !variable.isConstant()
                && !variable.isExternallyInitialized()
                && !variable.isThreadLocal()
                && variable.section().isEmpty()
                && variable.attributes().isEmpty()
                && !program.module().header().assembly().contains(variable.name());
    }

    private void follow(References.Leaf leaf, Program program) {
        Body body = leaf.routine().body();
        var pointers = new IntList();
        var seen = new BitSet();
        pointers.add(leaf.value());
        lost |= !leaf.routine().isOptimized();
        while (!pointers.isEmpty() && !lost) {
            int pointer = pointers.removeLast();
            for (int use = body.firstUse(pointer); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                Op op = body.op(user);
                if (op != Op.GETELEMENTPTR && op != Op.PHI && op != Op.SELECT) {
                    note(leaf.routine(), pointer, use, program);
                } else if (!seen.get(user)) {
                    // A store through a choice may be to something else.
                    read |= op != Op.GETELEMENTPTR;
                    seen.set(user);
                    pointers.add(user);
                }
            }
        }
    }

    private void note(Routine routine, int pointer, int use, Program program) {
        Body body = routine.body();
        int user = body.user(use);
        int operand = body.operandIndex(use);
        switch (body.op(user)) {
            case LOAD -> {
                read = true;
                lost |= !body.isPlainAccess(user);
            }
            case STORE -> {
                lost |= operand == 0 || !body.isPlainAccess(user);
                changed |= lost || !storesInitialValue(body, user, pointer);
                writes.add(new References.Call(routine, user));
            }
            case MEMCPY, MEMMOVE, MEMSET -> {
                lost |= !body.isInt(body.operand(user, 3), 0);
                read |= operand == 1;
                changed |= operand == 0;
                if (operand == 0) {
                    writes.add(new References.Call(routine, user));
                }
            }
            case CALL, INVOKE -> {
                Function callee = body.callee(user);
                Routine target =
                        callee != null && program.isExact(callee) ? program.routine(callee) : null;
                lost |= target == null || operand == 0 || target.effects().captures(operand - 1);
                changed |= lost || target == null || target.effects().writesThrough(operand - 1);
                read = true;
                passed = true;
            }
            case ICMP -> {}
            default -> lost = true;
        }
    }

    private boolean storesInitialValue(Body body, int store, int pointer) {
        Constant initial = Objects.requireNonNull(variable.initializer());
        int stored = body.operand(store, 0);
        return body.op(pointer) == Op.GLOBAL
                && body.isConstant(stored)
                && ConstantMemory.read(body, initial, body.globalOffset(pointer), body.type(stored))
                        == stored;
    }

    private void conclude(Program program) {
        if (lost) {
            return;
        } else if (!read || !changed) {
            for (References.Call write : writes) {
                write.routine().body().remove(write.value());
            }
            variable.setConstant(true);
            if (changed) {
                // A debugger would show the first value for ever.
                variable.setMetadata(variable.metadata().without("dbg"));
            }
        }
        if (!passed) {
            program.unexposed().add(variable);
        }
    }
}
