package dev.rivet.compiler.debug;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import dev.rivet.ir.debug.DwarfNames;
import dev.rivet.ir.debug.Expression;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Gives an entry the attributes and children that its metadata node calls for (DWARF 5, chapters 3
/// to 5).
final class Descriptions {
    private static final int INLINED = 1;
    private static final int ACCESS_MASK = 3;

    /// LLVM counts private, protected and public from 1, and DWARF counts them down to 1.
    private static final int ACCESS_SUM = 4;

    /// Pairs of one of LLVM's flags and the attribute that it becomes.
    private static final List<String> FLAGS =
            List.of(
                    "DIFlagArtificial", "DW_AT_artificial",
                    "DIFlagExplicit", "DW_AT_explicit",
                    "DIFlagPrototyped", "DW_AT_prototyped",
                    "DIFlagVector", "DW_AT_GNU_vector",
                    "DIFlagLValueReference", "DW_AT_reference",
                    "DIFlagRValueReference", "DW_AT_rvalue_reference",
                    "DIFlagExportSymbols", "DW_AT_export_symbols",
                    "DIFlagNoReturn", "DW_AT_noreturn",
                    "DIFlagEnumClass", "DW_AT_enum_class",
                    "DIFlagFwdDecl", "DW_AT_declaration");

    private final Entities entities;
    private final Die unit;
    private final UnitWriter writer;
    private final SourceFiles files;
    private @Nullable Die indexType;

    Descriptions(Entities entities, Die unit, UnitWriter writer, SourceFiles files) {
        this.entities = entities;
        this.unit = unit;
        this.writer = writer;
        this.files = files;
    }

    void describe(Node node, Die die) {
        switch (node.kind()) {
            case "DILexicalBlock" -> {}
            case "DISubprogram" -> subprogram(node, die);
            case "DIGlobalVariable" -> global(node, die);
            case "DIDerivedType" -> derived(node, die);
            case "DICompositeType" -> composite(node, die);
            case "DISubrange" -> subrange(node, die);
            case "DISubroutineType" -> {
                die.flag("DW_AT_prototyped", true);
                result(node, die);
                parameters(node, die, true);
            }
            default -> simple(node, die);
        }
    }

    /// What nodes of many kinds have, under the same names.
    private void common(Node node, Die die) {
        writer.string(die, "DW_AT_name", Di.text(node, "name"));
        writer.string(die, "DW_AT_linkage_name", Di.text(node, "linkageName"));
        if (Di.number(node, "line") != 0) {
            die.number("DW_AT_decl_file", files.of(node));
            die.number("DW_AT_decl_line", Di.number(node, "line"));
        }
        long flags = Di.number(node, "flags");
        for (int k = 0; flags != 0 && k < FLAGS.size(); k += 2) {
            die.flag(FLAGS.get(k + 1), (flags & DwarfNames.value(FLAGS.get(k))) != 0);
        }
        if ((flags & ACCESS_MASK) != 0) {
            die.number("DW_AT_accessibility", ACCESS_SUM - (flags & ACCESS_MASK));
        }
        die.numberUnlessZero("DW_AT_alignment", Di.number(node, "align") / Byte.SIZE);
        for (Node parameter : Di.list(node, "templateParams")) {
            child(die, parameter);
        }
    }

    private void child(Die parent, Node node) {
        if (Entities.tag(node) != 0) {
            entities.within(parent, node);
        }
    }

    private void type(Die die, @Nullable Node type) {
        die.reference("DW_AT_type", entities.of(type));
    }

    /// Base types, enumerators, namespaces, imports, template parameters, local variables, labels.
    private void simple(Node node, Die die) {
        common(node, die);
        type(die, Di.node(node, Di.node(node, "type") != null ? "type" : "baseType"));
        die.numberUnlessZero("DW_AT_encoding", Di.number(node, "encoding"));
        if (node.field("size") != null || node.field("encoding") != null) {
            die.number("DW_AT_byte_size", Math.ceilDiv(Di.number(node, "size"), Byte.SIZE));
        }
        die.flag("DW_AT_export_symbols", Di.number(node, "exportSymbols") != 0);
        die.reference("DW_AT_import", entities.of(Di.node(node, "entity")));
        constant(die, "DW_AT_const_value", node.field("value"), Di.node(node, "type"));
        if (node.field("value") instanceof Metadata.Text template) {
            writer.string(die, "DW_AT_GNU_template_name", template.text());
        }
        for (Node packed : Di.list(node, "value")) {
            // A pack holds no packs; in damaged metadata, it might hold itself.
            if (Di.node(packed, "value") == null) {
                child(die, packed);
            }
        }
    }

    /// An IR constant has no sign of its own, so `type` says how to read it.
    private static void constant(
            Die die, String attribute, @Nullable Metadata field, @Nullable Node type) {
        BigInteger value = Di.integer(field);
        if (field instanceof Metadata.Value typed
                && typed.constant() instanceof Constant.Real real) {
            value = real.bits();
        } else if (field instanceof Metadata.Value typed
                && typed.constant() instanceof Constant.Int number
                && !Di.isSigned(type)) {
            value = number.type().isInteger() ? number.unsigned(number.type().bits()) : value;
        }
        if (value != null) {
            die.constant(attribute, value);
        }
    }

    private void global(Node node, Die die) {
        Die declaration = entities.of(Di.node(node, "declaration"));
        if (declaration != null) {
            die.reference("DW_AT_specification", declaration);
            writer.string(die, "DW_AT_linkage_name", Di.text(node, "linkageName"));
            return;
        }
        common(node, die);
        type(die, Di.node(node, "type"));
        die.flag("DW_AT_external", Di.number(node, "isLocal") == 0);
        die.flag(
                "DW_AT_declaration",
                node.field("isDefinition") != null && Di.number(node, "isDefinition") == 0);
    }

    private void subprogram(Node node, Die die) {
        Node declaration = Di.node(node, "declaration");
        Node type = Di.node(node, "type");
        boolean isDefinition =
                Di.has(node, "spFlags", "DISPFlagDefinition")
                        || Di.number(node, "isDefinition") != 0;
        if (entities.isAbstract(node)) {
            die.number("DW_AT_inline", INLINED);
            for (Node retained : Di.list(node, "retainedNodes")) {
                entities.of(retained);
            }
        }
        parameters(type, die, !isDefinition);
        die.reference("DW_AT_specification", entities.of(declaration));
        common(node, die);
        result(type, die);
        die.flag("DW_AT_declaration", !isDefinition);
        die.flag(
                "DW_AT_external",
                !Di.has(node, "spFlags", "DISPFlagLocalToUnit") && Di.number(node, "isLocal") == 0);
        die.flag("DW_AT_main_subprogram", Di.has(node, "spFlags", "DISPFlagMainSubprogram"));
        long virtuality = Di.number(node, "spFlags") & ACCESS_MASK;
        if (virtuality != 0) {
            var slot = new Data();
            slot.op("DW_OP_constu").uleb128(Di.number(node, "virtualIndex"));
            die.number("DW_AT_virtuality", virtuality);
            die.expression("DW_AT_vtable_elem_location", slot);
            die.reference("DW_AT_containing_type", entities.of(Di.node(node, "containingType")));
        }
    }

    private static List<Metadata> signature(@Nullable Node type) {
        Node types = Di.node(type, "types");
        return types == null ? List.of() : types.operands();
    }

    private void result(@Nullable Node type, Die die) {
        if (!signature(type).isEmpty() && signature(type).getFirst() instanceof Node result) {
            type(die, result);
        }
    }

    /// A definition's parameters are among its variables, so it lacks only the mark for `...`.
    private void parameters(@Nullable Node type, Die die, boolean listsEach) {
        List<Metadata> types = signature(type);
        for (int k = 1; k < types.size(); k++) {
            if (!(types.get(k) instanceof Node parameterType)) {
                die.add(new Die("DW_TAG_unspecified_parameters")).rank = Long.MAX_VALUE - 1;
            } else if (listsEach) {
                Die parameter = die.add(new Die("DW_TAG_formal_parameter"));
                parameter.rank = k;
                type(parameter, parameterType);
                parameter.flag(
                        "DW_AT_artificial", Di.has(parameterType, "flags", "DIFlagArtificial"));
            }
        }
    }

    private void derived(Node node, Die die) {
        common(node, die);
        type(die, Di.node(node, "baseType"));
        long offset = Di.number(node, "offset");
        if (Di.has(node, "flags", "DIFlagStaticMember")) {
            die.flag("DW_AT_external", true);
            die.flag("DW_AT_declaration", !Di.has(node, "flags", "DIFlagFwdDecl"));
            constant(die, "DW_AT_const_value", node.field("extraData"), Di.node(node, "baseType"));
        } else if (Di.has(node, "flags", "DIFlagBitField")) {
            die.number("DW_AT_bit_size", Di.number(node, "size"));
            die.number("DW_AT_data_bit_offset", offset);
        } else if (is(die, "DW_TAG_inheritance") && Di.has(node, "flags", "DIFlagVirtual")) {
            die.expression("DW_AT_data_member_location", virtualBase(offset));
            die.number("DW_AT_virtuality", DwarfNames.value("DW_VIRTUALITY_virtual"));
        } else if (is(die, "DW_TAG_member") || is(die, "DW_TAG_inheritance")) {
            die.number("DW_AT_data_member_location", offset / Byte.SIZE);
        } else if (is(die, "DW_TAG_ptr_to_member_type")) {
            die.reference("DW_AT_containing_type", entities.of(Di.node(node, "extraData")));
        }
    }

    private static boolean is(Die die, String tag) {
        return die.tag == DwarfNames.value(tag);
    }

    /// The distance to a virtual base is `offset` bytes before the start of the virtual table.
    private static Data virtualBase(long offset) {
        var out = new Data();
        out.op("DW_OP_dup");
        out.op("DW_OP_deref");
        out.op("DW_OP_constu").uleb128(offset);
        out.op("DW_OP_minus");
        out.op("DW_OP_deref");
        out.op("DW_OP_plus");
        return out;
    }

    private void composite(Node node, Die die) {
        common(node, die);
        type(die, Di.node(node, "baseType"));
        if (is(die, "DW_TAG_variant_part")) {
            variants(node, die);
            return;
        } else if (!is(die, "DW_TAG_array_type") && !Di.has(node, "flags", "DIFlagFwdDecl")) {
            die.number("DW_AT_byte_size", Di.number(node, "size") / Byte.SIZE);
        }
        die.reference("DW_AT_containing_type", entities.of(Di.node(node, "vtableHolder")));
        if (Di.has(node, "flags", "DIFlagTypePassByValue")) {
            die.number("DW_AT_calling_convention", DwarfNames.value("DW_CC_pass_by_value"));
        } else if (Di.has(node, "flags", "DIFlagTypePassByReference")) {
            die.number("DW_AT_calling_convention", DwarfNames.value("DW_CC_pass_by_reference"));
        }
        long rank = 0;
        for (Node element : Di.list(node, "elements")) {
            // Enumerators and bounds are shared between types. A member may have been met already.
            boolean isShared = Di.is(element, "DIEnumerator") || Di.is(element, "DISubrange");
            Die known = isShared ? null : entities.existing(element);
            if (Entities.tag(element) != 0) {
                (known != null ? known : entities.within(die, element)).rank = rank++;
            }
        }
    }

    /// Rust's enums: each member is a variant, with the value of the tag that selects it.
    private void variants(Node node, Die die) {
        Node tag = Di.node(node, "discriminator");
        if (Di.is(tag, "DIDerivedType") && tag != null) {
            die.reference("DW_AT_discr", entities.within(die, tag));
        }
        for (Node member : Di.list(node, "elements")) {
            if (Di.is(member, "DIDerivedType")) {
                Die variant = die.add(new Die("DW_TAG_variant"));
                constant(
                        variant,
                        "DW_AT_discr_value",
                        member.field("extraData"),
                        Di.node(tag, "baseType"));
                child(variant, member);
            }
        }
    }

    private void subrange(Node node, Die die) {
        if (indexType == null) {
            indexType = unit.add(new Die("DW_TAG_base_type"));
            writer.string(indexType, "DW_AT_name", "__ARRAY_SIZE_TYPE__");
            indexType.number("DW_AT_byte_size", Long.BYTES);
            indexType.number("DW_AT_encoding", DwarfNames.value("DW_ATE_unsigned"));
        }
        die.reference("DW_AT_type", indexType);
        bound(die, "DW_AT_lower_bound", node.field("lowerBound"));
        bound(die, "DW_AT_upper_bound", node.field("upperBound"));
        if (Di.number(node, "count") >= 0) {
            bound(die, "DW_AT_count", node.field("count"));
        }
    }

    private void bound(Die die, String attribute, @Nullable Metadata field) {
        BigInteger number = Di.integer(field);
        if (number != null) {
            die.constant(attribute, number);
        } else if (field instanceof Node computed && Di.is(computed, "DIExpression")) {
            var out = new Data();
            if (Evaluation.append(
                    out,
                    Expression.of(computed).operations(),
                    writer.wordBytes * Byte.SIZE,
                    _ -> false)) {
                die.expression(attribute, out);
            }
        } else if (field instanceof Node variable) {
            die.reference(attribute, entities.existing(variable));
        }
    }
}
