package dev.rivet.compiler.optimize.memory;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Library;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Effects;

/// Removes a store if nothing can read it: its object is never read, or on every path it is
/// overwritten or its object ends. Also removes one that writes what is there already.
///
/// A store to anything but a local stays if a loop follows it. That loop may be endless, and wait
/// for an interrupt or a debugger that reads the store.
public final class DeadStores extends Editor {
    /// How far the search from one store goes.
    private static final int MAX_INSTRUCTIONS = 200;

    private final Aliasing aliasing;
    private final IntList pending = new IntList();

    /// For each block, the last store whose search entered it, plus one.
    private final int[] visited;

    private final int[] ranks;
    private int budget;

    private DeadStores(Routine routine) {
        super(routine);
        aliasing = routine.aliasing();
        visited = new int[body.blockCount()];
        ranks = routine.shape().order().ranks();
    }

    public static boolean run(Routine routine) {
        var pass = new DeadStores(routine);
        Body body = pass.body;
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.block(value) == NONE) {
                continue;
            }
            if (pass.is(value, Op.ALLOCA) || pass.isAllocation(value)) {
                pass.removeIfUnread(value);
            } else if (pass.isPlain(value, Op.STORE)) {
                pass.removeIfDead(value, pass.aliasing.of(value));
            } else if (pass.isBlockOperation(value)) {
                pass.removeIfDead(value, pass.aliasing.ofBlock(value, 0));
            }
        }
        return pass.changed;
    }

    private boolean isAllocation(int value) {
        if (!is(value, Op.CALL) || type(value) != Type.PTR) {
            return false;
        }
        String name = Library.calledBy(routine, value);
        return name.equals("malloc") || name.equals("calloc");
    }

    private void removeIfUnread(int object) {
        var users = new IntList();
        users.add(object);
        for (int i = 0; i < users.size(); i++) {
            for (int use = body.firstUse(users.get(i)); use != NONE; use = body.nextUse(use)) {
                if (!onlyWrites(use)) {
                    return;
                }
                users.add(body.user(use));
            }
        }
        while (!users.isEmpty()) {
            body.remove(users.removeLast());
        }
        changed = true;
    }

    private boolean onlyWrites(int use) {
        int user = body.user(use);
        return switch (body.op(user)) {
            case GETELEMENTPTR, LIFETIME_START, LIFETIME_END -> true;
            case STORE -> isAddress(use) && body.isPlainAccess(user);
            case CALL ->
                    type(user) == Type.VOID
                            && body.operandCount(user) == 2
                            && Library.calledBy(routine, user).equals("free");
            default -> isBlockOperation(user) && body.operandIndex(use) == 0;
        };
    }

    private void removeIfDead(int store, Access access) {
        if ((is(store, Op.STORE) && changesNothing(store, access)) || isNeverRead(store, access)) {
            routine.bindings().forget(access.object);
            erase(store);
        }
    }

    private boolean changesNothing(int store, Access access) {
        int stored = left(store);
        if (!isPlain(stored, Op.LOAD)
                || body.block(stored) != body.block(store)
                || left(stored) != right(store)) {
            return false;
        }
        int earlier = body.previous(store);
        for (int i = 0; earlier != stored; i++, earlier = body.previous(earlier)) {
            if (i == MAX_INSTRUCTIONS || aliasing.mayWrite(earlier, access.untyped())) {
                return false;
            }
        }
        return true;
    }

    private boolean isNeverRead(int store, Access access) {
        budget = MAX_INSTRUCTIONS;
        pending.clear();
        pending.add(body.next(store));
        while (!pending.isEmpty()) {
            if (mayBeRead(pending.removeLast(), store, access)) {
                return false;
            }
        }
        return true;
    }

    /// Searches from `start` to the end of its block, and queues what follows.
    private boolean mayBeRead(int start, int store, Access access) {
        for (int value = start; value != NONE; value = body.next(value)) {
            if (--budget < 0 || value == access.root || value == access.index) {
                // Beyond its definition, the address is that of another trip.
                return true;
            } else if (body.op(value).isPure()) {
                continue;
            }
            if (aliasing.mayRead(value, access) || leavesWith(value, access)) {
                return true;
            } else if (overwrites(value, access)) {
                return false;
            }
        }
        int block = body.block(start);
        for (int i = 0; i < body.successorCount(block); i++) {
            int next = body.successor(block, i);
            if (ranks[next] <= ranks[block] && !is(access.object, Op.ALLOCA)) {
                return true;
            } else if (visited[next] != store + 1) {
                visited[next] = store + 1;
                pending.add(body.first(next));
            }
        }
        return false;
    }

    /// Whether `value` may throw or jump to a caller that can see `access`.
    private boolean leavesWith(int value, Access access) {
        return body.op(value).isCall()
                && !is(access.object, Op.ALLOCA)
                && aliasing.effects(value).may(Effects.UNWINDS | Effects.DIVERGES);
    }

    private boolean overwrites(int value, Access access) {
        if (isPlain(value, Op.STORE)) {
            return aliasing.of(value).covers(access);
        } else if (isBlockOperation(value)) {
            return aliasing.ofBlock(value, 0).covers(access);
        }
        return is(value, Op.LIFETIME_END) && left(value) == access.object;
    }
}
