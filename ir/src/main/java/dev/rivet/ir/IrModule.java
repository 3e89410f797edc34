package dev.rivet.ir;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Bitcode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One translation unit.
public final class IrModule {
    /// The lines at the top of a module.
    ///
    /// @param triple empty if the module names none
    /// @param layout the one it declares, else its triple's, else the one its reader was given
    /// @param assembly the `module asm` lines, each ending in a newline
    /// @param origins the modules that it was merged from. Its positions run through their sources
    ///   in turn
    public record Header(
            String sourceName,
            String triple,
            DataLayout layout,
            String assembly,
            List<IrModule> origins) {
        public Header(String sourceName, String triple, DataLayout layout, String assembly) {
            this(sourceName, triple, layout, assembly, List.of());
        }
    }

    private final SourceFile source;
    private final Header header;
    private final List<Global> globals;
    private final Map<String, List<Metadata.Node>> namedMetadata;
    private final Map<String, Global> byName;
    private final List<Function> functions = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();
    private final List<Alias> aliases = new ArrayList<>();

    public IrModule(
            SourceFile source,
            Header header,
            List<Global> globals,
            Map<String, List<Metadata.Node>> namedMetadata) {
        this.source = source;
        this.header = header;
        this.globals = List.copyOf(globals);
        this.namedMetadata = Collections.unmodifiableMap(new LinkedHashMap<>(namedMetadata));
        this.byName = HashMap.newHashMap(globals.size());
        for (Global global : globals) {
            byName.put(global.name(), global);
            if (global instanceof Function function) {
                functions.add(function);
            } else if (global instanceof Variable variable) {
                variables.add(variable);
            } else if (global instanceof Alias alias) {
                aliases.add(alias);
            }
        }
    }

    /// The text or the bitcode that it was read from.
    public SourceFile source() {
        return source;
    }

    public Header header() {
        return header;
    }

    public String triple() {
        return header.triple();
    }

    public DataLayout layout() {
        return header.layout();
    }

    /// Everything with a symbol, in the order of the source.
    public List<Global> globals() {
        return globals;
    }

    /// Definitions and declarations.
    public List<Function> functions() {
        return Collections.unmodifiableList(functions);
    }

    /// These include LLVM's own lists, such as `llvm.global_ctors` and `llvm.used`.
    public List<Variable> variables() {
        return Collections.unmodifiableList(variables);
    }

    /// Aliases and ifuncs.
    public List<Alias> aliases() {
        return Collections.unmodifiableList(aliases);
    }

    public @Nullable Global global(String name) {
        return byName.get(name);
    }

    public Map<String, List<Metadata.Node>> namedMetadata() {
        return namedMetadata;
    }

    /// The value of an entry in `!llvm.module.flags`.
    public @Nullable Metadata flag(String key) {
        for (Metadata.Node flag : namedMetadata.getOrDefault("llvm.module.flags", List.of())) {
            List<Metadata> parts = flag.operands();
            if (parts.size() == 3
                    && parts.get(1) instanceof Metadata.Text name
                    && name.text().equals(key)) {
                return parts.get(2);
            }
        }
        return null;
    }

    /// A module flag such as `PIC Level`, or `absent`.
    public long intFlag(String key, long absent) {
        return flag(key) instanceof Metadata.Value value
                        && value.constant() instanceof Constant.Int number
                ? number.value().longValue()
                : absent;
    }

    /// A module flag such as `target-abi`, or empty.
    public String stringFlag(String key) {
        return flag(key) instanceof Metadata.Text text ? text.text() : "";
    }

    /// The place of an instruction, or of its function if it has none, for an error.
    public Location locate(Body body, int value) {
        int position = body.position(value);
        return locate(position < 0 ? body.function().position() : position);
    }

    /// The place of a [Global#position] or a [Body#position], for an error.
    public Location locate(int position) {
        int rest = position;
        for (IrModule origin : header.origins()) {
            if (rest >= 0 && rest < origin.source.bytes().length) {
                return origin.locate(rest);
            }
            rest -= origin.source.bytes().length;
        }
        if (position < 0 || !header.origins().isEmpty()) {
            return Location.of(source.name());
        } else if (Bitcode.hasMagic(source.bytes())) {
            return Location.of(
                    source.name()
                            + ":("
                            + owner(position)
                            + "byte 0x"
                            + Integer.toHexString(position)
                            + ")");
        }
        byte[] text = source.bytes();
        int end = position + 1;
        while (end < text.length && Names.isNameCharacter(text[end])) {
            end++;
        }
        return source.locate(position, end - position);
    }

    /// Names the global that `position` is in, if that is known, as bitcode has no line to show.
    private String owner(int position) {
        for (Global global : globals) {
            Body body =
                    global instanceof Function function && !function.isDeclaration()
                            ? function.body()
                            : null;
            boolean isInside =
                    body != null
                            && body.entry() != Body.NONE
                            && body.position(body.first(body.entry())) <= position
                            && position <= body.position(body.last(body.lastBlock()));
            if (isInside || global.position() == position) {
                return global + ", ";
            }
        }
        return "";
    }
}
