package dev.rivet.ir.read;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.verify.TypeRules;
import java.util.ArrayList;
import java.util.List;

/// A function body that is being read. It checks only what it needs to find a result's type; the
/// verifier checks the rest.
public abstract class BodyDraft {
    public final Body body;

    /// The block being read.
    public int block = NONE;

    /// Where the instruction being read starts.
    public int position;

    /// For each phi: itself, a count, and that many pairs of block and value.
    private final IntList phis = new IntList();

    private int lastPhiCount;
    private final IntList expressions = new IntList();
    private List<Metadata.DebugRecord> debugRecords = new ArrayList<>();

    protected BodyDraft(Body body) {
        this.body = body;
    }

    protected abstract RuntimeException error(int at, String message);

    /// Call this after the last instruction.
    protected final Body finish() {
        finishPhis();
        markIndirectTargets();
        for (int i = 0; i < expressions.size(); i++) {
            ConstantExpressions.expand(body, expressions.get(i));
        }
        return body;
    }

    /// An `indirectbr` may list a block that no `blockaddress` names.
    private void markIndirectTargets() {
        for (int from = body.entry(); from != NONE; from = body.nextBlock(from)) {
            for (int i = 0;
                    body.op(body.last(from)) == Op.INDIRECTBR && i < body.successorCount(from);
                    i++) {
                body.markAddressTaken(body.successor(from, i));
            }
        }
    }

    public final int constant(Constant constant) {
        int value = body.constant(constant);
        if (body.op(value) == Op.CONSTANT && ConstantExpressions.holdsExpression(constant)) {
            expressions.add(value);
        }
        return value;
    }

    /// Appends a new instruction to the block.
    public final int add(Op op, Type type, int operandCount) {
        int value = body.create(op, type, operandCount);
        body.setPosition(value, position);
        body.insert(value, block, NONE);
        if (!debugRecords.isEmpty()) {
            body.setDebugRecords(value, debugRecords);
            debugRecords = new ArrayList<>();
        }
        return value;
    }

    public final int addWith(Op op, Type type, int... operands) {
        int value = add(op, type, operands.length);
        for (int operand : operands) {
            body.addOperand(value, operand);
        }
        return value;
    }

    /// @param operands the pointer, and then the indices
    public final int addElementPointer(Type source, int[] operands) {
        Type result = body.type(operands[0]);
        for (int i = 1; i < operands.length && !result.isVector(); i++) {
            result = body.type(operands[i]).withScalar(result);
        }
        int value = addWith(Op.GETELEMENTPTR, result, operands);
        body.setAccessType(value, source);
        return value;
    }

    /// Completes an `EXTRACTVALUE` or an `INSERTVALUE` that has its operands.
    public final void setPath(int value, int[] indices) {
        Type whole = body.type(body.operand(value, 0));
        Type member = TypeRules.memberAt(whole, indices);
        if (member == null) {
            throw error(position, "these indices do not fit " + whole);
        }
        body.setIndices(value, indices);
        body.setType(value, body.op(value) == Op.EXTRACTVALUE ? member : whole);
    }

    public final int addShuffle(int vector, int second, Constant mask, int maskPosition) {
        if (!mask.type().isVector()
                || mask.type().element() != Type.I32
                || ConstantExpressions.holdsExpression(mask)) {
            throw error(maskPosition, "a shuffle's mask must be a constant vector of i32");
        }
        var lanes = new int[mask.type().lanes()];
        for (int i = 0; i < lanes.length; i++) {
            // A negative index is out of range, and must not pass for poison.
            lanes[i] =
                    mask.member(i) instanceof Constant.Int lane
                            ? lane.value().intValue() & Integer.MAX_VALUE
                            : -1;
        }
        int value =
                addWith(
                        Op.SHUFFLEVECTOR,
                        mask.type().withScalar(body.type(vector).element()),
                        vector,
                        second);
        body.setIndices(value, lanes);
        return value;
    }

    public final void addClause(int landingPad, boolean isFilter, Constant clause, int at) {
        if (isFilter ? clause.type().kind() != Type.Kind.ARRAY : !clause.type().isPointer()) {
            throw error(at, "'catch' needs a pointer, and 'filter' an array");
        }
        body.addOperand(landingPad, body.constant(clause));
    }

    public final int addPhi(Type type) {
        int phi = add(Op.PHI, type, 0);
        phis.add(phi);
        lastPhiCount = phis.size();
        phis.add(0);
        return phi;
    }

    /// Adds an entry to the latest phi.
    public final void addIncoming(int from, int value) {
        phis.add(from);
        phis.add(value);
        phis.set(lastPhiCount, phis.get(lastPhiCount) + 1);
    }

    /// Puts each phi's operands in the order of its predecessors, now that all are known.
    private void finishPhis() {
        var valueFrom = new int[phis.isEmpty() ? 0 : body.blockCount()];
        var listedBy = new int[valueFrom.length];
        for (int at = 0; at < phis.size(); ) {
            int phi = phis.get(at++);
            int count = phis.get(at++);
            for (int i = 0; i < count; i++) {
                int from = phis.get(at++);
                int value = body.current(phis.get(at++));
                if (listedBy[from] == phi + 1 && !isSame(valueFrom[from], value)) {
                    throw phiError(phi, "this phi has two values for one predecessor");
                }
                listedBy[from] = phi + 1;
                valueFrom[from] = value;
            }
            int owner = body.block(phi);
            body.truncateOperands(phi, 0);
            for (int i = 0; i < body.predecessorCount(owner); i++) {
                int from = body.predecessor(owner, i);
                if (listedBy[from] != phi + 1) {
                    String name = body.blockName(from);
                    String which = name == null ? "one of its predecessors" : "'%" + name + "'";
                    throw phiError(phi, "this phi has no value for " + which);
                }
                body.addOperand(phi, valueFrom[from]);
            }
            if (count != body.predecessorCount(owner)) {
                throw phiError(
                        phi, "this phi needs exactly one entry for each edge into its block");
            }
        }
    }

    private boolean isSame(int value, int other) {
        return value == other
                || (body.isConstant(value)
                        && body.isConstant(other)
                        && body.constantOf(value).equals(body.constantOf(other)));
    }

    private RuntimeException phiError(int phi, String message) {
        return error(body.position(phi), message);
    }

    /// Puts a debug record before the next instruction.
    ///
    /// @param name that of the record, or of the intrinsic that it replaced
    /// @param operands its nodes, in the order of the text
    protected final void addRecord(String name, List<Integer> values, List<Metadata> operands) {
        debugRecords.add(record(name, values, operands));
    }

    protected static Metadata.DebugRecord record(
            String name, List<Integer> values, List<Metadata> operands) {
        if (name.endsWith("assign") && operands.size() >= 4) {
            // Assignment tracking is a refinement; its value alone is still right.
            operands.subList(2, 4).clear();
        }
        String kind =
                name.endsWith("label") ? "label" : name.endsWith("declare") ? "declare" : "value";
        return new Metadata.DebugRecord(kind, values, operands);
    }

    /// Gives an instruction its debug location. `value` is `NONE` for a call that left none; that
    /// of `llvm.dbg.*` has its location attached, where a record has it as an operand.
    protected final void locate(int value, Metadata.Node location) {
        if (value != NONE) {
            body.setDebugLocation(value, location);
        } else if (!debugRecords.isEmpty()) {
            Metadata.DebugRecord last = debugRecords.getLast();
            if (last.operands().size() == (last.kind().equals("label") ? 1 : 2)) {
                last.operands().add(location);
            }
        }
    }
}
