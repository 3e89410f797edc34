package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Folder;

/// A family of the [Combiner]'s folds on integers.
abstract class Folds extends Rewriter {
    final KnownBits known;

    Folds(Body body, Subtarget subtarget, KnownBits known) {
        super(body, subtarget);
        this.known = known;
    }

    /// Prepares to fold a binary operation: moves a constant to the right, and gives the result if
    /// constants alone decide it.
    final int start(int value) {
        builder.before(value);
        if (body.op(value).isCommutative() && body.isInt(left(value))) {
            body.setOperands(value, right(value), left(value));
        }
        boolean constant = body.isInt(right(value)) || body.isInt(left(value));
        return constant ? Folder.binary(body, body.op(value), left(value), right(value)) : NONE;
    }
}
