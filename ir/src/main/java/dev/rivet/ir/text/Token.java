package dev.rivet.ir.text;

/// The kinds of token, each with how a message names it.
enum Token {
    END("the end of the file"),
    KEYWORD("a keyword"),
    LABEL("a label"),
    LOCAL("a name that starts with '%'"),
    GLOBAL("a name that starts with '@'"),
    COMDAT("a name that starts with '$'"),
    METADATA_NAME("a name that starts with '!'"),
    METADATA_NUMBER("a metadata number"),
    ATTRIBUTE_GROUP("an attribute group"),
    DEBUG_RECORD("a debug record"),
    SUMMARY("a summary entry"),
    INTEGER("an integer"),
    REAL("a floating-point number"),
    STRING("a string"),
    BANG("'!'"),
    COMMA("','"),
    EQUALS("'='"),
    STAR("'*'"),
    BAR("'|'"),
    COLON("':'"),
    ELLIPSIS("'...'"),
    OPEN_PAREN("'('"),
    CLOSE_PAREN("')'"),
    OPEN_BRACKET("'['"),
    CLOSE_BRACKET("']'"),
    OPEN_BRACE("'{'"),
    CLOSE_BRACE("'}'"),
    LESS("'<'"),
    GREATER("'>'");

    final String description;

    Token(String description) {
        this.description = description;
    }
}
