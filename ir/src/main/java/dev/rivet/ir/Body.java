package dev.rivet.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// A function's code in SSA form. [ValueTable], [LeafTable] and [FlowGraph] hold its structure;
/// this last layer says what each kind of instruction has besides its operands.
public final class Body extends FlowGraph {
    // The bytes of an instruction's immediate.
    private static final int VARIANT = 0;
    private static final int LOG_ALIGNMENT = 8;
    private static final int ORDERING = 16;
    private static final int FAILURE_ORDERING = 24;

    private static final Ordering[] ORDERINGS = Ordering.values();
    private static final AtomicOp[] ATOMIC_OPS = AtomicOp.values();
    private static final Rounding[] ROUNDINGS = Rounding.values();

    private final Function function;
    private final DataLayout layout;
    private Signature signature;
    private int[] parameters;
    private boolean lowered;
    private boolean widened;

    // Most values have none of these, so each table is only as long as it must be.
    private @Nullable Attachments[] metadata = {};
    private Metadata.@Nullable Node[] debugLocations = {};
    private @Nullable String[] names = {};
    private @Nullable String[] blockNames = {};

    /// A body with `function`'s parameters and no blocks.
    public Body(Function function, DataLayout layout, int expectedValues) {
        super(expectedValues);
        this.function = function;
        this.layout = layout;
        this.signature = function.signature();
        List<Type> types = signature.type().parameters();
        this.parameters = new int[types.size()];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = create(Op.PARAMETER, types.get(i), 0);
            immediates[parameters[i]] = i;
        }
    }

    private Body(Body original, Function function) {
        super(original);
        this.function = function;
        layout = original.layout;
        signature = original.signature;
        parameters = original.parameters;
        lowered = original.lowered;
        widened = original.widened;
        metadata = original.metadata.clone();
        debugLocations = original.debugLocations.clone();
        names = original.names.clone();
        blockNames = original.blockNames.clone();
    }

    /// An independent body, in which values and blocks have the same numbers.
    public Body copy() {
        return new Body(this, function);
    }

    /// A copy for a function of another module.
    ///
    /// @param shift is added to each position
    /// @param translate gives that module's constant for each of this one's that the code uses
    public Body copyFor(Function owner, int shift, UnaryOperator<Constant> translate) {
        var copy = new Body(this, owner);
        for (int value = 0; value < valueCount(); value++) {
            copy.setPosition(value, position(value) < 0 ? NONE : position(value) + shift);
        }
        copy.translateConstants(translate);
        return copy;
    }

    public Function function() {
        return function;
    }

    public DataLayout layout() {
        return layout;
    }

    /// The function's signature, until legalisation replaces it.
    public Signature signature() {
        return signature;
    }

    /// @param parameters `PARAMETER` values, old or newly [#create]d
    public void setSignature(Signature signature, int[] parameters) {
        this.signature = signature;
        this.parameters = parameters.clone();
        for (int i = 0; i < parameters.length; i++) {
            immediates[parameters[i]] = i;
        }
    }

    public int parameterCount() {
        return parameters.length;
    }

    public int parameter(int index) {
        return parameters[index];
    }

    public int[] parameters() {
        return parameters.clone();
    }

    public int parameterIndex(int value) {
        return (int) immediates[value];
    }

    /// Whether legalisation has made pointers into integers, and may have used operations of its
    /// own.
    public boolean isLowered() {
        return lowered;
    }

    public void markLowered() {
        lowered = true;
    }

    /// Whether all integers have come to fill a register, so that LLVM's rules on types are void.
    public boolean isWidened() {
        return widened;
    }

    public void markWidened() {
        widened = true;
    }

    /// The type that an address has in this body.
    public Type pointerType() {
        return lowered ? layout.intPointer() : Type.PTR;
    }

    /// Whether `value` must stay even when it is unused.
    public boolean hasEffect(int value) {
        Op op = op(value);
        return op.hasEffect()
                || has(value, Flags.VOLATILE | Flags.STRICT)
                || (op == Op.LOAD && ordering(value) != Ordering.NOT_ATOMIC);
    }

    /// Whether its result depends on its operands alone. A division may still be undefined.
    public boolean isPure(int value) {
        return op(value).isPure() && !has(value, Flags.STRICT);
    }

    /// Whether a memory access is neither volatile nor atomic.
    public boolean isPlainAccess(int value) {
        return !has(value, Flags.VOLATILE) && ordering(value) == Ordering.NOT_ATOMIC;
    }

    /// Whether `value` is an `ALLOCA` that has a fixed place in the frame.
    public boolean isStaticAlloca(int value) {
        return op(value) == Op.ALLOCA && block(value) == entry() && isInt(operand(value, 0));
    }

    /// The address operand of a `LOAD`, `STORE`, `ATOMICRMW` or `CMPXCHG`.
    public int addressOperand(int value) {
        return operand(value, op(value) == Op.STORE ? 1 : 0);
    }

    /// The type in memory, for those four and `ALLOCA`; the source type of a `GETELEMENTPTR`.
    public Type accessType(int value) {
        return (Type) detail(value);
    }

    public void setAccessType(int value, Type type) {
        details[value] = type;
    }

    /// In bytes.
    public long alignment(int value) {
        return 1L << field(value, LOG_ALIGNMENT);
    }

    public void setAlignment(int value, long alignment) {
        setField(value, LOG_ALIGNMENT, Long.numberOfTrailingZeros(alignment));
    }

    public Ordering ordering(int value) {
        return ORDERINGS[field(value, ORDERING)];
    }

    public void setOrdering(int value, Ordering ordering) {
        setField(value, ORDERING, ordering.ordinal());
    }

    public Ordering failureOrdering(int value) {
        return ORDERINGS[field(value, FAILURE_ORDERING)];
    }

    public void setFailureOrdering(int value, Ordering ordering) {
        setField(value, FAILURE_ORDERING, ordering.ordinal());
    }

    public Predicate predicate(int value) {
        return Predicate.at(field(value, VARIANT));
    }

    public void setPredicate(int value, Predicate predicate) {
        setField(value, VARIANT, predicate.ordinal());
    }

    public AtomicOp atomicOp(int value) {
        return ATOMIC_OPS[field(value, VARIANT)];
    }

    public void setAtomicOp(int value, AtomicOp op) {
        setField(value, VARIANT, op.ordinal());
    }

    /// How an `FPTOSI` or `FPTOUI` rounds.
    public Rounding rounding(int value) {
        return ROUNDINGS[field(value, VARIANT)];
    }

    public void setRounding(int value, Rounding rounding) {
        setField(value, VARIANT, rounding.ordinal());
    }

    private int field(int value, int shift) {
        return (int) (immediates[value] >>> shift) & 0xff;
    }

    private void setField(int value, int shift, int field) {
        immediates[value] = (immediates[value] & ~(0xffL << shift)) | ((long) field << shift);
    }

    /// The path into an aggregate, or a shuffle's mask. Callers must not change it.
    public int[] indices(int value) {
        return (int[]) detail(value);
    }

    public void setIndices(int value, int... indices) {
        details[value] = indices;
    }

    /// How a call is made. Argument `i` is operand `i + 1`, but operand `i` of an intrinsic.
    public Signature signature(int call) {
        return details[call] instanceof Signature own ? own : Signature.of(type(call));
    }

    public void setSignature(int call, Signature signature) {
        details[call] = signature;
    }

    /// The function that a call names directly, if it does.
    public @Nullable Function callee(int call) {
        int callee = operand(call, 0);
        return op(callee) == Op.GLOBAL
                        && globalOffset(callee) == 0
                        && global(callee) instanceof Function direct
                ? direct
                : null;
    }

    /// Whether a call, or the function that it names, has a function attribute.
    public boolean callHas(int call, Attribute attribute) {
        Function callee = callee(call);
        return signature(call).function().has(attribute)
                || (callee != null && callee.attributes().has(attribute));
    }

    /// The compiler's description of a lowered vector operation.
    public Object vectorForm(int value) {
        return detail(value);
    }

    public void setVectorForm(int value, Object form) {
        details[value] = form;
    }

    public String registerName(int value) {
        return (String) detail(value);
    }

    public void setRegisterName(int value, String name) {
        details[value] = name;
    }

    /// Whether two instructions have the same operation, type and details; flags may differ.
    public boolean isSameOperation(int value, int other) {
        if (op(value) != op(other)
                || immediates[value] != immediates[other]
                || !type(value).equals(type(other))) {
            return false;
        } else if (op(value).isVector()) {
            return vectorForm(value).equals(vectorForm(other));
        } else if (details[value] instanceof int[] indices) {
            return Arrays.equals(indices, indices(other));
        }
        return details[value] instanceof Type type
                ? type.equals(details[other])
                : details[value] == details[other] || isPure(value);
    }

    /// A new instruction like `value`, but of `type`, without operands and in no block.
    public int createLike(int value, Type type) {
        int copy = createLike(this, value);
        setType(copy, type);
        return copy;
    }

    /// The same, for an instruction of any body.
    public int createLike(Body owner, int value) {
        int copy = create(owner.op(value), owner.type(value), owner.operandCount(value));
        immediates[copy] = owner.immediates[value];
        details[copy] = owner.details[value];
        setFlags(copy, owner.flags(value));
        setMetadata(copy, owner.metadata(value));
        setPosition(copy, owner.position(value));
        setDebugLocation(copy, owner.debugLocation(value));
        return copy;
    }

    /// This body's value for another's leaf, which must not be a parameter.
    public int leafLike(Body owner, int leaf) {
        return owner.isConstant(leaf) ? constant(owner.constantOf(leaf)) : createLike(owner, leaf);
    }

    /// Gives `value` the source position and debug location of `origin`.
    public void copyOrigin(int value, int origin) {
        setPosition(value, position(origin));
        if (origin < debugLocations.length) {
            setDebugLocation(value, debugLocations[origin]);
        }
    }

    /// Everything attached but `!dbg`.
    public Attachments metadata(int value) {
        Attachments attached = value < metadata.length ? metadata[value] : null;
        return attached == null ? Attachments.NONE : attached;
    }

    public void setMetadata(int value, Attachments attached) {
        metadata = put(metadata, value, attached == Attachments.NONE ? null : attached);
    }

    /// The weight of each successor of `block`, from `!prof`; empty if that gives none.
    public long[] branchWeights(int block) {
        Metadata.Node profile = metadata(last(block)).get("prof");
        var weights = new long[successorCount(block)];
        int count = 0;
        for (Metadata operand : profile == null ? List.<Metadata>of() : profile.operands()) {
            if (operand instanceof Metadata.Value value
                    && value.constant() instanceof Constant.Int weight
                    && count++ < weights.length) {
                weights[count - 1] = weight.value().longValue() & 0xffffffffL;
            }
        }
        return count == weights.length ? weights : new long[0];
    }

    public void setBranchWeights(int block, long... weights) {
        var operands = new ArrayList<Metadata>();
        operands.add(new Metadata.Text("branch_weights"));
        for (long weight : weights) {
            operands.add(new Metadata.Value(new Constant.Int(Type.I32, weight)));
        }
        Attachments others = metadata(last(block)).without("prof");
        setMetadata(last(block), others.with("prof", Metadata.Node.tuple(operands)));
    }

    @Override
    public void swapSuccessors(int block) {
        long[] weights = branchWeights(block);
        super.swapSuccessors(block);
        if (weights.length == 2) {
            setBranchWeights(block, weights[1], weights[0]);
        }
    }

    /// Replaces the terminator of `block` by a jump along one of its edges, and drops the others.
    public void keepOnlySuccessor(int block, int index) {
        for (int i = successorCount(block) - 1; i >= 0; i--) {
            // Once the later edges are gone, the kept one is last, and moves down with each
            // removal.
            if (i != index) {
                removeEdge(block, i);
            }
        }
        int terminator = last(block);
        truncateOperands(terminator, 0);
        setOp(terminator, Op.JUMP);
        setMetadata(terminator, metadata(terminator).without("prof"));
    }

    public Metadata.@Nullable Node debugLocation(int value) {
        return value < debugLocations.length ? debugLocations[value] : null;
    }

    public void setDebugLocation(int value, Metadata.@Nullable Node location) {
        debugLocations = put(debugLocations, value, location);
    }

    /// The debug records that stand just before `value`.
    public List<Metadata.DebugRecord> debugRecords(int value) {
        return trail.before(value);
    }

    public void setDebugRecords(int value, List<Metadata.DebugRecord> records) {
        trail.set(value, records);
    }

    public DebugTrail debugTrail() {
        return trail;
    }

    /// The name that the source gave a value, if it was not a number.
    public @Nullable String name(int value) {
        return value < names.length ? names[value] : null;
    }

    public void setName(int value, @Nullable String name) {
        names = put(names, value, name);
    }

    public @Nullable String blockName(int block) {
        return block < blockNames.length ? blockNames[block] : null;
    }

    public void setBlockName(int block, @Nullable String name) {
        blockNames = put(blockNames, block, name);
    }

    private static <T> @Nullable T[] put(@Nullable T[] table, int index, @Nullable T entry) {
        if (index < table.length) {
            table[index] = entry;
            return table;
        } else if (entry == null) {
            return table;
        }
        @Nullable T[] longer = Arrays.copyOf(table, index * 2 + 16);
        longer[index] = entry;
        return longer;
    }
}
