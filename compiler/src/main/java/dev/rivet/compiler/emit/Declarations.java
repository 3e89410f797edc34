package dev.rivet.compiler.emit;

import dev.rivet.assembler.Sink;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.compiler.vector.Vectors;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;

/// Gives symbols their binding, visibility and type.
final class Declarations {
    private Declarations() {}

    /// Whether the object leaves `global` to be defined elsewhere.
    static boolean isUndefined(Global global) {
        return global.isDeclaration() || global.linkage() == Linkage.AVAILABLE_EXTERNALLY;
    }

    /// For a symbol that the object defines.
    static void declare(Sink sink, Global global, SymbolMark type) {
        if (global.linkage().isWeak()) {
            sink.mark(global.symbol(), SymbolMark.WEAK);
        } else if (!global.linkage().isLocal() && global.linkage() != Linkage.COMMON) {
            sink.mark(global.symbol(), SymbolMark.GLOBAL);
        }
        describe(sink, global);
        if (global.linkage() != Linkage.PRIVATE
                || type == SymbolMark.IFUNC
                || type == SymbolMark.TLS_OBJECT) {
            sink.mark(global.symbol(), type);
        }
    }

    /// For a symbol that is defined elsewhere.
    static void declareUndefined(Sink sink, Global global) {
        if (global.linkage() == Linkage.EXTERN_WEAK) {
            sink.mark(global.symbol(), SymbolMark.WEAK);
        }
        describe(sink, global);
    }

    private static void describe(Sink sink, Global global) {
        if (global.visibility() == Global.Visibility.HIDDEN) {
            sink.mark(global.symbol(), SymbolMark.HIDDEN);
        } else if (global.visibility() == Global.Visibility.PROTECTED) {
            sink.mark(global.symbol(), SymbolMark.PROTECTED);
        }
        if (global instanceof Function function && isVariant(function.signature())) {
            sink.mark(global.symbol(), SymbolMark.VARIANT_CC);
        }
    }

    /// Whether vector registers may carry anything across its calls, which a PLT must then
    /// preserve. A fixed vector goes in them only with V, but the mark does no harm without.
    private static boolean isVariant(Signature signature) {
        boolean variant =
                signature.convention().equals("riscv_vector_cc")
                        || Vectors.hasVector(signature.type().result());
        for (Type parameter : signature.type().parameters()) {
            variant |= Vectors.hasVector(parameter);
        }
        return variant;
    }
}
