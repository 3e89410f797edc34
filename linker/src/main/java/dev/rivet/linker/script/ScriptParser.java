package dev.rivet.linker.script;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkOptions.OutputFormat;
import dev.rivet.linker.script.Statement.Assertion;
import dev.rivet.linker.script.Statement.Assignment;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Parses the commands of a linker script (GNU ld manual, Linker Scripts).
public final class ScriptParser {
    private static final int MAX_INCLUDE_DEPTH = 10;

    /// The operators that have an assigning form, such as `+=`.
    private static final List<Operator> UPDATES =
            List.of(
                    Operator.ADD,
                    Operator.SUBTRACT,
                    Operator.MULTIPLY,
                    Operator.DIVIDE,
                    Operator.SHIFT_LEFT,
                    Operator.SHIFT_RIGHT,
                    Operator.AND,
                    Operator.OR,
                    Operator.XOR);

    /// The commands that reach outside the script.
    public interface Host {
        /// The text that `INCLUDE` names.
        SourceFile include(String name, Place place);

        /// A file or `-lNAME` of `INPUT` or `GROUP`.
        void addInput(String name, boolean asNeeded, Place place);

        /// The object that `STARTUP` puts before all others.
        void addFirstInput(String name, Place place);

        /// A file that a section's description names, and that must therefore be linked.
        void requireInput(String name, Place place);

        /// A symbol that the script sets, whatever the objects define.
        void define(String symbol);

        void addSearchFolder(String folder);
    }

    final Lexer lexer;
    final ExpressionParser expressions;
    final Host host;
    private final Script script;
    private final int includeDepth;

    /// Where the statements start that an `INSERT` would move.
    private int firstOwnStatement;

    private boolean hadSections;

    private ScriptParser(SourceFile source, Script script, Host host, int includeDepth) {
        this.script = script;
        this.host = host;
        this.includeDepth = includeDepth;
        lexer = new Lexer(source);
        expressions = new ExpressionParser(lexer, script, script.uses);
        firstOwnStatement = script.statements.size();
        hadSections = script.hasSections;
    }

    /// Adds the commands of `source` to `script`.
    public static void parse(SourceFile source, Script script, Host host) {
        new ScriptParser(source, script, host, 0).toEnd(ScriptParser::command);
    }

    private void toEnd(Consumer<ScriptParser> item) {
        while (!lexer.atEnd()) {
            if (!lexer.accept(";")) {
                item.accept(this);
            }
        }
    }

    /// `{ item... }`, where `INCLUDE` may stand for items.
    void block(Consumer<ScriptParser> item) {
        lexer.expect("{");
        while (lexer.until("}")) {
            if (!lexer.accept(";") && !lexer.accept(",")) {
                itemOrInclude(item);
            }
        }
    }

    private void itemOrInclude(Consumer<ScriptParser> item) {
        if (lexer.acceptKeyword("INCLUDE")) {
            include(parser -> parser.itemOrInclude(item));
        } else {
            item.accept(this);
        }
    }

    private void include(Consumer<ScriptParser> item) {
        String name = lexer.path();
        if (includeDepth == MAX_INCLUDE_DEPTH) {
            throw lexer.place().error("INCLUDE is nested more than " + includeDepth + " deep");
        }
        new ScriptParser(host.include(name, lexer.place()), script, host, includeDepth + 1)
                .toEnd(item);
    }

    private void command() {
        if (commonStatement(script.statements)) {
            return;
        }
        String word = lexer.symbol();
        Place place = lexer.place();
        switch (word) {
            case "SECTIONS" -> {
                script.hasSections = true;
                block(ScriptParser::sectionsItem);
            }
            case "MEMORY" -> block(ScriptParser::region);
            case "PHDRS" -> block(ScriptParser::programHeader);
            case "VERSION" -> script.versions.parseBlock(lexer);
            case "INCLUDE" -> include(ScriptParser::command);
            case "INSERT" -> insert();
            case "INPUT", "GROUP" -> inputs(false);
            case "STARTUP" -> host.addFirstInput(words(1, place).getFirst(), place);
            case "SEARCH_DIR" -> words().forEach(host::addSearchFolder);
            case "EXTERN" -> script.uses.addAll(words());
            case "REGION_ALIAS" -> regionAlias(words(2, place), place);
            case "NOCROSSREFS" -> separate(words(), place);
            case "NOCROSSREFS_TO" -> shieldFirst(words(), place);
            case "OUTPUT_FORMAT" -> outputFormat(words(), place);
            case "OUTPUT_ARCH" -> {
                if (!words(1, place).getFirst().startsWith("riscv")) {
                    throw place.error("this script is for another architecture");
                }
            }
            // Only -r would do otherwise, and it takes no script.
            case "FORCE_COMMON_ALLOCATION", "FORCE_GROUP_ALLOCATION" -> {}
            case "OUTPUT", "TARGET", "LD_FEATURE", "INHIBIT_COMMON_ALLOCATION" ->
                    throw place.error(word + " is not supported");
            default -> throw place.error("unknown command '" + word + "'");
        }
    }

    /// An assignment, `ASSERT` or `ENTRY`, which may stand anywhere. False if none comes next.
    boolean commonStatement(List<Statement> into) {
        if (!lexer.seesSymbol()) {
            return false;
        }
        int mark = lexer.mark();
        String word = lexer.symbol();
        Place place = lexer.place();
        switch (word) {
            case "ENTRY" -> script.entry = words(1, place).getFirst();
            case "ASSERT" -> {
                lexer.expect("(");
                into.add(new Assertion(expressions.assertion(place)));
            }
            case "PROVIDE", "PROVIDE_HIDDEN", "HIDDEN" -> {
                lexer.expect("(");
                into.add(assignment(lexer.symbol(), word));
                lexer.expect(")");
            }
            default -> {
                if (!lexer.sees("=") && update() == null) {
                    lexer.rewind(mark);
                    return false;
                }
                into.add(assignment(word, ""));
                if (!lexer.accept(",")) {
                    lexer.expect(";");
                }
            }
        }
        return true;
    }

    private @Nullable Operator update() {
        Operator operator = expressions.operator();
        return operator != null && UPDATES.contains(operator) && lexer.sees(operator.spelling + "=")
                ? operator
                : null;
    }

    private Assignment assignment(String name, String wrapper) {
        Place place = lexer.place();
        boolean provided = wrapper.startsWith("PROVIDE");
        if (name.equals(".") && provided) {
            throw place.error(wrapper + " needs a symbol, and cannot set '.'");
        } else if (!name.equals(".") && !provided) {
            host.define(name);
        }
        var uses = new ArrayList<String>();
        var parser = new ExpressionParser(lexer, script, uses);
        Operator update = update();
        lexer.expect(update == null ? "=" : update.spelling + "=");
        Expression operand = parser.expression();
        Expression value = operand;
        if (update != null) {
            Expression old = parser.reference(name, place);
            value = scope -> update.apply(old.evaluate(scope), operand, scope, place);
        }
        return new Assignment(name, value, provided, wrapper.endsWith("HIDDEN"), uses, place);
    }

    private void sectionsItem() {
        if (lexer.acceptKeyword("OVERLAY")) {
            new SectionParser(this).overlay(script.statements);
        } else if (!commonStatement(script.statements)) {
            script.statements.add(new SectionParser(this).outputSection());
        }
    }

    private void insert() {
        boolean after = lexer.acceptKeyword("AFTER");
        if (!after && !lexer.acceptKeyword("BEFORE")) {
            throw lexer.expected("AFTER or BEFORE");
        }
        List<Statement> own =
                script.statements.subList(firstOwnStatement, script.statements.size());
        script.insertions.add(
                new Script.Insertion(List.copyOf(own), after, lexer.name(), lexer.place()));
        own.clear();
        script.hasSections = hadSections;
    }

    private void inputs(boolean asNeeded) {
        lexer.expect("(");
        while (lexer.until(")")) {
            if (!asNeeded && lexer.acceptKeyword("AS_NEEDED")) {
                inputs(true);
            } else if (!lexer.accept(",")) {
                host.addInput(lexer.path(), asNeeded, lexer.place());
            }
        }
    }

    /// Forbids the output sections to refer to each other.
    void separate(List<String> sections, Place place) {
        Set<String> names = Set.copyOf(sections);
        script.separations.add(new Script.Separation(names, names, place));
    }

    /// Forbids the other output sections to refer to the first.
    private void shieldFirst(List<String> sections, Place place) {
        if (!sections.isEmpty()) {
            script.separations.add(
                    new Script.Separation(
                            Set.copyOf(sections), Set.of(sections.getFirst()), place));
        }
    }

    private void outputFormat(List<String> names, Place place) {
        // Of three names, the last is the one for little-endian output.
        String name = names.isEmpty() ? "" : names.getLast();
        script.format = OutputFormat.named(name);
        if (script.format.isEmpty()) {
            throw place.error("unsupported output format '" + name + "'");
        }
    }

    /// `(word, word...)`; the commas are optional.
    List<String> words() {
        var words = new ArrayList<String>();
        lexer.expect("(");
        while (lexer.until(")")) {
            if (!lexer.accept(",")) {
                words.add(lexer.path());
            }
        }
        return words;
    }

    private List<String> words(int count, Place command) {
        List<String> words = words();
        if (words.size() != count) {
            throw command.error("expected " + count + " argument" + (count == 1 ? "" : "s"));
        }
        return words;
    }

    private void region() {
        String name = lexer.name();
        Place place = lexer.place();
        String attributes = lexer.sees("(") ? String.join("", words()) : "";
        lexer.expect(":");
        Expression origin = regionField("ORIGIN", "org", "o");
        lexer.accept(",");
        Expression length = regionField("LENGTH", "len", "l");
        var region = new Script.Region(name, attributes.toLowerCase(Locale.ROOT), origin, length);
        if (script.regions.put(name, region) != null) {
            throw place.error("memory region '" + name + "' is defined twice");
        }
    }

    private void regionAlias(List<String> names, Place place) {
        String region = script.regionAliases.getOrDefault(names.getLast(), names.getLast());
        if (script.regionAliases.put(names.getFirst(), region) != null) {
            throw place.error("memory region '" + names.getFirst() + "' is defined twice");
        }
    }

    private Expression regionField(String... spellings) {
        for (String spelling : spellings) {
            if (lexer.acceptKeyword(spelling)) {
                lexer.expect("=");
                return expressions.expression();
            }
        }
        throw lexer.expected(spellings[0]);
    }

    private void programHeader() {
        String name = lexer.name();
        int type = segmentType(lexer.symbol());
        boolean holdsHeaders = false;
        Expression loadAddress = null;
        Expression flags = null;
        while (lexer.until(";")) {
            switch (lexer.symbol()) {
                case "FILEHDR", "PHDRS" -> holdsHeaders = true;
                case "AT" -> loadAddress = expressions.parenthesized();
                case "FLAGS" -> flags = expressions.parenthesized();
                default -> throw lexer.place().error("expected FILEHDR, PHDRS, AT, FLAGS or ';'");
            }
        }
        script.programHeaders.add(
                new Script.ProgramHeader(name, type, holdsHeaders, loadAddress, flags));
    }

    private int segmentType(String word) {
        return switch (word) {
            case "PT_NULL" -> Elf.PT_NULL;
            case "PT_LOAD" -> Elf.PT_LOAD;
            case "PT_DYNAMIC" -> Elf.PT_DYNAMIC;
            case "PT_INTERP" -> Elf.PT_INTERP;
            case "PT_NOTE" -> Elf.PT_NOTE;
            case "PT_SHLIB" -> Elf.PT_SHLIB;
            case "PT_PHDR" -> Elf.PT_PHDR;
            case "PT_TLS" -> Elf.PT_TLS;
            case "PT_GNU_EH_FRAME" -> Elf.PT_GNU_EH_FRAME;
            case "PT_GNU_STACK" -> Elf.PT_GNU_STACK;
            case "PT_GNU_RELRO" -> Elf.PT_GNU_RELRO;
            case "PT_GNU_PROPERTY" -> Elf.PT_GNU_PROPERTY;
            case "PT_RISCV_ATTRIBUTES" -> Elf.PT_RISCV_ATTRIBUTES;
            default -> (int) ExpressionParser.parseNumber(word, lexer.place());
        };
    }
}
