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
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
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

    /// Each attribute group's words, with its number.
    final Map<List<String>, Integer> groups;

    /// The metadata nodes, by number. Spelling one may add more.
    final List<Metadata.Node> nodes;

    /// The declarations of the intrinsics that were used.
    final Set<String> declarations = new LinkedHashSet<>();

    private final Map<Metadata.Node, String> nodeReferences;
    private final boolean mayNumber;
    private final Map<Function, PrintedNames> labels = new HashMap<>();

    // What is shared by many instructions is spelled once.
    private final IdentityHashMap<Type, String> types = new IdentityHashMap<>();
    private final IdentityHashMap<Attributes, String> groupReferences;
    private final IdentityHashMap<Attributes.Entry, String> groupWords = new IdentityHashMap<>();
    private final IdentityHashMap<Attributes, String> attributeLists = new IdentityHashMap<>();

    Speller() {
        groups = new LinkedHashMap<>();
        groupReferences = new IdentityHashMap<>();
        nodes = new ArrayList<>();
        nodeReferences = new HashMap<>();
        mayNumber = true;
    }

    /// A speller for another thread. It only looks up the groups and nodes that `main` has
    /// numbered.
    Speller(Speller main) {
        groups = main.groups;
        groupReferences = main.groupReferences;
        nodes = main.nodes;
        nodeReferences = main.nodeReferences;
        mayNumber = false;
    }

    /// Takes over what a speller of another thread has found that the module must define.
    void join(Speller other) {
        namedTypes.addAll(other.namedTypes);
        declarations.addAll(other.declarations);
    }

    String type(Type type) {
        String text = types.get(type);
        if (text == null) {
            note(type);
            text = type.toString();
            types.put(type, text);
        }
        return text;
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

    @SuppressWarnings("IfChainToSwitch") // a switch on types is slow to link at start-up
    String constant(Constant constant) {
        if (constant instanceof Constant.Int number) {
            return integer(number);
        } else if (constant instanceof Constant.Address address) {
            return address(address);
        } else if (constant instanceof Constant.Real real) {
            return FloatLiterals.print(real);
        } else if (constant instanceof Constant.Zero) {
            return constant.type() == Type.TOKEN ? "none" : "zeroinitializer";
        } else if (constant instanceof Constant.Undefined undefined) {
            return undefined.poison() ? "poison" : "undef";
        } else if (constant instanceof Constant.Bytes string) {
            return "c" + Names.string(string.bytes());
        } else if (constant instanceof Constant.Aggregate aggregate) {
            return aggregate(aggregate);
        } else if (constant instanceof Constant.Splat splat) {
            return "splat (" + typed(splat.element()) + ")";
        } else if (constant instanceof Constant.BlockAddress label) {
            return blockAddress(label);
        }
        return expression((Constant.Expression) constant);
    }

    private static String integer(Constant.Int number) {
        Type type = number.type();
        if (type == Type.I1) {
            return Boolean.toString(!number.isZero());
        }
        BigInteger value = number.value();
        String digits =
                value.bitLength() < Long.SIZE ? Long.toString(value.longValue()) : value.toString();
        if (type.isPointer()) {
            return number.isZero() ? "null" : "inttoptr (i64 " + digits + " to " + type + ")";
        }
        return digits;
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
        return attributes.isEmpty() ? "" : attributeLists.computeIfAbsent(attributes, this::spell);
    }

    /// A reference to a group with these attributes, with a space before it; empty for none.
    String group(Attributes attributes) {
        return attributes.isEmpty()
                ? ""
                : groupReferences.computeIfAbsent(attributes, this::newGroup);
    }

    private String newGroup(Attributes attributes) {
        checkMayNumber();
        var words = new ArrayList<String>();
        for (Attributes.Entry entry : attributes.entries()) {
            words.add(groupWords.computeIfAbsent(entry, _ -> spell(entry, true)));
        }
        return " #" + groups.computeIfAbsent(words, _ -> groups.size());
    }

    private String spell(Attributes attributes) {
        var out = new StringBuilder();
        for (Attributes.Entry entry : attributes.entries()) {
            out.append(' ').append(spell(entry, false));
        }
        return out.toString();
    }

    private String spell(Attributes.Entry entry, boolean inGroup) {
        Attribute kind = entry.kind();
        boolean bare = entry.text().isEmpty();
        if (entry.type() != null) {
            return entry.name() + "(" + type(entry.type()) + ")";
        } else if (kind == Attribute.STRING) {
            return Names.string(entry.name()) + (bare ? "" : "=" + Names.string(entry.text()));
        } else if (kind == Attribute.ALIGN || (kind == Attribute.ALIGNSTACK && inGroup)) {
            return entry.name() + (inGroup ? '=' : ' ') + entry.text();
        }
        return bare ? entry.name() : entry.name() + "(" + entry.text() + ")";
    }

    /// The convention and the result's attributes, each with a space before it.
    String resultPrefix(Signature signature) {
        String convention = signature.convention();
        return (convention.equals(Signature.C) ? "" : " " + convention)
                + attributes(signature.result());
    }

    String attachments(Attachments attachments, String separator) {
        if (attachments == Attachments.NONE) {
            return "";
        }
        var out = new StringBuilder();
        for (Map.Entry<String, Metadata.Node> entry : attachments.entries()) {
            out.append(separator).append('!').append(entry.getKey());
            out.append(' ').append(metadata(entry.getValue()));
        }
        return out.toString();
    }

    @SuppressWarnings("IfChainToSwitch") // as above
    String metadata(Metadata metadata) {
        if (metadata instanceof Metadata.Node node) {
            String reference = nodeReferences.get(node);
            return reference != null
                    ? reference
                    : isWrittenInPlace(node) ? contents(node) : number(node);
        } else if (metadata instanceof Metadata.Text text) {
            return "!" + Names.string(text.text());
        } else if (metadata instanceof Metadata.Value value) {
            return typed(value.constant());
        }
        return ((Metadata.Word) metadata).text();
    }

    private static boolean isWrittenInPlace(Metadata.Node node) {
        return node.kind().equals("DIExpression")
                && node.operands().stream().allMatch(Metadata.Word.class::isInstance);
    }

    private String number(Metadata.Node node) {
        checkMayNumber();
        String reference = "!" + nodes.size();
        nodes.add(node);
        nodeReferences.put(node, reference);
        return reference;
    }

    private void checkMayNumber() {
        if (!mayNumber) {
            throw new IllegalStateException("a group or a node was not numbered ahead");
        }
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
