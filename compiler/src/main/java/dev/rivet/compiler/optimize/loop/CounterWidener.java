package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Makes a counter as wide as a pointer if it is extended to index with, along with the arithmetic
/// between the two. That takes the promise that neither wraps.
final class CounterWidener extends Editor {
    private static final int MAX_DEPTH = 6;

    private final Loop loop;

    /// The wide form of each narrow value, by its number; `~number` for a zero extension.
    private final Map<Integer, Integer> wide = new HashMap<>();

    private final List<Induction> widened = new ArrayList<>();

    CounterWidener(Routine routine, Loop loop) {
        super(routine);
        this.loop = loop;
    }

    boolean run() {
        for (int value : loop.instructions()) {
            if ((is(value, Op.SEXT) || is(value, Op.ZEXT))
                    && type(value) == word
                    && !loop.isInvariant(left(value))) {
                boolean either = is(value, Op.ZEXT) && body.has(value, Flags.NNEG);
                boolean signed =
                        is(value, Op.SEXT) || (either && canWiden(left(value), true, MAX_DEPTH));
                if (canWiden(left(value), signed, MAX_DEPTH)) {
                    body.replace(value, widen(left(value), signed));
                    changed = true;
                }
            }
        }
        for (Induction induction : widened) {
            retire(induction);
        }
        return changed;
    }

    private static int promise(boolean signed) {
        return signed ? Flags.NSW : Flags.NUW;
    }

    private boolean canWiden(int value, boolean signed, int depth) {
        if (loop.isInvariant(value)) {
            return true;
        } else if (body.isPhi(value)) {
            Induction induction = Induction.of(body, loop, value);
            return induction != null && body.has(induction.next(), promise(signed));
        }
        boolean linear =
                switch (body.op(value)) {
                    case ADD, SUB -> true;
                    case MUL -> loop.isInvariant(left(value)) || loop.isInvariant(right(value));
                    case SHL -> body.isInt(right(value)) && constant(value) >= 0;
                    default -> false;
                };
        return linear
                && depth > 0
                && body.has(value, promise(signed))
                && canWiden(left(value), signed, depth - 1)
                && canWiden(right(value), signed, depth - 1);
    }

    private int widen(int value, boolean signed) {
        Integer known = wide.get(signed ? value : ~value);
        if (known != null) {
            return known;
        }
        int result;
        if (loop.isInvariant(value)) {
            result = builder.before(body.last(loop.preheader)).resize(value, word, signed);
        } else if (body.isPhi(value)) {
            return widenPhi(Objects.requireNonNull(Induction.of(body, loop, value)), signed);
        } else {
            int a = widen(left(value), signed);
            int b = widen(right(value), signed);
            builder.before(value);
            result = flagged(body.op(value), a, b, promise(signed));
        }
        wide.put(signed ? value : ~value, result);
        return result;
    }

    private int widenPhi(Induction narrow, boolean signed) {
        int phi = builder.phi(loop.header, word);
        wide.put(signed ? narrow.phi() : ~narrow.phi(), phi);
        int entry = body.indexInSuccessor(loop.preheader, 0);
        body.setOperand(phi, entry, widen(narrow.start(), signed));
        body.setOperand(phi, 1 - entry, widen(narrow.next(), signed));
        widened.add(narrow);
        return phi;
    }

    /// Compares in the wide form, and takes the narrow one from that.
    private void retire(Induction narrow) {
        boolean signed = wide.containsKey(narrow.phi());
        for (int value : new int[] {narrow.next(), narrow.phi()}) {
            if (body.block(value) == NONE) {
                return;
            }
            int full = widen(value, signed);
            for (int use = body.firstUse(value), next; use != NONE; use = next) {
                next = body.nextUse(use);
                widenTest(body.user(use), body.operandIndex(use), full, signed);
            }
            int cut = builder.after(value).emit(Op.TRUNC, type(value), full);
            body.setFlags(cut, promise(signed));
            body.replace(value, cut);
        }
    }

    private void widenTest(int test, int side, int full, boolean signed) {
        if (is(test, Op.ICMP)
                && !loop.isInvariant(test)
                && loop.isInvariant(body.operand(test, 1 - side))
                && (signed || !body.predicate(test).isSigned())) {
            body.setOperand(test, 1 - side, widen(body.operand(test, 1 - side), signed));
            body.setOperand(test, side, full);
        }
    }
}
