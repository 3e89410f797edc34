package dev.rivet.ir.verify;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import dev.rivet.ir.analysis.Dominators;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Checks a function's blocks, edges and dominance, and a module's globals. Each check throws a
/// located [RivetException] at the first fault.
public final class Verifier {
    private final IrModule module;
    private final Body body;
    private final Dominators dominators;
    private final InstructionRules rules;

    /// The instructions of the current block that were passed, and all those of earlier blocks.
    private final boolean[] passed;

    private Verifier(IrModule module, Body body) {
        this.module = module;
        this.body = body;
        this.dominators = new Dominators(body);
        this.rules = new InstructionRules(body);
        this.passed = new boolean[body.valueCount()];
    }

    /// Checks a function of `module`, or a copy of one, before or after legalisation.
    public static void verify(IrModule module, Body body) {
        var verifier = new Verifier(module, body);
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            verifier.verifyBlock(block);
        }
    }

    private void verifyBlock(int block) {
        int last = body.last(block);
        if (last == NONE || !body.op(last).isTerminator()) {
            throw error(last, "a block has no terminator");
        }
        int firstOther = body.firstAfterPhis(block);
        boolean afterPhis = false;
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            Op op = body.op(value);
            afterPhis |= value == firstOther;
            if (op == Op.PHI && afterPhis) {
                throw error(value, "phis must come first in their block");
            } else if (op == Op.PHI && body.operandCount(value) != body.predecessorCount(block)) {
                throw error(value, "this phi needs one value for each edge into its block");
            } else if (op == Op.LANDINGPAD) {
                verifyLandingPad(value, value == firstOther);
            } else if (op.isTerminator() && value != last) {
                throw error(value, "a terminator must be last in its block");
            }
            String problem = body.isWidened() ? null : rules.check(value);
            if (problem != null) {
                throw error(value, problem);
            }
            verifyOperands(value, block);
            passed[value] = true;
        }
        verifyEdges(block, last);
    }

    private void verifyLandingPad(int value, boolean first) {
        if (!first) {
            throw error(value, "a 'landingpad' must come first in its block, after any phis");
        } else if (body.function().personality() == null) {
            throw error(value, "a function with a 'landingpad' needs a 'personality'");
        }
    }

    private void verifyEdges(int block, int terminator) {
        Op op = body.op(terminator);
        int count = body.successorCount(block);
        int expected =
                switch (op) {
                    case JUMP -> 1;
                    case BRANCH, INVOKE -> 2;
                    case SWITCH -> body.operandCount(terminator);
                    case INDIRECTBR, CALLBR -> count;
                    default -> 0;
                };
        if (count != expected) {
            throw error(terminator, "'" + op.keyword() + "' needs " + expected + " successors");
        }
        for (int i = 0; i < count; i++) {
            int successor = body.successor(block, i);
            if (!body.isPlaced(successor)) {
                throw error(terminator, "this leads to a block that was removed");
            } else if (successor == body.entry()) {
                throw error(terminator, "nothing may branch to the entry block");
            }
            int first = body.firstAfterPhis(successor);
            boolean landing = first != NONE && body.op(first) == Op.LANDINGPAD;
            if (landing != (op == Op.INVOKE && i == 1)) {
                throw error(
                        terminator,
                        "a 'landingpad' must start exactly the blocks that are unwound to");
            }
        }
    }

    private void verifyOperands(int value, int block) {
        boolean phi = body.op(value) == Op.PHI;
        for (int i = 0, count = body.operandCount(value); i < count; i++) {
            int operand = body.operand(value, i);
            int home = body.block(operand);
            if (home == NONE) {
                if (!body.op(operand).isLeaf()) {
                    throw error(value, "operand " + (i + 1) + " was removed");
                }
            } else if (!isAvailable(operand, home, block, phi ? i : NONE)) {
                String name = body.name(operand);
                String which = name == null ? "operand " + (i + 1) : "'%" + name + "'";
                throw new RivetException(
                        module.locate(body.position(value)),
                        which + " is not defined on every path to this use",
                        "a definition must dominate its uses; join values with a 'phi'");
            }
        }
    }

    /// @param edge for a phi, the predecessor at whose end the use is
    private boolean isAvailable(int operand, int home, int block, int edge) {
        int place = edge == NONE ? block : body.predecessor(block, edge);
        if (!dominators.isReachable(place)) {
            return true;
        } else if (body.op(operand) == Op.INVOKE) {
            // Its result exists only on the edge to its first successor.
            if (place == home) {
                return edge != NONE && body.indexInPredecessor(block, edge) == 0;
            }
            return dominators.dominates(home, place)
                    && dominators.dominates(body.successor(home, 0), place);
        }
        return place == home ? edge != NONE || passed[operand] : dominators.dominates(home, place);
    }

    private RivetException error(int value, String message) {
        int position = value == NONE ? NONE : body.position(value);
        return new RivetException(
                module.locate(position == NONE ? body.function().position() : position), message);
    }

    /// Checks everything but the function bodies, which must have been read.
    public static void verifyGlobals(IrModule module) {
        var sound = new HashSet<Global>();
        for (Global global : module.globals()) {
            String problem = null;
            if (global instanceof Function function) {
                problem = check(function);
            } else if (global instanceof Variable variable) {
                problem = check(variable);
            } else if (global instanceof Alias alias) {
                problem = check(alias, sound);
            }
            if (problem != null) {
                throw new RivetException(
                        module.locate(global.position()), "'" + global + "' " + problem);
            }
        }
    }

    private static @Nullable String check(Function function) {
        Linkage linkage = function.linkage();
        Type type = function.signature().type();
        if (function.isIntrinsic()) {
            return function.isDeclaration() ? null : "is an intrinsic, and cannot be defined";
        } else if (function.isDeclaration()
                ? linkage != Linkage.EXTERNAL && linkage != Linkage.EXTERN_WEAK
                : linkage == Linkage.EXTERN_WEAK
                        || linkage == Linkage.COMMON
                        || linkage == Linkage.APPENDING) {
            return "cannot have this linkage";
        } else if (!type.result().isSized() && type.result() != Type.VOID) {
            return "cannot return " + type.result();
        }
        for (Type parameter : type.parameters()) {
            if (!parameter.isSized()) {
                return "cannot have a parameter of type " + parameter;
            }
        }
        return null;
    }

    private static @Nullable String check(Variable variable) {
        Constant initializer = variable.initializer();
        if (variable.valueType().hasScalableSize()) {
            return "cannot be a scalable vector";
        } else if (variable.linkage() == Linkage.COMMON
                && (initializer == null || !initializer.isZero())) {
            return "is 'common', so its initialiser must be zero";
        } else if (variable.linkage() == Linkage.APPENDING
                && variable.valueType().kind() != Type.Kind.ARRAY) {
            return "is 'appending', so it must be an array";
        }
        return null;
    }

    /// @param sound the aliases already known to end at a definition
    private static @Nullable String check(Alias alias, Set<Global> sound) {
        var path = new HashSet<Global>();
        Global at = alias;
        while (at instanceof Alias link && !sound.contains(at)) {
            if (!path.add(at)) {
                return "is an alias of itself";
            } else if (!(link.target() instanceof Constant.Address address)) {
                // An alias may also be a plain number.
                return link.target().type().isPointer() ? null : "must stand for a pointer";
            } else {
                at = address.global();
            }
        }
        sound.addAll(path);
        return at.isDeclaration() ? "must stand for a definition, and '" + at + "' is none" : null;
    }
}
