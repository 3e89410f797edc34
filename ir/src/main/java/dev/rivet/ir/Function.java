package dev.rivet.ir;

import org.jspecify.annotations.Nullable;

/// A function, declared or defined.
public final class Function extends Global {
    private Signature signature = Signature.of(Type.VOID);
    private @Nullable Body body;
    private @Nullable Constant personality;
    private @Nullable Constant prefix;
    private @Nullable Constant prologue;

    public Function(String name, int position) {
        super(name, position);
    }

    /// A declaration that belongs to no module, for a call into a library.
    public static Function declare(String name, Signature signature) {
        var function = new Function(name, -1);
        function.setSignature(signature);
        return function;
    }

    @Override
    public boolean isDeclaration() {
        return body == null;
    }

    /// Whether it is an intrinsic that has no [Op] of its own, such as `llvm.riscv.*`.
    public boolean isIntrinsic() {
        return name().startsWith("llvm.");
    }

    public Signature signature() {
        return signature;
    }

    /// The attributes of the function as a whole.
    public Attributes attributes() {
        return signature.function();
    }

    /// The code of a definition. It is shared: change only a [Body#copy].
    public Body body() {
        if (body == null) {
            throw new IllegalStateException(this + " is only declared");
        }
        return body;
    }

    public @Nullable Constant personality() {
        return personality;
    }

    /// Data that goes just before the function's symbol.
    public @Nullable Constant prefix() {
        return prefix;
    }

    /// Bytes that go just after the function's symbol, and are executed.
    public @Nullable Constant prologue() {
        return prologue;
    }

    public void setSignature(Signature signature) {
        this.signature = signature;
        setValueType(signature.type());
    }

    public void setBody(@Nullable Body body) {
        this.body = body;
    }

    public void setPersonality(@Nullable Constant personality) {
        this.personality = personality;
    }

    public void setPrefix(@Nullable Constant prefix) {
        this.prefix = prefix;
    }

    public void setPrologue(@Nullable Constant prologue) {
        this.prologue = prologue;
    }
}
