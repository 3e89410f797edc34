package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Attachments;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import java.util.Arrays;

/// Deals with the hints that a front end leaves.
public final class Hints extends Editor {
    private static final long LIKELY = 2000;

    private Hints(Routine routine) {
        super(routine);
    }

    /// Turns `llvm.expect` into branch weights, and drops alias scopes, which no pass keeps true.
    public static boolean absorb(Routine routine) {
        var pass = new Hints(routine);
        Body body = pass.body;
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.block(value) == NONE) {
                continue;
            }
            if (pass.is(value, Op.EXPECT)) {
                pass.weighUsers(value, pass.right(value), 0);
                pass.replace(value, pass.left(value));
            } else if (pass.is(value, Op.NOALIAS_SCOPE)) {
                pass.erase(value);
            } else if (body.metadata(value) != Attachments.NONE) {
                Attachments kept = body.metadata(value).without("alias.scope").without("noalias");
                body.setMetadata(value, kept.without("DIAssignID").without("llvm.access.group"));
            }
        }
        return pass.changed;
    }

    /// Answers `llvm.is.constant`, and drops `llvm.assume`, once neither can help any more.
    public static boolean settle(Routine routine) {
        var pass = new Hints(routine);
        Body body = pass.body;
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.block(value) != NONE && pass.is(value, Op.IS_CONSTANT)) {
                pass.replace(value, body.bool(false));
            } else if (body.block(value) != NONE && pass.is(value, Op.ASSUME)) {
                pass.erase(value);
            }
        }
        return pass.changed;
    }

    /// @param expected the constant that `value` probably is
    private void weighUsers(int value, int expected, int depth) {
        for (int use = body.firstUse(value);
                use != NONE && body.isInt(expected);
                use = body.nextUse(use)) {
            int user = body.user(use);
            if (is(user, Op.BRANCH) || is(user, Op.SWITCH)) {
                var weights = new long[body.successorCount(body.block(user))];
                Arrays.fill(weights, 1);
                weights[successorFor(user, expected)] = LIKELY;
                body.setBranchWeights(body.block(user), weights);
            } else if (depth < 3 && body.isPure(user) && !body.isPhi(user) && left(user) == value) {
                int other = body.operandCount(user) == 1 ? expected : right(user);
                int result =
                        body.isInt(other)
                                ? new Evaluator(body).evaluate(body, user, expected, other)
                                : NONE;
                if (result != NONE) {
                    weighUsers(user, result, depth + 1);
                }
            }
        }
    }
}
