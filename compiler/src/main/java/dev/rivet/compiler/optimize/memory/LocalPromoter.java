package dev.rivet.compiler.optimize.memory;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.debug.Promotion;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Reinterpreter;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.edit.Variables;
import dev.rivet.compiler.ssa.DeadCode;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Scalar replacement of aggregates, and promotion of allocas: each [Local] becomes SSA values.
public final class LocalPromoter extends Editor {
    /// Promoting a pointer may free what it pointed to, and so on, for this many rounds.
    private static final int MAX_ROUNDS = 4;

    private final Reinterpreter bytes;
    private final List<Local> locals = new ArrayList<>();
    private @Nullable Aliasing aliasing;
    private boolean someStay;
    private boolean heldPointers;

    private LocalPromoter(Routine routine) {
        super(routine);
        bytes = new Reinterpreter(routine);
    }

    public static boolean run(Routine routine) {
        boolean any = false;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            var pass = new LocalPromoter(routine);
            pass.choose();
            if (pass.locals.isEmpty()) {
                break;
            }
            pass.promote();
            DeadCode.run(pass.body);
            any = true;
            if (!pass.someStay || !pass.heldPointers) {
                break;
            }
        }
        return any;
    }

    private void choose() {
        var others = new ArrayList<Local>();
        for (int value = 0, end = body.valueCount(); value < end; value++) {
            if (is(value, Op.ALLOCA) && body.block(value) != NONE && body.isInt(left(value))) {
                var local = new Local(body, value);
                (local.takeWhole() ? locals : others).add(local);
            }
        }
        // One that is only copied should be cut as its partner is, so it comes last.
        var copiedOnly = new ArrayList<Local>();
        for (Local local : others) {
            if (!collect(local)) {
                someStay = true;
            } else if (hasLoadOrStore(local)) {
                split(local);
            } else {
                copiedOnly.add(new Local(body, local.alloca));
            }
        }
        for (Local local : copiedOnly) {
            if (collect(local)) {
                split(local);
            }
        }
    }

    private static boolean hasLoadOrStore(Local local) {
        for (Local.Use use : local.accesses) {
            if (use.end() > use.start()) {
                return true;
            }
        }
        return false;
    }

    /// Lists the uses of a local; false if one is of another kind, or out of bounds.
    private boolean collect(Local local) {
        long size = Pointers.allocatedBytes(body, local.alloca);
        var pointers = new IntList();
        pointers.add(local.alloca);
        for (int i = 0; i < pointers.size() && size > 0; i++) {
            long offset = offsetIn(local.alloca, pointers.get(i));
            for (int use = body.firstUse(pointers.get(i)); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                long length = lengthOf(use, local.alloca);
                if (offset < 0
                        || (length < 0 && !is(user, Op.GETELEMENTPTR))
                        || offset > size - length) {
                    return false;
                } else if (length < 0) {
                    pointers.add(user);
                } else {
                    var found = new Local.Use(user, offset, offset + length);
                    (isBlockOperation(user) ? local.blockOperations : local.accesses).add(found);
                }
            }
        }
        return size > 0;
    }

    /// Negative unless `pointer` is a fixed distance into `alloca`.
    private long offsetIn(int alloca, int pointer) {
        if (Pointers.base(body, pointer) == alloca) {
            return Pointers.offset(body, pointer);
        }
        Access at = aliasing().anywhere(pointer);
        return at.root == alloca && at.index == NONE ? at.offset : -1;
    }

    private Aliasing aliasing() {
        aliasing = aliasing == null ? routine.aliasing() : aliasing;
        return aliasing;
    }

    /// How many bytes a use touches; negative if it is not one that can be rewritten.
    private long lengthOf(int use, int alloca) {
        int user = body.user(use);
        if (isAddress(use)) {
            Type type = body.accessType(user);
            return body.isPlainAccess(user) && Reinterpreter.applies(type)
                    ? layout.storeSize(type)
                    : -1;
        } else if (isBlockOperation(user)
                && body.isInt(third(user))
                && body.intValue(third(user)) > 0) {
            int other = body.operand(user, 1 - body.operandIndex(use));
            boolean withinItself = !is(user, Op.MEMSET) && offsetIn(alloca, other) >= 0;
            return withinItself ? -1 : body.intValue(third(user));
        }
        return is(user, Op.LIFETIME_START) || is(user, Op.LIFETIME_END) ? 0 : -1;
    }

    private void split(Local local) {
        if (!local.divide()) {
            someStay = true;
            return;
        }
        for (Local.Use use : local.blockOperations) {
            expand(local, use);
        }
        locals.add(local);
    }

    /// Replaces a block operation by one access for each piece.
    private void expand(Local local, Local.Use use) {
        int operation = use.instruction();
        boolean writes = offsetIn(local.alloca, left(operation)) >= 0;
        builder.before(operation);
        bytes.before(operation);
        for (int i = local.firstPieceAfter(use.start()); i < local.pieces.size(); i++) {
            Local.Piece piece = local.pieces.get(i);
            long start = Math.max(piece.start, use.start());
            long size = Math.min(piece.end, use.end()) - start;
            if (size <= 0) {
                break;
            }
            long distance = start - use.start();
            int target = builder.offset(left(operation), distance);
            int source =
                    is(operation, Op.MEMSET)
                            ? right(operation)
                            : builder.offset(right(operation), distance);
            long targetAlignment = DataLayout.alignmentAt(alignmentOf(operation, 0), distance);
            long sourceAlignment = DataLayout.alignmentAt(alignmentOf(operation, 1), distance);
            if (piece.type == null) {
                blockOperation(
                        body.op(operation),
                        target,
                        targetAlignment,
                        source,
                        sourceAlignment,
                        body.integer(word, size));
                continue;
            }
            Type type = size == piece.end - piece.start ? piece.type : Reinterpreter.bytes(size);
            int value =
                    is(operation, Op.MEMSET)
                            ? bytes.repeated(source, type)
                            : builder.load(type, source, sourceAlignment);
            int store = builder.store(value, target, targetAlignment);
            local.accesses.add(new Local.Use(writes ? store : value, start, start + size));
        }
        body.remove(operation);
    }

    private void promote() {
        var variables = new Variables(body);
        var promotion = new Promotion(routine.bindings());
        var owners = new Local[body.valueCount()];
        var uses = new Local.Use[owners.length];
        for (Local local : locals) {
            for (Local.Piece piece : local.pieces) {
                piece.slot = piece.type == null ? null : variables.add(piece.type);
                if (piece.slot != null) {
                    long size = layout.storeSize(piece.slot.type());
                    piece.slot.track =
                            promotion.track(local.alloca, piece.start, piece.start + size);
                }
                heldPointers |= piece.type != null && piece.type.isPointer();
            }
            for (Local.Use use : local.accesses) {
                owners[use.instruction()] = local;
                uses[use.instruction()] = use;
            }
            owners[local.alloca] = local;
            routine.bindings().forget(local.alloca);
        }
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block), next; value != NONE; value = next) {
                next = body.next(value);
                if (owners[value] != null) {
                    rewrite(owners[value], value, uses[value], variables);
                }
            }
        }
        variables.finish();
        promotion.finish();
    }

    private void rewrite(Local local, int value, Local.Use use, Variables variables) {
        int block = body.block(value);
        bytes.before(value);
        switch (body.op(value)) {
            case LOAD -> body.replace(value, read(local, use, variables));
            case STORE -> {
                write(local, use, variables);
                body.remove(value);
            }
            default -> {
                for (Local.Piece piece : local.pieces) {
                    if (piece.slot != null) {
                        Variables.note(piece.slot, value, NONE);
                    }
                    if (piece.slot != null && !is(value, Op.LIFETIME_END)) {
                        variables.write(piece.slot, block, body.undef(piece.slot.type()));
                    }
                }
                if (value != local.alloca && !local.staysInPart()) {
                    body.remove(value);
                }
            }
        }
    }

    private int read(Local local, Local.Use use, Variables variables) {
        Type type = type(use.instruction());
        int block = body.block(use.instruction());
        int result = NONE;
        for (int i = local.firstPieceAfter(use.start());
                i < local.pieces.size() && local.pieces.get(i).start < use.end();
                i++) {
            Local.Piece piece = local.pieces.get(i);
            int held = variables.read(Objects.requireNonNull(piece.slot), block);
            if (piece.start <= use.start() && use.end() <= piece.end) {
                return bytes.extract(held, use.start() - piece.start, type);
            }
            long start = Math.max(piece.start, use.start());
            int part =
                    bytes.extract(
                            held,
                            start - piece.start,
                            Reinterpreter.bytes(Math.min(piece.end, use.end()) - start));
            result =
                    result == NONE
                            ? body.undef(Reinterpreter.bytes(use.end() - use.start()))
                            : result;
            result = bytes.insert(result, start - use.start(), part);
        }
        return bytes.extract(result, 0, type);
    }

    private void write(Local local, Local.Use use, Variables variables) {
        int stored = left(use.instruction());
        int block = body.block(use.instruction());
        for (int i = local.firstPieceAfter(use.start());
                i < local.pieces.size() && local.pieces.get(i).start < use.end();
                i++) {
            Local.Piece piece = local.pieces.get(i);
            Variables.Slot slot = Objects.requireNonNull(piece.slot);
            long start = Math.max(piece.start, use.start());
            long size = Math.min(piece.end, use.end()) - start;
            int value;
            if (size == piece.end - piece.start) {
                value = bytes.extract(stored, start - use.start(), slot.type());
            } else {
                Type type =
                        size == use.end() - use.start() ? type(stored) : Reinterpreter.bytes(size);
                int part = bytes.extract(stored, start - use.start(), type);
                value = bytes.insert(variables.read(slot, block), start - piece.start, part);
            }
            variables.write(slot, block, value);
            Variables.note(slot, use.instruction(), value);
        }
    }
}
