package dev.rivet.ir;

import dev.rivet.core.softfloat.FloatFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An IR type. The constants here, and all integers up to 128 bits, are unique, so `==` can test
/// for them; otherwise use [#equals].
public final class Type {
    /// The widest integer that LLVM allows.
    public static final int MAX_INTEGER_BITS = 1 << 23;

    private static final Type[] INTEGERS = smallIntegers();

    public static final Type VOID = scalar(Kind.VOID, 0, "void");
    public static final Type LABEL = scalar(Kind.LABEL, 0, "label");
    public static final Type METADATA = scalar(Kind.METADATA, 0, "metadata");
    public static final Type TOKEN = scalar(Kind.TOKEN, 0, "token");
    public static final Type I1 = integer(1);
    public static final Type I8 = integer(8);
    public static final Type I16 = integer(16);
    public static final Type I32 = integer(32);
    public static final Type I64 = integer(64);
    public static final Type I128 = integer(128);
    public static final Type HALF = scalar(Kind.FLOAT, 16, "half");
    public static final Type BFLOAT = scalar(Kind.FLOAT, 16, "bfloat");
    public static final Type FLOAT = scalar(Kind.FLOAT, 32, "float");
    public static final Type DOUBLE = scalar(Kind.FLOAT, 64, "double");
    public static final Type FP128 = scalar(Kind.FLOAT, 128, "fp128");
    public static final Type PTR = scalar(Kind.POINTER, 0, "ptr");

    /// The families of types.
    public enum Kind {
        VOID,
        LABEL,
        METADATA,
        TOKEN,
        INTEGER,
        FLOAT,
        POINTER,
        VECTOR,
        ARRAY,
        STRUCT,
        /// A named struct with no body.
        OPAQUE,
        FUNCTION,
        /// `target("riscv.vector.tuple", <vscale x 8 x i8>, 2)`: an element and a count.
        VECTOR_TUPLE
    }

    private final Kind kind;
    private final int bits;
    private final long count;
    private final @Nullable Type element;
    private final List<Type> members;
    private final String name;

    /// Scalable for a vector, packed for a struct, variadic for a function.
    private final boolean variant;

    private final int hash;
    private final int depth;
    private final boolean hasScalableSize;

    /// What [DataLayout] last computed. Threads may race to set it, as every layout is immutable.
    DataLayout.@Nullable Layout cachedLayout;

    private Type(
            Kind kind,
            int bits,
            long count,
            @Nullable Type element,
            List<Type> members,
            String name,
            boolean variant) {
        this.kind = kind;
        this.bits = bits;
        this.count = count;
        this.element = element;
        this.members = members;
        this.name = name;
        this.variant = variant;
        int mixed = (kind.ordinal() * 31 + bits) * 31 + (int) count + name.hashCode();
        int deepest = 0;
        boolean holdsScalable = false;
        if (element != null) {
            mixed = mixed * 31 + element.hash;
            deepest = element.depth;
            holdsScalable = element.hasScalableSize;
        }
        for (int i = 0; i < members.size(); i++) {
            mixed = mixed * 31 + members.get(i).hash;
            deepest = Math.max(deepest, members.get(i).depth);
            holdsScalable |= members.get(i).hasScalableSize;
        }
        this.hash = mixed;
        this.depth = deepest + 1;
        this.hasScalableSize = isScalable() || (isAggregate() && holdsScalable);
    }

    private static Type scalar(Kind kind, int bits, String name) {
        return new Type(kind, bits, 0, null, List.of(), name, false);
    }

    private static Type[] smallIntegers() {
        var types = new Type[129];
        for (int bits = 1; bits < types.length; bits++) {
            types[bits] = scalar(Kind.INTEGER, bits, "");
        }
        return types;
    }

    public static Type integer(int bits) {
        return bits < INTEGERS.length ? INTEGERS[bits] : scalar(Kind.INTEGER, bits, "");
    }

    public static Type pointer(int addressSpace) {
        return addressSpace == 0
                ? PTR
                : new Type(Kind.POINTER, 0, addressSpace, null, List.of(), "ptr", false);
    }

    public static Type vector(Type element, int lanes, boolean scalable) {
        return new Type(Kind.VECTOR, 0, lanes, element, List.of(), "", scalable);
    }

    public static Type vectorTuple(Type element, int fields) {
        return new Type(Kind.VECTOR_TUPLE, 0, fields, element, List.of(), "", true);
    }

    public static Type array(Type element, long count) {
        return new Type(Kind.ARRAY, 0, count, element, List.of(), "", false);
    }

    public static Type struct(Type... fields) {
        return struct("", List.of(fields), false);
    }

    /// @param name without its `%`; empty for a literal struct
    public static Type struct(String name, List<Type> fields, boolean packed) {
        return new Type(Kind.STRUCT, 0, fields.size(), null, List.copyOf(fields), name, packed);
    }

    public static Type opaque(String name) {
        return scalar(Kind.OPAQUE, 0, name);
    }

    public static Type function(Type result, List<Type> parameters, boolean variadic) {
        return new Type(Kind.FUNCTION, 0, 0, result, List.copyOf(parameters), "", variadic);
    }

    public Kind kind() {
        return kind;
    }

    /// The width of an integer or a float; 0 for all else.
    public int bits() {
        return bits;
    }

    /// The bits of a float's significand that are stored.
    public int fractionBits() {
        return this == FP128 ? 112 : format().fractionBits();
    }

    /// How many elements, fields or (at least) lanes there are.
    public long count() {
        return count;
    }

    /// A vector's lanes, for each unit of `vscale` if it is scalable.
    public int lanes() {
        return (int) count;
    }

    /// The format of a float that is not `fp128`.
    public FloatFormat format() {
        return this == BFLOAT ? FloatFormat.BFLOAT16 : FloatFormat.ofWidth(bits);
    }

    public int addressSpace() {
        return (int) count;
    }

    /// The element of an array, vector or tuple.
    public Type element() {
        if (element == null) {
            throw new IllegalStateException(this + " has no element type");
        }
        return element;
    }

    /// The type at `index` in a struct, array or vector.
    public Type member(long index) {
        return kind == Kind.STRUCT ? members.get((int) index) : element();
    }

    public List<Type> fields() {
        return members;
    }

    /// The values that a result of this type has: a struct's fields, none for void, or else itself.
    public List<Type> parts() {
        return isStruct() ? fields() : this == VOID ? List.of() : List.of(this);
    }

    public Type result() {
        return element();
    }

    public List<Type> parameters() {
        return members;
    }

    /// A named struct's name, or a scalar's keyword.
    public String name() {
        return name;
    }

    /// How deeply types nest in this one; 1 for a scalar.
    public int depth() {
        return depth;
    }

    public boolean isInteger() {
        return kind == Kind.INTEGER;
    }

    public boolean isFloat() {
        return kind == Kind.FLOAT;
    }

    public boolean isPointer() {
        return kind == Kind.POINTER;
    }

    public boolean isVector() {
        return kind == Kind.VECTOR;
    }

    public boolean isStruct() {
        return kind == Kind.STRUCT;
    }

    public boolean isAggregate() {
        return kind == Kind.STRUCT || kind == Kind.ARRAY;
    }

    /// An integer, a float or a pointer.
    public boolean isScalar() {
        return kind == Kind.INTEGER || kind == Kind.FLOAT || kind == Kind.POINTER;
    }

    /// Whether a value of this type can be in memory.
    public boolean isSized() {
        return isScalar() || isAggregate() || isVector() || kind == Kind.VECTOR_TUPLE;
    }

    /// A scalable vector or a tuple. Before trusting a size, ask [#hasScalableSize].
    public boolean isScalable() {
        return variant && (kind == Kind.VECTOR || kind == Kind.VECTOR_TUPLE);
    }

    /// Whether it is scalable or is made of what is, so that its size and its offsets in a
    /// [DataLayout] are for each unit of `vscale`.
    public boolean hasScalableSize() {
        return hasScalableSize;
    }

    public boolean isPacked() {
        return variant && kind == Kind.STRUCT;
    }

    public boolean isVariadic() {
        return variant && kind == Kind.FUNCTION;
    }

    /// A vector's element, or this type itself.
    public Type scalar() {
        return kind == Kind.VECTOR ? element() : this;
    }

    /// `scalar`, in as many lanes as this type has.
    public Type withScalar(Type scalar) {
        return kind == Kind.VECTOR ? vector(scalar, lanes(), variant) : scalar;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return this == object
                || (object instanceof Type other
                        && hash == other.hash
                        && kind == other.kind
                        && bits == other.bits
                        && count == other.count
                        && variant == other.variant
                        && name.equals(other.name)
                        && (element == null || element.equals(other.element))
                        && members.equals(other.members));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /// The type as IR spells it.
    @Override
    public String toString() {
        return switch (kind) {
            case VOID, LABEL, METADATA, TOKEN, FLOAT -> name;
            case INTEGER -> "i" + bits;
            case POINTER -> count == 0 ? name : "ptr addrspace(" + count + ")";
            case VECTOR -> (variant ? "<vscale x " : "<") + count + " x " + element + ">";
            case ARRAY -> "[" + count + " x " + element + "]";
            case STRUCT, OPAQUE -> name.isEmpty() ? definition() : "%" + Names.quote(name);
            case FUNCTION -> element + " (" + memberList() + variadicSuffix() + ")";
            case VECTOR_TUPLE -> "target(\"riscv.vector.tuple\", " + element + ", " + count + ")";
        };
    }

    /// A struct's body, as it follows `%name = type`.
    public String definition() {
        if (kind == Kind.OPAQUE) {
            return "opaque";
        }
        String body = members.isEmpty() ? "{}" : "{ " + memberList() + " }";
        return variant ? "<" + body + ">" : body;
    }

    private String variadicSuffix() {
        return !variant ? "" : members.isEmpty() ? "..." : ", ...";
    }

    private String memberList() {
        var out = new StringBuilder();
        for (Type member : members) {
            out.append(out.isEmpty() ? "" : ", ").append(member);
        }
        return out.toString();
    }
}
