package dev.rivet.compiler.optimize.edit;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;

/// Facts about single pointers.
public final class Pointers {
    private static final int MAX_STEPS = 8;

    private Pointers() {}

    /// Whether `value` is the canonical form of a pointer plus a constant number of bytes.
    public static boolean isOffset(Body body, int value) {
        return body.op(value) == Op.GETELEMENTPTR
                && body.operandCount(value) == 2
                && body.accessType(value) == Type.I8
                && body.isInt(body.operand(value, 1));
    }

    /// `pointer` without the constant that [#offset] gives.
    public static int base(Body body, int pointer) {
        if (body.op(pointer) == Op.GLOBAL) {
            return body.address(body.type(pointer), body.global(pointer), 0);
        }
        return isOffset(body, pointer) ? body.operand(pointer, 0) : pointer;
    }

    public static long offset(Body body, int pointer) {
        if (body.op(pointer) == Op.GLOBAL) {
            return body.globalOffset(pointer);
        }
        return isOffset(body, pointer) ? body.signedValue(body.operand(pointer, 1)) : 0;
    }

    /// The size of an `ALLOCA`; negative if it is not fixed.
    public static long allocatedBytes(Body body, int alloca) {
        int count = body.operand(alloca, 0);
        Type type = body.accessType(alloca);
        if (!body.isInt(count) || type.hasScalableSize()) {
            return -1;
        }
        long size = body.layout().size(type);
        long elements = body.unsignedValue(count);
        return Math.multiplyHigh(size, elements) == 0 ? size * elements : -1;
    }

    /// Whether the linker is sure to use this definition, or one that behaves the same.
    public static boolean isDefinitive(Global global) {
        return !global.isDeclaration()
                && !global.linkage().isInterposable()
                && global.linkage() != Linkage.APPENDING
                && !(global instanceof Variable variable && variable.isExternallyInitialized());
    }

    /// Whether `pointer` is not null, unless it is poison.
    public static boolean isNonNull(Body body, int pointer) {
        if (body.function().attributes().has(Attribute.NULL_POINTER_IS_VALID)) {
            return false;
        }
        int value = pointer;
        for (int i = 0; i < MAX_STEPS && body.op(value) == Op.GETELEMENTPTR; i++) {
            if (!body.has(value, Flags.INBOUNDS)) {
                return false;
            }
            value = body.operand(value, 0);
        }
        return switch (body.op(value)) {
            case ALLOCA -> true;
            case GLOBAL ->
                    body.global(value).linkage() != Linkage.EXTERN_WEAK
                            && body.globalOffset(value) >= 0;
            case PARAMETER -> excludesNull(body.signature().parameter(body.parameterIndex(value)));
            case CALL, INVOKE -> excludesNull(body.signature(value).result());
            case LOAD -> body.metadata(value).get("nonnull") != null;
            default -> false;
        };
    }

    private static boolean excludesNull(Attributes attributes) {
        return attributes.has(Attribute.NONNULL) || attributes.has(Attribute.DEREFERENCEABLE);
    }

    /// Whether a load through `pointer`, of the type and alignment of the load or store `access`,
    /// is safe anywhere in the function.
    public static boolean isLoadable(Body body, int pointer, int access) {
        int base = base(body, pointer);
        long offset = offset(body, pointer);
        long bytes = 0;
        long alignment = 1;
        if (body.isStaticAlloca(base)) {
            bytes = allocatedBytes(body, base);
            alignment = body.alignment(base);
        } else if (body.op(base) == Op.GLOBAL
                && body.global(base) instanceof Variable variable
                && variable.linkage() != Linkage.EXTERN_WEAK
                && variable.valueType().isSized()) {
            bytes = body.layout().size(variable.valueType());
            alignment = variable.alignment();
        } else if (body.op(base) == Op.PARAMETER) {
            Attributes promises = body.signature().parameter(body.parameterIndex(base));
            bytes = promises.number(Attribute.DEREFERENCEABLE);
            alignment = promises.number(Attribute.ALIGN);
        }
        Type type = body.accessType(access);
        return !type.hasScalableSize()
                && offset >= 0
                && offset <= bytes - body.layout().storeSize(type)
                && DataLayout.alignmentAt(Math.max(1, alignment), offset) >= body.alignment(access);
    }

    /// Only the `!tbaa` of an access: what is left to say when it runs in another place.
    public static Attachments typeOnly(Body body, int access) {
        Metadata.Node tag = body.metadata(access).get("tbaa");
        return tag == null ? Attachments.NONE : Attachments.NONE.with("tbaa", tag);
    }
}
