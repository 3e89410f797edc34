package dev.rivet.compiler.optimize.memory;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.ConstantMemory;
import dev.rivet.compiler.optimize.edit.Reinterpreter;
import dev.rivet.compiler.optimize.edit.Variables;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// An `alloca` that is only loaded, stored, copied and filled, each time at a fixed offset; and its
/// division into *pieces*, each of which becomes a variable or stays in memory.
///
/// The ends of the accesses divide it. But no cut goes through a float, a pointer or a declared
/// integer, whose parts are reached by shifts instead.
final class Local {
    /// A stretch that is only copied stays in memory if it would take more variables than this.
    private static final int MAX_COPIED_PIECES = 8;

    private static final int MAX_PIECE_BYTES = 64;

    /// A marker, a block operation or a block may cost time for every piece, so a local that is cut
    /// more often than this stays in memory.
    private static final int MAX_CUTS = 1024;

    /// What one instruction touches. A marker of the lifetime touches nothing.
    record Use(int instruction, long start, long end) {}

    /// Some bytes, and their type as a variable; null if they stay in memory.
    static final class Piece {
        final long start;
        final long end;
        final @Nullable Type type;
        Variables.@Nullable Slot slot;

        Piece(long start, long end, @Nullable Type type) {
            this.start = start;
            this.end = end;
            this.type = type;
        }
    }

    final int alloca;

    /// The loads, stores and markers.
    final List<Use> accesses = new ArrayList<>();

    final List<Use> blockOperations = new ArrayList<>();
    final List<Piece> pieces = new ArrayList<>();

    private final Body body;
    private final DataLayout layout;

    Local(Body body, int alloca) {
        this.body = body;
        this.layout = body.layout();
        this.alloca = alloca;
    }

    /// Takes it as one variable if every access is to the whole, in one type.
    boolean takeWhole() {
        Type type = null;
        for (int use = body.firstUse(alloca); use != NONE; use = body.nextUse(use)) {
            int user = body.user(use);
            Op op = body.op(user);
            if (op == Op.LOAD || (op == Op.STORE && body.operandIndex(use) == 1)) {
                if (!body.isPlainAccess(user)
                        || (type != null && !type.equals(body.accessType(user)))) {
                    return false;
                }
                type = body.accessType(user);
            } else if (op != Op.LIFETIME_START && op != Op.LIFETIME_END) {
                return false;
            }
        }
        for (int use = body.firstUse(alloca); use != NONE; use = body.nextUse(use)) {
            accesses.add(new Use(body.user(use), 0, 1));
        }
        pieces.add(new Piece(0, 1, type == null ? Type.I8 : type));
        return true;
    }

    /// Divides it, and returns whether any piece is a variable.
    boolean divide() {
        long[] cuts = cuts();
        if (cuts.length > MAX_CUTS) {
            return false;
        }
        var types = new Type[cuts.length];
        var touched = new boolean[cuts.length];
        var copied = new int[cuts.length + 1];
        for (Use use : accesses) {
            int first = floor(cuts, use.start);
            for (int i = first; use.end > use.start && cuts[i] < use.end; i++) {
                touched[i] = true;
            }
            if (use.end > use.start && cuts[first] == use.start && cuts[first + 1] == use.end) {
                Type type = body.accessType(use.instruction);
                boolean fills = layout.bits(type) == (use.end - use.start) * Byte.SIZE;
                types[first] =
                        fills && (types[first] == null || types[first].isInteger())
                                ? type
                                : types[first];
            }
        }
        for (Use use : blockOperations) {
            copied[floor(cuts, use.start)]++;
            copied[floor(cuts, use.end - 1) + 1]--;
        }
        for (int i = 0, copies = copied[0]; i + 1 < cuts.length; copies += copied[++i]) {
            long size = cuts[i + 1] - cuts[i];
            if (touched[i] && size > MAX_PIECE_BYTES) {
                return false;
            } else if (touched[i]) {
                pieces.add(
                        new Piece(
                                cuts[i],
                                cuts[i + 1],
                                types[i] == null ? Reinterpreter.bytes(size) : types[i]));
            } else if (copies > 0) {
                divideCopied(cuts[i], cuts[i + 1]);
            }
        }
        for (Piece piece : pieces) {
            if (piece.type != null) {
                return true;
            }
        }
        return false;
    }

    private static int floor(long[] sorted, long key) {
        int found = Arrays.binarySearch(sorted, key);
        return found >= 0 ? found : -found - 2;
    }

    private long[] cuts() {
        var cuts = new TreeSet<Long>();
        cuts.add(0L);
        for (List<Use> uses : List.of(accesses, blockOperations)) {
            for (Use use : uses) {
                cuts.add(use.start);
                cuts.add(use.end);
            }
        }
        for (Use use : accesses) {
            if (use.end > use.start + 1 && isIndivisible(use)) {
                cuts.subSet(use.start + 1, use.end).clear();
            }
        }
        var sorted = new long[cuts.size()];
        int i = 0;
        for (long cut : cuts) {
            sorted[i++] = cut;
        }
        return sorted;
    }

    private boolean isIndivisible(Use use) {
        Type declared = declaredAt(use.start);
        return !body.accessType(use.instruction).isInteger()
                || (declared != null && layout.storeSize(declared) == use.end - use.start);
    }

    /// The scalar or vector that the declared type has exactly at `offset`, if any.
    private @Nullable Type declaredAt(long offset) {
        Type type = body.accessType(alloca);
        long rest = offset;
        while (type.isAggregate() && rest < layout.storeSize(type)) {
            long index = ConstantMemory.memberAt(layout, type, rest);
            rest -= layout.offset(type, index);
            type = type.member(index);
        }
        return rest == 0 && !type.isAggregate() ? type : null;
    }

    private void divideCopied(long start, long end) {
        int first = pieces.size();
        long widest = Math.min(layout.pointerBits() / Byte.SIZE, body.alignment(alloca));
        for (long at = start; at < end; at = pieces.getLast().end) {
            if (pieces.size() == first + MAX_COPIED_PIECES) {
                pieces.subList(first, pieces.size()).clear();
                pieces.add(new Piece(start, end, null));
                return;
            }
            long size = Math.min(DataLayout.alignmentAt(widest, at), Long.highestOneBit(end - at));
            Type declared = declaredAt(at);
            boolean isPointer =
                    declared != null && declared.isPointer() && layout.storeSize(declared) == size;
            pieces.add(new Piece(at, at + size, isPointer ? declared : Reinterpreter.bytes(size)));
        }
    }

    /// The position of the first piece that ends after `offset`.
    int firstPieceAfter(long offset) {
        int low = 0;
        for (int high = pieces.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (pieces.get(middle).end > offset) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    boolean staysInPart() {
        for (Piece piece : pieces) {
            if (piece.type == null) {
                return true;
            }
        }
        return false;
    }
}
