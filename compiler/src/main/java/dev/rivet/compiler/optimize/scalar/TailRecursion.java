package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Aliasing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Turns a function's tail calls of itself into a loop. `n * f(n - 1)` counts as one: the loop then
/// keeps the product so far.
public final class TailRecursion extends Editor {
    private TailRecursion(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        var pass = new TailRecursion(routine);
        pass.loopSelfCalls();
        return pass.changed;
    }

    /// A self call, and the operation on its result or `NONE`, after which the function returns.
    private record Site(int call, int step) {}

    private void loopSelfCalls() {
        var sites = new ArrayList<Site>();
        Op accumulates = null;
        var tails = new TailCalls(routine);
        Aliasing aliasing = routine.aliasing();
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            Site site = siteIn(block);
            Op step = site == null || site.step == NONE ? null : body.op(site.step);
            if (site != null
                    && !tails.passesLocal(site.call, aliasing)
                    && (step == null || accumulates == null || step == accumulates)) {
                sites.add(site);
                accumulates = step == null ? accumulates : step;
            }
        }
        if (!sites.isEmpty() && !body.signature().type().isVariadic() && !tails.sharesFrame()) {
            makeLoop(sites, accumulates);
        }
    }

    private @Nullable Site siteIn(int block) {
        int end = body.last(block);
        int returns = is(end, Op.JUMP) ? body.firstAfterPhis(body.successor(block, 0)) : end;
        int call = body.previous(end);
        if (!is(returns, Op.RET) || call == NONE) {
            return null;
        }
        int result = body.operandCount(returns) == 0 ? NONE : left(returns);
        if (returns != end && body.isPhi(result) && body.block(result) == body.block(returns)) {
            result = inputAlong(result, block, 0);
        }
        int step = NONE;
        if (call == result
                && (is(call, Op.ADD) || is(call, Op.MUL))
                && isNumber(call)
                && body.hasOneUse(call)) {
            step = call;
            call = body.previous(step);
            result = call != NONE && (left(step) == call) != (right(step) == call) ? call : step;
        }
        return call != NONE
                        && is(call, Op.CALL)
                        && body.callee(call) == body.function()
                        && body.signature(call).type().equals(body.signature().type())
                        && Pointers.isDefinitive(body.function())
                        && !body.has(call, Flags.NO_TAIL)
                        && (result == NONE || result == call)
                ? new Site(call, step)
                : null;
    }

    private void makeLoop(List<Site> sites, @Nullable Op accumulates) {
        routine.bindings().forgetAll();
        int entry = body.entry();
        int header = body.splitBefore(body.first(entry));
        int jump = builder.before(body.first(header)).atEnd(entry).jump(header);
        for (int value = body.first(header), next; value != NONE; value = next) {
            next = body.next(value);
            if (is(value, Op.ALLOCA)) {
                body.moveBefore(value, jump);
            }
        }
        var phis = new int[body.parameterCount()];
        for (int i = 0; i < phis.length; i++) {
            phis[i] = builder.phi(header, type(body.parameter(i)));
            moveUses(body.parameter(i), phis[i]);
            body.setOperand(phis[i], 0, body.parameter(i));
        }
        int total =
                accumulates == null ? NONE : builder.phi(header, body.signature().type().result());
        if (total != NONE) {
            body.setOperand(total, 0, builder.like(total, accumulates == Op.MUL ? 1 : 0));
        }
        for (Site site : sites) {
            jumpBack(site, header, phis, total);
        }
        routine.removeUnreachable();
        for (int block = entry;
                accumulates != null && block != NONE;
                block = body.nextBlock(block)) {
            int end = body.last(block);
            if (is(end, Op.RET)) {
                body.setOperand(end, 0, builder.before(end).binary(accumulates, total, left(end)));
            }
        }
    }

    private void jumpBack(Site site, int header, int[] phis, int total) {
        int block = body.block(site.call);
        int[] arguments = body.operands(site.call, 1);
        int soFar = total;
        if (site.step != NONE) {
            int factor = left(site.step) == site.call ? right(site.step) : left(site.step);
            soFar = builder.before(site.call).binary(body.op(site.step), total, factor);
        }
        cutAt(site.call);
        body.setOp(body.last(block), Op.JUMP);
        body.addEdge(block, header);
        int edge = body.indexInSuccessor(block, 0);
        for (int i = 0; i < phis.length; i++) {
            body.setOperand(phis[i], edge, arguments[i]);
        }
        if (total != NONE) {
            body.setOperand(total, edge, soFar);
        }
    }
}
