package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;

/// Removes what no effect depends on, cycles of phis included.
public final class DeadCode {
    private DeadCode() {}

    public static void run(Body body) {
        var live = new boolean[body.valueCount()];
        var pending = new IntList();
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                if (body.hasEffect(value)) {
                    live[value] = true;
                    pending.add(value);
                }
            }
        }
        while (!pending.isEmpty()) {
            int value = pending.removeLast();
            for (int i = body.operandCount(value) - 1; i >= 0; i--) {
                int operand = body.operand(value, i);
                if (!live[operand]) {
                    live[operand] = true;
                    pending.add(operand);
                }
            }
        }
        for (int value = 0; value < live.length; value++) {
            if (!live[value] && body.block(value) != NONE) {
                body.remove(value);
            }
        }
    }

    /// Removes `value`, and the operands that only it needed. It stops at phis, so all that it
    /// removes comes before `value`.
    public static void erase(Body body, int value, IntList scratch) {
        scratch.add(value);
        while (!scratch.isEmpty()) {
            int dead = scratch.removeLast();
            boolean unneeded = !body.isUsed(dead) && !body.hasEffect(dead) && !body.isPhi(dead);
            if (body.block(dead) != NONE && (unneeded || dead == value)) {
                for (int i = 0; i < body.operandCount(dead) && !body.isPhi(dead); i++) {
                    scratch.add(body.operand(dead, i));
                }
                body.remove(dead);
            }
        }
    }
}
