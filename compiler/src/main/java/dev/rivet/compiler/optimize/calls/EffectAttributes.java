package dev.rivet.compiler.optimize.calls;

import static dev.rivet.compiler.optimize.calls.EffectInference.ARGUMENTS;
import static dev.rivet.compiler.optimize.calls.EffectInference.OTHER;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Signature;
import dev.rivet.ir.analysis.Effects;
import java.util.ArrayList;

/// Writes [Effects] as LLVM's attributes.
public final class EffectAttributes {
    private static final int HIDDEN = Effects.READS_HIDDEN | Effects.WRITES_HIDDEN;

    private EffectAttributes() {}

    /// `signature`, with the attributes that say what `effects` does.
    public static Signature annotate(Signature signature, Effects effects) {
        Attributes function = signature.function();
        function = effects.may(Effects.UNWINDS) ? function : function.with(Attribute.NOUNWIND);
        function = effects.may(Effects.DIVERGES) ? function : function.with(Attribute.WILLRETURN);
        int memory = effects.kinds() & (Effects.READS | Effects.WRITES);
        if (capturesPointer(signature, effects)) {
            // To LLVM, what is reached through a copy of an argument is still argument memory.
            memory |= effects.may(Effects.READS_OTHER) ? Effects.READS_ARGUMENTS : 0;
            memory |= effects.may(Effects.WRITES_OTHER) ? Effects.WRITES_ARGUMENTS : 0;
        }
        boolean described =
                function.has(Attribute.MEMORY)
                        || function.has(Attribute.READNONE)
                        || function.has(Attribute.READONLY)
                        || function.has(Attribute.WRITEONLY);
        if (!described && memory != (Effects.READS | Effects.WRITES)) {
            String text =
                    access(memory & OTHER)
                            + ", argmem: "
                            + access(memory & ARGUMENTS)
                            + ", inaccessiblemem: "
                            + access(memory & HIDDEN);
            function = function.with(new Attributes.Entry(Attribute.MEMORY, "memory", text, null));
        }
        var parameters = new ArrayList<Attributes>();
        for (int i = 0; i < signature.type().parameters().size(); i++) {
            Attributes parameter = signature.parameter(i);
            boolean news =
                    !effects.captures(i)
                            && !parameter.has(Attribute.CAPTURES)
                            && !parameter.has(Attribute.NOCAPTURE);
            parameters.add(
                    news
                            ? parameter.with(
                                    new Attributes.Entry(
                                            Attribute.CAPTURES,
                                            "captures",
                                            effects.may(Effects.COMPARES) ? "address" : "none",
                                            null))
                            : parameter);
        }
        return signature
                .withType(signature.type(), signature.result(), parameters)
                .withFunction(function);
    }

    private static boolean capturesPointer(Signature signature, Effects effects) {
        for (int i = 0; i < signature.type().parameters().size(); i++) {
            if (signature.type().parameters().get(i).scalar().isPointer() && effects.captures(i)) {
                return true;
            }
        }
        return signature.type().isVariadic();
    }

    private static String access(int kinds) {
        String text =
                ((kinds & Effects.READS) == 0 ? "" : "read")
                        + ((kinds & Effects.WRITES) == 0 ? "" : "write");
        return text.isEmpty() ? "none" : text;
    }
}
