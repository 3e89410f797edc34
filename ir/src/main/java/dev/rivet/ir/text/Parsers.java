package dev.rivet.ir.text;

/// One lexer, and the parsers of the parts that both modules and functions have. Each thread has
/// its own.
final class Parsers {
    final Lexer in;
    final Outline outline;
    final TypeParser types;
    final AttributeParser attributes;
    final ConstantParser constants;
    final MetadataParser metadata;

    Parsers(Lexer in, Outline outline) {
        this.in = in;
        this.outline = outline;
        types = new TypeParser(in, outline);
        attributes = new AttributeParser(in, outline, types);
        constants = new ConstantParser(in, outline, types);
        metadata = new MetadataParser(in, outline, constants);
    }
}
