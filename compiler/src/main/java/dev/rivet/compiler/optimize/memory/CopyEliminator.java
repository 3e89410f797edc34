package dev.rivet.compiler.optimize.memory;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.ConstantMemory;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Effects;

/// Makes block copies skip the temporaries between them.
public final class CopyEliminator extends Editor {
    /// How far back the writer of a copy's source is looked for.
    private static final int MAX_DISTANCE = 64;

    /// After a `longjmp`, a local that was to get a call's result must still have its old value.
    private final boolean returnsTwice;

    private Aliasing aliasing;

    private CopyEliminator(Routine routine) {
        super(routine);
        returnsTwice = routine.returnsTwice();
        aliasing = routine.aliasing();
    }

    public static boolean run(Routine routine) {
        Body body = routine.body();
        var copies = new IntList();
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                Op op = body.op(value);
                if ((op == Op.MEMCPY || op == Op.MEMMOVE)
                        && body.isInt(body.operand(value, 3), 0)) {
                    copies.add(value);
                }
            }
        }
        if (copies.isEmpty()) {
            return false;
        }
        var pass = new CopyEliminator(routine);
        for (int copy : copies.toArray()) {
            pass.improve(copy);
        }
        return pass.changed;
    }

    private void improve(int copy) {
        Access source = aliasing.ofBlock(copy, 1);
        if (is(copy, Op.MEMMOVE) && !source.mayOverlap(aliasing.ofBlock(copy, 0))) {
            body.setOp(copy, Op.MEMCPY);
            changed = true;
        }
        if (source.size == Access.ANY_SIZE || sharesConstant(copy)) {
            return;
        }
        int writer = body.previous(copy);
        for (int i = 0; writer != NONE && !aliasing.mayWrite(writer, source); i++) {
            writer = i == MAX_DISTANCE ? NONE : body.previous(writer);
        }
        if (writer == NONE) {
            return;
        } else if (is(writer, Op.LIFETIME_START) && left(writer) == source.object) {
            erase(copy);
        } else if (isBlockOperation(writer) && aliasing.ofBlock(writer, 0).covers(source)) {
            bypass(copy, writer, source.offset - aliasing.ofBlock(writer, 0).offset);
        } else if (is(writer, Op.CALL)) {
            writeInPlace(copy, writer);
        }
    }

    /// Takes the bytes from where `writer` took them, `distance` bytes in.
    private void bypass(int copy, int writer, long distance) {
        builder.before(copy);
        if (is(writer, Op.MEMSET)) {
            blockOperation(
                    Op.MEMSET, left(copy), alignmentOf(copy, 0), right(writer), 1, third(copy));
            erase(copy);
            return;
        }
        Access origin = aliasing.ofBlock(writer, 1).part(distance, body.intValue(third(copy)));
        for (int value = writer; value != copy; value = body.next(value)) {
            if (aliasing.mayWrite(value, origin)) {
                return;
            }
        }
        Op op = origin.mayOverlap(aliasing.ofBlock(copy, 0)) ? Op.MEMMOVE : Op.MEMCPY;
        long alignment = DataLayout.alignmentAt(alignmentOf(writer, 1), distance);
        blockOperation(
                op,
                left(copy),
                alignmentOf(copy, 0),
                builder.offset(right(writer), distance),
                alignment,
                third(copy));
        erase(copy);
    }

    /// Has `call` write to the target of `copy`, in place of a temporary that serves for nothing
    /// else.
    private void writeInPlace(int copy, int call) {
        int temporary = right(copy);
        Access target = aliasing.ofBlock(copy, 0);
        Effects effects = aliasing.effects(call);
        boolean fits =
                body.operandCount(call) > 1
                        && body.isStaticAlloca(temporary)
                        && Pointers.allocatedBytes(body, temporary) == target.size
                        && alignmentOf(copy, 0) >= body.alignment(temporary);
        boolean unseen =
                body.isStaticAlloca(left(copy))
                        || (isResult(left(copy)) && !effects.may(Effects.UNWINDS));
        if (!fits
                || !unseen
                || returnsTwice
                || effects.may(Effects.COMPARES)
                || !servesOnly(temporary, call, copy)
                || !isFresh(temporary, call)
                || aliasing.escapes(temporary)) {
            return;
        }
        for (int value = call; value != copy; value = body.next(value)) {
            if (value == left(copy)
                    || aliasing.mayRead(value, target)
                    || aliasing.mayWrite(value, target)) {
                return;
            }
        }
        for (int i = 1; i < body.operandCount(call); i++) {
            if (body.operand(call, i) == temporary) {
                body.setOperand(call, i, left(copy));
            }
        }
        routine.bindings().forget(temporary);
        routine.bindings().forget(left(copy));
        erase(copy);
    }

    /// Whether `call` cannot find in `temporary` what it left there on an earlier trip of a loop.
    private boolean isFresh(int temporary, int call) {
        if (right(call) == temporary && body.signature(call).parameter(0).has(Attribute.SRET)) {
            return true;
        }
        int value = call;
        for (int i = 0; i < MAX_DISTANCE && value != NONE; i++, value = body.previous(value)) {
            if (is(value, Op.LIFETIME_START) && left(value) == temporary) {
                return true;
            }
        }
        return body.block(call) == body.entry();
    }

    private boolean isResult(int pointer) {
        return is(pointer, Op.PARAMETER)
                && body.signature().parameter(body.parameterIndex(pointer)).has(Attribute.SRET);
    }

    private boolean servesOnly(int temporary, int first, int second) {
        for (int use = body.firstUse(temporary); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            if (user != first && user != second && !isMarker(user)) {
                return false;
            }
        }
        return true;
    }

    private boolean isMarker(int value) {
        return is(value, Op.LIFETIME_START) || is(value, Op.LIFETIME_END);
    }

    /// Uses a constant in place of a local that is only ever a copy of it.
    private boolean sharesConstant(int copy) {
        int local = left(copy);
        int source = right(copy);
        if (!is(local, Op.ALLOCA)
                || !is(source, Op.GLOBAL)
                || ConstantMemory.contents(body.global(source)) == null
                || Pointers.allocatedBytes(body, local) != body.intValue(third(copy))
                || alignmentOf(copy, 1) < body.alignment(local)
                || !isOnlyRead(local, copy)) {
            return false;
        }
        for (int use = body.firstUse(local); use != NONE; use = body.firstUse(local)) {
            int user = body.user(use);
            if (user == copy || isMarker(user)) {
                body.remove(user);
            } else {
                body.setOperand(user, body.operandIndex(use), source);
            }
        }
        aliasing = routine.aliasing();
        changed = true;
        return true;
    }

    private boolean isOnlyRead(int local, int copy) {
        var pointers = new IntList();
        pointers.add(local);
        while (!pointers.isEmpty()) {
            for (int use = body.firstUse(pointers.removeLast());
                    use != NONE;
                    use = body.nextUse(use)) {
                int user = body.user(use);
                int argument = body.operandIndex(use) - 1;
                boolean reads =
                        body.op(user).isCall()
                                ? argument >= 0
                                        && !aliasing.effects(user).may(Effects.COMPARES)
                                        && !aliasing.effects(user).captures(argument)
                                        && !aliasing.effects(user).writesThrough(argument)
                                : isPlain(user, Op.LOAD)
                                        || (isBlockOperation(user) && argument == 0);
                if (is(user, Op.GETELEMENTPTR)) {
                    pointers.add(user);
                } else if (!reads && user != copy && !isMarker(user)) {
                    return false;
                }
            }
        }
        return true;
    }
}
