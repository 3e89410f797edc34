package dev.rivet.ir.analysis;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import dev.rivet.ir.analysis.Access.Origin;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Alias analysis: which memory each instruction of a function may read or write. It tells accesses
/// apart by their objects, their offsets, `noalias` and `!tbaa`.
///
/// It needs pointers, so it must be asked before legalisation. Answers are remembered, and stay
/// true under any rewrite that keeps values and lets no further address escape.
public final class Aliasing {
    /// What is known about the rest of the module.
    public interface Surroundings {
        /// Only what attributes say.
        Surroundings DECLARED = new Surroundings() {};

        default Effects effects(Function function) {
            return Effects.of(function.signature());
        }

        default TypeTags typeTags() {
            return new TypeTags();
        }

        /// Whether the address of `global` is only used to load and store, and never passed on.
        default boolean isUnexposed(Global global) {
            return false;
        }
    }

    /// How many pointers are followed in the search for an object, or for an escape.
    private static final int MAX_ORIGINS = 24;

    private static final int MAX_DERIVED = 256;

    private final Body body;
    private final Surroundings surroundings;
    private final TypeTags tags;
    private final IntList origins = new IntList();

    // By value: where each pointer points, and the `Access` or the `Effects` of each instruction.
    // Many users ask for only one of the two, or neither, so each grows when it is needed.
    private @Nullable Access[] addresses = {};
    private @Nullable Object[] behaviours = {};

    public Aliasing(Body body) {
        this(body, Surroundings.DECLARED);
    }

    public Aliasing(Body body, Surroundings surroundings) {
        this.body = body;
        this.surroundings = surroundings;
        this.tags = surroundings.typeTags();
    }

    /// What a `LOAD`, `STORE`, `ATOMICRMW` or `CMPXCHG` touches.
    public Access of(int instruction) {
        behaviours = withRoom(behaviours);
        if (behaviours[instruction] instanceof Access known) {
            return known;
        }
        Type type = body.accessType(instruction);
        long size = type.hasScalableSize() ? Access.ANY_SIZE : body.layout().storeSize(type);
        Access at = anywhere(body.addressOperand(instruction));
        Metadata.Node node = body.metadata(instruction).get("tbaa");
        TypeTag tag = node == null ? null : tags.of(node);
        var access =
                new Access(at.root, at.index, at.scale, at.offset, size, at.object, at.origin, tag);
        behaviours[instruction] = access;
        return access;
    }

    /// The bytes that a `memcpy`, a `memmove` or a `memset` touches through `operand`.
    public Access ofBlock(int instruction, int operand) {
        int length = body.operand(instruction, 2);
        Access start = anywhere(body.operand(instruction, operand));
        return body.isInt(length) && body.intValue(length) >= 0
                ? start.part(0, body.intValue(length))
                : start;
    }

    /// An access of any size through `pointer`.
    public Access anywhere(int pointer) {
        addresses = withRoom(addresses);
        Access known = addresses[pointer];
        if (known == null) {
            known = decompose(pointer);
            addresses[pointer] = known;
        }
        return known;
    }

    /// `access` with other values for its root and its index.
    public Access rebased(Access access, int root, int index) {
        Access base = anywhere(root);
        int term = index;
        long offset = access.offset;
        if (term != NONE && body.op(term) == Op.ADD && body.isInt(body.operand(term, 1))) {
            offset += body.intValue(body.operand(term, 1)) * access.scale;
            term = body.operand(term, 0);
        } else if (term != NONE && body.isInt(term)) {
            offset += body.intValue(term) * access.scale;
            term = NONE;
        }
        boolean joins = term == NONE || base.index == NONE;
        return new Access(
                joins ? base.root : root,
                term == NONE ? base.index : term,
                term == NONE ? base.scale : access.scale,
                wrapped(offset + (joins ? base.offset : 0)),
                access.size,
                base.object,
                base.origin,
                access.tag);
    }

    /// Forgets what [#of] gave for `instruction`, whose `!tbaa` has changed.
    public void forget(int instruction) {
        behaviours[instruction] = null;
    }

    /// Forgets the addresses computed from `value`, which is about to be replaced.
    public void forgetUsers(int value) {
        behaviours = withRoom(behaviours);
        addresses = withRoom(addresses);
        var pending = new IntList();
        pending.add(value);
        while (!pending.isEmpty()) {
            int stale = pending.removeLast();
            for (int use = body.firstUse(stale); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                behaviours[user] = null;
                addresses[user] = null;
                if (body.op(user) == Op.GETELEMENTPTR
                        || (body.op(user) == Op.ADD && stale == value)) {
                    pending.add(user);
                }
            }
        }
    }

    private <T> @Nullable T[] withRoom(@Nullable T[] table) {
        int count = body.valueCount();
        return count <= table.length ? table : Arrays.copyOf(table, count + table.length / 2 + 8);
    }

    private long wrapped(long offset) {
        return body.layout().pointerBits() == Integer.SIZE ? (int) offset : offset;
    }

    private Access decompose(int pointer) {
        int root = pointer;
        int index = NONE;
        long scale = 0;
        long offset = 0;
        for (int depth = 0; depth < MAX_ORIGINS && body.op(root) == Op.GETELEMENTPTR; depth++) {
            int variable = soleVariableIndex(root);
            if (variable == NONE || (variable > 0 && index != NONE)) {
                break;
            }
            Type type = body.accessType(root);
            for (int i = 1; i < body.operandCount(root); i++) {
                int step = body.operand(root, i);
                long number = i == variable ? 1 : body.signedValue(step);
                long bytes =
                        i == 1
                                ? number * body.layout().size(type)
                                : body.layout().offset(type, number);
                type = i == 1 ? type : type.member(number);
                if (i == variable) {
                    boolean sum = body.op(step) == Op.ADD && body.isInt(body.operand(step, 1));
                    index = sum ? body.operand(step, 0) : step;
                    scale = bytes;
                    offset += sum ? bytes * body.intValue(body.operand(step, 1)) : 0;
                } else {
                    offset += bytes;
                }
            }
            root = body.operand(root, 0);
        }
        offset += body.op(root) == Op.GLOBAL ? body.globalOffset(root) : 0;
        root = withoutOffset(root);
        int object = objectOf(root);
        // Only the search for an escape is worth remembering.
        boolean settled = object == pointer || isDerived(object);
        Origin origin = settled ? originOf(object) : anywhere(object).origin;
        return new Access(
                root, index, scale, wrapped(offset), Access.ANY_SIZE, object, origin, null);
    }

    /// The operand of a `GETELEMENTPTR` that is no constant; 0 if all are, and `NONE` if it cannot
    /// be taken apart.
    private int soleVariableIndex(int address) {
        int variable = 0;
        for (int i = 1; i < body.operandCount(address); i++) {
            int index = body.operand(address, i);
            if (!body.isInt(index)) {
                if (variable != 0 || body.type(index) != body.layout().intPointer()) {
                    return NONE;
                }
                variable = i;
            }
        }
        return body.type(address).isVector() || body.accessType(address).hasScalableSize()
                ? NONE
                : variable;
    }

    private int withoutOffset(int pointer) {
        return body.op(pointer) == Op.GLOBAL && body.globalOffset(pointer) != 0
                ? body.address(body.type(pointer), body.global(pointer), 0)
                : pointer;
    }

    /// The one value from which `pointer` derives; else `pointer` itself.
    private int objectOf(int pointer) {
        int object = NONE;
        origins.clear();
        origins.add(pointer);
        for (int i = 0; i < origins.size(); i++) {
            int value = origins.get(i);
            Op op = body.op(value);
            if (origins.size() > MAX_ORIGINS || body.operandCount(value) > MAX_ORIGINS) {
                return pointer;
            } else if (op == Op.GETELEMENTPTR) {
                addOnce(origins, body.operand(value, 0));
            } else if (op == Op.PHI || op == Op.SELECT) {
                for (int j = op == Op.PHI ? 0 : 1; j < body.operandCount(value); j++) {
                    addOnce(origins, body.operand(value, j));
                }
            } else if (object == NONE || object == withoutOffset(value)) {
                object = withoutOffset(value);
            } else {
                return pointer;
            }
        }
        return object == NONE ? pointer : object;
    }

    private boolean isDerived(int pointer) {
        Op op = body.op(pointer);
        return op == Op.GETELEMENTPTR || op == Op.PHI || op == Op.SELECT;
    }

    private static void addOnce(IntList list, int value) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i) == value) {
                return;
            }
        }
        list.add(value);
    }

    private Origin originOf(int object) {
        return switch (body.op(object)) {
            case ALLOCA -> escapes(object) ? Origin.LOCAL : Origin.PRIVATE;
            case GLOBAL -> {
                Global global = body.global(object);
                if (!(global instanceof Variable) || global.name().startsWith("\1")) {
                    yield Origin.ESCAPED;
                }
                yield surroundings.isUnexposed(global) ? Origin.PRIVATE_GLOBAL : Origin.GLOBAL;
            }
            case PARAMETER -> {
                Attributes promises = body.signature().parameter(body.parameterIndex(object));
                boolean own = promises.has(Attribute.NOALIAS) || promises.has(Attribute.BYVAL);
                yield !own ? Origin.PARAMETER : escapes(object) ? Origin.LOCAL : Origin.PRIVATE;
            }
            case CALL, INVOKE -> {
                Function callee = body.callee(object);
                boolean fresh =
                        body.signature(object).result().has(Attribute.NOALIAS)
                                || (callee != null
                                        && callee.signature().result().has(Attribute.NOALIAS));
                yield !fresh ? Origin.ESCAPED : escapes(object) ? Origin.LOCAL : Origin.PRIVATE;
            }
            case LOAD, INTTOPTR, EXTRACTVALUE -> Origin.ESCAPED;
            default -> Origin.UNKNOWN;
        };
    }

    /// Whether a copy of `pointer`, or of one derived from it, may be stored, returned or kept.
    public boolean escapes(int pointer) {
        var derived = new IntList();
        derived.add(pointer);
        for (int i = 0; i < derived.size(); i++) {
            for (int use = body.firstUse(derived.get(i)); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                switch (body.op(user)) {
                    case GETELEMENTPTR -> derived.add(user);
                    case PHI, SELECT -> addOnce(derived, user);
                    default -> {
                        if (captures(user, body.operandIndex(use))) {
                            return true;
                        }
                    }
                }
                if (derived.size() > MAX_DERIVED) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean captures(int user, int operand) {
        return switch (body.op(user)) {
            case LOAD, MEMCPY, MEMMOVE, MEMSET -> body.has(user, Flags.VOLATILE);
            case STORE -> operand == 0 || body.has(user, Flags.VOLATILE);
            case ATOMICRMW, CMPXCHG -> operand != 0;
            case ICMP, LIFETIME_START, LIFETIME_END, PREFETCH, OBJECTSIZE -> false;
            case CALL, INVOKE -> operand == 0 || effects(user).captures(operand - 1);
            default -> true;
        };
    }

    /// What a `CALL`, an `INVOKE` or a `CALLBR` may do.
    public Effects effects(int call) {
        behaviours = withRoom(behaviours);
        if (behaviours[call] instanceof Effects known) {
            return known;
        }
        Function callee = body.callee(call);
        Effects effects = Effects.of(body.signature(call));
        if (body.op(body.operand(call, 0)) == Op.ASM) {
            effects =
                    new Effects(Effects.ANY.kinds() & (effects.kinds() | ~Effects.UNWINDS), -1, -1);
        } else if (callee != null
                && callee.signature().type().equals(body.signature(call).type())) {
            effects = effects.and(surroundings.effects(callee));
        }
        behaviours[call] = effects;
        return effects;
    }

    /// Whether `access` may be within one of the function's own locals that has not escaped.
    public boolean mayBeInFrame(Access access) {
        return access.origin == Origin.UNKNOWN || body.op(access.object) == Op.ALLOCA;
    }

    /// Whether `access` is within a constant.
    public boolean isConstant(Access access) {
        return body.op(access.object) == Op.GLOBAL
                && body.global(access.object) instanceof Variable variable
                && variable.isConstant();
    }

    /// Whether `instruction` may change a byte of `access`, or let another thread's change show.
    /// See [Access#mayOverlap] for loops.
    public boolean mayWrite(int instruction, Access access) {
        return mayTouch(instruction, access, true);
    }

    /// Whether `instruction` may read a byte of `access`, or let another thread read it.
    public boolean mayRead(int instruction, Access access) {
        return mayTouch(instruction, access, false);
    }

    private boolean mayTouch(int instruction, Access access, boolean writing) {
        Op op = body.op(instruction);
        return switch (op) {
            case LOAD, STORE ->
                    (writing == (op == Op.STORE) && of(instruction).mayOverlap(access))
                            || (!body.isPlainAccess(instruction) && isShared(access));
            case ATOMICRMW, CMPXCHG -> isShared(access) || of(instruction).mayOverlap(access);
            case MEMCPY, MEMCPY_INLINE, MEMMOVE ->
                    ofBlock(instruction, writing ? 0 : 1).mayOverlap(access);
            case MEMSET, MEMSET_INLINE -> writing && ofBlock(instruction, 0).mayOverlap(access);
            case LIFETIME_START, LIFETIME_END -> {
                Access local = anywhere(body.operand(instruction, 0));
                yield writing && local.mayOverlap(access);
            }
            case CALL, INVOKE, CALLBR -> callMayTouch(instruction, access, writing);
            case RET, RESUME -> !writing && body.op(access.object) != Op.ALLOCA;
            case JUMP, BRANCH, SWITCH, INDIRECTBR, UNREACHABLE, LANDINGPAD, ALLOCA -> false;
            case ASSUME, PREFETCH, NOALIAS_SCOPE, STACKSAVE, GET_ROUNDING -> false;
            default -> writing ? op.hasEffect() : !op.isPure();
        };
    }

    private boolean isShared(Access access) {
        return !access.isPrivate() && !isConstant(access);
    }

    /// The function's own code runs between the returns of a `setjmp`, and only a local may lose
    /// what that stores (C17 7.13.2.1).
    private boolean changesBeforeSecondReturn(int call, Access access) {
        return body.op(access.object) != Op.ALLOCA && body.callHas(call, Attribute.RETURNS_TWICE);
    }

    private boolean callMayTouch(int call, Access access, boolean writing) {
        Effects effects = effects(call);
        if (writing && isConstant(access)) {
            return false;
        } else if (access.isPrivate()
                ? changesBeforeSecondReturn(call, access)
                : effects.may(writing ? Effects.WRITES_OTHER : Effects.READS_OTHER)) {
            return true;
        } else if (!effects.may(writing ? Effects.WRITES_ARGUMENTS : Effects.READS_ARGUMENTS)) {
            return access.object == call;
        }
        for (int i = 1; i < body.operandCount(call); i++) {
            int argument = body.operand(call, i);
            if (body.type(argument).scalar().isPointer()
                    && (!writing || effects.writesThrough(i - 1))
                    && anywhere(argument).mayOverlap(access)) {
                return true;
            }
        }
        return access.object == call;
    }
}
