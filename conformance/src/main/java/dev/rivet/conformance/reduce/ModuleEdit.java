package dev.rivet.conformance.reduce;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Variable;
import java.util.ArrayList;
import java.util.List;

/// The edits outside function bodies.
enum ModuleEdit implements Edit {
    /// Makes a definition local, so that it goes if nothing uses it.
    HIDE,
    ZERO_INITIALIZER,
    DROP_PROPERTIES,
    DROP_NAMED_METADATA;

    @Override
    public List<Runnable> places(Draft draft) {
        var places = new ArrayList<Runnable>();
        if (this == DROP_NAMED_METADATA) {
            draft.namedMetadata
                    .keySet()
                    .forEach(name -> places.add(() -> draft.namedMetadata.remove(name)));
            return places;
        }
        for (Global global : draft.globals) {
            if (this == HIDE
                    && global instanceof Function
                    && !global.isDeclaration()
                    && !global.linkage().isLocal()
                    && !global.name().equals("main")) {
                places.add(() -> hide(global));
            } else if (this == HIDE && global.linkage() == Global.Linkage.APPENDING) {
                places.add(() -> draft.globals.remove(global));
            } else if (this == ZERO_INITIALIZER
                    && global instanceof Variable variable
                    && !variable.isDeclaration()) {
                places.add(() -> variable.setInitializer(Constant.zero(variable.valueType())));
            } else if (this == DROP_PROPERTIES) {
                places.add(() -> dropProperties(global));
            }
        }
        return places;
    }

    private static void hide(Global global) {
        global.setLinkage(Global.Linkage.PRIVATE);
        global.setVisibility(Global.Visibility.DEFAULT);
        global.setComdat(null);
    }

    private static void dropProperties(Global global) {
        global.setMetadata(Attachments.NONE);
        global.setComdat(null);
        global.setSection("");
        global.setTlsModel(Global.TlsModel.NONE);
        global.setAddressMatters(Global.AddressMatters.EVERYWHERE);
        if (global instanceof Function function) {
            // The features stay, since they choose the target.
            Attributes kept = Attributes.NONE;
            for (Attributes.Entry entry : function.attributes().entries()) {
                kept =
                        entry.kind() == Attribute.STRING && entry.name().equals("target-features")
                                ? kept.with(entry)
                                : kept;
            }
            function.setSignature(function.signature().withFunction(kept));
            if (!function.isDeclaration()) {
                function.body().setSignature(function.signature(), function.body().parameters());
            }
        }
    }
}
