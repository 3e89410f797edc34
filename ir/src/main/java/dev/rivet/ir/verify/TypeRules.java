package dev.rivet.ir.verify;

import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import org.jspecify.annotations.Nullable;

/// The rules on types that instructions and constant expressions share.
public final class TypeRules {
    private TypeRules() {}

    /// Whether arithmetic or a comparison can work on `type`.
    public static boolean suits(Op op, Type type) {
        Type scalar = type.scalar();
        return switch (op) {
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, FCMP -> scalar.isFloat();
            case ICMP -> scalar.isInteger() || scalar.isPointer();
            default -> scalar.isInteger();
        };
    }

    public static boolean canCast(Op op, Type from, Type to, DataLayout layout) {
        Type source = from.scalar();
        Type target = to.scalar();
        if (!source.isScalar() || !target.isScalar()) {
            return false;
        } else if (op == Op.BITCAST) {
            return source.isPointer() == target.isPointer()
                    && from.isScalable() == to.isScalable()
                    && layout.bits(from) == layout.bits(to);
        }
        boolean integers = source.isInteger() && target.isInteger();
        boolean floats = source.isFloat() && target.isFloat();
        return from.withScalar(target).equals(to)
                && switch (op) {
                    case TRUNC -> integers && source.bits() > target.bits();
                    case ZEXT, SEXT -> integers && source.bits() < target.bits();
                    case FPTRUNC -> floats && source.bits() > target.bits();
                    case FPEXT -> floats && source.bits() < target.bits();
                    case FPTOSI, FPTOUI -> source.isFloat() && target.isInteger();
                    case SITOFP, UITOFP -> source.isInteger() && target.isFloat();
                    case PTRTOINT -> source.isPointer() && target.isInteger();
                    case INTTOPTR -> source.isInteger() && target.isPointer();
                    default -> source.isPointer() && target.isPointer();
                };
    }

    /// The type at the end of a path into an aggregate; null if there is no such path.
    public static @Nullable Type memberAt(Type aggregate, int[] indices) {
        Type type = aggregate;
        for (int index : indices) {
            if (!type.isAggregate() || index >= type.count()) {
                return null;
            }
            type = type.member(index);
        }
        return indices.length == 0 ? null : type;
    }
}
