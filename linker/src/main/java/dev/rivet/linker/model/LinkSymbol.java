package dev.rivet.linker.model;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.elf.Elf;
import org.jspecify.annotations.Nullable;

/// A symbol of the link. There is one for each global name, and one for each local symbol that a
/// relocation uses.
public final class LinkSymbol {
    public enum State {
        UNDEFINED,
        /// A member of an archive would define it, but has not been asked for.
        LAZY,
        /// A shared object defines it.
        SHARED,
        COMMON,
        DEFINED
    }

    public State state = State.UNDEFINED;

    /// The object that defines the symbol; null if the linker or a script does.
    public @Nullable InputFile file;

    /// What `value` counts from; null for an absolute symbol.
    public @Nullable Chunk chunk;

    public long value;
    public long size;

    /// While nothing defines the symbol, it is weak unless some reference is not.
    public int binding = Elf.STB_WEAK;

    public int type;
    public int other;

    /// Whether an object, a script or an option mentions the symbol.
    public boolean referenced;

    /// Whether a script assigns to it.
    public boolean scripted;

    /// The archive of a [State#LAZY] symbol; `value` is then the member's key.
    public @Nullable Archive archive;

    /// The definition in a shared object, which a copied variable keeps too.
    public SharedFile.@Nullable Definition shared;

    public boolean wantedBySharedObject;

    /// Whether a shared object cannot do without it, so that an archive's member is due.
    public boolean neededBySharedObject;

    public boolean exported;

    /// Whether the dynamic loader decides which definition is used.
    public boolean preemptible;

    /// The version that this link gives its definition, or the empty string.
    public String version = "";

    public boolean hiddenVersion;

    /// Whether a version script or `--exclude-libs` keeps the symbol inside the output.
    public boolean localized;

    /// The symbol's index in the output's `.dynsym` and `.symtab`, or 0.
    public int dynamicIndex;

    public int outputIndex;

    private @Nullable String name;
    private int localIndex;

    public LinkSymbol(String name) {
        this.name = name;
    }

    /// A local symbol, whose name is read only if it is needed.
    LinkSymbol(InputFile file, int index) {
        this.file = file;
        localIndex = index;
    }

    /// A label in something that the linker makes.
    public static LinkSymbol label(String name, @Nullable Chunk chunk, long offset) {
        var label = new LinkSymbol(name);
        label.binding = Elf.STB_LOCAL;
        label.define(chunk, offset);
        return label;
    }

    public String name() {
        if (name == null) {
            name =
                    type == Elf.STT_SECTION && chunk != null
                            ? chunk.name
                            : requireNonNull(file).table.name(localIndex);
        }
        return name;
    }

    /// The name without a `@VERSION` suffix.
    public String baseName() {
        int at = name().indexOf('@');
        return at <= 0 ? name() : name().substring(0, at);
    }

    public void define(@Nullable Chunk base, long offset) {
        state = State.DEFINED;
        chunk = base;
        value = offset;
    }

    /// Makes this a global symbol that the linker itself defines.
    public void provide(@Nullable Chunk base, long offset) {
        define(base, offset);
        binding = Elf.STB_GLOBAL;
        shared = null;
        preemptible = false;
    }

    public boolean isDefined() {
        return state == State.DEFINED || state == State.COMMON;
    }

    /// Whether an object defines the symbol, but a script has the last word on its value.
    public boolean isReassigned() {
        return scripted && file != null;
    }

    /// Whether no input at all supplies the symbol.
    public boolean isUndefined() {
        return state == State.UNDEFINED || state == State.LAZY;
    }

    /// Whether the value stays the same wherever the output is loaded.
    public boolean isAbsolute() {
        return chunk == null && state != State.SHARED;
    }

    public boolean isWeak() {
        return binding == Elf.STB_WEAK;
    }

    public boolean isFunction() {
        return type == Elf.STT_FUNC || type == Elf.STT_GNU_IFUNC;
    }

    public int visibility() {
        return other & Elf.STV_MASK;
    }

    /// Whether no other module may see the symbol.
    public boolean isHidden() {
        return localized || visibility() == Elf.STV_HIDDEN || visibility() == Elf.STV_INTERNAL;
    }

    /// Keeps the stricter of the present visibility and `requested` (gABI, Symbol Visibility).
    public void restrictVisibility(int requested) {
        if (requested != Elf.STV_DEFAULT
                && (visibility() == Elf.STV_DEFAULT || requested < visibility())) {
            other = (other & ~Elf.STV_MASK) | requested;
        }
    }

    /// The address in the present layout; 0 for a symbol that this link does not define.
    public long address() {
        if (chunk != null) {
            return chunk.addressOf(value);
        }
        return state == State.DEFINED ? value : 0;
    }

    /// In merged constants, the addend of a section symbol says which constant is meant.
    public long addressPlus(long addend) {
        return type == Elf.STT_SECTION && chunk instanceof MergeSection merged
                ? merged.addressOf(value + addend)
                : address() + addend;
    }

    /// The size once the code between the symbol's ends has been relaxed.
    public long finalSize() {
        return chunk instanceof InputSection section && section.has(Elf.SHF_EXECINSTR)
                ? section.addressOf(value + size) - section.addressOf(value)
                : size;
    }
}
