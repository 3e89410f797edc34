package dev.rivet.ir;

import org.jspecify.annotations.Nullable;

/// A global variable or constant.
public final class Variable extends Global {
    private @Nullable Constant initializer;
    private boolean constant;
    private boolean externallyInitialized;
    private Attributes attributes = Attributes.NONE;

    public Variable(String name, int position) {
        super(name, position);
    }

    @Override
    public boolean isDeclaration() {
        return initializer == null;
    }

    public @Nullable Constant initializer() {
        return initializer;
    }

    /// Whether it is never written.
    public boolean isConstant() {
        return constant;
    }

    /// Whether something may change it before the program starts.
    public boolean isExternallyInitialized() {
        return externallyInitialized;
    }

    /// String attributes, such as the `"bss-section"` of `#pragma clang section`.
    public Attributes attributes() {
        return attributes;
    }

    public void setInitializer(@Nullable Constant initializer) {
        this.initializer = initializer;
    }

    public void setConstant(boolean constant) {
        this.constant = constant;
    }

    public void setExternallyInitialized(boolean externallyInitialized) {
        this.externallyInitialized = externallyInitialized;
    }

    public void setAttributes(Attributes attributes) {
        this.attributes = attributes;
    }
}
