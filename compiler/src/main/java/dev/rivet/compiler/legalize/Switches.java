package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;

/// Gives a switch a subject of a native width, where it has one bit or more than a word.
final class Switches extends Lowering {
    Switches(Lowering shared) {
        super(shared);
    }

    int expand(int value) {
        Type type = type(operand(value, 0));
        if (type == Type.I1) {
            for (int i = 0; i < body.operandCount(value); i++) {
                body.setOperand(value, i, zeroResize(operand(value, i), Type.I32));
            }
        } else if (machine.isWide(type)) {
            narrowSwitch(value);
        }
        return value;
    }

    /// Switches on one word: the subject itself if it fits, or else a spare number that stands for
    /// one of the large cases or for none.
    private void narrowSwitch(int value) {
        int subject = operand(value, 0);
        var small = new HashSet<Long>();
        for (int label : body.operands(value, 1)) {
            if (smallCase(label) != NONE) {
                small.add(body.intValue(smallCase(label)));
            }
        }
        long spare = nextSpare(-1, small);
        int low = zeroResize(subject, machine.word);
        int fits = build.compare(Predicate.EQ, signResize(low, type(subject)), subject);
        int large = word(spare);
        for (int i = 1; i < body.operandCount(value); i++) {
            int label = smallCase(operand(value, i));
            if (label == NONE) {
                spare = nextSpare(spare, small);
                label = word(spare);
                // A subject that fits must not be mistaken for this case.
                fits = build.and(fits, build.compare(Predicate.NE, low, label));
                large =
                        build.select(
                                build.compare(Predicate.EQ, subject, operand(value, i)),
                                label,
                                large);
            }
            body.setOperand(value, i, label);
        }
        body.setOperand(value, 0, build.select(fits, low, large));
    }

    private int smallCase(int label) {
        BigInteger number = number(label);
        return number != null && number.bitLength() < machine.xlen
                ? word(number.longValue())
                : NONE;
    }

    private static long nextSpare(long previous, Set<Long> used) {
        long spare = previous + 1;
        while (used.contains(spare)) {
            spare++;
        }
        return spare;
    }
}
