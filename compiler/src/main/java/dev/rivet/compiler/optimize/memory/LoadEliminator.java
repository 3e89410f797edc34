package dev.rivet.compiler.optimize.memory;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Reinterpreter;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.edit.SsaBuilder;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Attachments;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Replaces a load by the value that was last stored or loaded there.
///
/// From each load it searches backwards through the blocks, taking the address through phis, until
/// each path has met a *source* of the value or something that may change it. If all have a source,
/// phis join them. If only one way into the load's block has none, a load is added on that way.
public final class LoadEliminator extends Editor {
    /// How far the search for one load goes.
    private static final int MAX_INSTRUCTIONS = 500;

    private static final int MAX_BLOCKS = 48;

    // What a search through a block finds, if no source.
    private static final int NOTHING = -2;
    private static final int CHANGE = -3;

    /// The search through one block, from its end.
    private static final class Visit {
        final int block;
        final Access access;
        int found;

        /// Whether some path to the end of the block has no source.
        boolean lacking;

        Visit(int block, Access access) {
            this.block = block;
            this.access = access;
        }
    }

    private final Aliasing aliasing;
    private final Reinterpreter bytes;
    private final SsaBuilder ssa;
    private final List<Visit> visits = new ArrayList<>();
    private final BlockOrder order;
    private final int[] ranks;
    private @Nullable Visit[] byBlock = {};
    private int budget;

    /// Whether a value may be carried from one trip of a loop to the next, which stops the
    /// vectoriser.
    private final boolean carries;

    private LoadEliminator(Routine routine, boolean carries) {
        super(routine);
        this.carries = carries;
        aliasing = routine.aliasing();
        bytes = new Reinterpreter(routine);
        ssa = new SsaBuilder(body);
        order = routine.shape().order();
        ranks = order.ranks();
    }

    public static boolean run(Routine routine) {
        return run(new LoadEliminator(routine, !routine.subtarget().has(Extension.ZVE32X)));
    }

    /// For after the vectoriser.
    public static boolean runLate(Routine routine) {
        return run(new LoadEliminator(routine, true));
    }

    private static boolean run(LoadEliminator pass) {
        Body body = pass.body;
        for (int block : pass.order.reversePostorder()) {
            for (int value = body.first(block), next; value != NONE; value = next) {
                next = body.next(value);
                if (pass.isPlain(value, Op.LOAD)) {
                    pass.eliminate(value);
                }
            }
        }
        return pass.changed;
    }

    private void eliminate(int load) {
        Access access = aliasing.of(load);
        if (access.size == Access.ANY_SIZE || isOnlyAccess(load, access)) {
            return;
        }
        budget = MAX_INSTRUCTIONS;
        int found = search(body.previous(load), access, load);
        if (found >= 0) {
            replaceLoad(load, valueFrom(found, access, load));
        } else if (found == NOTHING) {
            if (searchPredecessors(load, access)) {
                join(load);
            }
            for (Visit visit : visits) {
                byBlock[visit.block] = null;
            }
            visits.clear();
        }
    }

    private boolean isOnlyAccess(int load, Access access) {
        return body.hasOneUse(access.root)
                && body.hasOneUse(left(load))
                && !body.isPhi(access.root)
                && !body.isPhi(access.index)
                && !is(access.root, Op.GLOBAL)
                && !is(access.root, Op.GETELEMENTPTR);
    }

    private void replaceLoad(int load, int value) {
        aliasing.forgetUsers(load);
        body.replace(load, value);
        changed = true;
    }

    /// The source or the change nearest before `start`, itself included, in its block.
    private int search(int start, Access access, int load) {
        for (int value = start; value != NONE; value = body.previous(value)) {
            boolean defines = value == access.root || value == access.index;
            if (--budget < 0 || (defines && !is(value, Op.ALLOCA) && !body.isPhi(value))) {
                return CHANGE;
            } else if (body.op(value).isPure()) {
                continue;
            }
            if (isSource(value, access, load)) {
                return value;
            } else if (value == access.root || aliasing.mayWrite(value, access)) {
                return CHANGE;
            }
        }
        return NOTHING;
    }

    private boolean isSource(int value, Access access, int load) {
        Type type = type(load);
        return switch (body.op(value)) {
            case LOAD, STORE -> {
                Access other = aliasing.of(value);
                if (!other.covers(access) || !body.isPlainAccess(value)) {
                    yield false;
                }
                Type held = body.accessType(value);
                boolean cheap =
                        other.size == access.size
                                || (is(value, Op.STORE)
                                        && (access.isPrivate() || body.isConstant(left(value))));
                yield held.equals(type)
                        || (cheap
                                && held.isScalar()
                                && type.isScalar()
                                && isWhole(held)
                                && isWhole(type));
            }
            case MEMSET ->
                    isBlockOperation(value)
                            && body.isInt(right(value))
                            && type.isScalar()
                            && isWhole(type)
                            && aliasing.ofBlock(value, 0).covers(access);
            case MEMCPY ->
                    isBlockOperation(value)
                            && is(access.object, Op.ALLOCA)
                            && aliasing.ofBlock(value, 0).covers(access)
                            && DataLayout.alignmentAt(
                                            alignmentOf(value, 1),
                                            access.offset - aliasing.ofBlock(value, 0).offset)
                                    >= Math.min(body.alignment(load), access.size);
            case ALLOCA -> value == access.object;
            case LIFETIME_START -> left(value) == access.object;
            default -> false;
        };
    }

    private boolean isWhole(Type type) {
        return type.bits() % Byte.SIZE == 0 && type.bits() <= Long.SIZE;
    }

    /// What `load` would give just after `source`.
    private int valueFrom(int source, Access access, int load) {
        Type type = type(load);
        return switch (body.op(source)) {
            case LOAD -> {
                if (body.metadata(source) != body.metadata(load)
                        && body.metadata(source).get("noundef") == null) {
                    body.setMetadata(source, Pointers.typeOnly(body, source));
                }
                shareType(source, access, load);
                yield bytes.before(body.next(source)).extract(source, 0, type);
            }
            case STORE ->
                    bytes.before(source)
                            .extract(
                                    left(source), access.offset - aliasing.of(source).offset, type);
            case MEMSET -> bytes.before(source).repeated(right(source), type);
            case MEMCPY -> {
                long distance = access.offset - aliasing.ofBlock(source, 0).offset;
                long alignment = DataLayout.alignmentAt(alignmentOf(source, 1), distance);
                yield builder.before(source)
                        .load(type, builder.offset(right(source), distance), alignment);
            }
            default -> body.undef(type);
        };
    }

    /// A `source` that was speculated may have the wrong `!tbaa` for the memory. It keeps only what
    /// holds for `load` too.
    private void shareType(int source, Access access, int load) {
        Access other = aliasing.of(source);
        if (!other.includesTypeOf(access)) {
            Metadata.Node tag =
                    access.includesTypeOf(other) ? body.metadata(load).get("tbaa") : null;
            Attachments rest = body.metadata(source).without("tbaa");
            body.setMetadata(source, tag == null ? rest : rest.with("tbaa", tag));
            aliasing.forget(source);
        }
    }

    /// Fills `visits`; false if no path has a source, or two reach one block with other addresses.
    private boolean searchPredecessors(int load, Access access) {
        if (byBlock.length < body.blockCount()) {
            byBlock = new Visit[body.blockCount() * 3 / 2];
        }
        boolean anySource = false;
        if (body.predecessorCount(body.block(load)) > MAX_BLOCKS
                || !enqueue(body.block(load), access)) {
            return false;
        }
        for (int i = 0; i < visits.size(); i++) {
            Visit visit = visits.get(i);
            visit.found = search(body.last(visit.block), visit.access, load);
            anySource |= visit.found >= 0 && visit.found != load;
            boolean goesOn =
                    visit.block != body.entry()
                            && visit.block != body.block(load)
                            && visits.size() + body.predecessorCount(visit.block) <= MAX_BLOCKS;
            if (visit.found == NOTHING && !(goesOn && enqueue(visit.block, visit.access))) {
                visit.found = CHANGE;
            }
        }
        return anySource;
    }

    private boolean enqueue(int block, Access access) {
        boolean rootMoves = body.block(access.root) == block;
        boolean indexMoves = access.index != NONE && body.block(access.index) == block;
        for (int edge = 0; edge < body.predecessorCount(block); edge++) {
            int from = body.predecessor(block, edge);
            Access there = access;
            if (rootMoves || indexMoves) {
                if (!carries && leadsBack(from, block)) {
                    return false;
                }
                int root = rootMoves ? body.operand(access.root, edge) : access.root;
                there =
                        aliasing.rebased(
                                access,
                                root,
                                indexMoves ? body.operand(access.index, edge) : access.index);
            }
            Visit earlier = byBlock[from];
            if (earlier == null) {
                byBlock[from] = new Visit(from, there);
                visits.add(byBlock[from]);
            } else if (!earlier.access.covers(there)) {
                return false;
            }
        }
        return true;
    }

    private boolean leadsBack(int from, int to) {
        return Math.max(from, to) < ranks.length && ranks[from] >= ranks[to];
    }

    private Visit visitOf(int block) {
        return Objects.requireNonNull(byBlock[block]);
    }

    private void markLacking() {
        var pending = new ArrayList<Visit>();
        for (Visit visit : visits) {
            if (visit.found == CHANGE) {
                visit.lacking = true;
                pending.add(visit);
            }
        }
        while (!pending.isEmpty()) {
            int block = pending.removeLast().block;
            for (int i = 0; i < body.successorCount(block); i++) {
                Visit next = byBlock[body.successor(block, i)];
                if (next != null && next.found == NOTHING && !next.lacking) {
                    next.lacking = true;
                    pending.add(next);
                }
            }
        }
    }

    private void join(int load) {
        markLacking();
        int block = body.block(load);
        int missing = NONE;
        for (int edge = 0; edge < body.predecessorCount(block); edge++) {
            if (visitOf(body.predecessor(block, edge)).lacking) {
                if (missing != NONE) {
                    return;
                }
                missing = edge;
            }
        }
        if (missing != NONE && !mayLoadEarlier(load, missing)) {
            return;
        }
        int added = missing == NONE ? NONE : loadOnEdge(load, missing);
        ssa.start(type(load));
        for (Visit visit : visits) {
            if (visit.found >= 0) {
                ssa.define(visit.block, valueFrom(visit.found, visit.access, load));
            }
        }
        if (added != NONE) {
            ssa.define(body.block(added), added);
        }
        replaceLoad(load, ssa.atStart(block));
    }

    private boolean mayLoadEarlier(int load, int edge) {
        int block = body.block(load);
        int from = body.predecessor(block, edge);

        if (body.predecessorCount(block) == 1
                || !hasPlainEdges(from)
                || leadsBack(from, block)
                || subtarget.minSize()) {
            return false;
        }
        for (int value = body.previous(load); value != NONE; value = body.previous(value)) {
            if (!continues(value, aliasing)) {
                return false;
            }
        }
        return true;
    }

    private int loadOnEdge(int load, int edge) {
        int from = body.predecessor(body.block(load), edge);
        Access access = visitOf(from).access;
        if (body.successorCount(from) > 1) {
            from = body.splitEdge(from, body.indexInPredecessor(body.block(load), edge));
        }
        int copy = body.createLike(load, type(load));
        builder.before(body.last(from));
        int base =
                access.index == NONE
                        ? access.root
                        : indexed(access.root, access.index, access.scale, 0);
        body.setOperands(copy, builder.offset(base, access.offset));
        body.setMetadata(copy, Pointers.typeOnly(body, load));
        return builder.insert(copy);
    }
}
