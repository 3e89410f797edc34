package dev.rivet.ir;

/// Another name for an address; or an ifunc, whose address its resolver gives at load time.
public final class Alias extends Global {
    private final boolean ifunc;
    private Constant target = Constant.zero(Type.PTR);

    public Alias(String name, int position, boolean ifunc) {
        super(name, position);
        this.ifunc = ifunc;
    }

    @Override
    public boolean isDeclaration() {
        return false;
    }

    public boolean isIfunc() {
        return ifunc;
    }

    /// The aliasee, or the resolver.
    public Constant target() {
        return target;
    }

    public void setTarget(Constant target) {
        this.target = target;
    }
}
