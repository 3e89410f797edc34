package dev.rivet.ir;

import static dev.rivet.ir.ValueTable.NONE;

/// Adds instructions to a [Body] at one place. The methods that name an integer operation fold
/// constants and drop identities such as `x + 0`, so they may give an existing value; [#emit] never
/// does.
public final class Builder {
    private final Body body;
    private int block = NONE;
    private int before = NONE;
    private int origin = NONE;

    public Builder(Body body) {
        this.body = body;
    }

    public Body body() {
        return body;
    }

    /// The block that is being added to.
    public int block() {
        return before == NONE ? block : body.block(before);
    }

    /// The instruction that is being added before; [Body#NONE] at the end of a block.
    public int position() {
        return before;
    }

    /// Adds before `value` from now on, with its source position and debug location.
    public Builder before(int value) {
        before = value;
        origin = value;
        return this;
    }

    /// Adds after `value`, which is no terminator, and after any phis.
    public Builder after(int value) {
        block = body.block(value);
        before = body.isPhi(value) ? body.firstAfterPhis(block) : body.next(value);
        origin = value;
        return this;
    }

    /// Adds at the very end of `block`.
    public Builder atEnd(int block) {
        this.block = block;
        before = NONE;
        return this;
    }

    /// Puts a value from [Body#create] or [Body#createLike] here.
    public int insert(int value) {
        body.insert(value, block(), before);
        if (origin != NONE) {
            body.copyOrigin(value, origin);
        }
        return value;
    }

    public int emit(Op op, Type type, int... operands) {
        int value = body.create(op, type, operands.length);
        body.setOperands(value, operands);
        return insert(value);
    }

    /// An instruction with the operation, flags and details of `model`.
    public int emitLike(int model, Type type, int... operands) {
        int value = body.createLike(model, type);
        body.setOperands(value, operands);
        return insert(value);
    }

    /// A constant of the same type as `value`.
    public int like(int value, long number) {
        return body.integer(body.type(value), number);
    }

    public int unary(Op op, int operand) {
        return emit(op, body.type(operand), operand);
    }

    /// An operation whose operands and result all have one type.
    public int binary(Op op, int left, int right) {
        if (op.isCommutative() && body.isInt(left) && !body.isInt(right)) {
            return binary(op, right, left);
        }
        int folded = Folder.binary(body, op, left, right);
        return folded != NONE ? folded : emit(op, body.type(left), left, right);
    }

    /// [#binary] with a constant on the right.
    public int immediate(Op op, int left, long right) {
        return binary(op, left, like(left, right));
    }

    public int add(int left, int right) {
        return binary(Op.ADD, left, right);
    }

    public int sub(int left, int right) {
        return binary(Op.SUB, left, right);
    }

    public int mul(int left, int right) {
        return binary(Op.MUL, left, right);
    }

    public int and(int left, int right) {
        return binary(Op.AND, left, right);
    }

    public int or(int left, int right) {
        return binary(Op.OR, left, right);
    }

    public int xor(int left, int right) {
        return binary(Op.XOR, left, right);
    }

    public int shl(int value, long amount) {
        return immediate(Op.SHL, value, amount);
    }

    public int lshr(int value, long amount) {
        return immediate(Op.LSHR, value, amount);
    }

    public int ashr(int value, long amount) {
        return immediate(Op.ASHR, value, amount);
    }

    public int not(int value) {
        return immediate(Op.XOR, value, -1);
    }

    public int negate(int value) {
        return sub(like(value, 0), value);
    }

    /// An `ICMP` or an `FCMP`.
    public int compare(Predicate predicate, int left, int right) {
        if (body.isInt(left) && body.isInt(right)) {
            return body.bool(predicate.test(body.signedValue(left), body.signedValue(right)));
        } else if (body.isInt(left)) {
            return compare(predicate.swapped(), right, left);
        } else if (body.isInt(right, 0)
                && (predicate == Predicate.ULT || predicate == Predicate.UGE)) {
            return body.bool(predicate == Predicate.UGE);
        }
        Op op = predicate.isFloat() ? Op.FCMP : Op.ICMP;
        int value = emit(op, body.type(left).withScalar(Type.I1), left, right);
        body.setPredicate(value, predicate);
        return value;
    }

    /// [#compare] with an integer constant on the right.
    public int compareTo(Predicate predicate, int left, long right) {
        return compare(predicate, left, like(left, right));
    }

    public int select(int condition, int ifTrue, int ifFalse) {
        if (body.isInt(condition) || ifTrue == ifFalse) {
            return body.isInt(condition, 0) ? ifFalse : ifTrue;
        }
        return emit(Op.SELECT, body.type(ifTrue), condition, ifTrue, ifFalse);
    }

    /// A cast; nothing if `value` has that type already.
    public int cast(Op op, int value, Type type) {
        if (body.type(value).equals(type)) {
            return value;
        }
        int folded = Folder.cast(body, op, value, type);
        return folded != NONE ? folded : emit(op, type, value);
    }

    /// Truncates or extends an integer, as `type` needs.
    public int resize(int value, Type type, boolean signed) {
        boolean narrower = type.scalar().bits() < body.type(value).scalar().bits();
        return cast(narrower ? Op.TRUNC : signed ? Op.SEXT : Op.ZEXT, value, type);
    }

    /// `address` plus an XLEN-bit number of bytes, whether or not pointers are integers yet.
    public int addBytes(int address, int bytes) {
        if (body.isInt(bytes, 0)) {
            return address;
        } else if (body.type(address).isInteger()) {
            return add(address, bytes);
        }
        int sum = emit(Op.GETELEMENTPTR, body.type(address), address, bytes);
        body.setAccessType(sum, Type.I8);
        return sum;
    }

    public int offset(int address, long bytes) {
        return addBytes(address, body.integer(body.layout().intPointer(), bytes));
    }

    public int load(Type type, int address, long alignment) {
        return access(emit(Op.LOAD, type, address), type, alignment);
    }

    public int store(int value, int address, long alignment) {
        return access(emit(Op.STORE, Type.VOID, value, address), body.type(value), alignment);
    }

    /// A static `ALLOCA`, which goes to the start of the function.
    public int stackSlot(Type type, long alignment) {
        int slot = emit(Op.ALLOCA, body.pointerType(), body.integer(Type.I32, 1));
        if (body.first(body.entry()) != slot) {
            body.moveBefore(slot, body.first(body.entry()));
        }
        return access(slot, type, alignment);
    }

    private int access(int value, Type type, long alignment) {
        body.setAccessType(value, type);
        body.setAlignment(value, alignment);
        return value;
    }

    public int extract(int aggregate, int index) {
        int value = emit(Op.EXTRACTVALUE, body.type(aggregate).member(index), aggregate);
        body.setIndices(value, index);
        return value;
    }

    public int insertMember(int aggregate, int member, int index) {
        int value = emit(Op.INSERTVALUE, body.type(aggregate), aggregate, member);
        body.setIndices(value, index);
        return value;
    }

    /// A vector of `type` with `scalar` in every lane.
    public int splat(Type type, int scalar) {
        if (body.isUndefined(scalar)) {
            return body.undef(type);
        } else if (body.isConstant(scalar)) {
            return body.constant(new Constant.Splat(type, body.constantOf(scalar)));
        }
        int first =
                emit(Op.INSERTELEMENT, type, body.poison(type), scalar, body.integer(Type.I32, 0));
        return shuffle(first, body.poison(type), new int[type.lanes()]);
    }

    public int shuffle(int first, int second, int[] indices) {
        Type source = body.type(first);
        Type result = Type.vector(source.element(), indices.length, source.isScalable());
        int shuffle = emit(Op.SHUFFLEVECTOR, result, first, second);
        body.setIndices(shuffle, indices);
        return shuffle;
    }

    public int call(Signature signature, int callee, int... arguments) {
        int call = body.create(Op.CALL, signature.type().result(), arguments.length + 1);
        body.addOperand(call, callee);
        for (int argument : arguments) {
            body.addOperand(call, argument);
        }
        body.setSignature(call, signature);
        return insert(call);
    }

    /// A phi at the start of `owner`, with poison for each predecessor.
    public int phi(int owner, Type type) {
        int count = body.predecessorCount(owner);
        int phi = body.create(Op.PHI, type, count);
        for (int i = 0; i < count; i++) {
            body.addOperand(phi, body.poison(type));
        }
        body.insert(phi, owner, body.first(owner));
        return phi;
    }

    /// Ends the block, which has no successors yet.
    public int jump(int target) {
        body.addEdge(block(), target);
        return emit(Op.JUMP, Type.VOID);
    }

    /// Ends the block, which has no successors yet.
    public int branch(int condition, int ifTrue, int ifFalse) {
        body.addEdge(block(), ifTrue);
        body.addEdge(block(), ifFalse);
        return emit(Op.BRANCH, Type.VOID, condition);
    }
}
