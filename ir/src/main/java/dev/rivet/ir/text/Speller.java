package dev.rivet.ir.text;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Names;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/// Spells types, constants, attributes and metadata, and remembers what the module must then
/// define.
final class Speller {
    /// Named structs, each after those that it holds.
    final Set<Type> namedTypes = new LinkedHashSet<>();

    /// Each attribute group's text, with its number.
    final Map<String, Integer> groups = new LinkedHashMap<>();

    /// The metadata nodes, by number. Spelling one may add more.
    final List<Metadata.Node> nodes = new ArrayList<>();

    /// The declarations of the intrinsics that were used.
    final Set<String> declarations = new LinkedHashSet<>();

    private final Map<Metadata.Node, Integer> nodeNumbers = new HashMap<>();
    private final Map<Function, PrintedNames> labels = new HashMap<>();

    String type(Type type) {
        note(type);
        return type.toString();
    }

    private void note(Type type) {
        switch (type.kind()) {
            case ARRAY -> note(type.element());
            case FUNCTION -> {
                note(type.result());
                type.parameters().forEach(this::note);
            }
            case STRUCT, OPAQUE -> {
                if (!namedTypes.contains(type)) {
                    type.fields().forEach(this::note);
                    if (!type.name().isEmpty()) {
                        namedTypes.add(type);
                    }
                }
            }
            default -> {}
        }
    }

    String typed(Constant constant) {
        return type(constant.type()) + " " + constant(constant);
    }

    String constant(Constant constant) {
        Type type = constant.type();
        return switch (constant) {
            case Constant.Int number when type == Type.I1 -> Boolean.toString(!number.isZero());
            case Constant.Int number when type.isPointer() ->
                    number.isZero()
                            ? "null"
                            : "inttoptr (i64 " + number.value() + " to " + type + ")";
            case Constant.Int number -> number.value().toString();
            case Constant.Real real -> FloatLiterals.print(real);
            case Constant.Zero _ -> type == Type.TOKEN ? "none" : "zeroinitializer";
            case Constant.Undefined undefined -> undefined.poison() ? "poison" : "undef";
            case Constant.Bytes string -> "c" + Names.string(string.bytes());
            case Constant.Aggregate aggregate -> aggregate(aggregate);
            case Constant.Splat splat -> "splat (" + typed(splat.element()) + ")";
            case Constant.Address address -> address(address);
            case Constant.BlockAddress label -> blockAddress(label);
            case Constant.Expression expression -> expression(expression);
        };
    }

    private String aggregate(Constant.Aggregate aggregate) {
        Type type = aggregate.type();
        String members = typedList(aggregate.members());
        if (type.isStruct()) {
            return type.isPacked() ? "<{ " + members + " }>" : "{ " + members + " }";
        }
        return type.isVector() ? "<" + members + ">" : "[" + members + "]";
    }

    private String typedList(List<Constant> constants) {
        var list = new StringJoiner(", ");
        constants.forEach(constant -> list.add(typed(constant)));
        return list.toString();
    }

    private static String address(Constant.Address address) {
        Type own = address.global().type();
        String text = address.global().toString();
        if (address.offset() != 0) {
            text = "getelementptr (i8, " + own + " " + text + ", i64 " + address.offset() + ")";
        }
        return address.type().isInteger() || own.equals(address.type())
                ? text
                : "addrspacecast (" + own + " " + text + " to " + address.type() + ")";
    }

    private String blockAddress(Constant.BlockAddress label) {
        PrintedNames names =
                labels.computeIfAbsent(
                        label.function(), owner -> new PrintedNames(owner.body(), false));
        return "blockaddress(" + label.function() + ", %" + names.block(label.block()) + ")";
    }

    private String expression(Constant.Expression expression) {
        Op op = expression.op();
        String operands = typedList(expression.operands());
        return switch (op) {
            case GETELEMENTPTR -> "getelementptr (i8, " + operands + ")";
            case ICMP, FCMP ->
                    op.keyword() + " " + expression.predicate().keyword() + " (" + operands + ")";
            default ->
                    op.keyword()
                            + " ("
                            + operands
                            + (op.isCast() ? " to " + type(expression.type()) : "")
                            + ")";
        };
    }

    /// The attributes of a parameter or a result, each with a space before it.
    String attributes(Attributes attributes) {
        return spell(attributes, false);
    }

    /// A reference to a group with these attributes, with a space before it; empty for none.
    String group(Attributes attributes) {
        return attributes.isEmpty()
                ? ""
                : " #" + groups.computeIfAbsent(spell(attributes, true), text -> groups.size());
    }

    private String spell(Attributes attributes, boolean inGroup) {
        var out = new StringBuilder();
        for (Attributes.Entry entry : attributes.entries()) {
            Attribute kind = entry.kind();
            boolean bare = entry.text().isEmpty();
            out.append(' ')
                    .append(kind == Attribute.STRING ? Names.string(entry.name()) : entry.name());
            if (entry.type() != null) {
                out.append('(').append(type(entry.type())).append(')');
            } else if (kind == Attribute.STRING) {
                out.append(bare ? "" : "=" + Names.string(entry.text()));
            } else if (kind == Attribute.ALIGN || (kind == Attribute.ALIGNSTACK && inGroup)) {
                out.append(inGroup ? '=' : ' ').append(entry.text());
            } else {
                out.append(bare ? "" : "(" + entry.text() + ")");
            }
        }
        return out.toString();
    }

    /// The convention and the result's attributes, each with a space before it.
    String resultPrefix(Signature signature) {
        String convention = signature.convention();
        return (convention.equals(Signature.C) ? "" : " " + convention)
                + attributes(signature.result());
    }

    String attachments(Attachments attachments, String separator) {
        var out = new StringBuilder();
        for (Map.Entry<String, Metadata.Node> entry : attachments.entries()) {
            out.append(separator).append('!').append(entry.getKey());
            out.append(' ').append(metadata(entry.getValue()));
        }
        return out.toString();
    }

    String metadata(Metadata metadata) {
        return switch (metadata) {
            case Metadata.Text text -> "!" + Names.string(text.text());
            case Metadata.Value value -> typed(value.constant());
            case Metadata.Word word -> word.text();
            case Metadata.Node node when isWrittenInPlace(node) -> contents(node);
            case Metadata.Node node -> "!" + nodeNumbers.computeIfAbsent(node, this::number);
        };
    }

    private static boolean isWrittenInPlace(Metadata.Node node) {
        return node.kind().equals("DIExpression")
                && node.operands().stream().allMatch(Metadata.Word.class::isInstance);
    }

    private int number(Metadata.Node node) {
        nodes.add(node);
        return nodes.size() - 1;
    }

    String contents(Metadata.Node node) {
        boolean tuple = node.kind().isEmpty();
        String open = (node.isDistinct() ? "distinct !" : "!") + node.kind() + (tuple ? "{" : "(");
        var list = new StringJoiner(", ", open, tuple ? "}" : ")");
        for (int i = 0; i < node.operands().size(); i++) {
            Metadata operand = node.operands().get(i);
            String key = node.keys().isEmpty() ? "" : node.keys().get(i);
            // A field that holds any metadata marks its strings, as a tuple does.
            boolean plainString =
                    !tuple
                            && !key.equals("extraData")
                            && !node.kind().equals("DITemplateValueParameter");
            plainString |= !tuple && key.equals("name");
            String text =
                    plainString && operand instanceof Metadata.Text string
                            ? Names.string(string.text())
                            : metadata(operand);
            list.add(key.isEmpty() ? text : key + ": " + text);
        }
        return list.toString();
    }
}
