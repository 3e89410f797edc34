package dev.rivet.linker.script;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.Statement.Assignment;
import dev.rivet.linker.script.Statement.Data;
import dev.rivet.linker.script.Statement.Fill;
import dev.rivet.linker.script.Statement.InputRule;
import dev.rivet.linker.script.Statement.SectionRule;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Parses the description of one output section.
final class SectionParser {
    private static final int MAX_SORT_KEYS = 2;

    private final ScriptParser parser;
    private final Lexer lexer;
    private final ExpressionParser expressions;

    SectionParser(ScriptParser parser) {
        this.parser = parser;
        lexer = parser.lexer;
        expressions = parser.expressions;
    }

    SectionRule outputSection() {
        var rule = new SectionRule(lexer.name());
        rule.place = lexer.place();
        if (!lexer.sees(":") && !sectionType(rule)) {
            rule.address = expressions.expression();
            sectionType(rule);
        }
        lexer.expect(":");
        while (!lexer.sees("{")) {
            attribute(rule);
        }
        parser.block(inner -> new SectionParser(inner).item(rule.body));
        trailer(rule);
        if (rule.loadAddress != null && !rule.loadRegion.isEmpty()) {
            throw rule.place.error("a section cannot have both AT(...) and AT>");
        } else if (rule.region.isEmpty() && rule.address == null) {
            rule.region = rule.loadRegion;
        }
        return rule;
    }

    /// Sections that run at one address and are loaded one after another (GNU ld manual, Overlay
    /// Description), as the plain statements that they stand for.
    void overlay(List<Statement> into) {
        Place place = lexer.place();
        var shared = new SectionRule("");
        shared.address = lexer.sees(":") ? null : expressions.expression();
        lexer.expect(":");
        boolean separate = lexer.acceptKeyword("NOCROSSREFS");
        while (!lexer.sees("{")) {
            attribute(shared);
        }
        var members = new ArrayList<SectionRule>();
        parser.block(inner -> members.add(new SectionParser(inner).overlayMember()));
        trailer(shared);
        if (separate) {
            parser.separate(members.stream().map(member -> member.name).toList(), place);
        }

        for (int index = 0; index < members.size(); index++) {
            SectionRule member = members.get(index);
            String first = members.getFirst().name;
            Expression previousEnd =
                    index == 0 ? null : loadEnd(members.get(index - 1).name, place);
            member.address =
                    index == 0
                            ? shared.address
                            : scope -> Value.absolute(scope.section(first, place).address);
            member.loadAddress =
                    previousEnd == null || !shared.loadRegion.isEmpty()
                            ? shared.loadAddress
                            : previousEnd;
            member.region = shared.region;
            member.loadRegion = shared.loadRegion;
            member.programHeaders =
                    member.programHeaders.isEmpty() ? shared.programHeaders : member.programHeaders;
            member.fill = member.fill == null ? shared.fill : member.fill;
            into.add(member);
            String suffix = member.name.replaceAll("[^A-Za-z0-9_]", "");
            into.add(
                    provide(
                            "__load_start_" + suffix,
                            scope -> Value.absolute(scope.section(member.name, place).loadAddress),
                            place));
            into.add(provide("__load_stop_" + suffix, loadEnd(member.name, place), place));
        }
        into.add(
                new Assignment(
                        ".",
                        scope -> Value.absolute(overlayEnd(members, scope, place)),
                        false,
                        false,
                        List.of(),
                        place));
    }

    private SectionRule overlayMember() {
        var rule = new SectionRule(lexer.name());
        rule.place = lexer.place();
        rule.inOverlay = true;
        parser.block(inner -> new SectionParser(inner).item(rule.body));
        trailer(rule);
        return rule;
    }

    private static long overlayEnd(List<SectionRule> members, Expression.Scope scope, Place place) {
        long end = scope.dot().number();
        for (SectionRule member : members) {
            OutputSection section = scope.section(member.name, place);
            end = Math.max(end, section.address + section.size);
        }
        return end;
    }

    private static Expression loadEnd(String name, Place place) {
        return scope ->
                Value.absolute(
                        scope.section(name, place).loadAddress + scope.section(name, place).size);
    }

    private static Assignment provide(String name, Expression value, Place place) {
        return new Assignment(name, value, true, false, List.of(), place);
    }

    private boolean sectionType(SectionRule rule) {
        int mark = lexer.mark();
        if (!lexer.accept("(")) {
            return false;
        }
        switch (lexer.seesSymbol() ? lexer.symbol() : lexer.sees(")") ? ")" : "") {
            case ")" -> {}
            case "NOLOAD" -> rule.type = Elf.SHT_NOBITS;
            case "TYPE" -> rule.type = elfType();
            case "READONLY" -> {
                rule.readOnly = true;
                if (lexer.accept("(")) {
                    lexer.expect("TYPE");
                    rule.type = elfType();
                    lexer.expect(")");
                }
            }
            case "COPY", "INFO", "DSECT", "OVERLAY" -> rule.notAllocated = true;
            default -> {
                lexer.rewind(mark);
                return false;
            }
        }
        lexer.expect(")");
        return true;
    }

    private int elfType() {
        lexer.expect("=");
        String word = lexer.symbol();
        return switch (word) {
            case "SHT_PROGBITS" -> Elf.SHT_PROGBITS;
            case "SHT_STRTAB" -> Elf.SHT_STRTAB;
            case "SHT_NOTE" -> Elf.SHT_NOTE;
            case "SHT_NOBITS" -> Elf.SHT_NOBITS;
            case "SHT_INIT_ARRAY" -> Elf.SHT_INIT_ARRAY;
            case "SHT_FINI_ARRAY" -> Elf.SHT_FINI_ARRAY;
            case "SHT_PREINIT_ARRAY" -> Elf.SHT_PREINIT_ARRAY;
            default -> (int) ExpressionParser.parseNumber(word, lexer.place());
        };
    }

    private void attribute(SectionRule rule) {
        switch (lexer.seesSymbol() ? lexer.symbol() : "") {
            case "AT" -> rule.loadAddress = expressions.parenthesized();
            case "ALIGN" -> rule.alignment = expressions.parenthesized();
            case "SUBALIGN" -> rule.memberAlignment = expressions.parenthesized();
            case "ALIGN_WITH_INPUT" -> rule.alignsWithInput = true;
            case "ONLY_IF_RO" -> rule.constraint = SectionRule.Constraint.ONLY_IF_RO;
            case "ONLY_IF_RW" -> rule.constraint = SectionRule.Constraint.ONLY_IF_RW;
            default -> throw lexer.expected("'{'");
        }
    }

    private void trailer(SectionRule rule) {
        var programHeaders = new ArrayList<String>();
        while (true) {
            if (lexer.accept(">")) {
                rule.region = lexer.name();
            } else if (lexer.acceptKeyword("AT")) {
                lexer.expect(">");
                rule.loadRegion = lexer.name();
            } else if (lexer.accept(":")) {
                programHeaders.add(lexer.name());
            } else if (lexer.accept("=")) {
                rule.fill = fill();
            } else {
                rule.programHeaders = programHeaders;
                return;
            }
        }
    }

    /// A bare hexadecimal number is as wide as it is written; all else takes 4 bytes. Both are
    /// big-endian.
    private Fill fill() {
        int mark = lexer.mark();
        String digits = lexer.sees("0x") || lexer.sees("0X") ? lexer.symbol().substring(2) : "";
        if (!digits.isEmpty()
                && digits.chars().allMatch(HexFormat::isHexDigit)
                && expressions.operator() == null
                && !lexer.sees("?")) {
            byte[] bytes = HexFormat.of().parseHex("0".repeat(digits.length() % 2) + digits);
            return new Fill(_ -> bytes);
        }
        lexer.rewind(mark);
        Expression value = expressions.expression();
        return new Fill(
                scope ->
                        ByteBuffer.allocate(Integer.BYTES)
                                .putInt((int) value.evaluate(scope).number())
                                .array());
    }

    private void item(List<Statement> body) {
        if (parser.commonStatement(body)) {
            return;
        }
        int mark = lexer.mark();
        switch (lexer.seesSymbol() ? lexer.symbol() : "") {
            case "BYTE" -> body.add(new Data(1, expressions.parenthesized()));
            case "SHORT" -> body.add(new Data(2, expressions.parenthesized()));
            case "LONG" -> body.add(new Data(4, expressions.parenthesized()));
            case "QUAD", "SQUAD" -> body.add(new Data(8, expressions.parenthesized()));
            case "FILL" -> {
                lexer.expect("(");
                body.add(fill());
                lexer.expect(")");
            }
            // ELF keeps constructors in sections, so this has nothing to place.
            case "CONSTRUCTORS" -> {}
            case "KEEP" -> {
                lexer.expect("(");
                body.add(inputRule(true));
                lexer.expect(")");
            }
            default -> {
                lexer.rewind(mark);
                body.add(inputRule(false));
            }
        }
    }

    private InputRule inputRule(boolean keep) {
        long[] flags = lexer.acceptKeyword("INPUT_SECTION_FLAGS") ? flags() : new long[2];
        List<FilePattern> excluded = exclusions();
        boolean sortsFiles = sortKeyword() != null;
        String name = sortsFiles ? String.join("", parser.words()) : lexer.path();
        var file = new FilePattern(name);
        if (file.isName() && !sortsFiles) {
            parser.host.requireInput(name, lexer.place());
        }
        var patterns = new ArrayList<Statement.SectionPattern>();
        if (lexer.accept("(")) {
            while (lexer.until(")")) {
                if (!lexer.accept(",")) {
                    patterns.add(pattern(excluded));
                }
            }
        } else {
            patterns.add(new Statement.SectionPattern(new Glob("*"), excluded, List.of()));
        }
        return new InputRule(file, sortsFiles, patterns, keep, flags[0], flags[1]);
    }

    private Statement.SectionPattern pattern(List<FilePattern> excludedByRule) {
        var excluded = new ArrayList<>(excludedByRule);
        var order = new ArrayList<Statement.Sort>();
        excluded.addAll(exclusions());
        for (Statement.Sort sort = sortKeyword(); sort != null; sort = sortKeyword()) {
            if (order.size() == MAX_SORT_KEYS) {
                throw lexer.place().error("sorting nests at most " + MAX_SORT_KEYS + " deep");
            }
            order.add(sort);
            lexer.expect("(");
        }
        excluded.addAll(exclusions());
        var name = new Glob(lexer.name());
        for (int i = 0; i < order.size(); i++) {
            lexer.expect(")");
        }
        return new Statement.SectionPattern(name, excluded, order);
    }

    private List<FilePattern> exclusions() {
        var patterns = new ArrayList<FilePattern>();
        if (lexer.acceptKeyword("EXCLUDE_FILE")) {
            parser.words().forEach(word -> patterns.add(new FilePattern(word)));
        }
        return patterns;
    }

    private Statement.@Nullable Sort sortKeyword() {
        if (!lexer.sees("SORT")) {
            return null;
        }
        return switch (lexer.symbol()) {
            case "SORT", "SORT_BY_NAME" -> Statement.Sort.NAME;
            case "SORT_BY_ALIGNMENT" -> Statement.Sort.ALIGNMENT;
            case "SORT_BY_INIT_PRIORITY" -> Statement.Sort.INIT_PRIORITY;
            case "SORT_NONE" -> Statement.Sort.NONE;
            default -> throw lexer.place().error("unknown way to sort");
        };
    }

    /// The flags that a section must have, and those that it must not.
    private long[] flags() {
        long[] masks = new long[2];
        lexer.expect("(");
        do {
            int which = lexer.accept("!") ? 1 : 0;
            String word = lexer.symbol();
            masks[which] |=
                    switch (word) {
                        case "SHF_WRITE" -> Elf.SHF_WRITE;
                        case "SHF_ALLOC" -> Elf.SHF_ALLOC;
                        case "SHF_EXECINSTR" -> Elf.SHF_EXECINSTR;
                        case "SHF_MERGE" -> Elf.SHF_MERGE;
                        case "SHF_STRINGS" -> Elf.SHF_STRINGS;
                        case "SHF_LINK_ORDER" -> Elf.SHF_LINK_ORDER;
                        case "SHF_EXCLUDE" -> Elf.SHF_EXCLUDE;
                        case "SHF_GROUP" -> Elf.SHF_GROUP;
                        case "SHF_TLS" -> Elf.SHF_TLS;
                        default -> ExpressionParser.parseNumber(word, lexer.place());
                    };
        } while (lexer.accept("&"));
        lexer.expect(")");
        return masks;
    }
}
