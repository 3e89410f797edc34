package dev.rivet.ir;

import org.jspecify.annotations.Nullable;

/// Something with a symbol. Globals refer to each other in cycles, so their maker creates them
/// first and fills them in afterwards; nobody else calls a setter.
public abstract sealed class Global permits Function, Variable, Alias {
    /// How the linker treats the symbol. The keyword is the name in lower case.
    public enum Linkage {
        EXTERNAL,
        PRIVATE,
        INTERNAL,
        AVAILABLE_EXTERNALLY,
        LINKONCE,
        LINKONCE_ODR,
        WEAK,
        WEAK_ODR,
        COMMON,
        APPENDING,
        EXTERN_WEAK;

        public boolean isLocal() {
            return this == PRIVATE || this == INTERNAL;
        }

        /// Whether the ELF symbol is weak.
        public boolean isWeak() {
            return isInterposable() ? this != COMMON : this == LINKONCE_ODR || this == WEAK_ODR;
        }

        /// Whether the linker may choose another definition, which behaves differently.
        public boolean isInterposable() {
            return this == LINKONCE || this == WEAK || this == COMMON || this == EXTERN_WEAK;
        }
    }

    /// The ELF symbol's visibility.
    public enum Visibility {
        DEFAULT,
        HIDDEN,
        PROTECTED
    }

    /// Whether the address matters: `unnamed_addr` is `NOWHERE`, `local_unnamed_addr` is `OUTSIDE`.
    public enum AddressMatters {
        EVERYWHERE,
        OUTSIDE,
        NOWHERE
    }

    /// The thread-local storage model that the IR asks for, from the most general.
    public enum TlsModel {
        NONE,
        GENERAL_DYNAMIC,
        LOCAL_DYNAMIC,
        INITIAL_EXEC,
        LOCAL_EXEC
    }

    /// A section group; `selection` is a keyword such as `any` or `nodeduplicate`.
    public record Comdat(String name, String selection) {}

    private final String name;
    private final int position;
    private Type type = Type.PTR;
    private Type valueType = Type.I8;
    private Linkage linkage = Linkage.EXTERNAL;
    private Visibility visibility = Visibility.DEFAULT;
    private AddressMatters addressMatters = AddressMatters.EVERYWHERE;
    private TlsModel tlsModel = TlsModel.NONE;
    private boolean dsoLocal;
    private String section = "";
    private long alignment;
    private @Nullable Comdat comdat;
    private Attachments metadata = Attachments.NONE;

    Global(String name, int position) {
        this.name = name;
        this.position = position;
    }

    /// The name without its `@`. The numbered global `@3` is called `__unnamed_3`.
    public String name() {
        return name;
    }

    /// The symbol's name: LLVM's mark against mangling is dropped, and a private one starts `.L`.
    public String symbol() {
        if (name.startsWith("\1")) {
            return name.substring(1);
        }
        return linkage == Linkage.PRIVATE ? ".L" + name : name;
    }

    /// Its byte offset in the source, for [IrModule#locate]; negative if it has none.
    public int position() {
        return position;
    }

    /// Whether some other module must define it.
    public abstract boolean isDeclaration();

    /// The type of its address.
    public Type type() {
        return type;
    }

    /// The type of what is at its address.
    public Type valueType() {
        return valueType;
    }

    public Linkage linkage() {
        return linkage;
    }

    public Visibility visibility() {
        return visibility;
    }

    public AddressMatters addressMatters() {
        return addressMatters;
    }

    public TlsModel tlsModel() {
        return tlsModel;
    }

    public boolean isThreadLocal() {
        return tlsModel != TlsModel.NONE;
    }

    /// Whether it is known to end up in the same executable or shared object as its users.
    public boolean isDsoLocal() {
        return dsoLocal
                || linkage.isLocal()
                || (visibility != Visibility.DEFAULT && linkage != Linkage.EXTERN_WEAK);
    }

    /// The section that the IR names, or empty.
    public String section() {
        return section;
    }

    /// The alignment that the IR gives, in bytes, or 0.
    public long alignment() {
        return alignment;
    }

    public @Nullable Comdat comdat() {
        return comdat;
    }

    public Attachments metadata() {
        return metadata;
    }

    public void setType(Type type) {
        this.type = type;
    }

    public void setValueType(Type valueType) {
        this.valueType = valueType;
    }

    public void setLinkage(Linkage linkage) {
        this.linkage = linkage;
    }

    public void setVisibility(Visibility visibility) {
        this.visibility = visibility;
    }

    public void setAddressMatters(AddressMatters addressMatters) {
        this.addressMatters = addressMatters;
    }

    public void setTlsModel(TlsModel tlsModel) {
        this.tlsModel = tlsModel;
    }

    public void setDsoLocal(boolean dsoLocal) {
        this.dsoLocal = dsoLocal;
    }

    public void setSection(String section) {
        this.section = section;
    }

    public void setAlignment(long alignment) {
        this.alignment = alignment;
    }

    public void setComdat(@Nullable Comdat comdat) {
        this.comdat = comdat;
    }

    public void setMetadata(Attachments metadata) {
        this.metadata = metadata;
    }

    @Override
    public String toString() {
        return "@" + Names.quote(name);
    }
}
